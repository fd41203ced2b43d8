"""What goes into reading a file, and what comes out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

from training_coach.models import Cell, ParsedCheckIn, Turn

# Marks a line of our own export, and gives the version of its format.
EXPORT_KEY = "training_coach"

DateOrder = Literal["dmy", "mdy", "ymd"]


@dataclass(frozen=True)
class Message:
    athlete: str
    # Local time, with no zone.
    sent_at: datetime
    # As written. An attachment with no caption has a label here, such as "[voice note]".
    text: str
    # False where the source gave no date: `sent_at` is then midnight of the default date.
    dated: bool = True
    # A voice note, photo, video or file came with it, which the coach has to open.
    media: bool = False
    # What a form's number columns state.
    form: ParsedCheckIn | None = None
    # The whole line, where it is from our own JSON Lines export; a row of our CSV as such a line.
    stored: dict[str, Any] | None = None
    # A form row with no words has its numbers spelled out in `text`, after `text[:own_words]`,
    # and the model need not read those. None: all of the text is the athlete's.
    own_words: int | None = None
    # The format's own id for the message and for its sender. With one sender, the first is unique.
    source_id: str | None = None
    sender_id: str | None = None
    # The app marks it as edited, so it replaces its earlier text. Only Telegram says when, in UTC.
    edited: bool = False
    edited_at: datetime | None = None
    # Up to four recent turns before it, oldest first.
    context: tuple[Turn, ...] = ()
    # Where in `text` a form's worded answers are. What is outside them is headings and numbers.
    cells: tuple[Cell, ...] = ()
    # The `sent_at` and `text` that the first release stored for it, where those differ.
    released_identity: tuple[datetime, str] | None = None
    # In UTC, where the file says which instant it was: `sent_at` then varies with the computer's
    # time zone, and this does not. Identify and order messages by it.
    instant: datetime | None = None
    # Where the format tells one chat from another.
    chat_id: str | None = None
    # Its row or lines as the file has them, which no answer about the file can change.
    spellings: tuple[str, ...] = ()


@dataclass(frozen=True)
class CoachLine:
    """What the coach wrote plainly to one athlete."""

    athlete: str
    # The athlete's.
    sender_id: str | None
    message: Message

    @property
    def sent_at(self) -> datetime:
        return self.message.sent_at


@dataclass(frozen=True)
class Question:
    """Answer it with `Choices(answers={key: value})`, where `value` is one of the options."""

    key: str
    prompt: str
    # Pairs of value and label.
    options: tuple[tuple[str, str], ...]
    # How to answer on the command line, such as "--date-order dmy|mdy".
    flag: str
    suggested: str | None = None


@dataclass(frozen=True)
class Choices:
    """`answers` are remembered or just given; the command line's values beat them."""

    answers: Mapping[str, str] = field(default_factory=dict)
    date_order: DateOrder | None = None
    athlete_column: str | None = None
    text_column: str | None = None
    date_column: str | None = None
    # Each "COLUMN=1-7,low-is-best", "COLUMN=text" or "COLUMN=ignore".
    scales: Sequence[str] = ()
    coach_names: Sequence[str] = ()
    default_date: date | None = None


@dataclass(frozen=True)
class FileContents:
    """While there are `questions`, the messages are provisional and must not be stored."""

    format: str
    messages: list[Message] = field(default_factory=list)
    # Everything that was skipped or assumed, in words.
    notes: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    # Everyone who wrote, the coach included, in order of appearance.
    senders: list[str] = field(default_factory=list)
    # The command line's values under their questions' keys, to be remembered like answers.
    answers: dict[str, str] = field(default_factory=dict)
    coach_lines: list[CoachLine] = field(default_factory=list)
    # How many lines, rows or messages were left out, by cause. `notes` says each with its places.
    skipped: Counter[str] = field(default_factory=Counter)
