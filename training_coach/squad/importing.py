"""The first half of an import: what the files hold, and storing it before any model runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import islice

from training_coach.errors import InputError
from training_coach.importers import (
    LIMITS,
    Choices,
    FileContents,
    Limits,
    Message,
    Question,
    athlete_key,
    read_messages,
)
from training_coach.models import ParseResult
from training_coach.parser import find_urgent
from training_coach.settings import Units
from training_coach.squad.entry import Entry
from training_coach.squad.export import archive
from training_coach.squad.parsing import state_after
from training_coach.squad.store import Store, answers, entries, roster

# A file's name and its bytes, or a label and pasted text.
Source = tuple[str, bytes | str]
# Small enough that the page, or another process, never waits long for the write lock.
_MESSAGES_A_TRANSACTION = 200


@dataclass(frozen=True)
class Plan:
    """Files that have been read and not yet stored."""

    given: Choices
    readings: list[tuple[str, FileContents]] = field(default_factory=list)

    @property
    def questions(self) -> list[Question]:
        asked = {item.key: item for _, reading in self.readings for item in reading.questions}
        return list(asked.values())

    def messages(self, first: date = date.min, last: date = date.max) -> list[Message]:
        return [message for message, _ in self.identified(first, last)]

    def identified(self, first: date, last: date) -> Iterator[tuple[Message, bytes]]:
        """Repeats are counted within a file, so that two files that overlap add nothing twice."""
        for _, reading in self.readings:
            seen: Counter[tuple[str, bytes]] = Counter()
            for message in reading.messages:
                if first <= message.sent_at.date() <= last:
                    identity = entries.fingerprint(message.sent_at, message.text)
                    key = athlete_key(message.athlete), identity
                    if repeat := seen[key]:
                        identity = entries.fingerprint(message.sent_at, message.text, repeat)
                    seen[key] += 1
                    yield message, identity


def plan_import(
    store: Store, sources: Sequence[Source], given: Choices, limits: Limits = LIMITS
) -> Plan:
    """Writes nothing. One file that cannot be read refuses them all."""
    choices = answers.recall(store, given)
    plan = Plan(
        given, [(name, read_messages(name, data, choices, limits)) for name, data in sources]
    )
    for message in plan.messages():
        if message.stored is not None:
            archive.read_line(message, message.stored)
    return plan


def count_new(store: Store, plan: Plan, first: date, last: date) -> int:
    known = {row["key"]: row["athlete_id"] for row in store.rows("SELECT * FROM names")}
    new = set()
    for message, identity in plan.identified(first, last):
        key = athlete_key(message.athlete)
        if key not in known or not _stored_id(store, known[key], identity):
            new.add((known.get(key, key), identity))
    return len(new)


def store_plan(store: Store, plan: Plan, first: date = date.min, last: date = date.max) -> int:
    """How many messages were new. Stopped part of the way, it adds the rest when run again."""
    if plan.questions:
        raise InputError(f"{plan.questions[0].prompt} Nothing was imported.")
    settled = {key: value for _, reading in plan.readings for key, value in reading.answers.items()}
    answers.remember(store, {**plan.given.answers, **settled}, plan.given.coach_names)
    added, pending = 0, plan.identified(first, last)
    while batch := list(islice(pending, _MESSAGES_A_TRANSACTION)):
        with store.transaction():
            added += sum(_store(store, message, identity) for message, identity in batch)
    return added


def save_check_in(store: Store, name: str, text: str, result: ParseResult, units: Units) -> bool:
    """Store a message that has been read already, in `units`. False if it is there for today."""
    now = datetime.now().replace(microsecond=0)
    # Half an emoji cannot be stored; one character for one keeps the offsets.
    entry = _waiting(Message(name, now, storable := text.encode(errors="replace").decode()))
    with store.transaction():
        athlete = roster.enrol(store, name)
        if any(
            old.text == storable for old in entries.between(store, athlete.id, entry.day, entry.day)
        ):
            return False
        if storable == text and result.finish_reason != "cancelled":
            entry.take_reading(result, state_after(entry, result))
            if entry.state == "parsed" and athlete.units not in (None, units):
                entry.state = "stale"
        identity = entries.fingerprint(now, storable)
        if _stored_id(store, athlete.id, identity):
            return False
        entries.insert(store, athlete.id, identity, entry)
    return True


def _store(store: Store, message: Message, identity: bytes) -> bool:
    archived = None if message.stored is None else archive.read_line(message, message.stored)
    if archived:
        athlete = archive.restore_athlete(store, message.athlete, archived)
    else:
        athlete = roster.enrol(store, message.athlete)
    if not (message_id := _stored_id(store, athlete.id, identity)):
        entries.insert(store, athlete.id, identity, archived or _waiting(message))
        return True
    if archived or message.form:
        with entries.editing(store, message_id) as entry:
            if archived:
                entries.absorb(entry, archived)
            else:
                entry.form = message.form  # The coach may have changed a column's scale.
    return False


def _stored_id(store: Store, athlete_id: int, identity: bytes) -> int | None:
    query = "SELECT id FROM messages WHERE athlete_id = ? AND fingerprint = ?"
    return next((row["id"] for row in store.rows(query, athlete_id, identity)), None)


def _waiting(message: Message) -> Entry:
    """With the rules' red flags, which count from now on, whatever becomes of the model."""
    entry = Entry(
        sent_at=message.sent_at,
        text=message.text,
        dated=message.dated,
        media=message.media,
        form=message.form,
        own_words=message.own_words,
    )
    if entry.words.strip():
        urgent = find_urgent(entry.words)
        entry.take_reading(ParseResult(record=urgent.record, evidence=urgent.evidence), "waiting")
    else:
        entry.state = "parsed"
    for flag in entry.form.get("red_flags") or []:
        entry.flags.setdefault(flag, "")
    return entry
