"""The record's JSON schema as a grammar of minified JSON, in Lark and in GBNF.

Fields come in any order, so that a model can follow the message. Numbers have no bounds here: a
bound would bend "31 hours" into a likely value, where validation reports it.
"""

import json
from typing import Any

from training_coach.models import ParsedCheckIn

_SCHEMA = ParsedCheckIn.model_json_schema()
_NOT_THE_MODELS = ("ratings", "questions", "date")
# A small model can repeat an entry until its tokens run out.
_MOST_ENTRIES = 16


def record_lark() -> str:
    """Each field at most once: the parameter is a bit for each that has been written."""
    members = _members(_SCHEMA)
    choices = [
        f"{member} more::set_bit({bit}) %if bit_clear({bit})"
        for bit, member in enumerate(members.values())
    ]
    return "\n".join(
        [
            'start: "{" fields::0x0 "}" | "{}"',
            "fields::_: " + "\n  | ".join(choices),
            'more::_: "" | "," fields::_',
            r'text: /"[^"\\\x00-\x1f]{1,120}"/',
            r"number: /(0|[1-9][0-9]{0,4})(\.[0-9]{1,3})?/",
        ]
    )


def record_gbnf() -> str:
    """GBNF cannot count, so a field may come twice."""
    return "\n".join(
        [
            'root ::= "{" (field ("," field)*)? "}"',
            "field ::= " + " | ".join(_members(_SCHEMA).values()),
            r'text ::= "\"" [^"\\\x00-\x1f]{1,120} "\""',
            'number ::= ("0" | [1-9] [0-9]{0,4}) ("." [0-9]{1,3})?',
        ]
    )


def _members(schema: dict[str, Any]) -> dict[str, str]:
    return {
        key: f"{_literal(json.dumps(key) + ':')} {_value(value)}"
        for key, value in schema["properties"].items()
        if key not in _NOT_THE_MODELS
    }


def _value(schema: dict[str, Any]) -> str:
    """In the notation that the two grammars share."""
    match schema:
        case {"$ref": name}:
            return _entry(_SCHEMA["$defs"][name.rpartition("/")[2]])
        case {"anyOf": options}:
            return f"({' | '.join(map(_value, options))})"
        case {"enum": words}:
            return f"({' | '.join(_literal(json.dumps(word)) for word in words)})"
        case {"type": "array", "items": items}:
            entry = _value(items)
            return f'"[" ({entry} ("," {entry}){{0,{_MOST_ENTRIES - 1}}})? "]"'
    plain = {"string": "text", "null": '"null"', "boolean": '("true" | "false")'}
    return plain.get(schema["type"], "number")


def _entry(schema: dict[str, Any]) -> str:
    members = _members(schema)
    required = ' "," '.join(members.pop(key) for key in schema["required"])
    optional = " ".join(f'("," {member})?' for member in members.values())
    return f'"{{" {required} {optional} "}}"'


def _literal(text: str) -> str:
    return json.dumps(text)
