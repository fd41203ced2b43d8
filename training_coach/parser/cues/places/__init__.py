"""Pain, soreness, places that no longer hurt, and denials of either."""

import re
from collections.abc import Iterator

from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.details import find_details
from training_coach.parser.cues.places.gate import is_plausible, possible_tags
from training_coach.parser.cues.places.reading import Reading, read_places
from training_coach.parser.cues.places.scope import (
    is_a_red_flag,
    is_fact,
    is_of_one_place,
    is_theirs,
    overlap,
)
from training_coach.parser.facts import Fact
from training_coach.parser.sentences import sentence_around
from training_coach.parser.values.body import find_side

TAGS = frozenset({"sore", "pain", "resolved", "painless", "loose"})

__all__ = ["TAGS", "find", "is_plausible", "possible_tags"]

# A place named with no word for how it feels is a weaker sign.
_BARE_MENTION = 0.7


def find(text: str) -> list[Fact]:
    readings = read_places(text)
    facts = [*_places(text, readings), *_general(text, readings)]
    return sorted(facts, key=lambda fact: fact.start)


def _places(text: str, readings: tuple[Reading, ...]) -> Iterator[Fact]:
    for index, reading in enumerate(readings):
        place = reading.place
        if not reading.tag or not is_theirs(text, place.start, place.end):
            continue
        if is_a_red_flag(text, reading) or _is_corrected(text, reading, readings[index + 1 :]):
            continue
        said = [
            other
            for other in readings
            if other.feelings - {"predicted"} and other.tag and other.place.area == place.area
        ]
        adds_a_side = find_side(place.quote) and all(
            other.tag == "pain" and not find_side(other.place.quote) for other in said
        )
        if said and reading not in said and not adds_a_side:
            continue  # A bare mention yields to what is said of the same place.
        details = find_details(text, reading)
        confidence = 1 if reading.feelings or details else _BARE_MENTION
        yield Fact(reading.tag, place.quote, place.start, place.end, confidence, details)


def _is_corrected(text: str, reading: Reading, later: tuple[Reading, ...]) -> bool:
    """As in "left knee, sorry, right knee hurts"."""
    if not later or not later[0].feelings or not find_side(later[0].place.quote):
        return False
    gap = text[reading.place.end : later[0].place.start]
    return later[0].place.area == reading.place.area and bool(
        re.search(r"(?:sorry|i meant?|no wait|correction)\W+(?:the |my )?$", gap, re.IGNORECASE)
    )


def _general(text: str, readings: tuple[Reading, ...]) -> Iterator[Fact]:
    denials = []
    for tag, pattern in (("painless", words.PAINLESS), ("loose", words.LOOSE)):
        for said in pattern.finditer(text):
            denials.append(said.span())
            if is_fact(text, *said.span()) and not is_of_one_place(text, said.span(), readings):
                yield Fact(tag, said[0], *said.span())
    for said in words.PAIN_SOMEWHERE.finditer(text):
        is_denied = words.DENIED_BEFORE.search(text, 0, said.start())
        if (
            not any(r.tag == "pain" or r.place.can_be_injured for r in readings)
            and not is_denied
            and is_fact(text, *said.span())
        ):
            yield Fact("pain", said[0], *said.span())
    for said in words.SORE_ALL_OVER.finditer(text):
        start, end = sentence_around(text, *said.span())
        if re.search("all over|everywhere", said[0]):
            end = start  # Other places do not narrow it.
        if (
            is_fact(text, *said.span())
            and not any(overlap(said.span(), denial) for denial in denials)
            and not words.DENIED_BEFORE.search(text, start, said.start())
            and not any(start <= r.place.start < end or r.tag == "sore" for r in readings)
        ):
            yield Fact("sore", said[0], *said.span())
