"""The morning's list: one row for each athlete, most urgent first."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import get_args

from training_coach.squad.entry import Entry, Record
from training_coach.squad.store import Store, entries, roster
from training_coach.squad.store.roster import Athlete
from training_coach.squad.triage import reasons
from training_coach.squad.triage.baseline import WINDOW_DAYS
from training_coach.squad.triage.merge import merge_days
from training_coach.squad.triage.pains import open_pains
from training_coach.squad.triage.reasons import Reason, Status

STATUSES: tuple[Status, ...] = get_args(Status)
# Long enough for a weekend; without an end, an old chat's photos would bury the list.
UNREAD_DAYS = 3


@dataclass(frozen=True)
class Row:
    athlete: Athlete
    reasons: list[Reason]
    # The day's messages, merged.
    record: Record
    # The day's messages, and earlier ones that a reason points to.
    messages: list[Entry]

    @property
    def status(self) -> Status:
        return self.reasons[0].status if self.reasons else "fine"


def triage(store: Store, day: date) -> list[Row]:
    """Within a status, the athlete whose next reason is more urgent comes first; then by name."""
    rows = [_row(store, athlete, day) for athlete in roster.athletes(store)]
    return sorted(rows, key=lambda row: [*map(_rank, row.reasons), len(STATUSES)])


def _row(store: Store, athlete: Athlete, day: date) -> Row:
    days = merge_days(entries.notes_between(store, athlete.id, day - timedelta(WINDOW_DAYS), day))
    recent = entries.between(store, athlete.id, day - timedelta(UNREAD_DAYS - 1), day)
    todays = [entry for entry in recent if entry.day == day]
    flagged = with_open_flags(store, athlete, day)
    found = [
        *(reason for entry in reversed(flagged) for reason in reasons.red_flags(entry, day)),
        *(reason for entry in reversed(recent) for reason in reasons.unread(entry, day)),
        *(reasons.pain(episode, day) for episode in open_pains(store, athlete.id, day)),
        *reasons.stated(days.get(day, {}), day),
        *reasons.unusual(days, day),
        *reasons.from_yesterday(days, day),
        *(reason for entry in todays for reason in reasons.doubts(entry)),
    ]
    if not todays:
        found.append(reasons.silence(entries.last_day(store, athlete.id, day), day))
    messages = _behind(store, found, todays, loaded=recent + flagged)
    return Row(athlete, sorted(found, key=_rank), days.get(day, {}), messages)


def with_open_flags(store: Store, athlete: Athlete, day: date) -> list[Entry]:
    # A phone's wrong clock or time zone must not hide a flag from today's list.
    until = entries.span(day, date.max if day >= date.today() else day)[1]
    return entries.find(store, "open_flag AND athlete_id = ? AND sent_at < ?", athlete.id, until)


def _behind(
    store: Store, found: list[Reason], todays: list[Entry], loaded: list[Entry]
) -> list[Entry]:
    known = {entry.id: entry for entry in loaded}
    shown = {entry.id: entry for entry in todays}
    for message_id in {reason.message_id for reason in found if reason.message_id}:
        more = (
            [known[message_id]]
            if message_id in known
            else entries.find(store, "id = ?", message_id)
        )
        shown |= {entry.id: entry for entry in more}
    return sorted(shown.values(), key=lambda entry: (entry.sent_at, entry.id))


def _rank(reason: Reason) -> int:
    return STATUSES.index(reason.status)
