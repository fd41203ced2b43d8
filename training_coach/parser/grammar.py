"""What the model may write. Lark is for llguidance, and GBNF for llama.cpp's own sampler."""

import json
from collections.abc import Iterable

from training_coach.parser.cues import possible_tags
from training_coach.parser.tags import DETAILS, FIELDS, PLACES, SESSIONS
from training_coach.parser.values.slots import CHUNK, NUMERIC_TAGS, Slots, find_slots

_GROUPS = {
    "SINGLE": [tag for tag in FIELDS if tag not in {*PLACES, *SESSIONS, "lift"}],
    "PLACE": list(PLACES),
    "SESSION": list(SESSIONS),
    "LIFT": ["lift"],
    **{tag.upper(): [tag] for tag in DETAILS},
}
_MOST_FACTS = 24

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
    """Only tags that `text` could state, and only quotes from it.

    A numeric tag is offered the spans that read as its quantity, or no quote: the way out when
    nothing fits. The number of facts is bounded, since a small model can fall into a loop.
    """
    slots, offered = find_slots(text), possible_tags(text)
    terminals = {
        name: spelling
        for name, tags in _GROUPS.items()
        if (
            spelling := _item(
                [tag for tag in tags if tag in offered or tag in DETAILS], text, slots
            )
        )
    }
    facts = ["SINGLE"]
    for head, details in (
        ("PLACE", ["SIDE", "SCORE"]),
        ("SESSION", ["TIME", "DISTANCE", "EFFORT"]),
    ):
        if head in terminals:
            facts.append(head + _each_once([name for name in details if name in terminals]))
    if "LIFT" in terminals and "SETS" in terminals:
        facts.append(f'LIFT ("," SETS){{1,{len({start for start, _ in slots["sets"]})}}}')
    chunks = json.dumps({"substring_chunks": CHUNK.findall(text)}, ensure_ascii=False)
    more = min(len(text.split()) // 2 + 1, _MOST_FACTS)
    return "\n".join(
        [
            f'start: "[" (fact ("," fact){{0,{more}}})? "]"',
            f"fact: {' | '.join(facts)}",
            f"SUBSTRING: %regex {chunks}",
            r"WORDS: SUBSTRING & /[^ \n]+( [^ \n]+){0,7}/",
            *(f"{name}: {spelling}" for name, spelling in terminals.items()),
        ]
    )


def _item(tags: list[str], text: str, slots: Slots) -> str:
    choices = []
    if worded := [tag for tag in tags if tag not in NUMERIC_TAGS]:
        choices.append(f'{_any_of(worded)} " " WORDS')
    for tag in tags:
        if quotes := {f" {text[start:end]}" for start, end in slots.get(tag, [])}:
            choices.append(f'"{tag}" {_any_of(sorted(quotes))}?')
    return rf'"\"" ({" | ".join(choices)}) "\""' if choices else ""


def _each_once(names: list[str]) -> str:
    """Any of them, in any order."""
    orders = [name + _each_once([other for other in names if other != name]) for name in names]
    return f' ("," ({" | ".join(orders)}))?' if names else ""


def _any_of(words: Iterable[str]) -> str:
    return "(" + " | ".join(json.dumps(word, ensure_ascii=False) for word in words) + ")"


# The shape alone: quotes are checked afterwards.
FACTS_GBNF = rf"""
root ::= "[" (fact ("," fact)*)? "]"
fact ::= "\"" {_any_of([*FIELDS, *DETAILS])} " " [^"\\\x00-\x1f]+ "\""
"""
