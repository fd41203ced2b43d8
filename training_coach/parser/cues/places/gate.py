"""What the model may say about places. It knows wording that the cues do not."""

import re

from training_coach.parser.cues.context import is_history, is_someone_elses
from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.mentions import has_another_sense
from training_coach.parser.cues.places.reading import Reading, read_places
from training_coach.parser.cues.places.scope import (
    ANY_SORENESS,
    is_a_red_flag,
    is_fact,
    is_of_one_place,
    is_theirs,
    overlap,
)
from training_coach.parser.cues.places.signs import is_about_form
from training_coach.parser.cues.places.verdict import OBJECT
from training_coach.parser.facts import Fact
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.parser.values.body import find_area

_LIKELY = 0.5
_SURE = 0.8
_UPKEEP = re.compile(
    r"\b(?:cues?|form|technique|stretch\w*|mobility|strengthen\w*|surgery|old|numb(?!er)\w*"
    r"|tingl\w+|floppy)\b",
    re.IGNORECASE,
)
# "Quads aren't sore, but my calves are."
_ECHO = re.compile(r" (?:is|are|does|do|too|as well|also)(?= *(?:$|[,.!\n]))", re.IGNORECASE)
_TURN = re.compile(r"\b(?:until|till|then|at first|for the first)\b", re.IGNORECASE)
_ONE_OF_THEM = re.compile(r"\bthe (?:left|right) one\b", re.IGNORECASE)
_ANY_PAIN = re.compile(
    r"pain|pian|hurt|ach|nigg|twing|injur|discomf|complain|unscathed|tweak|bother|agony|ouch", re.I
)
_NEGATION = re.compile(
    r"\b(?:no\w*|nil|nae|zero|0|never|without|free|gone|clear\w*|loose|uninjured|unscathed|away"
    r"|recovered|n|painless|dont|didnt|arent|isnt|havent|since)\b|n't",
    re.IGNORECASE,
)


def possible_tags(text: str) -> set[str]:
    tags = set()
    if read_places(text) or find_area(text):
        tags |= {"pain", "sore", "resolved"}
    if _ANY_PAIN.search(text):
        tags |= {"pain", "painless"} if _NEGATION.search(text) else {"pain"}
    if ANY_SORENESS.search(text):
        tags |= {"sore", "loose"} if _NEGATION.search(text) else {"sore"}
    return tags


def is_plausible(text: str, fact: Fact) -> bool:
    span = fact.start, fact.end
    sentence = text[slice(*sentence_around(text, *span))]
    figures = words.FIGURE.finditer(text)
    if is_someone_elses(text, *span) or any(overlap(span, figure.span()) for figure in figures):
        return False
    if fact.tag in ("painless", "loose"):
        subject = _ANY_PAIN if fact.tag == "painless" else ANY_SORENESS
        near = text[max(0, fact.start - 30) : fact.end + 10]
        return bool(subject.search(near) and _NEGATION.search(near)) and not is_of_one_place(
            text, span, read_places(text)
        )
    for reading in read_places(text):
        if overlap(span, (reading.place.start, reading.place.end)):
            is_chest_pain = reading.place.area == "chest" and fact.tag == "pain"
            if is_a_red_flag(text, reading) and not is_chest_pain:
                return False
            return _suits(text, fact, reading)
    if find_area(fact.quote) not in (None, "whole_body"):
        feeling = words.FEELING.search(text, *clause_around(text, *span))
        is_sure = fact.tag == "pain" and fact.confidence >= _SURE and fact.quote.lower() != "back"
        return bool(feeling or is_sure) and not has_another_sense(text, *span)
    subject = _ANY_PAIN if fact.tag == "pain" else ANY_SORENESS
    is_said = subject.search(sentence if find_area(fact.quote) else fact.quote)
    is_denied = _NEGATION.match(fact.quote) or words.DENIED_BEFORE.search(text, 0, fact.start)
    is_said = is_said if fact.tag != "pain" or fact.confidence > _LIKELY else None
    return fact.tag != "resolved" and bool(is_said) and not is_denied and is_fact(text, *span)


def _suits(text: str, fact: Fact, reading: Reading) -> bool:
    feelings = reading.feelings - {"trend"}
    if is_history(text, fact.start, fact.end) and not feelings:
        return False
    if reading.tag:
        agrees = (reading.tag == "resolved") == (fact.tag == "resolved")
        return agrees and is_theirs(text, fact.start, fact.end)
    if fact.tag != "resolved" and feelings & {"pain", "protest", "sore", "stiff", "rated"}:
        return is_theirs(text, fact.start, fact.end)
    is_denied = any(feeling.startswith("no") for feeling in feelings)
    if fact.tag == "resolved":
        sentence = text[slice(*sentence_around(text, fact.start, fact.end))]
        is_praised = feelings & {"fine", "healed"} or _NEGATION.search(sentence)
        return reading.place.area != "legs" and bool(is_praised)
    if is_denied or feelings & {"fine", "healed", "predicted", "praise"}:
        # "The calf felt good for two miles, and then..." may end in any words.
        turns = _TURN.search(text, fact.end, min(reading.reach, fact.end + 90))
        return bool(turns) and fact.tag == "pain" and fact.confidence >= _LIKELY
    if feelings or fact.confidence >= _SURE or _ECHO.match(text, reading.place.end):
        return True
    # The model takes most talk of form for a complaint.
    clause = text[slice(*clause_around(text, fact.start, fact.end))]
    if is_about_form(text, reading.place) or _UPKEEP.search(clause):
        return False
    if fact.tag == "sore":
        return fact.confidence >= _LIKELY and not OBJECT.search(text, 0, reading.place.start)
    is_one = reading.place.can_be_injured or _ONE_OF_THEM.search(text, fact.end, fact.end + 60)
    return bool(is_one) or (fact.confidence >= _LIKELY and reading.place.area != "legs")
