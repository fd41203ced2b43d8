"""Writing a plan to the store. Stopped part of the way, it adds the rest when run again."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from training_coach.errors import InputError
from training_coach.importers import CoachLine, FileContents, athlete_key
from training_coach.squad.athlete import Athlete
from training_coach.squad.export import archive
from training_coach.squad.importing.arrivals import Arrival, arrivals
from training_coach.squad.importing.matching import Matcher
from training_coach.squad.importing.own_lines import Addressed, OwnLines, fingerprints
from training_coach.squad.importing.plan import Plan
from training_coach.squad.importing.revising import Reviser
from training_coach.squad.store import (
    Store,
    answers,
    coach_lines,
    entries,
    identities,
    imports,
    roster,
)
from training_coach.squad.store.identities import Known

# Small enough that the page, or another process, never waits long for the write lock.
_MESSAGES_A_TRANSACTION = 200
_Item = TypeVar("_Item")


@dataclass
class Imported:
    # For undoing it; None where it changed nothing.
    id: int | None = None
    # How many messages were new, by athlete.
    new: Counter[str] = field(default_factory=Counter)
    new_athletes: list[str] = field(default_factory=list)
    edited: int = 0
    known: int = 0
    # Messages to which a changed answer gave another name, day or text.
    put_right: int = 0
    # Messages that the coach had deleted, and that stay deleted.
    deleted: int = 0
    coach_lines: int = 0
    # Named as the coach only now, after an earlier import took them for athletes.
    listed_coaches: list[str] = field(default_factory=list)

    def details(self) -> list[str]:
        counts = {
            "Edited since, and replaced": self.edited,
            "Given another name, day or text by your new answer": self.put_right,
            "Deleted by you, and left out": self.deleted,
            "New lines of your own, kept in the threads": self.coach_lines,
        }
        lines = [f"New athletes: {', '.join(self.new_athletes)}."] if self.new_athletes else []
        lines += [
            f"{name} is still listed as an athlete. Retire or delete them on the Athlete tab."
            for name in self.listed_coaches
        ]
        return lines + [f"{what}: {number:,}." for what, number in counts.items() if number]


def store_plan(store: Store, plan: Plan, first: date = date.min, last: date = date.max) -> Imported:
    if plan.questions:
        raise InputError(f"{plan.questions[0].prompt} Nothing was imported.")
    given = {key: value for _, file in plan.files for key, value in file.answers.items()}
    given, earlier = {**plan.given.answers, **given}, answers.recall(store)
    coaches = set(map(athlete_key, answers.coach_names(store)))
    named = [name for name in plan.given.coach_names if athlete_key(name) not in coaches]
    changed = not given.items() <= earlier.items()
    reviser = Reviser(store, answers_changed=changed, new_coach=bool(named))
    with store.transaction():
        answers.forget_coaches(store, plan.not_coaches)
        answers.remember(store, given, plan.given.coach_names)
        writer = _Writer(store, plan, reviser, (first, last))
    writer.imported.listed_coaches = [name for name in named if roster.find(store, name)]
    try:
        for _, file in plan.files:
            writer.write(file)
    finally:
        writer.finish()
    return writer.imported


class _Writer:
    def __init__(self, store: Store, plan: Plan, reviser: Reviser, days: tuple[date, date]) -> None:
        self.id, self.imported = imports.begin(store), Imported()
        self._store, self._reviser, self._days = store, reviser, days
        self._lines = OwnLines(store, self.id)
        self._not_coaches = set(map(athlete_key, plan.not_coaches))
        self._athletes: dict[tuple[str, str | None], Athlete] = {}

    def write(self, file: FileContents) -> None:
        # Lines go first where they can, so that the replies to an edited one are read again.
        first, last = self._days
        lines = [line for line in file.coach_lines if first <= line.sent_at.date() <= last]
        names = {line.athlete for line in lines}
        known = {name for name in names if roster.find(self._store, name)}
        self._write_lines(file, [line for line in lines if line.athlete in known])
        matcher = Matcher(self._store, file, first, last)
        for batch in _batches(matcher.arrivals):
            for arrival in batch:
                if not matcher.seems_known(arrival):
                    _ = arrival.entry  # The red-flag check runs before the lock is taken.
            with self._store.transaction():
                for arrival in batch:
                    self._write(arrival, matcher)
        self._write_lines(file, [line for line in lines if line.athlete not in known])

    def finish(self) -> None:
        for athlete in self._reviser.moved_from:
            roster.drop_if_empty(self._store, athlete)
        if self._lines.added:
            self.imported.id, self.imported.coach_lines = self.id, self._lines.added
        if not self.imported.id:
            imports.forget(self._store, self.id)

    def _write_lines(self, file: FileContents, lines: list[CoachLine]) -> None:
        own = arrivals(file, (line.message for line in lines), *self._days)
        addressed = [
            Addressed(line.athlete, arrival.said, *arrival.spellings)
            for line, arrival in zip(lines, own, strict=True)
        ]
        in_file = fingerprints(addressed)
        for batch in _batches(addressed):
            self._lines.keep(batch, in_file)
        self._reviser.replaced_texts |= self._lines.replaced_texts

    def _write(self, arrival: Arrival, matcher: Matcher) -> None:
        store = self._store
        # A backup's merges come first, since they decide whose messages to look among.
        restored = self._athlete(arrival) if arrival.archived else None
        if known := matcher.take(arrival):
            self._revise(known, arrival)
        else:
            athlete = restored or self._athlete(arrival)
            arrival.entry.context = self._reviser.context_of(arrival, arrival.entry.context)
            message_id = entries.insert(store, athlete.id, arrival.entry, self.id)
            keys = [*arrival.own_keys, arrival.local_key]
            identities.add(store, athlete.id, message_id, keys, self.id)
            identities.add_spellings(store, message_id, arrival.spellings, self.id)
            matcher.added(message_id)
            if arrival.archived:
                archive.restore_keys(store, message_id, arrival.archived, self.id)
            if athlete_key(athlete.name) in self._not_coaches:
                coach_lines.disown(store, arrival.local_key)
            self.imported.id = self.id
            self.imported.new[athlete.name] += 1
        if arrival.archived:
            name = arrival.message.athlete
            lines = [Addressed(name, line) for line in arrival.archived.coach_lines]
            self._lines.keep(lines, fingerprints(lines))

    def _athlete(self, arrival: Arrival) -> Athlete:
        name, sender_id = who = arrival.message.athlete, arrival.message.sender_id
        if who not in self._athletes:
            if not roster.find(self._store, name):
                self.imported.new_athletes.append(name)
            athlete = self._athletes[who] = roster.enrol(self._store, name, self.id)
            if sender_id:
                roster.add_sender(self._store, athlete, sender_id)
            if arrival.archived:
                archive.restore_athlete(self._store, athlete, arrival.archived)
        return self._athletes[who]

    def _revise(self, known: Known, arrival: Arrival) -> None:
        store = self._store
        if not (stored := entries.get(store, known.message_id)):
            self._reviser.note_deleted(arrival)
            self.imported.deleted += 1
            return
        identities.add_spellings(store, stored.id, arrival.spellings, self.id)
        if known.misplaced:
            self._reviser.put_right(stored, arrival, self._athlete(arrival))
            self.imported.put_right += 1
            return
        entry, keys = stored.model_copy(), arrival.own_keys
        if self._reviser.take_edit(entry, arrival):
            keys = [*keys, arrival.local_key]
            self.imported.edited += 1
        else:
            self._reviser.fill_in(entry, arrival)
            self.imported.known += 1
        if arrival.archived:
            entry.absorb(arrival.archived)
        if roster.find(store, arrival.message.athlete):
            identities.add(store, self._athlete(arrival).id, entry.id, keys, self.id)
        if entry != stored:
            imports.keep_earlier(store, self.id, stored)
            entries.update(store, entry)
            self.imported.id = self.id


def _batches(items: list[_Item]) -> Iterator[list[_Item]]:
    for start in range(0, len(items), _MESSAGES_A_TRANSACTION):
        yield items[start : start + _MESSAGES_A_TRANSACTION]
