"""The squad's week: athletes by days."""

from dataclasses import dataclass
from datetime import date, timedelta

from training_coach.squad.athlete import Athlete
from training_coach.squad.store import Store, roster
from training_coach.squad.triage.history import OPEN_DAYS, load
from training_coach.squad.triage.merge import merge_sessions
from training_coach.squad.triage.reason import Status
from training_coach.squad.triage.rows import reasons_in, status_of
from training_coach.squad.triage.trends import load_of


@dataclass(frozen=True)
class GridDay:
    day: date
    # What that day's own messages raised, whether or not it has been dealt with.
    status: Status
    reasons: list[str]
    sleep_hours: float | None
    load: float | None


def week_grid(store: Store, last: date) -> dict[Athlete, list[GridDay]]:
    """The seven days that end with `last`."""
    days = [last - timedelta(back) for back in reversed(range(OPEN_DAYS))]
    return {athlete: _week(store, athlete, days) for athlete in roster.active(store)}


def _week(store: Store, athlete: Athlete, days: list[date]) -> list[GridDay]:
    history = load(store, athlete, days[-1], extra_days=len(days) - 1)
    sessions = merge_sessions(history.reports)
    week = []
    for day in days:
        reasons = reasons_in(history.day_alone(day))
        sleep = history.days[day].sleep_hours if day in history.days else None
        work = load_of([told.session for told in sessions if told.day == day]).load
        week.append(GridDay(day, status_of(reasons), [each.text for each in reasons], sleep, work))
    return week
