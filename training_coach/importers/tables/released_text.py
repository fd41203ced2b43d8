"""A row as the first release wrote it, so that what it stored is not stored again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, time

from training_coach.importers.tables.columns import clock_in, mostly
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.headings import NOT_CONTENT, measure_of, rating_in
from training_coach.importers.tables.measures import NO_VALUE
from training_coach.importers.tables.number_columns import NumberColumn, number_column
from training_coach.importers.tables.sheet import Column
from training_coach.models import stated
from training_coach.spreadsheet_cells import unguarded

_SHORT_ANSWER = re.compile(r"(?i)yes|no|y|n|true|false|[\d.,/]+")


@dataclass(frozen=True)
class ReleasedForm:
    main: Column | None
    texts: list[Column]
    numbers: list[NumberColumn]
    clock: Column | None

    def identity(self, row: SheetRow, sent_at: datetime) -> tuple[datetime, str]:
        # It took a log's "Time" of 0:42:00 for the time of day too.
        if self.clock and sent_at.time() == time():
            sent_at = datetime.combine(sent_at, clock_in(self.clock.cell(row)) or time())
        return sent_at, self._text(row)

    def _text(self, row: SheetRow) -> str:
        main = unguarded(self.main.cell(row)) if self.main else ""
        words = [main] if main else []
        words += [column.labelled(cell) for column in self.texts if (cell := column.cell(row))]
        read: list[str] = []
        unread: list[str] = []
        filled: set[str] = set()
        for number in self.numbers:
            if (cell := number.column.cell(row)) and cell.lower() not in NO_VALUE:
                fields = stated(number.read(cell)).keys() - {"ratings"}
                is_read = (
                    fields and not fields & filled and (not number.scale or cell[-1].isdigit())
                )
                (read if is_read else unread).append(number.column.labelled(cell))
                filled |= fields
        return "\n".join(words + unread if words else unread + read)


def released_form(
    content: list[Column], main: Column | None, answers: Mapping[int, str], dated_to_the_day: bool
) -> ReleasedForm:
    times = [
        it for it in content if dated_to_the_day and it.role == "time" and mostly(it, clock_in)
    ]
    clock = times[0] if times else None
    texts, numbers = [], []
    for column in content:
        answer = answers.get(column.index)
        if (
            column in (main, clock)
            or answer == "ignore"
            or (not answer and column.role in NOT_CONTENT)
        ):
            continue
        measure = measure_of(column.heading) or rating_in(column.heading)
        if answer != "text" and (number := number_column(column, measure, answer)):
            numbers.append(number)
        elif (main is None or answer == "text") and (
            column.sample or not measure_of(column.heading)
        ):
            texts.append(column)
    likely = [column for column in texts if column.role == "text"] or texts
    if main is None and len(likely) == 1 and not _needs_heading(likely[0]):
        main = likely[0]
        texts.remove(main)
    return ReleasedForm(main, texts, numbers, clock)


def _needs_heading(column: Column) -> bool:
    short = bool(column.sample) and all(map(_SHORT_ANSWER.fullmatch, column.sample))
    return column.role != "text" and (short or measure_of(column.heading) is not None)
