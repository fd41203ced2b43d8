"""A file's messages on their way into the store, each with the keys that may name it there."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property

from training_coach.importers import FileContents, Message, athlete_key
from training_coach.models import ParsedCheckIn, ParseResult
from training_coach.parser import find_urgent
from training_coach.squad.entry import GROUP, Entry, Said
from training_coach.squad.export import archive
from training_coach.squad.store.derived import digest, fingerprint


@dataclass(frozen=True, eq=False)
class Arrival:
    message: Message
    chat: str
    edited_at: datetime | None = None

    @cached_property
    def archived(self) -> archive.Archived | None:
        return None if self.message.stored is None else archive.read_line(self.message)

    @property
    def source_id(self) -> str | None:
        return self.archived.source_id if self.archived else self.message.source_id

    @cached_property
    def own_keys(self) -> list[bytes]:
        """The format's id, then its minute and text: the same in any export and time zone."""
        message = self.message
        if self.archived:
            listed = self.archived.identities.get(message.athlete, [])
            return [*map(bytes.fromhex, listed)] or [self.local_key]
        by_id = [digest(f"id {message.source_id}")] if message.source_id else []
        return [*by_id, fingerprint(message.instant or message.sent_at, message.text)]

    @cached_property
    def local_key(self) -> bytes:
        """By the clock on the wall, which is all that our CSV export and the first release knew."""
        return fingerprint(self.message.sent_at, self.message.text)

    @cached_property
    def released_key(self) -> bytes:
        identity = self.message.released_identity
        return fingerprint(*identity) if identity else self.local_key

    @cached_property
    def spellings(self) -> list[bytes]:
        return [*map(digest, self.message.spellings)]

    @cached_property
    def said(self) -> Said:
        sent_at, text = self.message.sent_at, self.message.text
        return Said(sent_at=sent_at, text=text, chat=self.chat, edited_at=self.edited_at)

    @cached_property
    def entry(self) -> Entry:
        """With the net's red flags, which count from now on, whatever becomes of the model."""
        if self.archived:
            return self.archived
        message = self.message
        entry = Entry(
            **vars(self.said),
            # An undated line was written by now, so it is later than the day's earlier messages.
            instant=message.instant if message.dated else datetime.now(UTC),
            dated=message.dated,
            media=message.media,
            form=message.form or ParsedCheckIn(),
            own_words=message.own_words,
            source_id=message.source_id,
            context=message.context,
            cells=message.cells,
        )
        if entry.words.strip():
            urgent = find_urgent(entry.words, entry.context, entry.cells)
            entry.take_reading(
                ParseResult(record=urgent.record, evidence=urgent.evidence), "waiting"
            )
        else:
            entry.take_reading(ParseResult(), "parsed")
        return entry


def arrivals(
    file: FileContents, messages: Iterable[Message], first: date, last: date
) -> list[Arrival]:
    """Of that file's `messages`, which may be the coach's own, those of the chosen days."""
    # Without an id for the chat, the file's kind is as near as one can get.
    is_group = len({athlete_key(message.athlete) for message in file.messages}) > 1
    # WhatsApp does not say when a message was edited, but it was before the export's last line.
    times = [line.sent_at for lines in (file.messages, file.coach_lines) for line in lines]
    exported = max(times, default=datetime.min)
    return [
        Arrival(
            message,
            file.format + (f" {message.chat_id}" if message.chat_id else GROUP * is_group),
            _naive(message.edited_at or exported) if message.edited else None,
        )
        for message in messages
        if first <= message.sent_at.date() <= last
    ]


def _naive(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment
