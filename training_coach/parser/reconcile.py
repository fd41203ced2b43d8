"""Weighs the model's facts against what plain wording says. Each makes mistakes that the other
does not: the model mislabels and skips, and the cues know only the wording that they were given."""

from dataclasses import replace

from training_coach.parser.cues import find_cues, is_plausible
from training_coach.parser.cues.context import is_an_order
from training_coach.parser.facts import Fact
from training_coach.parser.tags import DENIALS, FIELDS, FLAGS, PLACES, SESSIONS
from training_coach.parser.values.body import find_area
from training_coach.parser.values.quantities import read_distance, read_duration
from training_coach.parser.values.slots import NUMERIC_TAGS

# About how often a cue is right when the model does not name it.
_CUE_CONFIDENCE = 0.7
# Below this, a fact that only the model found is more often wrong than right.
_LEAST_CONFIDENCE = 0.5
# Most numbers near a session are its splits, its warm-up or its pace.
_LEAST_FOR_A_DETAIL = 0.7
# A missed pain costs more than one marked "check this".
_LEAST_FOR_PAIN = 0.2
# "7:52" alone is a pace or the time of day; "27:14" is a result.
_SPLIT_BELOW_MIN = 13 * 60
_DETAIL_REACH_CHARS = 130


def reconcile(text: str, pointed: list[Fact]) -> list[Fact]:
    """The facts of both, in reading order. Red flags have a check of their own, and pass."""
    cues = [_scored(cue, pointed) for cue in find_cues(text)]
    for cue in cues:
        cue.details = [detail for detail in cue.details if not _is_a_number_of(detail, cues)]
    kept = list(cues)
    for fact in pointed:
        if fact.tag in FLAGS:
            kept.append(fact)
        elif twin := next((known for known in kept if _same_matter(fact, known)), None):
            if fact.tag == twin.tag or fact.overlaps(twin):  # Else it may be another outing.
                twin.details += _new_details(fact, kept, twin)
        elif _stands_alone(text, fact, kept):
            alone = replace(fact, details=[])
            alone.details = _new_details(fact, kept, alone)
            kept.append(alone)
    stated = [fact for fact in kept if fact.tag in FLAGS or not is_an_order(text, fact.start)]
    return sorted(stated, key=lambda fact: fact.start)


def _scored(cue: Fact, pointed: list[Fact]) -> Fact:
    """The model's probability adds to a cue that it shares, and takes from one that it disputes."""
    twins = [fact for fact in pointed if _same_matter(fact, cue)]
    agreeing = [fact for fact in twins if _agrees(fact, cue)]
    theirs = [detail for fact in twins for detail in fact.details]
    alone = _CUE_CONFIDENCE * cue.confidence
    confidence = alone * (1 - max((fact.confidence for fact in twins), default=0) / 2)
    if agreeing:
        confidence = 1 - (1 - alone) * (1 - max(fact.confidence for fact in agreeing))
    if cue.tag == "sore" and (hurts := [fact for fact in twins if _is_surely_pain(fact)]):
        cue, confidence, agreeing = replace(cue, tag="pain"), hurts[0].confidence, hurts
    details = [_scored(detail, theirs) for detail in cue.details]
    return replace(cue, confidence=confidence, from_model=bool(agreeing), details=details)


def _is_surely_pain(fact: Fact) -> bool:
    """Where the words plainly say "sore" or "stiff", the record's rules turn it back."""
    return fact.tag == "pain" and fact.confidence >= _LEAST_CONFIDENCE


def _same_matter(fact: Fact, known: Fact) -> bool:
    if fact.tag in FLAGS or known.tag in FLAGS:
        return False
    if fact.tag not in FIELDS:
        return fact.tag == known.tag and (fact.tag != "sets" or fact.overlaps(known))
    if fact.tag in PLACES and known.tag in PLACES:
        return fact.overlaps(known) or find_area(fact.quote) == find_area(known.quote)
    if fact.tag in SESSIONS and known.tag in SESSIONS:
        return fact.overlaps(known) or SESSIONS[fact.tag][0] == SESSIONS[known.tag][0]
    if fact.tag in ("lift", "bed", "wake", *PLACES, *DENIALS) or known.tag in PLACES:
        return fact.tag == known.tag and (fact.tag != "lift" or fact.overlaps(known))
    return FIELDS[fact.tag] == FIELDS[known.tag]


def _agrees(fact: Fact, cue: Fact) -> bool:
    return fact.tag == cue.tag and (fact.tag not in NUMERIC_TAGS or fact.overlaps(cue))


def _stands_alone(text: str, fact: Fact, kept: list[Fact]) -> bool:
    sure_enough = fact.confidence >= (_LEAST_FOR_PAIN if fact.tag == "pain" else _LEAST_CONFIDENCE)
    if not sure_enough or _is_taken(fact, kept) or _repeats_a_place(fact, kept):
        return False
    return is_plausible(text, fact)


def _repeats_a_place(fact: Fact, kept: list[Fact]) -> bool:
    """In "quads shot, real DOMS" the second half adds no place."""
    is_placeless = fact.tag in PLACES and not find_area(fact.quote)
    return is_placeless and any(known.tag == fact.tag for known in kept)


def _new_details(fact: Fact, kept: list[Fact], owner: Fact) -> list[Fact]:
    new: list[Fact] = []
    for detail in fact.details:
        known = any(_same_matter(detail, other) for other in owner.details + new)
        if not known and _is_likely(detail, owner) and not _is_taken(detail, kept):
            new.append(detail)
    return new


def _is_likely(detail: Fact, owner: Fact) -> bool:
    """In a diary most bare numbers are heart rates, watts and splits."""
    if detail.tag == "time" and (time := read_duration(detail.quote)):
        is_bare = not time.has_unit or (time.could_be_seconds and time.low < _SPLIT_BELOW_MIN)
    elif detail.tag == "distance" and (distance := read_distance(detail.quote)):
        sport = SESSIONS[owner.tag][0]
        is_bare = sport == "strength" or not (distance.has_unit or sport in ("swim", "row"))
    else:
        is_bare = False
    is_near = abs(detail.start - owner.start) < _DETAIL_REACH_CHARS
    return is_near and not is_bare and detail.confidence >= _LEAST_FOR_A_DETAIL


def _is_a_number_of(detail: Fact, cues: list[Fact]) -> bool:
    """Time available, or sleep, is not also a session's length."""
    return any(cue.tag in NUMERIC_TAGS and detail.overlaps(cue) for cue in cues)


def _is_taken(fact: Fact, kept: list[Fact]) -> bool:
    """The same words state one fact."""
    return any(
        fact.overlaps(other)
        for known in kept
        if known.tag not in FLAGS
        for other in (known, *known.details)
    )
