"""The writer: a tuned language model that lists the facts as `["tag quote",...]`."""

import json
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from training_coach.parser.facts import Fact, flattened
from training_coach.parser.readers.spans import on_the_words
from training_coach.parser.tags import DETAILS, FIELDS, NUMERIC_TAGS
from training_coach.parser.values.slots import CHUNK

# The text and log-probability of each token of an answer.
Tokens = Sequence[tuple[str, float]]

WRITER_INSTRUCTION = "List the facts."
_TAGS = " | ".join(f'"{tag}"' for tag in (*FIELDS, *DETAILS))
# The shape alone, for llama.cpp's own sampler: quotes are checked afterwards.
FACTS_GBNF = rf"""
root ::= "[" (fact ("," fact)*)? "]"
fact ::= "\"" ({_TAGS}) " " [^"\\\x00-\x1f]+ "\""
"""
_MOST_ITEMS = 48
# An item that a cut-off answer left open does not match.
_ITEM = re.compile(r'[\[,]"([a-z-]+)(?: ([^"]*))?"')


def writer_prompt(
    instruction: str, text: str, shots: Iterable[tuple[str, str]] = ()
) -> tuple[str, str, str]:
    """The constant prefix, the message, and what follows it. Training spells it alike.

    The space makes the first word the same token as in a quote. The adapter answers straight after
    the end of the turn, since the usual assistant header would cost five tokens a request.
    """
    turn = "<|im_start|>user\n"
    prefix = f"<|im_start|>system\n{_inert(instruction)}<|im_end|>\n{turn}"
    for message, answer in shots:
        prefix += f" {_inert(message)}<|im_end|>{_inert(answer)}<|im_end|>\n{turn}"
    return prefix, f" {text}", "<|im_end|>"


def facts_lark(text: str) -> str:
    """Any tag, with a quote from `text`. The count is bounded, as a small model can loop."""
    chunks = {"substring_chunks": CHUNK.findall(text.replace("\n", " "))}
    return rf"""
start: "[" (FACT ("," FACT){{0,{min(len(text.split()) + 1, _MOST_ITEMS)}}})? "]"
FACT: "\"" ({_TAGS}) " " WORDS "\""
WORDS: SUBSTRING & /[^ ]+( [^ ]+){{0,11}}/
SUBSTRING: %regex {json.dumps(chunks, ensure_ascii=False)}
"""


def write_answer(facts: Iterable[Fact]) -> str:
    items = [f"{mark.tag} {' '.join(mark.quote.split())}" for mark in flattened(facts)]
    return json.dumps(items, ensure_ascii=False, separators=(",", ":"))


def joined_answers(answers: Sequence[str]) -> str:
    """The answers about a message's passages as one JSON array."""
    if len(answers) < 2:
        return "".join(answers)
    items = [answer.removeprefix("[").removesuffix("]") for answer in answers]
    return f"[{','.join(filter(None, items))}]"


def quotes_in(answer: str) -> list[str]:
    return [item[2] for item in _ITEM.finditer(answer) if item[2]]


def written_facts(tokens: Tokens, text: str, lead: int = 0) -> tuple[list[Fact], list[str]]:
    """The facts, and the items that have no place in `text`, whose message begins at `lead`."""
    finder = _Finder(text, lead)
    facts: list[Fact] = []
    lost: list[str] = []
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
            lost.append(f"{tag} {quote}".strip())
    return facts, lost


def _inert(text: str) -> str:
    return text.replace("<|", "< |")


def _probability(tokens: Tokens, start: int, end: int) -> float:
    total, position = 0.0, 0
    for piece, logprob in tokens:
        if position < end and position + len(piece) > start:
            total += logprob
        position += len(piece)
    return math.exp(total)


class _Finder:
    """Chooses among the places where the same words stand."""

    _MOST_PLACES = 8

    def __init__(self, text: str, lead: int) -> None:
        self._text, self._lead = text, lead
        self._one_line = text.replace("\n", " ")
        self._used: set[tuple[str, int]] = set()

    def after(self, previous: Fact | None, tag: str, quote: str) -> Fact | None:
        """Facts come in reading order, and from the message itself where it has the words."""
        position = max(self._lead, previous.start if previous else 0)
        places = self._places(tag, quote)
        return self._take(sorted(places, key=lambda f: (f.start < self._lead, f.start < position)))

    def near(self, owner: Fact, tag: str, quote: str) -> Fact | None:
        def gap(fact: Fact) -> tuple[bool, int]:
            apart = max(fact.start - owner.end, 2 * (owner.start - fact.end))
            return fact.start < self._lead, apart

        return self._take(sorted(self._places(tag, quote), key=gap))

    def _take(self, places: list[Fact]) -> Fact | None:
        # "10k" can be the word for a run, its distance and a race.
        def key(fact: Fact) -> tuple[str, int]:
            return "number" if fact.tag in NUMERIC_TAGS else FIELDS.get(fact.tag, ""), fact.start

        for place in sorted(places, key=lambda f: key(f) in self._used)[: self._MOST_PLACES]:
            if fact := on_the_words(place, self._text):
                self._used.add(key(place))
                return replace(fact, details=[])
        return None

    def _places(self, tag: str, quote: str) -> list[Fact]:
        words = re.escape(quote)
        whole = rf"(?<![\d.]){words}(?![.,:]?\d)" if tag in NUMERIC_TAGS else rf"\b{words}\b"
        found = list(re.finditer(whole, self._one_line))
        if tag not in NUMERIC_TAGS:  # Part of a word will do; part of a number is another number.
            found = found or list(re.finditer(words, self._one_line))
        return [Fact(tag, quote, *place.span()) for place in found if quote]
