"""What meeting a stored message again can change about it."""

from datetime import datetime

from training_coach.models import ParsedCheckIn, Turn
from training_coach.squad import marks
from training_coach.squad.athlete import Athlete
from training_coach.squad.entry import GROUP, Entry
from training_coach.squad.importing.arrivals import Arrival
from training_coach.squad.store import Store, entries, identities, roster, upkeep


class Reviser:
    """For one import. It assigns to an entry's fields, so a shallow copy shows what changed."""

    def __init__(self, store: Store, *, answers_changed: bool, new_coach: bool) -> None:
        self._store, self._answers_changed, self._new_coach = store, answers_changed, new_coach
        self.replaced_texts: set[str] = set()
        self.moved_from: set[Athlete] = set()
        self._deleted: set[tuple[str, str]] = set()

    def note_deleted(self, arrival: Arrival) -> None:
        self._deleted.add((arrival.message.athlete, arrival.message.text))

    def context_of(self, arrival: Arrival, turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
        """Without the words of messages that the coach has deleted."""
        name = arrival.message.athlete
        return tuple(turn for turn in turns if (name, turn.text) not in self._deleted)

    def take_edit(self, entry: Entry, arrival: Arrival) -> bool:
        """Only a later version replaces the text, so an older export never brings it back."""
        edited_at = arrival.archived.edited_at if arrival.archived else arrival.edited_at
        if not edited_at or arrival.message.text.split() == entry.text.split():
            return False
        keys = identities.of_message(self._store, entry.id).values()
        is_new = not any(arrival.released_key in own or arrival.local_key in own for own in keys)
        if edited_at == entry.edited_at or not entry.edited_at:
            is_later = is_new
        else:
            is_later = edited_at > entry.edited_at
        if is_later:
            self.replaced_texts.add(entry.text)
            entry.take_content(arrival.entry)
            entry.marks = marks.after_edit(entry.marks)
        return is_later

    def put_right(self, entry: Entry, arrival: Arrival, sender: Athlete) -> None:
        """Stores its sender, day and text as the answers now have them. An edit stays.

        Like the answer that calls for it, this is not undone with the import.
        """
        store = self._store
        if entry.edited_at:
            entry.sent_at, entry.instant = arrival.entry.sent_at, arrival.entry.instant
            entry.state = "stale" if entry.has_reading else entry.state
        else:
            if entry.text != arrival.message.text:
                entry.marks = marks.after_edit(entry.marks)
            entry.take_content(arrival.entry)
        entries.update(store, entry)
        # Where the sender is the same, a message that the coach has moved stays moved.
        if sender.name not in identities.of_message(store, entry.id):
            self.moved_from.add(roster.owner_of(store, entry.id))
            upkeep.move(store, entry.id, sender)
        identities.forget(store, entry.id)
        keys = [*arrival.own_keys, arrival.local_key]
        for athlete in (sender, roster.owner_of(store, entry.id)):
            identities.add(store, athlete.id, entry.id, keys, None)

    def fill_in(self, entry: Entry, arrival: Arrival) -> None:
        """What a longer export, a mended cell or a changed answer adds to the same text."""
        message = arrival.message
        if message.text != entry.text or arrival.archived:
            return
        if arrival.edited_at:
            entry.edited_at = max(arrival.edited_at, entry.edited_at or datetime.min)
        # Never so for our own CSV export, nor for what the first release stored.
        same_source = (entry.chat or "").removesuffix(GROUP) == arrival.chat.removesuffix(GROUP)
        # Until the coach was named, their chat with one athlete looked like a group.
        if same_source and (arrival.chat.endswith(GROUP) or self._new_coach):
            entry.chat = arrival.chat
        changed = self._answers_changed
        if same_source and changed and message.cells != entry.cells:
            entry.take_content(arrival.entry)
        if (same_source and changed) or (message.form and (same_source or changed)):
            entry.form, entry.flags = message.form or ParsedCheckIn(), dict(entry.flags)
            entry.raise_flags()
        outdated = any(turn.text in self.replaced_texts for turn in entry.context)
        context = self.context_of(arrival, message.context)
        if (
            same_source
            and context != entry.context
            and (outdated or len(context) > len(entry.context))
        ):
            entry.context = context
            if entry.has_reading and entry.words.strip():
                entry.state = "stale"
