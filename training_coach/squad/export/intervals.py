"""An athlete's days for intervals.icu: JSON for its API, and CSV for its upload page."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn
from training_coach.scales import INTERVALS_ICU
from training_coach.spreadsheet_cells import guarded
from training_coach.squad.athlete import Athlete
from training_coach.squad.export.spreadsheet import csv_row
from training_coach.squad.store import Store, entries, reports
from training_coach.squad.triage.merge import merge_days

# By intervals.icu's own names.
Wellness = dict[str, str | float]

_LEVELS = {"sleep_quality": "sleepQuality", "energy": "fatigue", "stress": "stress", "mood": "mood"}
_PLACES = {"soreness": "soreness", "pain": "injury"}
_VALUES = ("weight", "restingHR", "hrv", "sleepSecs", *_LEVELS.values(), *_PLACES.values())


def wellness_days(store: Store, athletes: list[Athlete]) -> list[Wellness]:
    if len(athletes) != 1:
        raise InputError(
            "intervals.icu takes one athlete's days at a time. Name one with --athlete."
        )
    written = defaultdict(list)
    for entry in entries.between(store, athletes[0].id, date.min, date.max):
        written[entry.day].append(entry.text)
    days = merge_days(reports.between(store, athletes[0].id, date.min, date.max))
    return [
        {"id": day.isoformat(), **_wellness(record), "comments": "\n".join(written[day])}
        for day, record in days.items()
    ]


def wellness_csv(days: list[Wellness]) -> Iterator[str]:
    """Without a column that no day has, lest an upload clear what a watch has put there."""
    stated = [name for name in _VALUES if any(name in day for day in days)]
    yield ",".join(["date", *stated, "comments"]) + "\r\n"
    for day in days:
        yield csv_row([day["id"], *map(day.get, stated), guarded(str(day["comments"]))])


def _wellness(record: ParsedCheckIn) -> Wellness:
    pulse, hours = record.resting_hr_bpm, record.sleep_hours
    values = {
        "restingHR": pulse and round(pulse),
        "hrv": record.hrv_ms,
        "weight": record.bodyweight_kg,
        "sleepSecs": hours and round(hours * 60) * 60,
    }
    for field, name in _LEVELS.items():
        values[name] = INTERVALS_ICU[field].get(getattr(record, field))
    for field, name in _PLACES.items():
        if (places := getattr(record, field)) is not None:
            severities = [place.severity or "mild" for place in places] or ["none"]
            values[name] = max(INTERVALS_ICU[field][severity] for severity in severities)
    return {name: value for name, value in values.items() if value is not None}
