"""Spreadsheets: xlsx, xls and ods."""

import io
import re
import zipfile
from datetime import date, datetime, time, timedelta

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from training_coach.errors import InputError
from training_coach.importers.intake import Intake, shown
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.headings import TITLE_ROWS, known_headings, role_of
from training_coach.importers.tables.sheet import admitted, under_header
from training_coach.importers.tables.table import read_table
from training_coach.text_files import normalise_line_ends

_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^<>]*+(?<!/)><(?!/)')


def check_extent(workbook: zipfile.ZipFile, intake: Intake) -> None:
    """Calamine holds a sheet as one rectangle, so a stray cell far out would fill the memory."""
    for name in workbook.namelist():
        if name.startswith("xl/worksheets/"):
            cells = [cell.groups() for cell in _FILLED_CELL.finditer(workbook.read(name))]
            width = max(map(_column_number, {letters for letters, _ in cells}), default=0)
            intake.limits.check_columns(intake.name, width)
            intake.limits.check_cells(intake.name, width * int(cells[-1][1]) if cells else 0)


def read_workbook(data: bytes, intake: Intake) -> str:
    intake.unit = "row"
    sheets = _sheets(data, intake)
    if not sheets:
        raise InputError(f"{intake.name} is empty, or all its sheets are hidden.")
    worth = {title: _worth(rows) for title, rows in sheets.items()}
    best = max(worth.values())
    for title, rows in sheets.items():
        if worth[title] < best:
            cause = f"rows of the sheet {shown(title)}, whose headings are not of check-ins"
            intake.skip(cause, count=len(rows))
            continue
        outer = intake.part
        intake.part = title if len(sheets) > 1 else outer
        read_table(under_header(rows, intake), intake)
        intake.part = outer
    return "Excel workbook" if b"opendocument" not in data[:100] else "OpenDocument workbook"


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _sheets(data: bytes, intake: Intake) -> dict[str, list[SheetRow]]:
    sheets = {}
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for about in book.sheets_metadata:
                if about.typ != SheetTypeEnum.WorkSheet:
                    continue
                sheet = book.get_sheet_by_name(about.name)
                if about.visible != SheetVisibleEnum.Visible:
                    intake.skip(f"rows of the hidden sheet {shown(about.name)}", count=sheet.height)
                elif rows := _rows(sheet, intake):
                    sheets[about.name] = rows
    except PasswordError as error:
        raise InputError(f"{intake.name} has a password. Save it without one.") from error
    except CalamineError as error:
        raise InputError(
            f"{intake.name} is a damaged workbook, or not a spreadsheet. Save it again as xlsx."
        ) from error
    return sheets


def _rows(sheet: CalamineSheet, intake: Intake) -> list[SheetRow]:
    height, width = (last + 1 for last in sheet.end or (0, 0))
    intake.limits.check_columns(intake.name, width)
    intake.limits.check_cells(intake.name, height * width)
    return [
        admitted(SheetRow(number, cells), intake)
        for number, values in enumerate(sheet.to_python(skip_empty_area=False), start=1)
        if values.count("") < len(values) and any(map(str.strip, cells := [*map(_text, values)]))
    ]


def _text(value: object) -> str:
    if isinstance(value, datetime | time):
        return value.isoformat()
    if isinstance(value, date):
        return f"{value}T00:00:00"
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.12g}"
    # Excel spells a carriage return so.
    return normalise_line_ends(str(value).replace("_x000D_", "\r"))


def _worth(rows: list[SheetRow]) -> int:
    """A log has a date among its headings; a roster has only names; a cover has no headings."""
    header = max((row.cells for row in rows[:TITLE_ROWS]), key=known_headings)
    return (known_headings(header) >= 2) * (1 + ("date" in map(role_of, header)))
