"""What goes into reading a file, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

DateOrder = Literal["dmy", "mdy"]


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
    # Record fields from a form's number columns, valid for ParsedCheckIn.
    form: dict[str, Any] = field(default_factory=dict)
    # The whole line, where it is from our own JSON Lines export.
    stored: dict[str, Any] | None = None
    # A form row with no words has its numbers spelled out in `text`, after `text[:own_words]`,
    # and the model need not read those. None: all of the text is the athlete's.
    own_words: int | None = None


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
class Reading:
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
