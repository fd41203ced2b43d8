"""A place's side and score, where they stand apart from it."""

import re

from training_coach.parser.cues.places.reading import Reading
from training_coach.parser.facts import Fact
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.parser.values.body import find_side
from training_coach.parser.values.slots import find_slots

_SIDE = re.compile(
    r"(?:(?<=[,(] )|(?<=[,(:])|(?<=: )|(?<=- ))(?:(?:mostly|mainly|just|only) )?(?:the )?"
    r"(?P<a>left|right|both|l|r)(?= ?(?:[,.;)\n]|$|only|of them|mainly|mostly))"
    r"|\b(?P<b>left|right|both|l|r)(?= (?:hand )?(?:sides?|one|leg|arm|cheek|of them)\b)"
    r"|(?:(?<=/10 )|(?<=it's the )|(?<=, the ))(?P<d>left|right)\b(?= ?[,.]| this| as)"
    r"|(?<=, )(?P<e>left|right)(?= again| this time)|\b(?P<f>(?-i:[LR]))(?= \d+/10)"
    r"|\b(?:especially|particularly|mostly|mainly) (?:the |my )?(?P<g>left|right)\b(?= ?(?:[,.)]"
    r"|$))|(?<=s )(?P<h>both)(?= (?:hurt|ache|sore|are|were|feel|felt))"
    r"|\b[oi]n (?:the|my) (?P<c>left|right)\b(?! (?:direction|place|way|zone|shoes?|lane))",
    re.IGNORECASE,
)
_CORRECTED_SIDE = re.compile(
    r"\b(?:sorry|i mean|i meant|actually|no wait|wait no|no|make that|correction)[,: ]+(?:it'?s )?"
    r"(?:the |my )?(left|right)\b",
    re.IGNORECASE,
)
_HAS_A_SCALE = re.compile(r"/|out|of|from", re.IGNORECASE)
_OTHER_RATING = re.compile(
    r"\b(?:rpe|effort|energy|mood|stress\w*|sleep|slept|fatigue|motivation|readiness|soreness"
    r"|session|quality|felt like|tired\w*|recovery|intensity|did|made|hit)\b[^,.;\n]{0,14}$",
    re.IGNORECASE,
)
_RATING_NAME_AFTER = re.compile(r" (?:effort|rpe|energy|for|reps|sets|sleep|stress|mood)\b", re.I)
_EARLIER = re.compile(r"\b(?:was|from|been|not)(?: (?:a|an|about|at))* $", re.IGNORECASE)
_EARLIER_AFTER = re.compile(r" (?:yesterday|last \w+|on \w+day|before)\b", re.IGNORECASE)
_BARE_BEFORE = re.compile(
    r"\b(?:an?|pain(?: level| score)?:?(?: is| at| about)?|score:?|solid|manageable|maybe|like"
    r"|say|(?<!since )(?<!at )about|dull|steady|only) $|, $",
    re.I,
)
_BARE_AFTER = re.compile(
    r" ?(?:$|[,.;)!\n]|(?:today|now|on|when|at|this|just|in|if|and|but|going|after|by|tho|though"
    r"|tops|sitting|walking|or so|max)\b)",
    re.I,
)
_CORRECTION = re.compile(
    r"\b(?:actually|sorry|i mean|more like|make (?:that|it)|now|today|to)\b", re.I
)
_REACH_CHARS = 110


def find_details(text: str, reading: Reading) -> list[Fact]:
    found = [_side(text, reading), _score(text, reading) if reading.tag == "pain" else None]
    return [detail for detail in found if detail]


def _side(text: str, reading: Reading) -> Fact | None:
    place = reading.place
    end = min(reading.reach + 8, place.end + _REACH_CHARS)
    if corrected := _CORRECTED_SIDE.search(text, place.end, min(end + 8, place.end + 70)):
        return Fact("side", corrected[1], *corrected.span(1))
    if reading.tag != "pain":
        end = min(end, sentence_around(text, place.start, place.end)[1])
    side = _SIDE.search(text, place.end, end)
    if find_side(place.quote) or not side or side.start() > reading.reach:
        return None
    name = side.lastgroup or 0
    return Fact("side", side[name], *side.span(name))


def _score(text: str, reading: Reading) -> Fact | None:
    place = reading.place
    slots = find_slots(text)["score"]
    longest = [a for a in slots if not any(b != a and b[0] <= a[0] and a[1] <= b[1] for b in slots)]
    scores = [span for span in longest if _is_a_pain_score(text, *span)]
    end = min(
        reading.reach,
        max(place.end + _REACH_CHARS, sentence_around(text, place.start, place.end)[1]),
    )
    after = [span for span in scores if place.end <= span[0] < end]
    current = [
        (start, stop)
        for start, stop in after
        if not (_EARLIER.search(text, 0, start) or _EARLIER_AFTER.match(text, stop))
    ]
    clause = clause_around(text, place.start, place.end)[0]
    before = [span for span in scores if max(clause, place.start - 30) <= span[0] < place.start]
    choices = current or after or [span for span in before if span[0] - clause < 12]
    if not choices:
        return None
    start, stop = choices[0]
    if choices[1:] and _CORRECTION.search(text, stop, choices[1][0]):
        start, stop = choices[1]
    return Fact("score", text[start:stop], start, stop)


def _is_a_pain_score(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 30) : start]
    is_named = re.search(r"pain\W*(?:\w+ ){0,2}$", before, re.IGNORECASE)
    if not is_named and (_OTHER_RATING.search(before) or _RATING_NAME_AFTER.match(text, end)):
        return False
    if _HAS_A_SCALE.search(text, start, end):
        return True
    is_small = not re.search(r"\d\d|half|couple", text[start:end])
    return bool(is_small and _BARE_BEFORE.search(before) and _BARE_AFTER.match(text, end))
