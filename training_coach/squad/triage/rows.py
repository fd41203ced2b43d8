"""The morning's list: one row for each athlete, most urgent first."""

from dataclasses import dataclass
from datetime import date

from training_coach.models import ParsedCheckIn
from training_coach.squad.athlete import Athlete
from training_coach.squad.entry import Entry, Said
from training_coach.squad.store import Store, entries, roster
from training_coach.squad.triage import inbox, signs
from training_coach.squad.triage.history import History, load
from training_coach.squad.triage.reason import STATUSES, Reason, Status

# A new reason is a function of the athlete's history, added here.
_RULES = (
    inbox.red_flags,
    inbox.unread,
    inbox.illness,
    inbox.pains,
    inbox.questions,
    inbox.notes,
    inbox.sessions,
    signs.run_down,
    signs.out_of_range,
    signs.slides,
    inbox.doubts,
    inbox.silence,
)
SHORT_MESSAGE_CHARS = 80
_MOST_QUOTES = 3


@dataclass(frozen=True)
class ListRow:
    athlete: Athlete
    reasons: list[Reason]
    # The day's messages, merged.
    record: ParsedCheckIn
    # The messages since the noon before, and earlier ones that a reason points to.
    messages: list[Entry]
    # Those of them that are as quick to read as to sum up.
    quotes: list[Entry]
    coach_lines: list[Said]

    @property
    def status(self) -> Status:
        return status_of(self.reasons)


def triage(store: Store, day: date, *, as_it_stood: bool = False) -> list[ListRow]:
    """Within a status the worse comes first, then the one with more reasons, then by name."""
    squad = roster.active(store)
    rows = [row_of(store, athlete, day, as_it_stood=as_it_stood) for athlete in squad]
    last = (len(STATUSES), 0)
    return sorted(rows, key=lambda row: [*(reason.rank for reason in row.reasons), last])


def row_of(store: Store, athlete: Athlete, day: date, *, as_it_stood: bool = False) -> ListRow:
    history = load(store, athlete, day, as_it_stood=as_it_stood)
    reasons = reasons_in(history)
    fresh = {report.id for report in history.fresh_reports}
    loaded = history.recent | {entry.id: entry for entry in history.flagged}
    shown = fresh | {reason.message_id for reason in reasons if reason.message_id}
    found = filter(None, (loaded.get(each) or entries.get(store, each) for each in shown))
    messages = sorted(found, key=lambda entry: (entry.order, entry.id))
    waiting = fresh | {each.message_id for each in reasons if each.status not in ("watch", "fine")}
    quotes = [entry for entry in messages if entry.id in waiting and _worth_quoting(entry, reasons)]
    replies = [line for line in history.coach_lines if messages and line.day >= messages[0].day]
    record = history.days.get(day) or ParsedCheckIn()
    return ListRow(athlete, reasons, record, messages, quotes[-_MOST_QUOTES:], replies)


def reasons_in(history: History) -> list[Reason]:
    found = [reason for rule in _RULES for reason in rule(history)]
    return sorted(found, key=lambda reason: reason.rank)


def status_of(reasons: list[Reason]) -> Status:
    return reasons[0].status if reasons else "fine"


def _worth_quoting(entry: Entry, reasons: list[Reason]) -> bool:
    words = " ".join(entry.words.split())
    foreign = any(problem.code == "not_english" for problem in entry.reading.problems)
    said = any(f"“{words}”" in reason.text for reason in reasons)
    return bool(words) and not said and (foreign or len(words) <= SHORT_MESSAGE_CHARS)
