"""A day as an intervals.icu wellness entry. Its ratings run from 1, the best, to 4."""

from datetime import date

from training_coach.errors import InputError
from training_coach.squad.entry import Record
from training_coach.squad.store import Store, entries
from training_coach.squad.store.roster import Athlete
from training_coach.squad.triage.merge import merge_days
from training_coach.squad.triage.trends import WELLNESS_LEVELS

_NUMBERS = {"resting_hr_bpm": "restingHR", "hrv_ms": "hrv", "bodyweight_kg": "weight"}
_LEVELS = {"sleep_quality": "sleepQuality", "energy": "fatigue", "stress": "stress", "mood": "mood"}
_PLACES = {"soreness": "soreness", "pain": "injury"}
_SEVERITY = {None: 2, "mild": 2, "moderate": 3, "severe": 4}


def wellness_days(store: Store, athletes: list[Athlete]) -> list[Record]:
    if len(athletes) != 1:
        raise InputError(
            "intervals.icu takes one athlete's days at a time. Name one with --athlete."
        )
    written: dict[date, list[str]] = {}
    for entry in entries.between(store, athletes[0].id, date.min, date.max):
        written.setdefault(entry.day, []).append(entry.text)
    days = merge_days(entries.notes_between(store, athletes[0].id, date.min, date.max))
    return [wellness(day, record, written.get(day, [])) for day, record in days.items()]


def wellness(day: date, record: Record, texts: list[str]) -> Record:
    entry: Record = {"id": day.isoformat()}
    entry |= {name: record[field] for field, name in _NUMBERS.items() if field in record}
    if "restingHR" in entry:
        entry["restingHR"] = round(entry["restingHR"])
    if "sleep_hours" in record:
        entry["sleepSecs"] = round(record["sleep_hours"] * 60) * 60
    for field, name in _LEVELS.items():
        if field in record:
            entry[name] = 3 - WELLNESS_LEVELS[field].index(record[field])
    for field, name in _PLACES.items():
        if field in record:
            entry[name] = max(
                (_SEVERITY[place.get("severity")] for place in record[field]), default=1
            )
    return entry | {"comments": "\n".join(texts)}
