"""A row of CSV for each message, for Excel and its kin."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence

from training_coach.models import ParsedCheckIn
from training_coach.spreadsheet_cells import guarded
from training_coach.squad.athlete import Athlete
from training_coach.squad.store import Store, entries

_COLUMNS = (
    "athlete",
    "sent_at",
    "text",
    *ParsedCheckIn.model_fields,
    "state",
    "corrected",
    "media",
)


def csv_rows(store: Store, athletes: Sequence[Athlete]) -> Iterator[str]:
    # Excel takes a file for UTF-8 only if it starts with this mark.
    yield "\ufeff" + csv_row(_COLUMNS)
    for athlete in athletes:
        for entry in entries.every(store, athlete.id):
            said = guarded(athlete.name), entry.sent_at.isoformat(), guarded(entry.text)
            values = map(entry.record.model_dump(mode="json").get, ParsedCheckIn.model_fields)
            yield csv_row([*said, *values, entry.state, " ".join(entry.corrections), entry.media])


def csv_row(values: Iterable[object]) -> str:
    row = io.StringIO()
    # With every cell quoted, a spreadsheet that splits at semicolons cannot start one mid-text.
    csv.writer(row, quoting=csv.QUOTE_ALL).writerow(map(_cell, values))
    return row.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None else json.dumps(value, ensure_ascii=False)
