"""Reads a quote as one kind of quantity. Each reader takes the whole quote or gives None."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import OSA

from training_coach.parser.values.numerals import NUMBER, NUMBER_WORDS, in_digits, weight_in_digits

KG_PER_LB = 0.45359237
KM_PER_MILE = 1.609344
KG = r"kgs?|kilos?|kilogram(?:me)?s?"
LB = r"lbs?|pounds?|#"
_HOURS = r"h|hrs?|hours?|u"
_MINUTES = r"m|mn|mins?|minutes?|'"
_SECONDS = r"s|secs?|seconds?|''"
_KM_PER_UNIT = {
    r"k|kms?|kays?|ks|kilomet(?:er|re)s?": 1.0,
    r"mi|miles?|milers?": KM_PER_MILE,
    r"m|mtrs?|met(?:er|re)s?": 0.001,
    r"y|yds?|yards?": 0.0009144,
}
UNITS = "|".join([KG, LB, "st|stone", _HOURS, _MINUTES, _SECONDS, *_KM_PER_UNIT])
_RACES_KM = {"marathon": 42.195, "half marathon": 21.0975, "half-marathon": 21.0975}
_RANGE = rf"({NUMBER})(?: ?(?:{_HOURS}|mins?)? ?(?:-|to|or) ?({NUMBER}))?"
_ADJECTIVE = r"(?: (?:solid|whole|full|easy|hard|good|glorious|broken|straight|steady|\w+ful))?"
_HOUR_PHRASES = [
    (r"^(?:3/4)(?: of)?(?: an)? (?:hour|hr)$", "45 min"),
    (r"^(?:an? )?(?:half|1/2)(?: an?)?[ -](?:hour|hr)$", "30 min"),
    (r"^(?:a )?(?:quarter|1/4)(?: of)?(?: an)? (?:hour|hr)$", "15 min"),
    (r"^(?:a )?couple(?: of)? ", "2 "),
    (r"^(?:an? (?:full |whole |good )?)?(?=hour\b)|^an (?=hr\b)", "1 "),
    (r"(?<=[a-z]) (?:and|&)(?: a)? half$", " 30"),
    (r"(?<=[a-z]) (?:and|&)(?: a)? quarter$", " 15"),
    (r"(?<=[a-z]) (?:and|&) 3/4$", " 45"),
]


@dataclass(frozen=True)
class Amount:
    """In the record's unit where `has_unit`; otherwise the bare number as written."""

    value: float
    has_unit: bool = True


@dataclass(frozen=True)
class Duration:
    """A range in minutes; where `has_unit` is false, the bare numbers."""

    low: float
    high: float
    has_unit: bool = True
    # "1:30" is read as hours and minutes, and could be minutes and seconds.
    could_be_seconds: bool = False


def read_duration(quote: str) -> Duration | None:
    text = _respelled(in_digits(quote), "hours", "minutes")
    for phrase, plain in _HOUR_PHRASES:
        text = re.sub(phrase, plain, text)
    if found := re.fullmatch(rf"{_RANGE}{_ADJECTIVE}[ -]?(?:({_HOURS})|({_MINUTES}))?", text):
        scale = 60 if found[3] else 1
        low, high = float(found[1]) * scale, float(found[2] or found[1]) * scale
        return Duration(low, high, bool(found[3] or found[4])) if low <= high else None
    if found := re.fullmatch(r"(\d{1,2})[:.](\d\d)[:.](\d\d)(?:\.\d+)?", text):
        if ":" in text and text.count(":") == 1:  # 7:18.40
            return _exactly(0, found[1], found[2])
        return _exactly(*found.groups())
    if found := re.fullmatch(rf"(\d{{1,3}}):([0-5]\d)(\.\d)? ?(?:({_HOURS})|({_MINUTES}))?", text):
        if found[3] or found[5]:
            return _exactly(0, found[1], found[2] + (found[3] or ""))
        minutes = int(found[1]) * 60 + int(found[2])
        return Duration(minutes, minutes, could_be_seconds=not found[4])
    hours = rf"(\d{{1,2}}) ?(?:{_HOURS}),? ?(?:and |& )?([0-5]?\d) ?(?:{_MINUTES})?"
    seconds = rf"(?: ?(?:and )?([0-5]?\d) ?(?:{_SECONDS})?)"
    if found := re.fullmatch(rf"{hours}(?:(?<=\D){seconds})?", text):
        return _exactly(*found.groups())
    if found := re.fullmatch(rf"(\d{{1,3}}) ?(?:{_MINUTES}){seconds}", text):
        return _exactly(0, *found.groups())
    return None


def read_clock(quote: str) -> tuple[int, bool] | None:
    """Minutes after midnight, and whether the half of the day is certain."""
    text = in_digits(quote).replace("midnight", "12am").replace("midday", "noon")
    text = text.replace("noon", "12pm").replace("in the morning", "am").replace("at night", "pm")
    lead = r"(?:(half|quarter|\d\d?) (past |to |after )|(half) )?"
    found = re.fullmatch(
        rf"{lead}(\d\d?)(?:[:.h ]?([0-5]\d))?(?: o'?clock)? ?(?:([ap])\.?m?)?", text
    )
    if not found or int(found[4]) > 24:
        return None
    shift, direction, half, hour, minute, meridiem = found.groups()
    offset = {"half": 30, "quarter": 15, None: 0}.get(shift or half)
    offset = int(shift) if offset is None else offset
    hours = int(hour) % 12 + 12 * (meridiem == "p") if meridiem else int(hour)
    minutes = hours * 60 + int(minute or 0) + (-offset if direction == "to " else offset)
    return minutes % 1440, bool(meridiem) or int(hour) > 12 or hour.startswith("0")


def hours_asleep(bed: tuple[int, bool], wake: tuple[int, bool]) -> float:
    """Without am and pm, the reading that gives a night of at most twelve hours."""
    minutes = (wake[0] - bed[0]) % 1440
    return (minutes if bed[1] and wake[1] else minutes % 720 or 720) / 60


def read_distance(quote: str) -> Amount | None:
    text = _respelled(in_digits(quote), "miles", "metres", "kilometres")
    if text in _RACES_KM:
        return Amount(_RACES_KM[text])
    text = re.sub(r"^half an? (?=mile|k)", "0.5 ", text)
    text = re.sub(r"^an? (?=mile|kilomet)", "1 ", text)
    text = re.sub(r"^(\d+) miles? and a half$", r"\1.5 miles", text)
    found = re.fullmatch(rf"{_RANGE}{_ADJECTIVE}[ -]?([a-z]*)", text)
    if not found or float(found[2] or found[1]) < float(found[1]):
        return None
    value = (float(found[1]) + float(found[2] or found[1])) / 2
    if not found[3]:
        return Amount(value, has_unit=False)
    unit = next((km for names, km in _KM_PER_UNIT.items() if re.fullmatch(names, found[3])), None)
    if found[3] == "m" and value < 50:  # Nobody logs five metres.
        unit = KM_PER_MILE
    return Amount(value * unit) if unit else None


def read_weight(quote: str) -> Amount | None:
    text = _respelled(weight_in_digits(quote), "pounds", "kilos")
    if found := re.fullmatch(rf"({NUMBER}) ?(?:st|stone)s?(?: ?({NUMBER}) ?(?:{LB})?)?", text):
        return Amount((float(found[1]) * 14 + float(found[2] or 0)) * KG_PER_LB)
    if found := re.fullmatch(rf"({NUMBER}) ?(?:({KG})|({LB}))?", text):
        return Amount(float(found[1]) * (KG_PER_LB if found[3] else 1), bool(found[2] or found[3]))
    return None


def read_pulse(quote: str) -> float | None:
    return _read_count(quote, "bpm|beats(?: per minute| a minute)?")


def read_hrv(quote: str) -> float | None:
    return _read_count(quote, "ms|milliseconds")


def read_score(quote: str) -> float | None:
    """Out of ten. A range gives its middle."""
    found = re.fullmatch(rf"{_RANGE}(?: ?(?:/|out of|outta|of|from) ?(5|10))?", in_digits(quote))
    if not found:
        return None
    return (float(found[1]) + float(found[2] or found[1])) / 2 * 10 / int(found[3] or 10)


def find_rating(quote: str) -> tuple[float, float | None] | None:
    """A value and its scale, anywhere in the quote. A bare number counts only at its end."""
    text = in_digits(quote)
    if found := re.search(rf"({NUMBER}) ?(?:/|out of|outta|of|from) ?({NUMBER})", text):
        return float(found[1]), float(found[2])
    if re.search(rf"\b(?:at|til|till|until|since|by|x|day|week) (?:\d|{NUMBER_WORDS})", quote):
        return None
    named = r"(?:energy|stress|mood|fatigue|tiredness|quality|sleep|soreness|motivation)"
    if found := re.search(rf"{named}(?:'s| level| score| is| was| a| about|\W)*({NUMBER})$", text):
        return float(found[1]), None
    return None


def _read_count(quote: str, unit: str) -> float | None:
    found = re.fullmatch(rf"({NUMBER}) ?(?:{unit})?", in_digits(quote))
    return float(found[1]) if found else None


def _exactly(hours: str | int, minutes: str, seconds: str | None) -> Duration:
    total = int(hours) * 60 + int(minutes) + float(seconds or 0) / 60
    return Duration(total, total)


def _respelled(text: str, *units: str) -> str:
    """Mends one slip of the finger in a unit's name."""

    def mended(word: re.Match[str]) -> str:
        close = (unit for unit in units if unit[0] == word[0][0])
        return next((unit for unit in close if OSA.distance(word[0], unit) == 1), word[0])

    return re.sub(rf"(?<![a-z])(?!(?:{UNITS})\b)[a-z]{{4,}}", mended, text)
