"""Sleep, levels and the day's single numbers."""

import re
from dataclasses import replace

from training_coach import scales
from training_coach.models import Rating
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.units import assumed_unit
from training_coach.parser.tags import FIELDS, LEVELS, NUMBERS
from training_coach.parser.values import quantities
from training_coach.settings import Units

_FATIGUE = re.compile(r"fatigue|tired|exhaust", re.IGNORECASE)
_RATING_FOLLOWS = re.compile(
    r"(?:'s| levels?| is| was| at| an?| about| maybe| like|[ :=(-])*"
    r"\d\d?(?:[.,]\d)? ?(?:/|out of) ?\d\d?\b",
    re.IGNORECASE,
)
# A dash at the start of a line, or touching a word, is punctuation.
_MINUS = re.compile(r"[\w:] -$")
_ASKED_SCALE = re.compile(r"(?:out of |/|\b[01] ?(?:-|to) ?)(\d\d?)\b")
_MOST_BARE_HOURS_FREE = 4


def add_number(draft: Draft, fact: Fact, units: Units) -> None:
    field = NUMBERS[fact.tag]
    value: float | None = None
    if fact.tag == "pulse":
        value = quantities.read_pulse(fact.quote)
    elif fact.tag == "hrv":
        value = quantities.read_hrv(fact.quote)
    elif fact.tag == "weight":
        if weight := quantities.read_weight(fact.quote):
            factor = 1 if weight.has_unit else assumed_unit(draft, field, fact, "weight", units)
            value = weight.value * factor
    elif time := quantities.read_duration(fact.quote):
        value = _hours_slept(time) if fact.tag == "sleep" else _minutes_free(time)
    if value is not None:
        if _MINUS.search(draft.text, max(0, fact.start - 3), fact.start):
            fact, value = replace(fact, quote=f"-{fact.quote}", start=fact.start - 1), -value
        draft.set(field, value, fact)


def add_night(draft: Draft, facts: list[Fact]) -> None:
    """Stated hours outweigh bed and wake times."""
    last = {fact.tag: fact for fact in facts}
    if "sleep_hours" not in draft.values and "bed" in last and "wake" in last:
        bed, wake = (quantities.read_clock(last[tag].quote) for tag in ("bed", "wake"))
        if bed and wake:
            draft.set("sleep_hours", quantities.hours_asleep(bed, wake), last["bed"], last["wake"])


def add_level(draft: Draft, fact: Fact) -> None:
    field = FIELDS[fact.tag]
    fact = with_its_rating(draft, fact)
    rated = "fatigue" if field == "energy" and _FATIGUE.search(fact.quote) else field
    if not _rating_of(fact):
        draft.set(field, LEVELS[field][fact.tag], fact)
    elif rating := add_rating(draft, rated, fact):
        draft.set(field, scales.level(rated, rating.value, rating.out_of), fact)


def with_its_rating(draft: Draft, fact: Fact) -> Fact:
    """The model may stop quoting before the number, or inside it."""
    if fact.asked:
        return fact
    for end in range(fact.end, max(fact.start, fact.end - 8), -1):
        if (rating := _RATING_FOLLOWS.match(draft.text, end)) and rating.end() > fact.end:
            return replace(fact, quote=draft.text[fact.start : rating.end()], end=rating.end())
    return fact


def add_rating(draft: Draft, name: str, fact: Fact) -> Rating | None:
    """Where the fact has a rating that can be."""
    if not (found := _rating_of(fact)):
        return None
    value, scale = found
    words = fact.detail("score") or fact
    out_of = 10 if scale is None else scale
    if value > out_of or out_of < 1:
        message = f"“{words.quote}” was left out, because it is not on its scale."
        draft.fail("impossible", name, message, words)
        return None
    if scale is None:
        message = f"“{words.quote}” has no scale, so it was read as out of 10."
        draft.warn("no_scale", name, message, words)
    rating = draft.values.setdefault("ratings", {})[name] = Rating(value=value, out_of=out_of)
    draft.cite("ratings", words)
    return rating


def _rating_of(fact: Fact) -> tuple[float, float | None] | None:
    """A number that answers a question is on the question's scale."""
    if not (answer := fact.detail("score")):
        return None if fact.asked else quantities.find_rating(fact.quote)
    if (found := quantities.find_rating(answer.quote)) or (
        value := quantities.read_score(answer.quote)
    ) is None:
        return found
    scale = _ASKED_SCALE.search(fact.asked or fact.quote)
    return value, float(scale[1]) if scale else None


def _hours_slept(time: quantities.Duration) -> float:
    return (time.low + time.high) / 2 / (60 if time.has_unit else 1)


def _minutes_free(time: quantities.Duration) -> float:
    in_hours = not time.has_unit and time.high <= _MOST_BARE_HOURS_FREE
    return time.low * (60 if in_hours else 1)
