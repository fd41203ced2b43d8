"""Pain, soreness and places that no longer hurt."""

import re
from dataclasses import replace

from training_coach import scales
from training_coach.models import Area, Side
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.wellness import add_rating, with_its_rating
from training_coach.parser.sentences import clause_around, nearest
from training_coach.parser.tags import PLACES
from training_coach.parser.values.body import BODY_WORD, find_area, find_side
from training_coach.parser.values.quantities import read_score

_JOINTS = {"knee", "ankle", "achilles", "elbow", "wrist", "hip", "shoulder", "foot", "shin"}
_SORE_OR_STIFF = re.compile(r"\b(?:(?P<sore>sore)|stiff|tight)", re.IGNORECASE)
_DENIED = re.compile(r"(?:\bno|\bnot|n'?t|\bwithout|\bthan)(?: \w+)? $", re.IGNORECASE)
_SIDE_BEFORE = re.compile(r"\b(\w+) (?:of )?(?:my |the |outer |inner |lower |upper )?$")
_SIDE_AFTER = re.compile(
    r"\bon (?:the |my )?(?:left|right)\b(?= side|\W*$)|\b(?:left|right|both) (?:sides?|one)\b"
    r"|\((?:l|r|left|right|both)\)",
    re.IGNORECASE,
)
_SEVERITY = re.compile(
    r"\b(?:(?P<mild>mild\w*|slight\w*|minor|small|tiny|little|a ?bit|bit of|a touch|a tad|kinda)"
    r"|(?P<moderate>moderate\w*|fairly|quite|pretty)"
    r"|(?P<severe>severe\w*|very|really|extremely|agony|excruciating|unbearable|terrible|awful))\b",
    re.IGNORECASE,
)
_TREND = re.compile(
    r"\b(?:(?P<same>no (?:better|worse|change|different)|(?:the )?same(?= as|\W*$)|unchanged"
    r"|(?:not|isn'?t) (?:getting |any )*(?:better|worse|improving))"
    r"|(?P<better>better|improv\w+|easing|eased|settling|calming down)"
    r"|(?P<worse>wors(?:e|en\w+)))\b",
    re.IGNORECASE,
)
_ACHE = re.compile(r"ache|aching|hurt|pain|throb|pound|migraine|sore", re.IGNORECASE)
_CHEST_WALL = re.compile(r"pec|rib|intercostal|costo|serratus|muscle", re.IGNORECASE)


def settle_places(draft: Draft, facts: list[Fact]) -> list[Fact]:
    """One fact for each place, with the record's line between soreness and pain."""
    settled: list[Fact] = []
    for fact in facts:
        if fact.tag in PLACES:
            settled += [_retagged(draft, place) for place in _each_place(fact)]
        else:
            settled.append(fact)
    # In "quads shot, real DOMS" the second half adds no place.
    named = {fact.tag for fact in settled if fact.tag in PLACES and find_area(fact.quote)}
    settled = [f for f in settled if f.tag not in named or f.details or find_area(f.quote)]
    # A place that hurts is not resolved, wherever in the message that is said.
    return sorted(settled, key=lambda fact: fact.tag == "resolved")


def add_place(draft: Draft, fact: Fact) -> None:
    field, area = PLACES[fact.tag], find_area(fact.quote)
    if field == "soreness" and not area:
        fact = with_its_rating(draft, fact)
        if (rating := add_rating(draft, "soreness", fact)) and rating.value == 0:
            draft.deny(field, fact)
            return
    scored = fact.detail("score")
    if field == "pain" and scored and read_score(scored.quote) == 0:
        if not area:
            draft.deny(field, fact, scored)
            return
        field = "resolved"
    area = area or ("whole_body" if field == "soreness" else "other")
    if field == "pain" and area == "chest" and not _CHEST_WALL.search(fact.quote):
        draft.flag("chest_pain", fact)
        return
    if (
        area == "head"
        and "head_injury" in draft.values.get("red_flags", [])
        and not _ACHE.search(draft.text, *clause_around(draft.text, fact.start, fact.end))
    ):
        return  # The blow is the flag, and is not repeated as pain.
    side, side_words = _side(draft, fact)
    if field == "resolved" and (area == "other" or _index(draft, "pain", area, side) is not None):
        return
    index = _index(draft, field, area, side)
    if index is None:
        index = draft.add(field, {"area": area}, fact)
    else:
        draft.cite(f"{field}[{index}]", fact)
    if index is not None and side:
        draft.set_detail(field, index, "side", side, side_words)
    if index is not None and field != "resolved":
        _add_degree(draft, field, index, fact)


def _each_place(fact: Fact) -> list[Fact]:
    if fact.asked:
        return [fact]
    pieces = [
        replace(fact, quote=m[0], start=fact.start + m.start(), end=fact.start + m.end())
        for m in re.finditer(r"(?!and )[^\s,&+/](?:(?!,| and | ?[&+/]).)*", fact.quote)
    ]
    named = [piece for piece in pieces if find_area(piece.quote)]
    if len(named) > 1:
        return named
    return [fact]


def _retagged(draft: Draft, fact: Fact) -> Fact:
    """The record counts a throat as illness; a scored place, or a sore joint, as pain."""
    if fact.tag != "resolved" and "throat" in fact.quote.lower():
        return replace(fact, tag="ill")
    if fact.tag == "sore" and fact.detail("score") and find_area(fact.quote):
        return replace(fact, tag="pain")
    if fact.tag == "sore" and find_area(fact.quote) in _JOINTS and not fact.asked:
        span = fact.start, fact.end
        word = nearest(_SORE_OR_STIFF, draft.text, span, clause_around(draft.text, *span))
        return replace(fact, tag="pain") if word and word["sore"] else fact
    return fact


def _side(draft: Draft, fact: Fact) -> tuple[Side | None, Fact]:
    for words in (fact.detail("side"), fact):
        if words and (side := find_side(words.quote)):
            return side, words
    start, end = clause_around(draft.text, fact.start, fact.end)
    if (before := _SIDE_BEFORE.search(draft.text, start, fact.start)) and find_side(before[1]):
        return find_side(before[1]), draft.by_rule(*before.span(1))
    after = _SIDE_AFTER.search(draft.text, fact.end, end)
    if after and not BODY_WORD.search(draft.text, fact.end, after.start()):
        return find_side(after[0]), draft.by_rule(*after.span())
    return None, fact


def _index(draft: Draft, field: str, area: Area, side: Side | None) -> int | None:
    for index, entry in enumerate(draft.values.get(field, [])):
        if entry["area"] == area and (not side or entry.get("side", side) == side):
            return index
    return None


def _add_degree(draft: Draft, field: str, index: int, fact: Fact) -> None:
    span = fact.start, fact.end
    clause = clause_around(draft.text, *span)
    if field == "pain":
        if scored := fact.detail("score"):
            draft.set_detail(field, index, "score", read_score(scored.quote), scored)
        if trend := nearest(_TREND, draft.text, span, clause):
            draft.set_detail(field, index, "trend", trend.lastgroup, draft.by_rule(*trend.span()))
    entry = draft.values[field][index]
    if (score := entry.get("score")) is not None:
        entry["severity"] = scales.severity(score)
    elif word := nearest(_SEVERITY, draft.text, span, clause):
        about_the_trend = _TREND.match(draft.text, word.end() + 1)
        if not about_the_trend and not _DENIED.search(draft.text, clause[0], word.start()):
            draft.set_detail(field, index, "severity", word.lastgroup, draft.by_rule(*word.span()))
