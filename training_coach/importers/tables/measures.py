"""One number cell of a form becomes fields of the record."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from training_coach import scales
from training_coach.models import ParsedCheckIn

# The record's field, what turns the cell's unit into the field's, and how that unit is written.
AMOUNTS = {
    "sleep_hours": ("sleep_hours", 1, "h|hrs?|hours?|std"),
    "sleep_minutes": ("sleep_hours", 1 / 60, "mins?|minutes"),
    "sleep_seconds": ("sleep_hours", 1 / 3600, "s|secs?"),
    "resting_hr_bpm": ("resting_hr_bpm", 1, "bpm"),
    "hrv_ms": ("hrv_ms", 1, "ms"),
    "bodyweight_kg": ("bodyweight_kg", 1, "kgs?"),
    "bodyweight_lb": ("bodyweight_kg", 0.45359237, "lbs?"),
    "time_available_min": ("time_available_min", 1, "mins?|minutes"),
}
NO_VALUE = ("-", "–", "—", "--", "n/a", "na", "#n/a", "nan", "null", "#div/0!", "#value!", "#ref!")
_NUMBER = r"'?\+?((?:\d{1,6}(?:[.,]\d{1,20})?|[.,]\d{1,20})(?:[eE][+-]\d\d?)?)"
# Forms often save the label with the number: "4 - Good".
_RATING = re.compile(rf"{_NUMBER}(?:\s*[-–=:(]\s*([^\W\d].*))?")
_SCALE = re.compile(r"(\d{1,3})-(\d{1,3}),(low|high)-is-best")


@dataclass(frozen=True)
class Scale:
    low: int
    high: int
    low_is_best: bool

    def __str__(self) -> str:
        return f"{self.low}-{self.high},{'low' if self.low_is_best else 'high'}-is-best"


def read_scale(answer: str) -> Scale | None:
    match = _SCALE.fullmatch(answer)
    if not match or int(match[1]) >= int(match[2]):
        return None
    return Scale(int(match[1]), int(match[2]), match[3] == "low")


def rating_number(cell: str) -> float | None:
    match = _RATING.fullmatch(cell)
    return float(match[1].replace(",", ".")) if match else None


def label_start(cell: str) -> int | None:
    match = _RATING.fullmatch(cell)
    return match.start(2) if match and match[2] else None


@lru_cache(maxsize=4096)
def read_measure(measure: str, scale: Scale | None, cell: str) -> ParsedCheckIn:
    """Empty where the cell is unreadable or its value impossible."""
    cell = unicodedata.normalize("NFKC", cell.replace("½", ".5"))
    fields = _rated(measure, scale, cell) if scale else _amount(measure, cell.lower())
    try:
        return ParsedCheckIn.model_validate(fields or {})
    except ValidationError:
        return ParsedCheckIn()


def _amount(measure: str, cell: str) -> dict[str, Any] | None:
    field, factor, unit = AMOUNTS[measure]
    clock = re.fullmatch(r"(\d\d?) ?[:h] ?([0-5]\d)(?::\d\d| ?m(?:in)?)?", cell)
    if clock and field == "sleep_hours":
        return {field: int(clock[1]) + int(clock[2]) / 60}
    if measure == "sleep_seconds":
        cell = re.sub(r"[.,'\s](?=\d{3}\b)", "", cell)
    match = re.fullmatch(rf"{_NUMBER}\s*(?:{unit})?", cell)
    return {field: float(match[1].replace(",", ".")) * factor} if match else None


def _rated(measure: str, scale: Scale, cell: str) -> dict[str, Any] | None:
    given = rating_number(cell.removesuffix(f"/{scale.high}"))
    if given is None or not scale.low <= given <= scale.high:
        return None
    # Stored ratings all run one way: a higher number is more of what the rating names.
    turned = scale.low_is_best != (measure in scales.WORSE_WHEN_HIGHER)
    value = scale.low + scale.high - given if turned else given
    fields: dict[str, Any] = {"ratings": {measure: {"value": value, "out_of": scale.high}}}
    if measure not in scales.FIELDS:
        return fields | {measure: [] if value == scale.low else [_place(measure, value, scale)]}
    return fields | {
        scales.FIELDS[measure]: scales.level(measure, given, scale.high, turned=turned)
    }


def _place(field: str, value: float, scale: Scale) -> dict[str, Any]:
    severity = scales.severity(value, scale.high)
    if field == "soreness":
        return {"area": "whole_body", "severity": severity}
    # Only a number that the athlete gave out of 10 is a pain score.
    return {"area": "other", "severity": severity, "score": value if scale.high == 10 else None}
