"""Our own CSV export, whose columns are each message's record.

It has no chat or form around its texts, so reading those again could give other values.
"""

import json
import re
from contextlib import suppress
from typing import Any

from training_coach.errors import InputError
from training_coach.importers.contents import EXPORT_KEY, Message
from training_coach.importers.dates import Written, settle_dates
from training_coach.importers.intake import Intake, shown
from training_coach.importers.stamps import read_date_cell
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.measures import AMOUNTS
from training_coach.importers.tables.sheet import Column, Sheet
from training_coach.models import ParsedCheckIn
from training_coach.spreadsheet_cells import unguarded

_FIRST_HEADINGS = ["athlete", "sent_at", "text"]


def is_own_csv(sheet: Sheet) -> bool:
    headings = [column.heading.lower() for column in sheet.columns]
    return headings[:3] == _FIRST_HEADINGS and {"state", "corrected"} <= set(headings)


def derived_columns(sheet: Sheet) -> list[Column]:
    """In what is left of an export, the record is read again from the text and plain numbers."""
    headings = [column.heading for column in sheet.columns]
    if headings[:3] != _FIRST_HEADINGS or not {"record", *ParsedCheckIn.model_fields} & {*headings}:
        return []
    return [column for column in sheet.columns[3:] if column.heading not in AMOUNTS]


def read_own_csv(sheet: Sheet, intake: Intake) -> None:
    names, dates, texts, *rest = sheet.columns
    written = [
        Written(row.place, dates.cell(row), stamp)
        for row in sheet.rows
        if (stamp := read_date_cell(dates.cell(row)))
    ]
    moments = settle_dates(written, sheet.key, intake, dates.heading)
    for row in sheet.rows:
        cells = {column.heading.lower(): column.cell(row) for column in rest}
        if row.place not in moments or not cells["state"]:
            raise InputError(
                f"{intake.name}: {intake.unit} {row.place} is from an export, but has no date or "
                "no state. The file may be cut short. Export it again, or remove that row."
            )
        # With its spaces, by which the stored message is known.
        text, sent_at = unguarded(row.cells[texts.index]), moments[row.place].local
        record, media = _record(cells, row, intake), cells.get("media", "").lower() == "true"
        line: dict[str, Any] = {EXPORT_KEY: 1, "media": media}
        if cells["state"].lower() in ("parsed", "stale"):
            line |= {"state": "parsed", "reading": {"record": record}, "own_words": 0}
        else:
            line |= {"form": record}
        name = unguarded(names.cell(row))
        intake.add(Message(name, sent_at, text, media=media, stored=line), row.place)


def _record(cells: dict[str, str], row: SheetRow, intake: Intake) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for field in ParsedCheckIn.model_fields:
        if cell := cells.get(field):
            try:
                record |= ParsedCheckIn.model_validate({field: _value(cell)}).model_dump(
                    mode="json"
                )
            except ValueError:
                intake.skip(f"values of {shown(field)} that are damaged or impossible", row.place)
    return record


def _value(cell: str) -> object:
    """A spreadsheet may have saved 7.5 as 7,5 and true as TRUE."""
    if not cell.startswith(("[", "{")):
        cell = re.sub(r"(?<=\d),", ".", cell.lower())
    with suppress(ValueError, RecursionError):
        return json.loads(cell)
    return cell
