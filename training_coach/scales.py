"""Ratings to levels and back, and pain scores to severities: for the parser, forms and exports.

What can be rated is a key of `FIELDS`: a field of the record, or "fatigue", which fills `energy`.

    level("stress", 2, 5)              "low"
    level("fatigue", 8, 10)            "low", since it is a level of FIELDS["fatigue"]
    severity(4)                        "moderate"
    WORST_FIRST["stress"]              ("high", "moderate", "low"), to compare or plot levels
    INTERVALS_ICU["mood"]["neutral"]   3
"""

from training_coach.models import Severity

FIELDS = {
    "sleep_quality": "sleep_quality",
    "energy": "energy",
    "fatigue": "energy",
    "stress": "stress",
    "mood": "mood",
}
WORSE_WHEN_HIGHER = ("fatigue", "stress", "soreness", "pain")
WORST_FIRST = {
    "sleep_quality": ("poor", "ok", "good"),
    "energy": ("low", "moderate", "high"),
    "stress": ("high", "moderate", "low"),
    "mood": ("low", "neutral", "good"),
}
# Its ratings run from 1, the best, to 4. The comments are its own words for them.
INTERVALS_ICU: dict[str, dict[str, int]] = {
    "sleep_quality": {"good": 2, "ok": 3, "poor": 4},  # great, good, average, poor
    "mood": {"good": 2, "neutral": 3, "low": 4},  # great, good, OK, grumpy
    "energy": {"high": 1, "moderate": 2, "low": 3},  # fatigue: low, average, high, extreme
    "stress": {"low": 1, "moderate": 2, "high": 3},  # low, average, high, extreme
    "soreness": {"none": 1, "mild": 2, "moderate": 3, "severe": 4},  # as stress
    "pain": {"none": 1, "mild": 2, "moderate": 3, "severe": 4},  # none, niggle, poor, injured
}


def level(rated: str, value: float, out_of: float, *, turned: bool = False) -> str:
    """`turned` is for a form on which a higher number is less of what is rated."""
    share = value / out_of
    step = (share > 0.4) + (share >= 0.7)
    higher_is_worse = (rated in WORSE_WHEN_HIGHER) != turned
    return WORST_FIRST[FIELDS[rated]][2 - step if higher_is_worse else step]


def severity(score: float, out_of: float = 10) -> Severity:
    out_of_ten = 10 * score / out_of
    return "mild" if out_of_ten <= 3 else "moderate" if out_of_ten <= 6 else "severe"
