"""What the model may write. Lark is for llguidance, and GBNF for llama.cpp's own sampler."""

import json
from collections.abc import Iterable

from training_coach.parser.slots import CHUNK, NUMERIC_TAGS, find_slots
from training_coach.parser.tags import DETAILS, FIELDS, PLACES, SESSIONS

_SHAPE = """\
start: "[" (fact ("," fact)*)? "]"
fact: SINGLE | PLACE ("," PLACE_DETAIL){0,2} | SESSION ("," SESSION_DETAIL){0,3}
    | LIFT ("," LIFT_DETAIL)+
"""
_GROUPS = {
    "SINGLE": [tag for tag in FIELDS if tag not in {*PLACES, *SESSIONS, "lift"}],
    "PLACE": list(PLACES),
    "PLACE_DETAIL": ["side", "score"],
    "SESSION": list(SESSIONS),
    "SESSION_DETAIL": ["time", "distance", "effort"],
    "LIFT": ["lift"],
    "LIFT_DETAIL": ["sets"],
}

JSON_LARK = r"""
start: object
object: "{" (STRING ":" value ("," STRING ":" value)*)? "}"
value: object | "[" (value ("," value)*)? "]" | STRING | NUMBER | "true" | "false" | "null"
STRING: /"([^"\\\x00-\x1f]|\\["\\\/bfnrt]|\\u[0-9a-fA-F]{4})*"/
NUMBER: /-?(0|[1-9][0-9]{0,15})(\.[0-9]{1,15})?/
"""
JSON_GBNF = r"""
root ::= "{" (string ":" value ("," string ":" value)*)? "}"
value ::= root | "[" (value ("," value)*)? "]" | string | number | "true" | "false" | "null"
string ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\/bfnrt] | "\\u" [0-9a-fA-F]{4})* "\""
number ::= "-"? ("0" | [1-9] [0-9]{0,15}) ("." [0-9]{1,15})?
"""


def facts_lark(text: str) -> str:
    """Only quotes from `text`, and in a numeric slot only what reads as that quantity.

    A numeric tag may also stand with no quote: the way out when nothing fits.
    """
    slots = find_slots(text)
    chunks = json.dumps({"substring_chunks": CHUNK.findall(text)}, ensure_ascii=False)
    lines = [_SHAPE, f"SUBSTRING: %regex {chunks}", r"WORDS: SUBSTRING & /\S([^\n]*\S)?/"]
    for name, tags in _GROUPS.items():
        choices = []
        if worded := [tag for tag in tags if tag not in NUMERIC_TAGS]:
            choices.append(f'{_any_of(worded)} " " WORDS')
        for tag in tags:
            if quotes := {f" {text[start:end]}" for start, end in slots.get(tag, [])}:
                choices.append(f'"{tag}" {_any_of(sorted(quotes))}?')
        inside = " | ".join(choices) or _any_of(tags)
        lines.append(rf'{name}: "\"" ({inside}) "\""')
    return "\n".join(lines)


def _any_of(words: Iterable[str]) -> str:
    return "(" + " | ".join(json.dumps(word, ensure_ascii=False) for word in words) + ")"


# The shape alone: quotes are checked afterwards.
FACTS_GBNF = rf"""
root ::= "[" (fact ("," fact)*)? "]"
fact ::= "\"" {_any_of([*FIELDS, *DETAILS])} " " [^"\\\x00-\x1f]+ "\""
"""
