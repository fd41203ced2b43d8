"""Lifts in plain words: the athlete's name for each, and its schemes."""

from training_coach.parser.cues.lifts.names import LIFT, NOT_A_NAME
from training_coach.parser.cues.lifts.reading import NOTATION, find, is_done
from training_coach.parser.facts import Fact
from training_coach.parser.values.slots import find_slots
from training_coach.parser.values.sports import IMPLIED, NAMED

TAGS = frozenset({"lift"})

__all__ = ["TAGS", "find", "is_plausible", "possible_tags"]


def possible_tags(text: str) -> set[str]:
    spans = find_slots(text)["sets"]
    has_scheme = any(NOTATION.search(text, *span) for span in spans)
    return {"lift"} if has_scheme or (spans and LIFT.search(text)) else set()


def is_plausible(text: str, fact: Fact) -> bool:
    if not fact.details or not is_done(text, fact):
        return False
    if not any(is_done(text, scheme) for scheme in fact.details):
        return False
    if LIFT.search(fact.quote):
        return True
    # A name that we do not know needs an unmistakable scheme close by.
    return not any(words.search(fact.quote) for words in (NOT_A_NAME, NAMED, IMPLIED)) and any(
        NOTATION.search(scheme.quote)
        and max(scheme.start - fact.end, fact.start - scheme.end) < 15
        and not scheme.quote.lower().removesuffix("kg").strip().replace(".", "").isdigit()
        for scheme in fact.details
    )
