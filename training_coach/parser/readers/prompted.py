"""The prompted recipe: any chat model writes the record itself, and code checks it."""

import re
from typing import Any

from pydantic_core import from_json

from training_coach.parser.draft import ENTRY_TYPES, Draft
from training_coach.parser.facts import Fact
from training_coach.parser.tags import FLAGS, NUMBERS
from training_coach.parser.values import quantities
from training_coach.parser.values.body import BODY_WORD, find_area
from training_coach.parser.values.schemes import read_schemes
from training_coach.parser.values.slots import find_slots
from training_coach.parser.wording import field_name

RECORD_LARK = r"""
start: object
object: "{" (STRING ":" value ("," STRING ":" value)*)? "}"
value: object | "[" (value ("," value)*)? "]" | STRING | NUMBER | "true" | "false" | "null"
STRING: /"([^"\\\x00-\x1f]|\\["\\\/bfnrt]|\\u[0-9a-fA-F]{4})*"/
NUMBER: /-?(0|[1-9][0-9]{0,15})(\.[0-9]{1,15})?/
"""
RECORD_GBNF = r"""
root ::= "{" (string ":" value ("," string ":" value)*)? "}"
value ::= root | "[" (value ("," value)*)? "]" | string | number | "true" | "false" | "null"
string ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\/bfnrt] | "\\u" [0-9a-fA-F]{4})* "\""
number ::= "-"? ("0" | [1-9] [0-9]{0,15}) ("." [0-9]{1,15})?
"""

_IDENTITY = ("area", "sport", "status", "exercise", "topic")
_TAGS = {field: tag for tag, field in NUMBERS.items()}
_TAGS |= {"duration_min": "time", "distance_km": "distance", "score": "score", "rpe": "effort"}
_TAGS |= dict.fromkeys(("sets", "reps", "load_kg"), "sets")


def add_written_record(draft: Draft, answer: str, start: int, end: int) -> None:
    """`answer` is about `draft.text[start:end]`, and may be cut off."""
    try:
        written = from_json(_complete_part(answer), allow_partial=True)
    except ValueError:
        written = None
    if not isinstance(written, dict):
        draft.fail("bad_answer", None, "The model's answer is not a JSON object.")
        return
    source = _Source(draft, start, end)
    for field, value in written.items():
        if field in ENTRY_TYPES and value and isinstance(value, list):
            for entry in value:
                _add_entry(draft, field, entry, source)
        elif field == "red_flags" and isinstance(value, list):
            for flag in value:
                if flag in FLAGS.values():
                    draft.flag(flag)
                else:
                    draft.fail(
                        "bad_answer",
                        field,
                        f"Red flags: “{flag}” is not a kind that the record has.",
                    )
        elif field in ("pain", "soreness") and value == []:
            draft.deny(field)
        elif value not in (None, []) and field != "questions":
            draft.set(field, value, *source.number(field, value))


def _complete_part(answer: str) -> str:
    """A number or a list at the very end may have been about to go on."""
    return re.sub(r"(?:-?\d[\d.]*|[\[{]+)$", "", answer) or "{"


def _add_entry(draft: Draft, field: str, entry: object, source: "_Source") -> None:
    if not isinstance(entry, dict):
        draft.fail(
            "bad_answer",
            field,
            f"{field_name(field)}: “{entry}” was left out, as it is not an object.",
        )
        return
    identity = {key: value for key, value in entry.items() if key in _IDENTITY}
    index = draft.add(field, identity, *source.name(identity))
    for key, value in entry.items():
        if index is not None and key not in _IDENTITY and value is not None:
            words = source.number(f"{field}[{index}].{key}", value)
            draft.set_detail(field, index, key, value, *words)


class _Source:
    """Looks for the words behind a value."""

    def __init__(self, draft: Draft, start: int, end: int) -> None:
        self._draft, self._start, self._text = draft, start, draft.text[start:end]

    def name(self, entry: dict[str, Any]) -> list[Fact]:
        words = [w for w in BODY_WORD.finditer(self._text) if find_area(w[0]) == entry.get("area")]
        if name := entry.get("exercise") or entry.get("sport"):
            words += re.finditer(re.escape(str(name)), self._text, re.IGNORECASE)
        return [self._words(*word.span()) for word in words[:1]]

    def number(self, path: str, value: object) -> list[Fact]:
        key = path.rpartition(".")[2]
        if key not in _TAGS or not isinstance(value, int | float):
            return []
        for start, end in find_slots(self._text, _TAGS[key]):
            if any(abs(value - read) < 0.06 for read in _readings(key, self._text[start:end])):
                return [self._words(start, end)]
        self._draft.warn(
            "no_words", path, f"{field_name(path)}: no words give {value}. Check this."
        )
        return []

    def _words(self, start: int, end: int) -> Fact:
        return self._draft.by_rule(self._start + start, self._start + end)


def _readings(key: str, quote: str) -> list[float]:
    """Every value that the quote could give for this key."""
    if _TAGS[key] == "sets":
        found = [vars(scheme)[key.removesuffix("_kg")] for scheme in read_schemes(quote)]
        factors = (1, quantities.KG_PER_LB) if key == "load_kg" else (1,)
        return [number * factor for number in found if number for factor in factors]
    if key.endswith(("_min", "_hours")) and (time := quantities.read_duration(quote)):
        scale = 60 if key == "sleep_hours" and time.has_unit else 1
        return [time.low / scale, (time.low + time.high) / 2 / scale]
    amount = (
        quantities.read_weight(quote) if key.endswith("_kg") else quantities.read_distance(quote)
    )
    if key.endswith(("_kg", "_km")):
        return [amount.value] if amount else []
    readers = (quantities.read_score, quantities.read_pulse, quantities.read_hrv)
    return [number for read in readers if (number := read(quote)) is not None]
