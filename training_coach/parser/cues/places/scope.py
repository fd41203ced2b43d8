"""Whose complaint it is, whether it is meant as fact, and how far a denial reaches."""

import re

from training_coach.parser.cues.context import is_someone_elses, is_theirs_now
from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.reading import Reading
from training_coach.parser.sentences import clause_around, sentence_around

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
    r"|tweaked)(?: \w+){0,3}|\b(?:his|her) (?:bad|sore|dodgy)|\b(?:can|may) (?:cause|lead to)"
    r"|\b(?:read|heard) that(?: \w+)?) $",
    re.IGNORECASE,
)
_A_YEAR = re.compile(r" (?:\w+ )?(?:19[89]|20[012])\d\b")
_UNTIL_BETTER = re.compile(r" (?:stops|settles|calms|eases|gets? (?:any )?(?:worse|better))", re.I)
_ON_ONE_LIFT = re.compile(r" (?:on|during|when|with|there)\b", re.IGNORECASE)
_CHEST_DAY = re.compile(
    r"doms|bench|push[ -]?ups|press[ -]?ups|flyes|dips|chest day", re.IGNORECASE
)
ANY_SORENESS = re.compile(r"so+re?|soar|sroe|stif|tight|doms|ach|muscle|heavy", re.IGNORECASE)
_OTHER_AILMENT = re.compile(r" (?:throat|in (?:my|the) chest|relief|killers?|meds)", re.IGNORECASE)
_CHEST_BEFORE = re.compile(r"(?:chest|throat)\W*(?:\w+ ){0,3}$", re.IGNORECASE)


def is_theirs(text: str, start: int, end: int) -> bool:
    before = text[clause_around(text, start, end)[0] : start]
    if _SOMEONE_ELSES.search(before) or _A_YEAR.match(text, end):
        return False
    # "If it stops aching" says that it aches.
    return is_theirs_now(text, start, end) or bool(
        _UNTIL_BETTER.match(text, end) and not is_someone_elses(text, start, end)
    )


def is_a_red_flag(text: str, reading: Reading) -> bool:
    place = reading.place
    if place.area == "chest" and re.search("(?i)^(?!.*pec).*chest", place.quote):
        return not (reading.tag == "sore" and _CHEST_DAY.search(text))
    start, end = clause_around(text, place.start, place.end)
    clause = text[start : min(end, place.end + 30 + text[place.end + 30 :][:12].find(" ") + 1)]
    if not reading.feelings:  # Then the place is named for whatever its sentence tells.
        clause = text[slice(*sentence_around(text, place.start, place.end))]
    is_plain = reading.feelings & {"pain", "sore", "stiff"} and place.area != "head"
    # A blow to the head leaves a hurt wrist in the same sentence a pain.
    signs = [sign[0].lower() for sign in _RED_FLAG.finditer(clause)]
    is_flag = any(place.area == "head" or not sign.endswith("head") for sign in signs)
    return is_flag and not is_plain


def is_fact(text: str, start: int, end: int) -> bool:
    before = text[clause_around(text, start, end)[0] : start]
    return is_theirs_now(text, start, end) and not (
        words.PREDICTED.search(before)
        or _CHEST_BEFORE.search(before)
        or _OTHER_AILMENT.match(text, end)
        or any(overlap((start, end), figure.span()) for figure in words.FIGURE.finditer(text))
    )


def is_of_one_place(text: str, span: tuple[int, int], readings: tuple[Reading, ...]) -> bool:
    clause, sentence = clause_around(text, *span), sentence_around(text, *span)
    if _ON_ONE_LIFT.match(text, span[1]) and any(reading.tag == "pain" for reading in readings):
        return not ANY_SORENESS.search(text, *span)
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


def overlap(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return first[0] < second[1] and second[0] < first[1]
