"""What meeting a stored message again can change about it."""

from datetime import datetime

from training_coach.models import ParsedCheckIn, Turn
from training_coach.squad import marks
from training_coach.squad.entry import GROUP, Entry
from training_coach.squad.importing.arrivals import Arrival
from training_coach.squad.store import Store, identities


class Reviser:
    """For one import. It assigns to an entry's fields, so a shallow copy shows what changed."""

    def __init__(self, store: Store, *, answers_changed: bool) -> None:
        self._store, self._answers_changed = store, answers_changed
        self._replaced_texts: set[str] = set()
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
            self._replaced_texts.add(entry.text)
            entry.take_content(arrival.entry)
            entry.marks = marks.after_edit(entry.marks)
        return is_later

    def fill_in(self, entry: Entry, arrival: Arrival) -> None:
        """What a longer export, a mended cell or a changed answer adds to the same text."""
        message = arrival.message
        if message.text != entry.text or arrival.archived:
            return
        if arrival.edited_at:
            entry.edited_at = max(arrival.edited_at, entry.edited_at or datetime.min)
        # Never so for our own CSV export, nor for what the first release stored.
        same_source = (entry.chat or "").removesuffix(GROUP) == arrival.chat.removesuffix(GROUP)
        if same_source and arrival.chat.endswith(GROUP):
            entry.chat = arrival.chat
        if message.form and (same_source or self._answers_changed):
            entry.form, entry.flags = ParsedCheckIn.model_validate(message.form), dict(entry.flags)
            entry.raise_flags()
        outdated = any(turn.text in self._replaced_texts for turn in entry.context)
        context = self.context_of(arrival, message.context)
        if (
            same_source
            and context != entry.context
            and (outdated or len(context) > len(entry.context))
        ):
            entry.context = context
            if entry.has_reading and entry.words.strip():
                entry.state = "stale"
