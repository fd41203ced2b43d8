"""The prompted recipe: any chat model writes the record itself, and code checks it."""

import re
from typing import Any

from pydantic_core import from_json

from training_coach.fields import field_name
from training_coach.parser.draft import ENTRY_TYPES, Draft
from training_coach.parser.facts import Fact
from training_coach.parser.readers.grounding import NUMBER_TAGS, Grounding
from training_coach.parser.readers.record_grammar import record_gbnf, record_lark
from training_coach.parser.tags import FLAGS
from training_coach.settings import Units

RECORD_LARK = record_lark()
RECORD_GBNF = record_gbnf()

_IDENTITY = ("area", "sport", "status", "exercise", "topic", "quote")


def add_written_record(draft: Draft, answer: str, start: int, end: int, units: Units) -> None:
    """`answer` is about `draft.text[start:end]`, and may be cut off.

    A number, a lift or a note that no words bear out is left out, with a warning. With no text at
    all there is nothing to check against, and the record stands as written.
    """
    try:
        written = from_json(_complete_part(answer), allow_partial=True)
    except ValueError:
        written = None
    if not isinstance(written, dict):
        draft.fail("bad_answer", None, "The model's answer is not a JSON object.")
        return
    source = Grounding(draft, start, end, units)
    for field, value in written.items():
        if field in ENTRY_TYPES and value and isinstance(value, list):
            for index, entry in enumerate(value):
                if field == "lifts" or entry not in value[:index]:
                    _add_entry(draft, field, entry, source)
        elif field == "red_flags" and isinstance(value, list):
            for flag in value:
                if flag in FLAGS.values():
                    draft.flag(flag)
                else:
                    message = f"Red flags: “{flag}” is not a kind that the record has."
                    draft.fail("bad_answer", field, message)
        elif field in ("pain", "soreness") and value == []:
            draft.deny(field)
        elif field != "questions" and (found := _borne_out(draft, field, value, source)):
            draft.set(field, found[0], *found[1])


def _complete_part(answer: str) -> str:
    """A number or a list at the very end may have been about to go on."""
    return re.sub(r"(?:-?\d[\d.]*|[\[{]+)$", "", answer) or "{"


def _add_entry(draft: Draft, field: str, entry: object, source: Grounding) -> None:
    if not isinstance(entry, dict):
        message = f"{field_name(field)}: “{entry}” was left out, as it is not an object."
        draft.fail("bad_answer", field, message)
        return
    identity = {key: value for key, value in entry.items() if key in _IDENTITY}
    own_words = entry.get("quote") or entry.get("exercise")
    words = source.place(entry["area"]) if "area" in entry else []
    words += source.quote(own_words or entry.get("sport"))
    if field == "lifts" and not words:  # "bench press" for their "bench"
        words = [found for word in str(own_words).split() for found in source.quote(word)][:1]
    if field in ("lifts", "notes") and source.text and not words:
        _leave_out(draft, field, own_words or entry.get("topic"))
        return
    if (index := draft.add(field, identity, *words)) is None:
        return
    for key, value in entry.items():
        path = f"{field}[{index}].{key}"
        if key not in _IDENTITY and (found := _borne_out(draft, path, value, source)):
            draft.set_detail(field, index, key, found[0], *found[1])


def _borne_out(
    draft: Draft, path: str, value: Any, source: Grounding
) -> tuple[Any, list[Fact]] | None:
    """The value to keep, with its words."""
    if value in (None, []):
        return None
    is_number = path.rpartition(".")[2] in NUMBER_TAGS and type(value) in (int, float)
    if not (is_number and source.text):
        return value, []
    if found := source.number(path, value):
        return found[0], [found[1]]
    _leave_out(draft, path, value)
    return None


def _leave_out(draft: Draft, path: str, value: object) -> None:
    message = f"{field_name(path)}: the model wrote “{value}”, which no words bear out."
    draft.warn("no_words", path, f"{message} It was left out.")
