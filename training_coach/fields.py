"""The record's fields and values in a coach's words. Whatever shows one looks it up here."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from training_coach.models import Place, Sport, Status, Topic, Trend


class Label(NamedTuple):
    name: str
    unit: str = ""
    # Where a sentence about it needs more than the name.
    in_full: str = ""

    @property
    def with_unit(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name


LABELS = {
    "sleep_hours": Label("Sleep", "h", "Hours of sleep"),
    "sleep_quality": Label("Sleep quality"),
    "energy": Label("Energy"),
    "stress": Label("Stress"),
    "mood": Label("Mood"),
    "resting_hr_bpm": Label("Resting heart rate", "bpm"),
    "hrv_ms": Label("HRV", "ms"),
    "bodyweight_kg": Label("Weight", "kg", "Body weight in kg"),
    "time_available_min": Label("Time available", "min", "Minutes available"),
    "soreness": Label("Soreness"),
    "pain": Label("Pain"),
    "resolved": Label("No longer hurts"),
    "illness": Label("Illness"),
    "red_flags": Label("Red flags"),
    "sessions": Label("Sessions"),
    "lifts": Label("Lifts"),
    "notes": Label("Notes"),
    "rest_day": Label("Rest day"),
    "ratings": Label("Ratings"),
    "questions": Label("Questions"),
    # Those of a list's items.
    "area": Label("Area"),
    "side": Label("Side"),
    "score": Label("Score", "0–10", "Pain score"),
    "severity": Label("Severity"),
    "trend": Label("Trend"),
    "sport": Label("Sport"),
    "status": Label("Status"),
    "duration_min": Label("Duration", "min", "Session minutes"),
    "distance_km": Label("Distance", "km", "Distance in km"),
    "rpe": Label("RPE"),
    "date": Label("Day"),
    "exercise": Label("Exercise"),
    "sets": Label("Sets"),
    "reps": Label("Reps"),
    "load_kg": Label("Load", "kg", "Load in kg"),
    "topic": Label("Topic"),
    "quote": Label("Their words"),
}
HEALTH_TOPICS: tuple[Topic, ...] = ("cycle", "medication", "medical", "eating")

_SPORTS: dict[Sport, str] = {
    "strength": "strength session",
    "team": "team session",
    "other": "other sport",
    "unspecified": "session",
}
_STATUSES: dict[Status, str] = {"partial": "cut short"}
_TRENDS: dict[Trend, str] = {
    "better": "getting better",
    "same": "no change",
    "worse": "getting worse",
}
# A value that is not here, such as most areas and every topic, is its own label.
_VALUES: dict[str, Mapping[Any, str]] = {
    "area": {"other": "no place named"},
    "sport": _SPORTS,
    "status": _STATUSES,
    "trend": _TRENDS,
}
_PLURALS = {"calf": "calves", "foot": "feet", "achilles": "achilles", "legs": "legs"}


def field_name(path: str) -> str:
    """For a path such as `sessions[1].rpe`."""
    key = re.sub(r"\[\d+\]", "", path).rpartition(".")[2]
    label = LABELS.get(key) or Label(key.replace("_", " ").capitalize())
    return label.in_full or label.name


def value_name(field: str, value: str) -> str:
    return _VALUES.get(field, {}).get(value, value.replace("_", " "))


def amount(field: str, value: float | None) -> str:
    """Such as "8.05 km"; empty where it is not stated."""
    return "" if value is None else f"{value:g} {LABELS[field].unit}"


def place_name(place: Place) -> str:
    area = value_name("area", place.area)
    if not place.side or place.area in ("other", "whole_body"):
        return area
    if place.side != "both":
        return f"{place.side} {'leg' if area == 'legs' else area}"
    if area.endswith("back") or area in ("head", "neck", "chest", "abdomen", "groin"):
        return f"{area}, both sides"
    return f"both {_PLURALS.get(area, f'{area}s')}"
