"""The record's names in a coach's words."""

import re

from training_coach.models import Place

_FIELD_NAMES = {
    "sleep_hours": "Hours of sleep",
    "resting_hr_bpm": "Resting heart rate",
    "hrv_ms": "HRV",
    "bodyweight_kg": "Body weight in kg",
    "time_available_min": "Minutes available",
    "duration_min": "Session minutes",
    "distance_km": "Distance in km",
    "load_kg": "Load in kg",
    "rpe": "RPE",
    "score": "Pain score",
}
_AREA_NAMES = {"other": "no place named", "whole_body": "whole body"}
_PLURALS = {"calf": "calves", "foot": "feet", "achilles": "achilles", "legs": "legs"}


def field_name(path: str) -> str:
    key = re.sub(r"\[\d+\]", "", path).rpartition(".")[2]
    return _FIELD_NAMES.get(key, key.replace("_", " ").capitalize())


def place_name(place: Place) -> str:
    area = _AREA_NAMES.get(place.area, place.area.replace("_", " "))
    if not place.side or place.area in _AREA_NAMES:
        return area
    if place.side != "both":
        return f"{place.side} {'leg' if area == 'legs' else area}"
    if area.endswith("back") or area in ("head", "neck", "chest", "abdomen", "groin"):
        return f"{area}, both sides"
    return f"both {_PLURALS.get(area, f'{area}s')}"
