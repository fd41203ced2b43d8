"""Writing a plan to the store. Stopped part of the way, it adds the rest when run again."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from training_coach.errors import InputError
from training_coach.importers import FileContents, athlete_key
from training_coach.squad.athlete import Athlete
from training_coach.squad.entry import Said
from training_coach.squad.export import archive
from training_coach.squad.importing.arrivals import Arrival, chats_in
from training_coach.squad.importing.matching import Matcher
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


@dataclass
class Imported:
    # For undoing it; None where it changed nothing.
    id: int | None = None
    # How many messages were new, by athlete.
    new: Counter[str] = field(default_factory=Counter)
    new_athletes: list[str] = field(default_factory=list)
    edited: int = 0
    known: int = 0
    # Messages that the coach had deleted, and that stay deleted.
    deleted: int = 0
    coach_lines: int = 0

    def details(self) -> list[str]:
        counts = {
            "Edited since, and replaced": self.edited,
            "Deleted by you, and left out": self.deleted,
            "New lines of your own, kept in the threads": self.coach_lines,
        }
        lines = [f"New athletes: {', '.join(self.new_athletes)}."] if self.new_athletes else []
        return lines + [f"{what}: {number:,}." for what, number in counts.items() if number]


def store_plan(store: Store, plan: Plan, first: date = date.min, last: date = date.max) -> Imported:
    if plan.questions:
        raise InputError(f"{plan.questions[0].prompt} Nothing was imported.")
    given = {key: value for _, file in plan.files for key, value in file.answers.items()}
    given, earlier = {**plan.given.answers, **given}, answers.recall(store)
    with store.transaction():
        answers.forget_coaches(store, plan.not_coaches)
        answers.remember(store, given, plan.given.coach_names)
        writer = _Writer(store, plan, answers_changed=not given.items() <= earlier.items())
    try:
        for _, file in plan.files:
            writer.write(file, first, last)
    finally:
        if not writer.imported.id:
            imports.forget(store, writer.id)
    return writer.imported


class _Writer:
    def __init__(self, store: Store, plan: Plan, *, answers_changed: bool) -> None:
        self.id, self.imported = imports.begin(store), Imported()
        self._store, self._reviser = store, Reviser(store, answers_changed=answers_changed)
        self._not_coaches = set(map(athlete_key, plan.not_coaches))
        self._athletes: dict[tuple[str, str | None], Athlete] = {}

    def write(self, file: FileContents, first: date, last: date) -> None:
        matcher = Matcher(self._store, file, first, last)
        for start in range(0, len(matcher.arrivals), _MESSAGES_A_TRANSACTION):
            batch = matcher.arrivals[start : start + _MESSAGES_A_TRANSACTION]
            for arrival in batch:
                if not matcher.seems_known(arrival):
                    _ = arrival.entry  # The red-flag check runs before the lock is taken.
            with self._store.transaction():
                for arrival in batch:
                    self._write(arrival, matcher)
        chat_of, lines = chats_in(file), file.coach_lines
        for start in range(0, len(lines), _MESSAGES_A_TRANSACTION):
            with self._store.transaction():
                for line in lines[start : start + _MESSAGES_A_TRANSACTION]:
                    athlete = roster.find(self._store, line.athlete)
                    if athlete and first <= line.sent_at.date() <= last:
                        self._add_line(
                            athlete, Said(sent_at=line.sent_at, text=line.text, chat=chat_of(line))
                        )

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
            matcher.added(message_id)
            if arrival.archived:
                archive.restore_keys(store, message_id, arrival.archived, self.id)
            if athlete_key(athlete.name) in self._not_coaches:
                coach_lines.disown(store, arrival.local_key)
            self.imported.id = self.id
            self.imported.new[athlete.name] += 1
        for line in arrival.archived.coach_lines if arrival.archived else []:
            self._add_line(self._athlete(arrival), line)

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

    def _add_line(self, athlete: Athlete, line: Said) -> None:
        if coach_lines.add(self._store, athlete.id, line, self.id):
            self.imported.id = self.id
            self.imported.coach_lines += 1

    def _revise(self, known: Known, arrival: Arrival) -> None:
        store = self._store
        if not (stored := entries.get(store, known.message_id)):
            self._reviser.note_deleted(arrival)
            self.imported.deleted += 1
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
