"""Excel's xlsx files."""

import io
import warnings
from collections.abc import Iterable
from datetime import date, time, timedelta

from training_coach.errors import InputError
from training_coach.importers.decoding import normalise_line_ends
from training_coach.importers.intake import Intake, shown
from training_coach.importers.tables.delimited import Row
from training_coach.importers.tables.headings import TITLE_ROWS, known_headings, role_of
from training_coach.importers.tables.sheet import under_header
from training_coach.importers.tables.table import read_table

# What openpyxl and its XML parser raise for a damaged file; it has no error class of its own.
_DAMAGE = (KeyError, IndexError, ValueError, TypeError, SyntaxError, OSError, OverflowError)


def read_workbook(data: bytes, intake: Intake) -> str:
    intake.unit = "row"
    sheets = _sheets(data, intake)
    worth = {title: _worth(rows) for title, rows in sheets.items()}
    best = max(worth.values(), default=0)
    for title, rows in sheets.items():
        if worth[title] < best:
            intake.note(f"Skipped the sheet {shown(title)}: its headings are not of check-ins")
            continue
        outer = intake.part
        intake.part = title if len(sheets) > 1 else outer
        read_table(under_header(rows, intake), intake)
        intake.part = outer
    return "Excel workbook"


def _sheets(data: bytes, intake: Intake) -> dict[str, list[Row]]:
    # Imported here, since it takes longer than reading most chats does.
    from openpyxl import load_workbook

    sheets = {}
    try:
        # It warns of styles and extensions that it does not know, which hold no check-ins.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    intake.note(f"Skipped the hidden sheet {shown(sheet.title)}")
                    continue
                # Some programs record a wrong size, which would cut the sheet short.
                sheet.reset_dimensions()
                if rows := _rows(sheet.iter_rows(values_only=True), intake):
                    sheets[sheet.title] = rows
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"{intake.name} is a damaged workbook. Save it again.") from error
    return sheets


def _rows(values: Iterable[tuple[object, ...]], intake: Intake) -> list[Row]:
    rows = []
    for number, row in enumerate(values, start=1):
        intake.limits.check_lines(intake.file_name, number)
        cells = [_text(value) for value in row]
        while cells and not cells[-1].strip():
            cells.pop()
        if cells:
            intake.count_rows()
            rows.append(Row(number, cells))
    # A column with no heading is still a column.
    width = max((len(row.cells) for row in rows), default=0)
    for top in rows[:TITLE_ROWS]:
        top.cells.extend([""] * (width - len(top.cells)))
    return rows


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        minutes = round(value.total_seconds() / 60)
        return f"{minutes // 60}:{minutes % 60:02}"
    if isinstance(value, float):
        return f"{value:.12g}"
    # Excel spells a carriage return so.
    return normalise_line_ends(str(value).replace("_x000D_", "\r"))


def _worth(rows: list[Row]) -> int:
    """A log has a date among its headings; a roster has only names; a cover has no headings."""
    header = max((row.cells for row in rows[:TITLE_ROWS]), key=known_headings)
    return (known_headings(header) >= 2) * (1 + ("date" in map(role_of, header)))
