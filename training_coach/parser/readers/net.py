"""The red-flag net: plain wordings from a data file. It needs no model, and it only adds."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from training_coach.parser.facts import Fact
from training_coach.parser.passages import Passage
from training_coach.parser.tags import FLAGS

# Between two words of a sentence: anything but a comma, or a stop that is not one of several.
_GAP = r"(?:[^\w.,;:!?]|\.{2,}){1,9}"
_REACH_CHARS = 120
_INLINE_ANSWER = re.compile(r"[^.:?!\n]*[:?]+ *(.*)")


class _Net(NamedTuple):
    wordings: dict[str, re.Pattern[str]]
    excused_before: re.Pattern[str]
    excused_after: re.Pattern[str]
    excused_around: list[tuple[re.Pattern[str], re.Pattern[str]]]
    addressed: re.Pattern[str]
    yes: re.Pattern[str]
    no: re.Pattern[str]
    turned_round: re.Pattern[str]


def net_flags(passage: Passage) -> list[Fact]:
    """With spans in the passage's text, like any reader's facts."""
    net, lead = _net(), len(passage.lead)
    flags = [_fact(tag, found, lead) for tag, found in _found(passage.body) if _is_meant(found)]
    if passage.turns and passage.turns[-1].role == "coach" and net.yes.match(passage.body):
        question = passage.turns[-1].text
        if not net.turned_round.search(question):
            shift = passage.lead.rindex(question)
            flags += [_fact(tag, found, shift) for tag, found in _found(question)]
    return flags


def _found(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    for tag, wording in _net().wordings.items():
        yield from ((tag, found) for found in wording.finditer(text))


def _is_meant(found: re.Match[str]) -> bool:
    net, text = _net(), found.string
    start, end = _words_of(found)
    if answer := _INLINE_ANSWER.match(text, end, end + _REACH_CHARS):
        if net.yes.match(answer[1]):
            return True
        if net.no.match(answer[1]):
            return False
    before, after = (max(0, start - _REACH_CHARS), start), (end, end + _REACH_CHARS)
    return not (
        net.addressed.search(found[0])
        or net.excused_before.search(text, *before)
        or net.excused_after.match(text, *after)
        or any(a.search(text, *before) and b.match(text, *after) for a, b in net.excused_around)
    )


def _words_of(found: re.Match[str]) -> tuple[int, int]:
    return found.end() - len(re.sub(r"^\W+", "", found[0])), found.end()


def _fact(tag: str, found: re.Match[str], shift: int) -> Fact:
    start, end = _words_of(found)
    return Fact(tag, found.string[start:end], start + shift, end + shift, from_model=False)


@cache
def _net() -> _Net:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

    def any_of(patterns: list[str], form: str = "{}") -> re.Pattern[str]:
        return re.compile(form.format(f"(?:{'|'.join(patterns)})"), re.IGNORECASE)

    def spelled_out(wording: str) -> str:
        while part := re.search(r"\{([a-z]+)\}", wording):
            wording = wording.replace(part[0], data["parts"][part[1]])
        return wording.replace(" ", f"(?:{_GAP})")

    wordings = {
        tag: any_of([*map(spelled_out, data["wordings"][kind])], r"(?:\b|(?<!\w)){}\b")
        for tag, kind in FLAGS.items()
    }
    return _Net(
        wordings,
        any_of(data["excuses"]["before"], r"\b{}\Z"),
        any_of(data["excuses"]["after"]),
        [(any_of([a], r"\b{}\Z"), any_of([b])) for a, b in data["excuses"]["around"]],
        any_of(data["excuses"]["inside"]),
        **{name: any_of([pattern]) for name, pattern in data["answers"].items()},
    )
