"""One stored message, with its reading and what the coach has done about it."""

import re
from datetime import date, datetime
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, Field, NaiveDatetime, field_validator

from training_coach.models import Cell, ParsedCheckIn, ParseResult, RedFlag, Turn
from training_coach.squad import marks
from training_coach.squad.layers import Corrections, checked, follow_scores, overruled, with_form

State = Literal["waiting", "failed", "parsed", "stale"]
GROUP = " group"
_MEDIA_LABEL = re.compile(r"\[[^\[\]\n]*\]")


class Said(BaseModel):
    """Something that an athlete or the coach wrote."""

    sent_at: NaiveDatetime
    text: str
    # The kind of file that it came in, then the chat's id, or GROUP if the file had several
    # athletes. None where the first release stored it.
    chat: str | None = None
    # When it was edited, or a time at which an export showed it so.
    edited_at: NaiveDatetime | None = None

    @property
    def day(self) -> date:
        return self.sent_at.date()


class Entry(Said):
    """Its fields, less `id` and `damage`, are those of a line of the JSON Lines export."""

    id: int = Field(default=0, exclude=True)
    # Where `sent_at` cannot order it: the source's own instant, or when it was pasted undated.
    instant: AwareDatetime | None = None
    dated: bool = True
    media: bool = False
    form: ParsedCheckIn = Field(default_factory=ParsedCheckIn)
    own_words: int | None = None
    source_id: str | None = None
    context: tuple[Turn, ...] = ()
    cells: tuple[Cell, ...] = ()
    state: State = "waiting"
    reading: ParseResult = Field(default_factory=ParseResult)
    # Every red flag ever raised, with its words, so that a later reading cannot take one away.
    flags: dict[RedFlag, str] = {}
    corrections: Corrections = {}
    # What the coach has dealt with, and when.
    marks: dict[str, NaiveDatetime] = {}
    # The fields that could not be loaded from the squad's file, and hold their defaults.
    damage: tuple[str, ...] = Field(default=(), exclude=True)

    @field_validator("corrections")
    @classmethod
    def _holds_record_fields(cls, values: Corrections) -> Corrections:
        return checked(values) if values else values

    @property
    def order(self) -> tuple[date, float]:
        return order_of(self.sent_at, self.instant)

    @property
    def words(self) -> str:
        """The part of the text that the model reads; offsets in the reading index it."""
        words = self.text[: self.own_words]
        return "" if self.media and _MEDIA_LABEL.fullmatch(words.strip()) else words

    @property
    def has_reading(self) -> bool:
        return self.state in ("parsed", "stale") and self.reading.finish_reason != "error"

    @property
    def read_record(self) -> ParsedCheckIn:
        return self.reading.record or ParsedCheckIn()

    @property
    def uncorrected(self) -> ParsedCheckIn:
        return with_form(self.read_record, self.form)

    @property
    def record(self) -> ParsedCheckIn:
        """The reading, then the form's columns, then the coach's corrections."""
        return self.corrected(self.uncorrected)

    @property
    def open_flags(self) -> list[RedFlag]:
        return [flag for flag in self.flags if marks.handled(flag) not in self.marks]

    def corrected(self, record: ParsedCheckIn) -> ParsedCheckIn:
        return overruled(record, self.corrections)

    def take_reading(self, result: ParseResult, state: State) -> None:
        self.reading, self.state = result, state
        self.raise_flags()

    def raise_flags(self) -> None:
        quotes = {evidence.field: evidence.quote for evidence in self.reading.evidence}
        for index, flag in enumerate(self.read_record.red_flags or []):
            self.flags.setdefault(flag, quotes.get(f"red_flags[{index}]", ""))
        for flag in self.form.red_flags or []:
            self.flags.setdefault(flag, "")

    def absorb(self, copy: "Entry") -> None:
        """Add what a second copy of this message knows; where they differ, this one stands."""
        if copy.has_reading and not self.has_reading and copy.text == self.text:
            self.reading, self.state = copy.reading, copy.state
        self.flags = copy.flags | self.flags
        self.corrections = copy.corrections | self.corrections
        self.marks = copy.marks | self.marks

    def take_content(self, version: "Entry") -> None:
        """Become another version of this message. Red flags and the coach's work stay."""
        for field in Entry.model_fields.keys() - {"id", "flags", "corrections", "marks"}:
            setattr(self, field, getattr(version, field))
        self.flags = version.flags | self.flags

    def correct(self, values: dict[str, Any]) -> None:
        """Keep the values that differ from what is shown now; the others stay as they are."""
        record = self.record
        shown, uncorrected = (each.model_dump(mode="json") for each in (record, self.uncorrected))
        changed = {key: value for key, value in checked(values).items() if value != shown.get(key)}
        for field, value in follow_scores(changed, record).items():
            self.corrections[field] = value
            if value == uncorrected.get(field):
                del self.corrections[field]
        self._follow_flags(record)

    def undo_corrections(self) -> None:
        record, self.corrections = self.record, {}
        self._follow_flags(record)

    def marks_on(self, day: date) -> dict[str, datetime]:
        """Those made by the end of that day. What the first release stored keeps all, as then."""
        kept = self.marks.items()
        return {mark: when for mark, when in kept if when.date() <= day or self.chat is None}

    def mark(self, subject: str) -> None:
        self.marks.setdefault(subject, datetime.now().replace(microsecond=0))

    def _follow_flags(self, earlier: ParsedCheckIn) -> None:
        before, now = set(earlier.red_flags or []), set(self.record.red_flags or [])
        for flag in before - now:
            self.mark(marks.handled(flag))
        for flag in now - before:
            self.flags.setdefault(flag, "")
            self.marks.pop(marks.handled(flag), None)


def comes_after(line: Said, entry: Entry) -> bool:
    """Within one minute, only the message's context can tell whether the coach wrote first."""
    before = any(turn.role == "coach" and line.text.endswith(turn.text) for turn in entry.context)
    return line.sent_at > entry.sent_at or (line.sent_at == entry.sent_at and not before)


def order_of(sent_at: datetime, instant: datetime | None) -> tuple[date, float]:
    # Windows has no timestamps for local times before 1970.
    moment = instant or max(sent_at, datetime(1971, 1, 1))
    return sent_at.date(), moment.timestamp()
