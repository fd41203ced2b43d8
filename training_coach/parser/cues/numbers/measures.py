"""Hours slept, resting pulse, HRV, body weight and the time free for training."""

import re

from training_coach.parser.cues.numbers import measure_words as words
from training_coach.parser.cues.numbers.mentions import Mention, mention_at, quantities_in
from training_coach.parser.cues.numbers.readings import (
    fits,
    is_implied,
    is_named,
    is_ruled_out,
    is_thinkable,
    is_time_in_hand,
    value_of,
)
from training_coach.parser.facts import Fact
from training_coach.parser.values.slots import find_slots

_IN_ORDER = ("sleep", "pulse", "hrv", "weight", "free")
TAGS = frozenset(_IN_ORDER)

_CORRECTION_REACH_CHARS = 75
_LIKE_SHARE = {"sleep": 0.7, "pulse": 0, "hrv": 0, "weight": 0.04}
_LIFT_FIELD = re.compile(r"\b(?:sets|reps)[:= ]+\d", re.IGNORECASE)
_NOT_A_RIVAL_BEFORE = re.compile(r"\(|\b(?:from|was|vs|be|make)\b", re.IGNORECASE)


def find(text: str) -> list[Fact]:
    facts: list[Fact] = []
    for tag in _IN_ORDER:
        taken = {fact.start for fact in facts}
        found = [m for m in quantities_in(text, tag) if m.start not in taken and fits(tag, m)]
        allowed = [m for m in found if not _is_excluded(text, tag, m)]
        stated = [m for m in allowed if is_named(tag, m)]
        stated = stated or [m for m in allowed if is_implied(text, tag, m)]
        if stated:
            last = _corrected(text, tag, stated[0], found)
            if last and _has_rival(tag, last, allowed):
                continue
            # Two values and no correction between them: the model may tell which is meant.
            if last and all(m.start <= last.start or m.quote == last.quote for m in stated):
                facts.append(last.fact(tag))
    return facts


def _has_rival(tag: str, chosen: Mention, others: list[Mention]) -> bool:
    """A like value soon after, that nothing explains: "the scale said 74.8, then 75.6"."""
    value = value_of(tag, chosen.quote)[0]
    return tag != "free" and any(
        0 < other.start - chosen.end < _CORRECTION_REACH_CHARS
        and 0 < abs(value_of(tag, other.quote)[0] - value) < value * _LIKE_SHARE[tag]
        and (tag == "sleep" or not _NOT_A_RIVAL_BEFORE.search(other.before))
        and not any(is_named(kind, other) for kind in TAGS - {tag})
        and (tag != "sleep" or re.search(r"\b(?:so|it was) $", other.earlier, re.IGNORECASE))
        for other in others
    )


def possible_tags(text: str) -> set[str]:
    return {
        tag
        for tag in TAGS
        if any(is_thinkable(text, tag, mention_at(text, *span)) for span in find_slots(text)[tag])
    }


def is_plausible(text: str, fact: Fact) -> bool:
    mention = mention_at(text, fact.start, fact.end)
    if not is_thinkable(text, fact.tag, mention):
        return False
    if not is_named(fact.tag, mention) and any(is_named(tag, mention) for tag in TAGS):
        return False
    return not _is_excluded(text, fact.tag, mention)


def _is_excluded(text: str, tag: str, mention: Mention) -> bool:
    """Beside "Reps: 5", "Weight: 100" is a load."""
    near = text[max(0, mention.start - 24) : mention.end + 14]
    is_a_load = tag == "weight" and _LIFT_FIELD.search(near) and not re.search("(?i)body|bw", near)
    return bool(is_a_load) or is_ruled_out(text, tag, mention)


def _corrected(text: str, tag: str, first: Mention, found: list[Mention]) -> Mention | None:
    """The last word on a value, or None where a correction follows that cannot be read."""
    last = first
    for mention in (m for m in found if m.start > first.start):
        between = text[last.end : mention.start]
        named = is_named(tag, mention)
        if not words.CORRECTION.search(between + mention.after[:10]):
            continue
        if is_ruled_out(text, tag, mention):
            continue
        if not named:
            if tag == "sleep" and value_of(tag, mention.quote)[0] < 1.5:
                continue
            if any(is_named(other, mention) for other in TAGS - {tag}):
                continue
            topics = (topic for other, topic in words.TOPIC.items() if other != tag)
            if words.OTHER_FIELD.search(between) or any(t.search(between) for t in topics):
                continue
            if tag == "sleep" and is_time_in_hand(text, mention, alone=True):
                continue
            if not value_of(tag, mention.quote)[1] and (
                not words.BARE_ENDS.match(mention.after) or words.CLOCK_BEFORE.search(between)
            ):
                continue
            if len(between) > _CORRECTION_REACH_CHARS or not words.CORRECTED_BEFORE.search(between):
                return None
        last = mention
    return last
