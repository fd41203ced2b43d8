"""One stored message, with its reading and what the coach has done about it."""

import re
from datetime import date, datetime
from typing import Any, Literal

from pydantic import BaseModel, NaiveDatetime, ValidationError, field_validator

from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn, ParseResult, Place, RedFlag

# A ParsedCheckIn as JSON values. The list reads thousands, and they were validated when stored.
Record = dict[str, Any]
State = Literal["waiting", "failed", "parsed", "stale"]
READ_MARK = "read"
_MEDIA_LABEL = re.compile(r"\[[^\[\]\n]*\]")


class Entry(BaseModel):
    """Its fields, less `id`, are those of a line of the JSON Lines export."""

    id: int = 0
    sent_at: NaiveDatetime
    text: str
    dated: bool = True
    media: bool = False
    form: Record = {}
    own_words: int | None = None
    state: State = "waiting"
    reading: ParseResult = ParseResult()
    # Every red flag ever raised, with its words, so that a later reading cannot take one away.
    flags: dict[RedFlag, str] = {}
    # The coach's value for a field; None takes the field out.
    corrections: Record = {}
    # What the coach has dealt with, and when.
    marks: dict[str, NaiveDatetime] = {}

    @field_validator("form", "corrections")
    @classmethod
    def _holds_record_fields(cls, values: Record) -> Record:
        return checked(values)

    @property
    def day(self) -> date:
        return self.sent_at.date()

    @property
    def words(self) -> str:
        """The part of the text that the model reads; offsets in the reading index it."""
        words = self.text[: self.own_words]
        return "" if self.media and _MEDIA_LABEL.fullmatch(words.strip()) else words

    @property
    def has_reading(self) -> bool:
        return self.state in ("parsed", "stale") and self.reading.finish_reason != "error"

    @property
    def read_record(self) -> Record:
        return self.reading.record.model_dump(mode="json") if self.reading.record else {}

    @property
    def uncorrected(self) -> Record:
        return _with_form(self.read_record, self.form)

    @property
    def record(self) -> Record:
        """The reading, then the form's columns, then the coach's corrections."""
        return self.corrected(self.uncorrected)

    @property
    def open_flags(self) -> list[RedFlag]:
        return [flag for flag in self.flags if flag_mark(flag) not in self.marks]

    def corrected(self, record: Record) -> Record:
        fixed = {
            key: value for key, value in (record | self.corrections).items() if value is not None
        }
        # A rating is the number behind a level, so it goes when the coach overrules that level.
        overruled = {*self.corrections, *(["fatigue"] if "energy" in self.corrections else [])}
        if "ratings" in fixed and "ratings" not in overruled:
            ratings = {
                key: value for key, value in fixed.pop("ratings").items() if key not in overruled
            }
            fixed |= {"ratings": ratings} if ratings else {}
        return fixed

    def take_reading(self, result: ParseResult, state: State) -> None:
        self.reading, self.state = result, state
        self.raise_flags(result)

    def raise_flags(self, result: ParseResult) -> None:
        quotes = {evidence.field: evidence.quote for evidence in result.evidence}
        for index, flag in enumerate((result.record and result.record.red_flags) or []):
            self.flags.setdefault(flag, quotes.get(f"red_flags[{index}]", ""))

    def correct(self, values: Record) -> None:
        """Keep the values that differ from what is shown now; the others stay as they are."""
        shown, uncorrected = self.record, self.uncorrected
        changed = {key: value for key, value in checked(values).items() if value != shown.get(key)}
        for pain in changed.get("pain") or []:
            _follow_score(pain, shown.get("pain", []))
        for field, value in changed.items():
            self.corrections[field] = value
            if value == uncorrected.get(field):
                del self.corrections[field]
        if "red_flags" in changed:
            self._set_flags(changed["red_flags"] or [], before=shown.get("red_flags", []))

    def undo_corrections(self) -> None:
        self._set_flags(
            self.uncorrected.get("red_flags", []), before=self.record.get("red_flags", [])
        )
        self.corrections = {}

    def mark(self, subject: str) -> None:
        self.marks.setdefault(subject, datetime.now().replace(microsecond=0))

    def _set_flags(self, flags: list[RedFlag], before: list[RedFlag]) -> None:
        for flag in set(before) - set(flags):
            self.mark(flag_mark(flag))
        for flag in set(flags) - set(before):
            self.flags.setdefault(flag, "")
            self.marks.pop(flag_mark(flag), None)


def flag_mark(flag: RedFlag) -> str:
    return f"flag:{flag}"


def resolved_mark(place: Place) -> str:
    return f"resolved:{place.area}:{place.side or ''}"


def checked(values: Record) -> Record:
    """The same fields in their stored form, or an InputError that names the wrong one."""
    try:
        record = ParsedCheckIn.model_validate(values).model_dump(mode="json")
    except ValidationError as error:
        raise InputError(describe(error)) from error
    return {field: record.get(field) for field in values}


def describe(error: ValidationError) -> str:
    first = error.errors()[0]
    where = " ".join(str(part + 1) if isinstance(part, int) else part for part in first["loc"])
    return f"{where.replace('_', ' ').capitalize()}: {first['msg'].rstrip('.')}."


def _follow_score(pain: Record, before: list[Record]) -> None:
    """A corrected score brings its severity along, unless the coach changed that too."""
    old = next((old for old in before if old["area"] == pain["area"]), {})
    if pain.get("score") not in (None, old.get("score")) and pain.get("severity") == old.get(
        "severity"
    ):
        pain["severity"] = (
            "mild" if pain["score"] <= 3 else "moderate" if pain["score"] <= 6 else "severe"
        )


def _with_form(record: Record, form: Record) -> Record:
    """A column beats the words, but neither may hide a pain or an illness that the other states."""
    joined = record | {field: value for field, value in form.items() if value is not None}
    for field in record.keys() & form.keys():
        if isinstance(form[field], list):
            joined[field] = record[field] + [
                item for item in form[field] if item not in record[field]
            ]
        elif isinstance(form[field], dict):
            joined[field] = record[field] | form[field]
        elif field == "illness":
            joined[field] = record[field] or form[field]
    return joined
