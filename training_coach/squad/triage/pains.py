"""Pains followed from their first report until they are resolved."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from training_coach.models import Place
from training_coach.squad.entry import Record, resolved_mark
from training_coach.squad.store import Store, entries
from training_coach.squad.store.entries import Note
from training_coach.squad.triage.merge import same_place, sharper_place, still_hurting

_SEVERITY = {"mild": 1, "moderate": 2, "severe": 3}


@dataclass
class Episode:
    """One pain, in one place."""

    latest: Record
    # The message that spoke of it last, which carries the coach's "resolved" mark.
    message_id: int
    reports: dict[date, Record]
    resolved_on: date | None = None

    @property
    def place(self) -> Place:
        return Place(area=self.latest["area"], side=self.latest.get("side"))

    @property
    def began(self) -> date:
        return min(self.reports)

    @property
    def last_reported(self) -> date:
        return max(self.reports)

    @property
    def days_running(self) -> int:
        last, days = self.last_reported, 1
        while last - timedelta(days) in self.reports:
            days += 1
        return days

    def before(self, key: str) -> object:
        """The last value of `score` or `severity` from before the latest day."""
        earlier = list(self.reports.values())[:-1]
        return next((report[key] for report in reversed(earlier) if key in report), None)

    @property
    def trend(self) -> str | None:
        """Worse if their word or their numbers say so; only then better."""
        changes = [{"worse": 1, "better": -1}.get(self.latest.get("trend", ""), 0)]
        score, severity = self.before("score"), self.before("severity")
        if "score" in self.latest and isinstance(score, int | float):
            changes.append(self.latest["score"] - score)
        elif "severity" in self.latest and isinstance(severity, str):
            changes.append(_SEVERITY[self.latest["severity"]] - _SEVERITY[severity])
        return "worse" if max(changes) > 0 else "better" if min(changes) < 0 else None


def open_pains(store: Store, athlete_id: int, day: date) -> list[Episode]:
    """However old."""
    notes = entries.pain_notes(store, athlete_id, day, all_history=False)
    return [episode for episode in episodes(notes) if episode.resolved_on is None]


def episodes(notes: Iterable[Note]) -> list[Episode]:
    closed: list[Episode] = []
    hurting: list[Episode] = []
    for note in notes:
        for place in note.record.get("resolved", []):
            _resolve(hurting, place, note)
        for pain in note.record.get("pain", []):
            _report(hurting, pain, note)
        for episode in hurting:
            by_coach = (
                "marks" in note.record and resolved_mark(episode.place) in note.record["marks"]
            )
            if by_coach or note.record.get("pain") == []:
                episode.resolved_on = episode.resolved_on or note.day
        closed += [episode for episode in hurting if episode.resolved_on]
        hurting = [episode for episode in hurting if not episode.resolved_on]
    return closed + hurting


def _resolve(hurting: list[Episode], place: Record, note: Note) -> None:
    for episode in hurting:
        left = still_hurting(episode.latest, place)
        if left is None:
            episode.resolved_on = note.day
        elif left != episode.latest:
            episode.latest, episode.message_id = left, note.id


def _report(hurting: list[Episode], pain: Record, note: Note) -> None:
    known = [old for old in hurting if not old.resolved_on and same_place(old.latest, pain)]
    if not known:
        hurting.append(Episode(pain, note.id, {note.day: pain}))
        return
    episode = max(known, key=lambda old: old.last_reported)
    bare_repeat = note.day in episode.reports and pain.keys() <= {"area", "side"}
    report = episode.latest | pain if bare_repeat else pain
    episode.latest, episode.message_id = sharper_place(episode.latest, report), note.id
    episode.reports[note.day] = episode.latest
