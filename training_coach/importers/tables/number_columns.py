"""Which columns are read as numbers, and the question that settles a scale or a unit."""

import re
from dataclasses import dataclass
from typing import Literal

from training_coach.errors import InputError
from training_coach.importers.contents import Question
from training_coach.importers.intake import Intake, shown
from training_coach.importers.names import athlete_key
from training_coach.importers.tables.headings import measure_of, rating_in
from training_coach.importers.tables.measures import (
    AMOUNTS,
    WORSE_WHEN_HIGHER,
    Scale,
    rating_number,
    read_scale,
)
from training_coach.importers.tables.sheet import Column, Sheet

# Where a heading leaves the unit open: the answer, and the measure that it makes.
_UNITS = {
    "sleep": {"hours": "sleep_hours"},
    "bodyweight": {"kg": "bodyweight_kg", "lb": "bodyweight_lb"},
}
_USUAL_SCALES = ((1, 5), (1, 7), (1, 10), (0, 10), (0, 100), (1, 4), (0, 5))
_STATED_SCALE = re.compile(r"\b([01])\s*(?:-|–|to|=\D+)\s*(\d{1,3})\b")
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


def given_scales(intake: Intake) -> dict[str, str]:
    """The answers of --scale, by column."""
    given = {}
    for written in intake.choices.scales:
        name, _, answer = written.rpartition("=")
        answer = "".join(answer.lower().split())
        units = [unit for options in _UNITS.values() for unit in options]
        if not name or not (read_scale(answer) or answer in (*_NO_NUMBER, *units)):
            raise InputError(
                f'--scale {shown(written)} is not understood. Write "COLUMN=1-7,low-is-best", '
                '"COLUMN=1-10,high-is-best", or COLUMN= and one of: '
                f"{', '.join([*units, *_NO_NUMBER])}."
            )
        given[athlete_key(name)] = answer
    return given


def use_of(
    column: Column, given: str | None, sheet: Sheet, intake: Intake
) -> NumberColumn | Literal["text", "ignore"]:
    numbers = [number for cell in column.sample if (number := rating_number(cell)) is not None]
    numeric = bool(numbers) and 2 * len(numbers) >= len(column.sample)
    measure = measure_of(column.heading) or (rating_in(column.heading) if numeric else None)
    key = f"scale:{sheet.key}:{athlete_key(column.heading)}"
    answer = intake.recall(key, given) or ""
    if answer in _NO_NUMBER:
        return "text" if answer == "text" else "ignore"
    if measure and (answered := _answered(column, measure, answer)):
        intake.note(f"The column {shown(column.heading)} was read as {answer}, as set")
        return answered
    if given:
        raise InputError(
            f"{intake.name}: the column {shown(column.heading)} cannot be read as {given}. A scale "
            "is for a heading that names sleep, energy, fatigue, stress, mood, soreness or pain. "
            "Rename the column, or give it --scale COLUMN=text."
        )
    if measure in AMOUNTS or (measure and not column.sample):
        return NumberColumn(column, measure)
    if measure and numeric:
        intake.ask(_question(key, column, measure, numbers, intake))
    return "text"


def _answered(column: Column, measure: str, answer: str) -> NumberColumn | None:
    if amount := _UNITS.get(measure.partition("_")[0], {}).get(answer):
        return NumberColumn(column, amount)
    if (scale := read_scale(answer)) and measure not in (*AMOUNTS, "bodyweight"):
        return NumberColumn(column, "sleep_quality" if measure == "sleep" else measure, scale)
    return None


def _question(
    key: str, column: Column, measure: str, numbers: list[float], intake: Intake
) -> Question:
    units = {unit: f"It is in {unit}" for unit in _UNITS.get(measure, {})}
    stated = _STATED_SCALE.search(column.heading)
    scales = [] if measure == "bodyweight" else _scales(stated, numbers, measure)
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
            f"{shown(column.sample[0])}. {what}"
        ),
        options=tuple(options.items()),
        flag=f'--scale "{column.heading}={first}"',
        # Forms differ in which end of a sleep rating is the best, so nothing is suggested there.
        suggested=first if stated and not measure.startswith("sleep") else None,
    )


def _scales(stated: re.Match[str] | None, numbers: list[float], measure: str) -> list[Scale]:
    """The heading's own scale first, then those that hold the column's numbers."""
    ranges = sorted(
        _USUAL_SCALES, key=lambda ends: not ends[0] <= min(numbers) <= max(numbers) <= ends[1]
    )
    if stated and int(stated[1]) < int(stated[2]):
        ranges = [(int(stated[1]), int(stated[2]))]
    usual = measure in WORSE_WHEN_HIGHER
    return [Scale(*ends, direction) for ends in ranges for direction in (usual, not usual)]
