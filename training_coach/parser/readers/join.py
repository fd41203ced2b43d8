"""Which of the tagger's marks stand, alone or after the writer's second opinion."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from training_coach.parser.facts import Fact, flattened, with_details
from training_coach.parser.readers.spans import matter
from training_coach.parser.tags import (
    DETAILS,
    FIELDS,
    FLAGS,
    LEVEL_TAGS,
    NUMBERS,
    NUMERIC_TAGS,
    PLACES,
)

# Numbers fitted on validation data, which come with a tagger. These are where fitting starts.
Fitted = Mapping[str, float]
THRESHOLDS: Fitted = {
    "red_flags": 0.3,
    "pain": 0.15,
    "soreness": 0.5,
    "sessions": 0.5,
    "notes": 0.5,
    "lifts": 0.4,
    "levels": 0.5,
    "numbers": 0.5,
    "details": 0.5,
    "other": 0.5,
    "owners": 0.15,
}
# What the writer's agreement and its silence add to a mark's log-odds, and how likely a pain or
# a flag must be that only the writer found.
SECOND_OPINION: Fitted = {"agreed": 1, "silent": 0, "writer's pain": 0.9, "writer's red_flags": 0.9}
_CLEARLY = 0.15
_SURE = 1 - 1e-4


def standing(marks: Sequence[Fact], fitted: Fitted) -> list[Fact]:
    """The tagger's facts."""
    return _grouped([mark for mark in marks if _stands(mark, fitted)], marks, fitted)


def joined(
    marks: Sequence[Fact], written: Sequence[Fact], fitted: Fitted, *, is_whole: bool = True
) -> list[Fact]:
    """The writer may lift a mark or sink it, but never sinks a pain or a red flag.

    Its silence counts only where it wrote its whole answer.
    """
    fitted, theirs = {**SECOND_OPINION, **fitted}, flattened(written)
    kept = []
    for mark in marks:
        agreed = max((f.confidence for f in theirs if matter(f) == matter(mark)), default=None)
        shift = fitted["silent"] * is_whole if agreed is None else fitted["agreed"] * agreed
        disputed = agreed is None and any(_contradicts(fact, mark) for fact in theirs)
        weighed = replace(mark, confidence=_shifted(mark.confidence, shift), disputed=disputed)
        if _stands(weighed, fitted) or (_is_grave(mark) and _stands(mark, fitted)):
            kept.append(weighed)
    for fact in filter(_is_grave, written):
        known = any(matter(fact) == matter(mark) or _contradicts(fact, mark) for mark in kept)
        is_new = not known or (fact.tag in FLAGS and all(mark.tag != fact.tag for mark in kept))
        if is_new and fact.confidence >= fitted[f"writer's {FIELDS[fact.tag]}"]:
            kept.append(replace(fact, disputed=True))
    return _grouped(kept, marks, fitted)


def _grouped(kept: list[Fact], marks: Sequence[Fact], fitted: Fitted) -> list[Fact]:
    """A detail with nothing to belong to makes its likeliest owner likely enough."""
    kept = [mark for mark in kept if not any(_outweighs(other, mark) for other in kept)]
    least = fitted.get("owners", THRESHOLDS["owners"])
    for tag in dict.fromkeys(mark.tag for mark in kept if mark.tag in DETAILS):
        if not any(mark.tag in DETAILS[tag] for mark in kept):
            owners = (m for m in marks if m.tag in DETAILS[tag] and m.confidence >= least)
            kept += sorted(owners, key=lambda mark: mark.confidence)[-1:]
    return with_details(kept)


def _outweighs(other: Fact, mark: Fact) -> bool:
    """Of two values for one field the last stands, unless it is clearly the less likely."""
    is_single = mark.tag in LEVEL_TAGS or mark.tag in NUMBERS or mark.tag in ("ill", "well")
    is_rival = is_single and FIELDS.get(other.tag) == FIELDS[mark.tag]
    return is_rival and other.confidence > mark.confidence + _CLEARLY


def _kind(tag: str) -> str:
    if tag == "sets":
        return "lifts"
    if tag in DETAILS:
        return "details"
    if FIELDS[tag] in THRESHOLDS and tag not in ("painless", "loose"):
        return FIELDS[tag]
    return "levels" if tag in LEVEL_TAGS else "numbers" if tag in NUMERIC_TAGS else "other"


def _stands(mark: Fact, fitted: Fitted) -> bool:
    return mark.confidence >= fitted.get(kind := _kind(mark.tag), THRESHOLDS[kind])


def _is_grave(mark: Fact) -> bool:
    return mark.tag == "pain" or mark.tag in FLAGS


def _contradicts(fact: Fact, mark: Fact) -> bool:
    """Another reading of the same words, or another level for the same field."""
    if fact.tag in PLACES and mark.tag in PLACES:
        return matter(fact)[1] == matter(mark)[1]
    same_field = FIELDS.get(fact.tag, "detail") == FIELDS.get(mark.tag, "detail")
    return fact.tag != mark.tag and same_field and (fact.tag in LEVEL_TAGS or fact.overlaps(mark))


def _shifted(probability: float, log_odds: float) -> float:
    odds = min(probability, _SURE) / (1 - min(probability, _SURE)) * math.exp(log_odds)
    return odds / (1 + odds)
