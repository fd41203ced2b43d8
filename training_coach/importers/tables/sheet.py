"""Rows of cells under a header, from a CSV file, a workbook or JSON."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from training_coach.importers.intake import Intake
from training_coach.importers.names import athlete_key, tidy_name
from training_coach.importers.stamps import read_stamp
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.headings import (
    TITLE_ROWS,
    Role,
    is_free_text,
    is_question,
    known_headings,
    role_of,
)

_SAMPLE_CELLS = 50
_HEADING_CHARS = 1000


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role | None
    # Its first cells that are not empty.
    sample: tuple[str, ...]
    # False where it has only a number for a heading.
    headed: bool = True

    @cached_property
    def asks_something(self) -> bool:
        is_plain = self.role == "text" or is_free_text(self.heading)
        return self.headed and (not is_plain or is_question(self.heading))

    def cell(self, row: SheetRow) -> str:
        return _cell(row, self.index)

    def is_called(self, name: str) -> bool:
        return athlete_key(self.heading) == athlete_key(name)

    def labelled(self, cell: str) -> str:
        return f"{self.heading.rstrip('?: ')}: {cell}"


@dataclass(frozen=True)
class Sheet:
    columns: list[Column]
    rows: list[SheetRow]

    @cached_property
    def key(self) -> str:
        """Answers are remembered by the header's names."""
        return "|".join(athlete_key(column.heading) for column in self.columns)

    def scale_key(self, column: Column) -> str:
        return f"scale:{self.key}:{athlete_key(column.heading)}"

    def with_role(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role == role and column.sample]


def admitted(row: SheetRow, intake: Intake) -> SheetRow:
    """Counted, and within the limits. Some programs pad each row with thousands of empty cells."""
    intake.count_rows()
    while len(row.cells) > intake.limits.columns and not row.cells[-1].strip():
        row.cells.pop()
    intake.limits.check_columns(intake.name, len(row.cells))
    intake.check_message(max(map(len, row.cells)), row.place)
    return row


def make_sheet(headings: list[str], rows: list[SheetRow]) -> Sheet:
    columns = []
    seen: Counter[str] = Counter()
    for index, written in enumerate(headings):
        sample = tuple(islice(filter(None, (_cell(row, index) for row in rows)), _SAMPLE_CELLS))
        if (heading := tidy_name(written[:_HEADING_CHARS])) or sample:
            name = heading or f"Column {index + 1}"
            seen[athlete_key(name)] += 1
            if (count := seen[athlete_key(name)]) > 1:
                name = f"{name} ({count})"
            columns.append(Column(index, name, role_of(heading), sample, bool(heading)))
    return Sheet(columns, rows)


def under_header(rows: list[SheetRow], intake: Intake, separator: str = " ") -> Sheet:
    """Finds the header below any title rows. `separator` rejoins a cell that it split."""
    position = _header_position(rows[:TITLE_ROWS], intake)
    if position is None:
        intake.note("No row of headings was found, so the columns are numbered")
        return make_sheet([""] * max(len(row.cells) for row in rows), rows)
    for row in rows[:position]:
        intake.skip("rows above the headings", row.place)
    headings = rows[position].cells
    body = []
    for row in rows[position + 1 :]:
        if row.cells == headings:
            intake.skip("repeats of the headings", row.place)
        else:
            body.append(_fitted(row, len(headings), separator, intake))
    return make_sheet(headings, body)


def _header_position(rows: list[SheetRow], intake: Intake) -> int | None:
    named = athlete_key(intake.choices.athlete_column or "")
    scores = [
        known_headings(row.cells) + bool(named and named in map(athlete_key, row.cells))
        for row in rows
    ]
    filled = [sum(1 for cell in row.cells if cell.strip()) for row in rows]
    dated = [any(_is_date(cell) for cell in row.cells) for row in rows]
    if (best := max(scores)) >= 2:
        return scores.index(best)
    # With no known headings, it is the first full row, unless that is already a check-in.
    position = filled.index(max(filled))
    return None if dated[position] or not (any(dated) or scores[position]) else position


def _is_date(cell: str) -> bool:
    stamp = read_stamp(cell)
    return stamp is not None and stamp.year is not None


def _fitted(row: SheetRow, width: int, separator: str, intake: Intake) -> SheetRow:
    if not any(cell.strip() for cell in row.cells[width:]):
        return row
    intake.note("Cells beyond the last heading were joined to the last column", row.place)
    last = separator.join(row.cells[width - 1 :]).rstrip(separator)
    return SheetRow(row.place, [*row.cells[: width - 1], last])


def _cell(row: SheetRow, index: int) -> str:
    return row.cells[index].strip() if index < len(row.cells) else ""
