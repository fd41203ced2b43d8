"""One athlete over time. A day with no value is absent, never zero."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from training_coach.squad.entry import Record
from training_coach.squad.store import Store, entries
from training_coach.squad.triage.baseline import (
    WATCHED,
    WEIGHT,
    WELLNESS,
    WINDOW_DAYS,
    Measure,
    Normal,
    normal_range,
)
from training_coach.squad.triage.merge import merge_days, merge_sessions
from training_coach.squad.triage.pains import Episode, episodes

# From worst to best; each is worth 0, 5 or 10.
WELLNESS_LEVELS = {
    "sleep_quality": ("poor", "ok", "good"),
    "energy": ("low", "moderate", "high"),
    "stress": ("high", "moderate", "low"),
    "mood": ("low", "neutral", "good"),
}


@dataclass(frozen=True)
class Point:
    day: date
    value: float
    normal: Normal | None


@dataclass(frozen=True)
class Week:
    monday: date
    sessions: int
    # Those with both an RPE and a duration. With none, the load is unknown.
    counted: int
    load: float | None


@dataclass(frozen=True)
class Trends:
    first: date
    last: date
    series: dict[Measure, list[Point]]
    pains: list[Episode]
    weeks: list[Week]


def trends(store: Store, athlete_id: int, first: date, last: date) -> Trends:
    recent = entries.notes_between(store, athlete_id, first - timedelta(WINDOW_DAYS), last)
    pains = episodes(entries.pain_notes(store, athlete_id, last, all_history=True))
    days = merge_days(recent)
    return Trends(
        first,
        last,
        {measure: _points(measure, days, first) for measure in (*WATCHED, WEIGHT, WELLNESS)},
        [pain for pain in pains if (pain.resolved_on or last) >= first],
        _weeks(merge_sessions(recent), first, last),
    )


def values_of(measure: Measure, days: Mapping[date, Record]) -> dict[date, float]:
    values = (
        (day, _wellness(record) if measure is WELLNESS else record.get(measure.field))
        for day, record in days.items()
    )
    return {day: value for day, value in values if value is not None}


def _wellness(record: Record) -> float | None:
    scores = [
        5 * levels.index(record[key]) for key, levels in WELLNESS_LEVELS.items() if key in record
    ]
    return round(sum(scores) / len(scores), 1) if scores else None


def _points(measure: Measure, days: Mapping[date, Record], first: date) -> list[Point]:
    values = values_of(measure, days)
    shown = (day for day in values if day >= first)
    return [Point(day, values[day], normal_range(measure, values, day)) for day in shown]


def _weeks(sessions: list[Record], first: date, last: date) -> list[Week]:
    trained: dict[date, list[Record]] = {}
    for session in sessions:
        if session["status"] in ("done", "partial"):
            trained.setdefault(_monday(date.fromisoformat(session["date"])), []).append(session)
    weeks, monday = [], _monday(first)
    while monday <= last:
        done = trained.get(monday, [])
        loads = [s["rpe"] * s["duration_min"] for s in done if "rpe" in s and "duration_min" in s]
        weeks.append(Week(monday, len(done), len(loads), sum(loads) if loads else None))
        monday += timedelta(weeks=1)
    return weeks


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
