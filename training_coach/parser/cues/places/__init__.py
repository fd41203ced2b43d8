"""Pain, soreness, places that no longer hurt, and denials of either."""

import re
from collections.abc import Iterator

from training_coach.parser.body import find_area, find_side
from training_coach.parser.cues.context import is_history, is_someone_elses, is_theirs_now
from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.details import find_details
from training_coach.parser.cues.places.mentions import has_another_sense
from training_coach.parser.cues.places.reading import Reading, read_places
from training_coach.parser.facts import Fact
from training_coach.parser.sentences import clause_around, sentence_around

TAGS = frozenset({"sore", "pain", "resolved", "painless", "loose"})

# A place named with no word for how it feels is a weaker sign.
_BARE_MENTION = 0.7
_SURE = 0.8
_RED_FLAG = re.compile(
    r"numb(?!er)|tingl|pins and needles|palpitat|concuss"
    r"|(?:hit|bang|bump|knock|smack|crack|whack"
    r"|bash)\w* (?:on |to |in )?(?:my|the) (?:head|noggin|skull)|clash of heads|asleep|(?:gone"
    r"|went) dead|floppy|no feeling|can'?t feel",
    re.IGNORECASE,
)
_SOMEONE_ELSES = re.compile(
    r"(?:\b(?!(?:it|that|there|here|what|to|yester|\w*day|week|night|morning)'s)[a-z]+'s|\byour"
    r"|\btheir|\bwhose|\bhis|\bher|\b(?<!\bi )(?<!\bi still )(?:has"
    r"|who\S*(?: \w+){1,3}) an? \w+(?<!knot)|\b(?:wife|husband|partner|\w*mate|friend|physio|son"
    r"|daughter|mum|mom|dad|kid|sister|brother) (?:has|had|got|was up with|is off with|did|hurt"
    r"|tweaked)(?: \w+){0,3}) $",
    re.IGNORECASE,
)
# "Quads aren't sore, but my calves are."
_ECHO = re.compile(r" (?:is|are|does|do|too|as well|also)(?= *(?:$|[,.!\n]))", re.IGNORECASE)
_ONE_OF_THEM = re.compile(r"\bthe (?:left|right) one\b", re.IGNORECASE)
_FORM = re.compile(
    r"\b(?:keep\w*|cues?|form|technique|focus\w*|tuck\w*|driv\w+|stretch\w*|mobility|strengthen\w*"
    r"|cold|froz\w+|pump\w*|surgery|old|wider?|straight|bent|weak\w*|lock(?:s|ed)? out|drift\w*"
    r"|cav\w+|round\w+|numb(?!er)\w*|tingl\w+|floppy|position|lag\w*)\b",
    re.IGNORECASE,
)
_A_YEAR = re.compile(r" (?:\w+ )?(?:19[89]|20[012])\d\b")
_UNTIL_BETTER = re.compile(r" (?:stops|settles|calms|eases|gets? (?:any )?(?:worse|better))", re.I)
_ON_ONE_LIFT = re.compile(r" (?:on|during|when|with) ", re.IGNORECASE)
_CHEST_DAY = re.compile(
    r"doms|bench|push[ -]?ups|press[ -]?ups|flyes|dips|chest day", re.IGNORECASE
)
_ANY_SORENESS = re.compile(r"so+re?|soar|sroe|stif|tight|doms|ach|muscle|heavy", re.IGNORECASE)
_ANY_PAIN = re.compile(r"pain|pian|hurt|ach|nigg|twing|injur|discomf|complain|unscathed", re.I)
_NEGATION = re.compile(
    r"\b(?:no\w*|nil|nae|zero|0|never|without|free|gone|clear\w*|loose|uninjured|unscathed|away"
    r"|recovered|n|painless|dont|didnt|arent|isnt|havent|since)\b|n't",
    re.IGNORECASE,
)
_OTHER_AILMENT = re.compile(r" (?:throat|in (?:my|the) chest|relief|killers?|meds)", re.IGNORECASE)
_CHEST_BEFORE = re.compile(r"(?:chest|throat)\W*(?:\w+ ){0,3}$", re.IGNORECASE)


def find(text: str) -> list[Fact]:
    readings = read_places(text)
    facts = [*_places(text, readings), *_general(text, readings)]
    return sorted(facts, key=lambda fact: fact.start)


def possible_tags(text: str) -> set[str]:
    tags = set()
    if read_places(text) or find_area(text):
        tags |= {"pain", "sore", "resolved"}
    if _ANY_PAIN.search(text):
        tags |= {"pain", "painless"} if _NEGATION.search(text) else {"pain"}
    if _ANY_SORENESS.search(text):
        tags |= {"sore", "loose"} if _NEGATION.search(text) else {"sore"}
    return tags


def is_plausible(text: str, fact: Fact) -> bool:
    span = fact.start, fact.end
    sentence = text[slice(*sentence_around(text, *span))]
    figures = words.FIGURE.finditer(text)
    if is_someone_elses(text, *span) or any(_overlap(span, figure.span()) for figure in figures):
        return False
    if fact.tag in ("painless", "loose"):
        subject = _ANY_PAIN if fact.tag == "painless" else _ANY_SORENESS
        near = text[max(0, fact.start - 30) : fact.end + 10]
        return bool(subject.search(near) and _NEGATION.search(near)) and not _is_of_one_place(
            text, span, read_places(text)
        )
    for reading in read_places(text):
        if _overlap(span, (reading.place.start, reading.place.end)):
            is_chest_pain = reading.place.area == "chest" and fact.tag == "pain"
            if _is_a_red_flag(text, reading) and not is_chest_pain:
                return False
            return _suits(text, fact, reading)
    if find_area(fact.quote) not in (None, "whole_body"):
        feeling = words.FEELING.search(text, *clause_around(text, *span))
        return bool(feeling) and not has_another_sense(text, *span)
    subject = _ANY_PAIN if fact.tag == "pain" else _ANY_SORENESS
    is_said = subject.search(sentence if find_area(fact.quote) else fact.quote)
    is_denied = _NEGATION.match(fact.quote) or words.DENIED_BEFORE.search(text, 0, fact.start)
    is_said = is_said if fact.tag != "pain" or fact.confidence > 0.5 else None
    return fact.tag != "resolved" and bool(is_said) and not is_denied and _is_fact(text, *span)


def _suits(text: str, fact: Fact, reading: Reading) -> bool:
    feelings = reading.feelings - {"trend"}
    if is_history(text, fact.start, fact.end) and not feelings:
        return False
    if reading.tag:
        agrees = (reading.tag == "resolved") == (fact.tag == "resolved")
        return agrees and _is_theirs(text, fact.start, fact.end)
    if fact.tag != "resolved" and feelings & {"pain", "protest", "sore", "stiff", "rated"}:
        return _is_theirs(text, fact.start, fact.end)
    is_denied = any(feeling.startswith("no") for feeling in feelings)
    if fact.tag == "resolved":
        sentence = text[slice(*sentence_around(text, fact.start, fact.end))]
        is_praised = feelings & {"fine", "healed"} or _NEGATION.search(sentence)
        return reading.place.area != "legs" and bool(is_praised)
    if is_denied or feelings & {"fine", "healed", "predicted", "praise"}:
        return False
    # Lifters name muscles and joints all the time, for form. The model takes most for complaints.
    clause = text[slice(*clause_around(text, fact.start, fact.end))]
    is_owned = re.search(r"\bmy [\w ]*[^s]$", text[max(0, fact.start - 3) : fact.end], re.I)
    is_singled_out = fact.tag == "pain" and (
        reading.place.is_singled_out
        or (is_owned and reading.place.area != "legs")
        or _ONE_OF_THEM.search(text, fact.end, fact.end + 60)
    )
    is_form = _FORM.search(clause)
    is_echo = _ECHO.match(text, reading.place.end)
    return (
        bool(feelings or is_echo)
        or fact.confidence >= _SURE
        or bool(is_singled_out and not is_form)
    )


def _places(text: str, readings: tuple[Reading, ...]) -> Iterator[Fact]:
    for index, reading in enumerate(readings):
        place = reading.place
        if not reading.tag or not _is_theirs(text, place.start, place.end):
            continue
        if _is_a_red_flag(text, reading) or _is_corrected(text, reading, readings[index + 1 :]):
            continue
        if not reading.feelings - {"predicted"} and any(
            other.feelings and other.tag and other.place.area == place.area for other in readings
        ):
            continue  # A bare mention yields to what is said of the same place.
        details = find_details(text, reading)
        confidence = 1 if reading.feelings or details else _BARE_MENTION
        yield Fact(reading.tag, place.quote, place.start, place.end, confidence, details)


def _is_theirs(text: str, start: int, end: int) -> bool:
    before = text[clause_around(text, start, end)[0] : start]
    if _SOMEONE_ELSES.search(before) or _A_YEAR.match(text, end):
        return False
    # "If it stops aching" says that it aches.
    return is_theirs_now(text, start, end) or bool(
        _UNTIL_BETTER.match(text, end) and not is_someone_elses(text, start, end)
    )


def _is_a_red_flag(text: str, reading: Reading) -> bool:
    place = reading.place
    if place.area == "chest" and re.search("(?i)^(?!.*pec).*chest", place.quote):
        return not (reading.tag == "sore" and _CHEST_DAY.search(text))
    start, end = clause_around(text, place.start, place.end)
    clause = text[start : min(end, place.end + 30)]
    if not reading.feelings:  # Then the place is named for whatever its sentence tells.
        clause = text[slice(*sentence_around(text, place.start, place.end))]
    is_plain = reading.feelings & {"pain", "sore", "stiff"} and place.area != "head"
    return bool(_RED_FLAG.search(clause)) and not is_plain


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
            if _is_fact(text, *said.span()) and not _is_of_one_place(text, said.span(), readings):
                yield Fact(tag, said[0], *said.span())
    for said in words.PAIN_SOMEWHERE.finditer(text):
        is_denied = words.DENIED_BEFORE.search(text, 0, said.start())
        if not readings and not is_denied and _is_fact(text, *said.span()):
            yield Fact("pain", said[0], *said.span())
    for said in words.SORE_ALL_OVER.finditer(text):
        start, end = sentence_around(text, *said.span())
        if re.search("all over|everywhere", said[0]):
            end = start  # Other places do not narrow it.
        if (
            _is_fact(text, *said.span())
            and not any(_overlap(said.span(), denial) for denial in denials)
            and not words.DENIED_BEFORE.search(text, start, said.start())
            and not any(start <= r.place.start < end or r.tag == "sore" for r in readings)
        ):
            yield Fact("sore", said[0], *said.span())


def _is_fact(text: str, start: int, end: int) -> bool:
    before = text[clause_around(text, start, end)[0] : start]
    return is_theirs_now(text, start, end) and not (
        words.PREDICTED.search(before)
        or _CHEST_BEFORE.search(before)
        or _OTHER_AILMENT.match(text, end)
        or any(_overlap((start, end), figure.span()) for figure in words.FIGURE.finditer(text))
    )


def _is_of_one_place(text: str, span: tuple[int, int], readings: tuple[Reading, ...]) -> bool:
    clause, sentence = clause_around(text, *span), sentence_around(text, *span)
    if _ON_ONE_LIFT.match(text, span[1]) and any(reading.tag == "pain" for reading in readings):
        return not _ANY_SORENESS.search(text, *span)
    for reading in readings:
        place = reading.place
        if place.area == "legs" or re.match(r" (?:anywhere|else)", text[span[1] :]):
            continue
        is_joined = re.search(r"\band\b", text[span[1] : place.start])
        if (
            clause[0] <= place.start < clause[1]
            and not is_joined
            and not (reading.tag == "sore" or (reading.tag == "pain" and place.start >= span[1]))
        ):
            return True
        if reading.tag == "resolved" and sentence[0] <= place.start < span[0]:
            return True
    return False


def _overlap(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first[0] < second[1] and second[0] < first[1]
