"""One athlete over time. A day with no value is absent, never zero."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from training_coach.models import ParsedCheckIn, Session
from training_coach.squad.store import Store, reports
from training_coach.squad.triage.baseline import (
    WATCHED,
    WEIGHT,
    WELLNESS,
    WINDOW_DAYS,
    Measure,
    Normal,
    normal_range,
    values_of,
)
from training_coach.squad.triage.merge import Told, merge_days, merge_sessions
from training_coach.squad.triage.pains import Episode, episodes


@dataclass(frozen=True)
class Point:
    day: date
    value: float
    normal: Normal | None


@dataclass(frozen=True)
class Load:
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
    # By their Mondays.
    weeks: dict[date, Load]


def trends(store: Store, athlete_id: int, first: date, last: date) -> Trends:
    recent = reports.between(store, athlete_id, first - timedelta(WINDOW_DAYS), last)
    days = merge_days(recent)
    return Trends(
        first,
        last,
        {measure: _points(measure, days, first) for measure in (*WATCHED, WEIGHT, WELLNESS)},
        pains_during(store, athlete_id, first, last),
        _weeks(merge_sessions(recent), first, last),
    )


def pains_during(store: Store, athlete_id: int, first: date, last: date) -> list[Episode]:
    pains = episodes(reports.about_pain(store, athlete_id, last, all_history=True))
    return [pain for pain in pains if (pain.resolved_on or last) >= first]


def load_of(sessions: list[Session]) -> Load:
    done = [session for session in sessions if session.status in ("done", "partial")]
    loads = [s.rpe * s.duration_min for s in done if s.rpe is not None and s.duration_min]
    return Load(len(done), len(loads), sum(loads) if loads else None)


def _points(measure: Measure, days: Mapping[date, ParsedCheckIn], first: date) -> list[Point]:
    values = values_of(measure, days)
    shown = (day for day in values if day >= first)
    return [Point(day, values[day], normal_range(measure, values, day)) for day in shown]


def _weeks(sessions: list[Told], first: date, last: date) -> dict[date, Load]:
    trained: dict[date, list[Session]] = {}
    for told in sessions:
        trained.setdefault(_monday(told.day), []).append(told.session)
    start = _monday(first)
    mondays = (start + timedelta(days) for days in range(0, (last - start).days + 1, 7))
    return {monday: load_of(trained.get(monday, [])) for monday in mondays}


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
