"""A row's cells become a message: answers for the model, and numbers that are read without it.

Headings and the row's own cells decide its text, never another row: a longer export of the same
form then gives the same messages.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from training_coach.importers.intake import Intake, shown
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.measures import NO_VALUE, label_start, rating_number
from training_coach.importers.tables.number_columns import NumberColumn
from training_coach.importers.tables.sheet import Column
from training_coach.importers.tables.training_log import Log
from training_coach.models import Cell, ParsedCheckIn, stated
from training_coach.spreadsheet_cells import unguarded

TOTAL = r"(?:totals?|sum|average|mean|summe|gesamt):?"

# A tick box, as spreadsheets save it in each language.
_TICKS = dict.fromkeys(("true", "wahr", "vrai", "verdadero", "checked", *"✓✔☑✅"), "Yes")
_TICKS |= dict.fromkeys(("false", "falsch", "faux", "falso", "unchecked", "☐"), "No")
_NO_WORDS = re.compile(rf"(?i){TOTAL}|\(?(?:min|h|hrs?|hours|s|kg|lbs?|km|mi|m|bpm|ms|kcal)\)?")
_EMPTY = ("[]", "{}", "null", "nan")
# A date, or a list of codes. Beside its heading, a model would take either for a fact.
_DATA = re.compile(
    r"(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4})(?:[ T,]+\d\d?:\d\d[\d:.+ APMZ-]*)?|\[[\d, ]*\]"
)


class Content(NamedTuple):
    text: str
    form: ParsedCheckIn | None
    own_words: int | None
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Field:
    column: Column
    # Its heading names something that a number column can hold.
    measured: bool = False
    number: NumberColumn | None = None
    # In a watch's export: whether a cell is one of the figures that are left out.
    is_figure: Callable[[str], bool] | None = None


class _Line(NamedTuple):
    field: Field
    cell: str
    # An answer is for the model. A number is in the text only where the row has no other words.
    use: Literal["answer", "shown", "number"]
    words_from: int = 0


@dataclass(frozen=True)
class Form:
    # The column that needs no heading in the message. It is the first of `fields`.
    main: Column | None
    fields: list[Field]
    log: Log | None
    nap: Column | None

    def has_words(self, row: SheetRow) -> bool:
        """A unit or "Total" is none."""
        cells = (field.column.cell(row) for field in self.fields if not field.number)
        return any(re.search(r"[^\W\d_]", cell) and not _NO_WORDS.fullmatch(cell) for cell in cells)

    def read(self, row: SheetRow, clock: Column | None, intake: Intake) -> Content:
        """`clock` is the column that gave this row its time of day."""
        training, logged = self.log.read(row, intake) if self.log else (ParsedCheckIn(), set())
        form, lines = stated(training), []
        for field in self.fields:
            column = field.column
            cell = "" if column is clock else column.cell(row)
            if column is self.main:
                lines += [_Line(field, unguarded(cell), "answer")] if cell else []
            elif not cell or cell.lower() in _EMPTY:
                continue
            elif field.measured and cell.lower() in NO_VALUE:
                intake.note('Number cells such as "-" or "n/a" were taken as empty', row.place)
            elif field.number:
                lines.append(_read_number(field, field.number, row, form, intake))
            elif column.index in logged:
                lines.append(_Line(field, cell, "shown"))
            elif not (field.is_figure and field.is_figure(cell)):
                cell = _TICKS.get(cell.lower().rstrip("\ufe0f"), cell)
                lines.append(_Line(field, cell, "shown" if _DATA.fullmatch(cell) else "answer"))
        if self.nap and _TICKS.get(self.nap.cell(row).lower()) == "Yes":
            form.pop("sleep_hours", None)
        if not all(line.field.measured for line in lines):
            lines = [line for line in lines if line.use != "number"]
        return self._written(lines, ParsedCheckIn(**form) if form else None)

    def _written(self, lines: list[_Line], form: ParsedCheckIn | None) -> Content:
        parts, cells, end = [], [], -1
        for field, cell, use, words_from in lines:
            column = field.column
            parts.append(cell if column is self.main else column.labelled(cell))
            end += len(parts[-1]) + 1
            if use == "answer":
                # "Notes" asks nothing, so its cell is read as any message is.
                heading = column.heading if column.asks_something else ""
                cells.append(Cell(heading=heading, start=end - len(cell) + words_from, end=end))
        text, words_end = "\n".join(parts), cells[-1].end if cells else 0
        if len(lines) == len(cells) == 1 and not (cells[0].heading or cells[0].start):
            cells = []
        return Content(text, form, words_end if words_end < len(text) else None, tuple(cells))


def _read_number(
    field: Field, number: NumberColumn, row: SheetRow, form: dict[str, Any], intake: Intake
) -> _Line:
    """Adds the cell's values to `form`."""
    cell = field.column.cell(row)
    label = label_start(cell)
    is_bare = label is None and rating_number(cell) is not None
    values = stated(number.read(cell))
    if not values and is_bare and number.scale and number.measure != "pain":
        # The text is as it will be once the scale is mended, so the row is not stored twice.
        intake.skip(f"ratings of {shown(field.column.heading)} that are off its scale", row.place)
        return _Line(field, cell, "number")
    if not values or values.keys() & (form.keys() - {"ratings"}):
        why = "repeat another column" if values else "are impossible or not a number"
        intake.note(f"Kept as text: cells of {shown(field.column.heading)} that {why}", row.place)
        # An impossible number is not for the model either, but a pain must not go unseen.
        unread = is_bare and number.measure != "pain"
        return _Line(field, _TICKS.get(cell.lower(), cell), "shown" if unread else "answer")
    ratings = form.get("ratings", {}) | values.get("ratings", {})
    form |= values | ({"ratings": ratings} if ratings else {})
    if label is not None:  # "3 - left knee" says more than its number.
        return _Line(field, cell, "answer", label)
    return _Line(field, cell, "number" if is_bare or not number.asked else "shown")
