"""All that the list looks at for one athlete, loaded with a few bounded queries."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from training_coach.models import ParsedCheckIn
from training_coach.squad.athlete import Athlete
from training_coach.squad.entry import Entry, Said
from training_coach.squad.store import Store, coach_lines, entries, reports
from training_coach.squad.store.reports import PainReport, Report
from training_coach.squad.triage.baseline import WINDOW_DAYS
from training_coach.squad.triage.merge import merge_days
from training_coach.squad.triage.pains import Episode, Mention, episodes

# How long something keeps its rank when nobody deals with it.
OPEN_DAYS = 7
# What comes from this hour on is after the coach's morning look.
_NOON = 12

_Dated = TypeVar("_Dated", Report, PainReport)


@dataclass(frozen=True)
class History:
    """As it stands at the end of `day`. Every list is oldest first."""

    athlete: Athlete
    day: date
    # Four weeks, for the normal ranges.
    reports: list[Report]
    # The messages of the open days, by id.
    recent: dict[int, Entry]
    flagged: list[Entry]
    pains: list[Episode]
    coach_lines: list[Said]
    last_wrote: date | None

    @cached_property
    def days(self) -> dict[date, ParsedCheckIn]:
        return merge_days(self.reports)

    @cached_property
    def open_reports(self) -> list[Report]:
        return [report for report in self.reports if report.id in self.recent]

    @cached_property
    def fresh_reports(self) -> list[Report]:
        """Those of the day, and of the afternoon and evening before it."""
        return [
            report
            for report in self.open_reports
            if (self.day - report.day).days <= (report.sent_at.hour >= _NOON)
        ]

    @property
    def wrote(self) -> bool:
        return self.day in self.days

    def has_mark(self, report: Report, mark: str) -> bool:
        return mark in self.recent[report.id].marks

    def day_alone(self, day: date) -> "History":
        """What that day's messages brought, whatever has been done about it since."""
        told = [report for report in self.reports if report.day <= day]
        todays = [report for report in told if report.day == day and report.id in self.recent]
        unmarked = [self.recent[each.id].model_copy(update={"marks": {}}) for each in todays]
        hurt = [
            Episode(pain, report.id, [Mention(report, pain)])
            for report in todays
            for pain in report.record.pain or []
        ]
        recent = {entry.id: entry for entry in unmarked}
        return History(self.athlete, day, told, recent, unmarked, hurt, [], None)


def load(
    store: Store, athlete: Athlete, day: date, extra_days: int = 0, *, as_it_stood: bool = False
) -> History:
    """A phone's wrong clock or time zone must not hide a message from today's list.

    So tomorrow's count as today's, and later ones are at least among the `recent`.
    `as_it_stood` leaves out the marks that the coach has made since that day.
    """
    is_today = day == date.today()
    last, end = (day + timedelta(1), date.max) if is_today else (day, day)
    first = day - timedelta(OPEN_DAYS - 1)
    told = reports.between(store, athlete.id, day - timedelta(WINDOW_DAYS + extra_days), last)
    hurt = reports.about_pain(store, athlete.id, last, all_history=False)
    recent = entries.between(store, athlete.id, first, end)
    flagged = entries.with_open_flags(store, athlete.id, end)
    if as_it_stood and day < date.today():
        marked = entries.with_marks(store, athlete.id, day)
        then = {it.id: it.model_copy(update={"marks": it.marks_on(day)}) for it in marked}
        recent = [then.get(entry.id, entry) for entry in recent]
        flagged = sorted(({it.id: it for it in flagged} | then).values(), key=attrgetter("order"))
        hurt = [_marked_as(then[each.id], each) if each.id in then else each for each in hurt]
    return History(
        athlete,
        day,
        _not_after(day, told),
        {entry.id: entry for entry in recent},
        flagged,
        [episode for episode in episodes(_not_after(day, hurt)) if not episode.resolved_on],
        coach_lines.between(store, athlete.id, first, last),
        told[-1].day if told else entries.last_day(store, athlete.id, day),
    )


def _marked_as(entry: Entry, report: PainReport) -> PainReport:
    return report._replace(news=report.news.model_copy(update={"marks": entry.marks}))


def _not_after(day: date, told: list[_Dated]) -> list[_Dated]:
    return [report._replace(day=day) if report.day > day else report for report in told]
