"""The prompted recipe: any chat model writes the record itself, and code checks it."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from pydantic import TypeAdapter
from pydantic_core import from_json

from training_coach.fields import field_name
from training_coach.models import Area
from training_coach.parser.draft import ENTRY_TYPES, Draft
from training_coach.parser.facts import Fact
from training_coach.parser.passages import Passage
from training_coach.parser.readers.grounding import NUMBER_TAGS, Grounding
from training_coach.parser.readers.record_grammar import record_gbnf, record_lark
from training_coach.parser.rules.lifts import add_lift
from training_coach.parser.rules.places import add_place, settle_places
from training_coach.parser.tags import FIELD_TAGS, FLAGS, PLACES
from training_coach.settings import Units

RECORD_LARK = record_lark()
RECORD_GBNF = record_gbnf()

_RECORD = TypeAdapter(dict[str, Any])
_IDENTITY = ("area", "sport", "status", "exercise", "topic", "quote")
_NEED_NO_NAME = ("other", "whole_body")


def add_written_record(draft: Draft, answer: str, passage: Passage, units: Units) -> None:
    """`answer` may be cut off.

    A number, a place, a lift or a note that no words bear out is left out, with a warning. With no
    text at all there is nothing to check against, and the record stands as written.
    """
    try:
        written = from_json(_complete_part(answer), allow_partial=True)
    except ValueError:
        written = None
    if not isinstance(written, dict):
        draft.fail("bad_answer", None, "The model's answer is not a JSON object.")
        return
    source = Grounding(draft, passage, units)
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


def joined_records(answers: Sequence[str]) -> str:
    """The answers about a message's passages as one object; a line each, if one is not whole."""
    try:
        records = list(map(_RECORD.validate_json, answers))
    except ValueError:
        records = []
    if len(records) < 2:
        return "\n".join(answers)
    joined: dict[str, Any] = {}
    for field, value in (item for record in records for item in record.items()):
        if isinstance(value, list) and isinstance(joined.get(field), list):
            joined[field] += value
        elif value is not None:
            joined[field] = value
    return json.dumps(joined, ensure_ascii=False, separators=(",", ":"))


def _complete_part(answer: str) -> str:
    """A number or a list at the very end may have been about to go on."""
    return re.sub(r"(?:-?\d[\d.]*|[\[{]+)$", "", answer) or "{"


def _add_entry(draft: Draft, field: str, entry: object, source: Grounding) -> None:
    if not isinstance(entry, dict):
        message = f"{field_name(field)}: “{entry}” was left out, as it is not an object."
        draft.fail("bad_answer", field, message)
        return
    if source.text and field == "lifts":
        _add_lift(draft, entry, source)
    elif source.text and field in PLACES.values() and entry.get("area") in get_args(Area):
        _add_place(draft, field, entry, source)
    elif source.text and field == "notes" and not source.quote(entry.get("quote")):
        _leave_out(draft, field, entry.get("quote") or entry.get("topic"))
    else:
        words = source.quote(entry.get("quote") or entry.get("sport"))
        _add_as_written(draft, field, entry, words, source)


def _add_lift(draft: Draft, entry: dict[str, Any], source: Grounding) -> None:
    """The model's numbers only point at a scheme, which code reads."""
    name = str(entry.get("exercise") or "")
    named = source.exercise(name)
    numbers = {value for value in entry.values() if type(value) in (int, float)}
    if named and (scheme := source.scheme(named, numbers)):
        add_lift(draft, replace(named, details=[scheme]), source.units)
    else:
        _leave_out(draft, "lifts", name)


def _add_place(draft: Draft, field: str, entry: dict[str, Any], source: Grounding) -> None:
    """Where the message names the place, code reads its side and degree, as for every reader."""
    area = entry["area"]
    if words := source.place(area):
        path = f"{field}[{len(draft.values.get(field, []))}].score"
        scored = _borne_out(draft, path, entry.get("score"), source)
        details = [replace(score, tag="score") for score in scored[1]] if scored else []
        (place,) = settle_places(draft, [replace(words, tag=FIELD_TAGS[field], details=details)])
        add_place(draft, place)
    elif area in _NEED_NO_NAME or source.was_asked_about(area):
        _add_as_written(draft, field, entry, [], source)
    else:
        _leave_out(draft, field, area)


def _add_as_written(
    draft: Draft, field: str, entry: dict[str, Any], words: list[Fact], source: Grounding
) -> None:
    identity = {key: value for key, value in entry.items() if key in _IDENTITY}
    # "Gym today. Curls 3x8." is one session, though each sentence gives one.
    is_known = any(entry.items() <= one.items() for one in draft.values.get(field, []))
    if (is_known and field != "lifts") or (index := draft.add(field, identity, *words)) is None:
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
