"""A day as an intervals.icu wellness entry. Its ratings run from 1, the best, to 4."""

from datetime import date
from typing import Any

from training_coach.errors import InputError
from training_coach.scales import WORST_FIRST
from training_coach.squad.athlete import Athlete
from training_coach.squad.store import Store, entries, reports
from training_coach.squad.triage.merge import merge_days

_NUMBERS = {"resting_hr_bpm": "restingHR", "hrv_ms": "hrv", "bodyweight_kg": "weight"}
_LEVELS = {"sleep_quality": "sleepQuality", "energy": "fatigue", "stress": "stress", "mood": "mood"}
_PLACES = {"soreness": "soreness", "pain": "injury"}
_SEVERITY = {None: 2, "mild": 2, "moderate": 3, "severe": 4}


def wellness_days(store: Store, athletes: list[Athlete]) -> list[dict[str, Any]]:
    if len(athletes) != 1:
        raise InputError(
            "intervals.icu takes one athlete's days at a time. Name one with --athlete."
        )
    written: dict[date, list[str]] = {}
    for entry in entries.between(store, athletes[0].id, date.min, date.max):
        written.setdefault(entry.day, []).append(entry.text)
    days = merge_days(reports.between(store, athletes[0].id, date.min, date.max))
    return [
        wellness(day, record.model_dump(), written.get(day, [])) for day, record in days.items()
    ]


def wellness(day: date, record: dict[str, Any], texts: list[str]) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": day.isoformat()}
    entry |= {name: record[field] for field, name in _NUMBERS.items() if field in record}
    if "restingHR" in entry:
        entry["restingHR"] = round(entry["restingHR"])
    if "sleep_hours" in record:
        entry["sleepSecs"] = round(record["sleep_hours"] * 60) * 60
    for field, name in _LEVELS.items():
        if field in record:
            entry[name] = 3 - WORST_FIRST[field].index(record[field])
    for field, name in _PLACES.items():
        if field in record:
            entry[name] = max(
                (_SEVERITY[place.get("severity")] for place in record[field]), default=1
            )
    return entry | {"comments": "\n".join(texts)}
