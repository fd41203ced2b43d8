"""Pains followed from their first report until they are resolved."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from training_coach.models import Pain, Place, Trend
from training_coach.squad import marks
from training_coach.squad.layers import same_place
from training_coach.squad.store.reports import PainReport, Report
from training_coach.squad.triage.merge import restated, still_hurting

# What a word stands for where there is no score. A pain with neither may be anything.
_SCORES = {"mild": 2, "moderate": 5, "severe": 8, None: 3.5}


class Mention(NamedTuple):
    report: PainReport | Report
    pain: Pain


@dataclass
class Episode:
    """One pain, in one place."""

    latest: Pain
    # The message that spoke of it last, which carries the coach's marks.
    message_id: int
    mentions: list[Mention]
    # How many of the mentions the coach has pressed Done on.
    seen: int = 0
    resolved_on: date | None = None
    # The athlete's message that ended it, where it was not the coach who did.
    resolved_by: int | None = None

    @property
    def began(self) -> date:
        return self.mentions[0].report.day

    @property
    def last_reported(self) -> date:
        return self.mentions[-1].report.day

    @property
    def by_day(self) -> dict[date, Pain]:
        return {report.day: pain for report, pain in self.mentions}

    def earlier(self, index: int) -> list[Pain]:
        """What was said on the days before that mention, the latest first."""
        day = self.mentions[index].report.day
        return [pain for report, pain in reversed(self.mentions) if report.day < day]

    def score_before(self, index: int) -> float | None:
        return next((old.score for old in self.earlier(index) if old.score is not None), None)

    def trend(self, index: int) -> Trend | None:
        """Worse if their word or their numbers say so; only then better."""
        pain = self.mentions[index].pain
        changes = [{"worse": 1.0, "better": -1.0}.get(pain.trend or "", 0)]
        severity = next((old.severity for old in self.earlier(index) if old.severity), None)
        if pain.score is not None and (score := self.score_before(index)) is not None:
            changes.append(pain.score - score)
        elif pain.severity and severity:
            changes.append(_SCORES[pain.severity] - _SCORES[severity])
        return "worse" if max(changes) > 0 else "better" if min(changes) < 0 else None


def how_bad(pain: Pain) -> float:
    return _SCORES[pain.severity] if pain.score is None else pain.score


def episodes(reports: Iterable[PainReport]) -> list[Episode]:
    every: list[Episode] = []
    hurting: list[Episode] = []
    for report in reports:
        for place in report.news.resolved or []:
            hurting = [episode for episode in hurting if _outlasts(episode, place, report)]
        for pain in report.news.pain or []:
            if new := _report(hurting, pain, report):
                every.append(new)
                hurting.append(new)
        if report.news.pain == []:
            for episode in hurting:
                episode.resolved_on, episode.resolved_by = report.day, report.id
            hurting = []
        if report.news.marks:
            hurting = [episode for episode in hurting if _outlasts_marks(episode, report)]
    return every


def _outlasts(episode: Episode, place: Place, report: PainReport) -> bool:
    left = still_hurting(episode.latest, place)
    if left is None:
        episode.resolved_on, episode.resolved_by = report.day, report.id
    elif left is not episode.latest:
        episode.latest, episode.message_id = left, report.id
    return left is not None


def _outlasts_marks(episode: Episode, report: PainReport) -> bool:
    """Places match loosely: an older "left knee" may since have sharpened a marked "knee"."""
    if episode.message_id != report.id:
        return True
    made = report.news.marks or {}
    if any(same_place(episode.latest, place) for place, _ in marks.places(made, "seen")):
        episode.seen = len(episode.mentions)
    for place, when in marks.places(made, "resolved"):
        if same_place(episode.latest, place):
            episode.resolved_on = max(when.date(), report.day)
    return episode.resolved_on is None


def _report(hurting: list[Episode], pain: Pain, report: PainReport) -> Episode | None:
    """A new episode, unless this continues one."""
    known = [old for old in hurting if same_place(old.latest, pain)]
    if not known:
        return Episode(pain, report.id, [Mention(report, pain)])
    episode = known[0] if len(known) == 1 else max(known, key=lambda old: old.last_reported)
    episode.latest = restated(episode.latest, pain, same_day=episode.last_reported == report.day)
    episode.message_id = report.id
    episode.mentions.append(Mention(report, episode.latest))
    return None
