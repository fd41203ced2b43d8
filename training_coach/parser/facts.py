"""The tuned model's answer as facts, each with its place in the text and its confidence."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from training_coach.parser.tags import DETAILS, FIELDS
from training_coach.parser.values.slots import NUMERIC_TAGS, find_slots

# The text and log-probability of each token of an answer.
Tokens = Sequence[tuple[str, float]]

# An item that a cut-off answer left open does not match.
_ITEM = re.compile(r'[\[,]"([a-z-]+)(?: ([^"]*))?"')


@dataclass
class Fact:
    """`start` and `end` index the plain text."""

    tag: str
    quote: str
    start: int
    end: int
    confidence: float = 1.0
    details: list["Fact"] = field(default_factory=list)
    from_model: bool = False

    def shifted(self, offset: int) -> "Fact":
        details = [detail.shifted(offset) for detail in self.details]
        return replace(self, start=self.start + offset, end=self.end + offset, details=details)

    def overlaps(self, other: "Fact") -> bool:
        return self.start < other.end and other.start < self.end

    def detail(self, tag: str) -> "Fact | None":
        return next((fact for fact in reversed(self.details) if fact.tag == tag), None)


def read_facts(tokens: Tokens, text: str) -> tuple[list[Fact], list[tuple[str, str]]]:
    """The facts, and the tags and quotes that have no place in `text`."""
    finder = _Finder(text)
    facts: list[Fact] = []
    lost: list[tuple[str, str]] = []
    owner: Fact | None = None
    for item in _ITEM.finditer("".join(piece for piece, _ in tokens)):
        tag, quote = item[1], (item[2] or "").strip()
        fact = None
        if tag in FIELDS:
            fact = owner = finder.after(facts[-1] if facts else None, tag, quote)
            facts += [fact] if fact else []
        elif owner and owner.tag in DETAILS.get(tag, ()):
            fact = finder.near(owner, tag, quote)
            owner.details += [fact] if fact else []
        if fact:
            # Where a quote of words ends is a matter of taste; every digit of a number counts.
            decided = item.end() if tag in NUMERIC_TAGS else item.start(2) + 1
            fact.confidence = _probability(tokens, item.start(), decided)
        else:
            lost.append((tag, quote))
    return facts, lost


def quotes_in(answer: str) -> list[str]:
    return [item[2] for item in _ITEM.finditer(answer) if item[2]]


def _probability(tokens: Tokens, start: int, end: int) -> float:
    total, position = 0.0, 0
    for piece, logprob in tokens:
        if position < end and position + len(piece) > start:
            total += logprob
        position += len(piece)
    return math.exp(total)


class _Finder:
    """Chooses among the places where the same words stand."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._slots = find_slots(text)
        self._used: set[tuple[bool, int]] = set()

    def after(self, previous: Fact | None, tag: str, quote: str) -> Fact | None:
        """Facts come in reading order."""
        position = previous.start if previous else 0
        places = self._places(tag, quote)
        return self._take(sorted(places, key=lambda fact: fact.start < position))

    def near(self, owner: Fact, tag: str, quote: str) -> Fact | None:
        def gap(fact: Fact) -> int:
            return max(fact.start - owner.end, 2 * (owner.start - fact.end))

        return self._take(sorted(self._places(tag, quote), key=gap))

    def _take(self, places: list[Fact]) -> Fact | None:
        # "10k" can be both the word for a run and its distance.
        def key(fact: Fact) -> tuple[bool, int]:
            return fact.tag in NUMERIC_TAGS, fact.start

        fact = min(places, key=lambda fact: key(fact) in self._used, default=None)
        if fact:
            self._used.add(key(fact))
        return fact

    def _places(self, tag: str, quote: str) -> list[Fact]:
        if not quote:
            return []
        spans = [found.span() for found in re.finditer(re.escape(quote), self._text)]
        if tag in NUMERIC_TAGS:
            spans = self._readable(tag, spans)
        else:
            spans = [span for span in spans if self._is_whole_words(*span)] or spans
        return [Fact(tag, self._text[a:b], a, b, from_model=True) for a, b in spans]

    def _readable(self, tag: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """A back end without the quote grammar may write "about 7 hours" for "7 hours"."""
        slots = self._slots[tag]
        if exact := [span for span in spans if span in slots]:
            return exact
        inside = [
            slot for start, end in spans for slot in slots if start <= slot[0] < slot[1] <= end
        ]
        return sorted(inside, key=lambda slot: slot[0] - slot[1])[:1]

    def _is_whole_words(self, start: int, end: int) -> bool:
        return not (self._text[start - 1 : start].isalpha() or self._text[end : end + 1].isalpha())
