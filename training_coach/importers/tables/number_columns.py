"""Which columns are read as numbers, and the question that settles a scale or a unit."""

from dataclasses import dataclass

from training_coach.errors import InputError
from training_coach.importers.contents import Question
from training_coach.importers.intake import Intake, shown
from training_coach.importers.names import athlete_key
from training_coach.importers.tables import log_columns
from training_coach.importers.tables.headings import stated_scale
from training_coach.importers.tables.measures import (
    AMOUNTS,
    Scale,
    rating_number,
    read_measure,
    read_scale,
)
from training_coach.importers.tables.sheet import Column, Sheet
from training_coach.models import ParsedCheckIn
from training_coach.scales import WORSE_WHEN_HIGHER

# Where a heading leaves the unit open: the answer, and the measure that it makes.
_UNITS = {
    "sleep": {"hours": "sleep_hours", "minutes": "sleep_minutes", "seconds": "sleep_seconds"},
    "bodyweight": {"kg": "bodyweight_kg", "lb": "bodyweight_lb"},
}
_USUAL_SCALES = ((1, 5), (1, 7), (1, 10), (0, 10), (0, 100), (1, 4), (0, 5))
_PROMPTS = {
    "sleep": "Is that hours, or a rating, and on which scale?",
    "bodyweight": "Is that kg or lb?",
}
_NO_NUMBER = {"text": "Keep it as text", "ignore": "Ignore this column"}


@dataclass(frozen=True)
class NumberColumn:
    column: Column
    measure: str
    scale: Scale | None = None
    # The coach was asked how to read it.
    asked: bool = False

    def read(self, cell: str) -> ParsedCheckIn:
        return read_measure(self.measure, self.scale, cell)


def column_answers(sheet: Sheet, intake: Intake) -> dict[int, str]:
    """What --scale says or was answered before, by the column's index."""
    given = _given_scales(intake)
    for name in given.keys() - {athlete_key(column.heading) for column in sheet.columns}:
        intake.note(f"There is no column {shown(name)}, which --scale names")
    return {
        column.index: answer
        for column in sheet.columns
        if (
            answer := intake.recall(sheet.scale_key(column), given.get(athlete_key(column.heading)))
        )
    }


def _given_scales(intake: Intake) -> dict[str, str]:
    units = [unit for options in log_columns.UNITS.values() for unit in options]
    words = [*units, log_columns.CLOCK, *_NO_NUMBER]
    given = {}
    for written in intake.choices.scales:
        name, _, answer = written.rpartition("=")
        answer = "".join(answer.lower().split())
        if not name or not (read_scale(answer) or answer in words):
            raise InputError(
                f'--scale {shown(written)} is not understood. Write "COLUMN=1-7,low-is-best", '
                f'"COLUMN=1-10,high-is-best", or COLUMN= and one of: {", ".join(words)}.'
            )
        given[athlete_key(name)] = answer
    return given


def number_column(column: Column, measure: str | None, answer: str | None) -> NumberColumn | None:
    """None where neither the heading nor the answer says how to read its numbers."""
    if measure is None:
        return None
    if amount := _UNITS.get(measure.partition("_")[0], {}).get(answer or ""):
        return NumberColumn(column, amount, asked=measure not in AMOUNTS)
    if measure in AMOUNTS:
        return None if answer else NumberColumn(column, measure)
    if (scale := read_scale(answer or "")) and measure != "bodyweight":
        return NumberColumn(column, "sleep_quality" if measure == "sleep" else measure, scale, True)
    return None


def settle_number(
    column: Column, measure: str | None, answer: str | None, sheet: Sheet, intake: Intake
) -> NumberColumn | None:
    """Asks where any cell is a number, since it means nothing without its scale."""
    if number := number_column(column, measure, answer):
        if answer:
            intake.note(f"The column {shown(column.heading)} was read as {answer}, as set")
        return number
    if athlete_key(column.heading) in _given_scales(intake):
        raise InputError(
            f"{intake.name}: the column {shown(column.heading)} cannot be read as {answer}. "
            "A scale is for a heading that names sleep, energy, fatigue, stress, mood, soreness "
            "or pain. Rename the column, or give it --scale COLUMN=text."
        )
    cells = dict.fromkeys(map(column.cell, sheet.rows)) if measure else {}
    numbers = {cell: value for cell in cells if (value := rating_number(cell)) is not None}
    if measure and numbers:
        intake.ask(_question(sheet.scale_key(column), column, measure, numbers, intake))
    return None


def _question(
    key: str, column: Column, measure: str, numbers: dict[str, float], intake: Intake
) -> Question:
    units = {unit: f"It is in {unit}" for unit in _UNITS.get(measure, {})}
    stated = stated_scale(column.heading)
    scales = [] if measure == "bodyweight" else _scales(stated, [*numbers.values()], measure)
    labels = {
        str(scale): f"{scale.low} to {scale.high}, and "
        f"{scale.low if scale.low_is_best else scale.high} is the best"
        for scale in scales
    }
    options = (labels | units if stated else units | labels) | _NO_NUMBER
    what = _PROMPTS.get(measure, "What is its scale, and which end is the best?")
    first = next(iter(options))
    return Question(
        key=key,
        prompt=(
            f"In {intake.name}, the column {shown(column.heading)} has numbers such as "
            f"{shown(next(iter(numbers)))}. {what}"
        ),
        options=tuple(options.items()),
        flag=f'--scale "{column.heading}={first}"',
        # Forms differ in which end of a sleep rating is the best, so nothing is suggested there.
        suggested=first if stated and not measure.startswith("sleep") else None,
    )


def _scales(stated: tuple[int, int] | None, numbers: list[float], measure: str) -> list[Scale]:
    """The heading's own scale first, then those that hold the column's numbers."""
    least, most = min(numbers), max(numbers)
    ranges = sorted(_USUAL_SCALES, key=lambda ends: not ends[0] <= least <= most <= ends[1])
    usual = measure in WORSE_WHEN_HIGHER
    return [
        Scale(*ends, direction)
        for ends in ([stated] if stated else ranges)
        for direction in (usual, not usual)
    ]
