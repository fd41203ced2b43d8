"""The cells of a row that are its content: words for the model, and numbers read without it."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from training_coach.errors import InputError
from training_coach.importers.intake import Intake, shown
from training_coach.importers.names import athlete_key
from training_coach.importers.tables.columns import named_column
from training_coach.importers.tables.delimited import Row
from training_coach.importers.tables.headings import measure_of
from training_coach.importers.tables.measures import AMOUNTS, read_measure
from training_coach.importers.tables.number_columns import NumberColumn, given_scales, use_of
from training_coach.importers.tables.sheet import Column, Sheet
from training_coach.models import ParsedCheckIn

_NO_VALUE = ("-", "–", "—", "n/a", "na", "#n/a", "nan", "null")
# The CSV export puts an apostrophe before what a spreadsheet would run as a formula.
_GUARDED = re.compile(r"^'(?=\s*[=+\-@＝＋－＠]|[\t\n])")


class Content(NamedTuple):
    text: str
    form: dict[str, Any]
    own_words: int | None


@dataclass
class Form:
    # The column that needs no heading in the message.
    main: Column | None = None
    texts: list[Column] = field(default_factory=list)
    numbers: list[NumberColumn] = field(default_factory=list)

    def words(self, row: Row) -> list[str]:
        main = unguarded(self.main.cell(row)) if self.main else ""
        others = [column.labelled(cell) for column in self.texts if (cell := column.cell(row))]
        return [main, *others] if main else others

    def read(self, row: Row, intake: Intake) -> Content:
        words = self.words(row)
        form, read, unread = self._read_numbers(row, intake)
        text = "\n".join(words + unread)
        if words or not read:
            return Content(text, form, None)
        return Content("\n".join(unread + read), form, len(text))

    def _read_numbers(
        self, row: Row, intake: Intake
    ) -> tuple[dict[str, Any], list[str], list[str]]:
        form: dict[str, Any] = {}
        read: list[str] = []
        unread: list[str] = []
        for number in self.numbers:
            column = number.column
            if not (cell := column.cell(row)):
                continue
            if cell.lower() in _NO_VALUE:
                intake.note('Number cells such as "-" or "n/a" were taken as empty', row.place)
                continue
            fields = read_measure(number.measure, number.scale, cell) or {}
            ratings = fields.pop("ratings", None)
            if not fields or fields.keys() & form.keys():
                why = "repeat another column" if fields else "are impossible or not a number"
                intake.note(f"Kept as text: cells of {shown(column.heading)} that {why}", row.place)
                unread.append(column.labelled(cell))
                continue
            form |= fields
            if ratings:
                form["ratings"] = form.get("ratings", {}) | ratings
            # "3 - left knee" says more than its number.
            (unread if ratings and not cell[-1].isdigit() else read).append(column.labelled(cell))
        return form, read, unread


def unguarded(cell: str) -> str:
    return _GUARDED.sub("", cell)


def plan_form(sheet: Sheet, taken: list[Column], intake: Intake) -> Form:
    """`taken` are the columns that say who and when."""
    given = given_scales(intake)
    for name in given.keys() - {athlete_key(column.heading) for column in sheet.columns}:
        intake.note(f"There is no column {shown(name)}, which --scale names")
    form = Form(main=_chosen_text(sheet, intake))
    own_export = _is_own_export(sheet)
    left_out = []
    for column in sheet.columns:
        if column in taken or column == form.main:
            continue
        answer = given.get(athlete_key(column.heading))
        unwanted = answer is None and _is_unwanted(column, own_export)
        use = "ignore" if unwanted else use_of(column, answer, sheet, intake)
        if isinstance(use, NumberColumn):
            form.numbers.append(use)
        elif use == "text" and (form.main is None or answer == "text"):
            form.texts.append(column)
        elif column.sample:
            left_out.append(shown(column.heading))
    if left_out:
        intake.note(f"These columns were left out: {', '.join(left_out)}")
    if not (form.main or form.texts or form.numbers):
        raise InputError(
            f"{intake.name} has no column with check-ins. Add one, or name it with --text-column."
        )
    _promote_main(form)
    return form


def _chosen_text(sheet: Sheet, intake: Intake) -> Column | None:
    if (name := intake.choices.text_column) is not None:
        name = named_column(name, "--text-column", sheet, intake).heading
    answer = intake.recall(f"text-column:{sheet.key}", name) or ""
    return next((column for column in sheet.columns if column.is_called(answer)), None)


def _promote_main(form: Form) -> None:
    """By headings alone, so that an old row reads the same once another column is filled in."""
    messages = [column for column in form.texts if column.role == "text"] or form.texts
    if form.main is None and len(messages) == 1 and not _needs_heading(messages[0]):
        form.main = messages[0]
        form.texts.remove(form.main)


def _needs_heading(column: Column) -> bool:
    """An answer such as "yes" or "7" means nothing without its question."""
    short = bool(column.sample) and all(
        re.fullmatch(r"(?i)yes|no|y|n|true|false|[\d.,/]+", cell) for cell in column.sample
    )
    return column.role != "text" and (short or measure_of(column.heading) is not None)


def _is_own_export(sheet: Sheet) -> bool:
    headings = [column.heading for column in sheet.columns]
    return headings[:3] == ["athlete", "sent_at", "text"] and any(
        heading == "record" or heading in ParsedCheckIn.model_fields for heading in headings
    )


def _is_unwanted(column: Column, own_export: bool) -> bool:
    if own_export:
        # The rest of an exported record is read again from the text.
        return column.heading != "text" and column.heading not in AMOUNTS
    return column.role in ("bookkeeping", "date", "athlete", "first name", "last name")
