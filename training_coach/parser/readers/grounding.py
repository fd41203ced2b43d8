"""The words of a message behind a value that a model wrote by itself."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.units import assumed_unit
from training_coach.parser.tags import NUMBERS
from training_coach.parser.values import quantities
from training_coach.parser.values.body import BODY_WORD, find_area
from training_coach.parser.values.numerals import in_digits
from training_coach.parser.values.schemes import read_schemes
from training_coach.parser.values.slots import find_slots
from training_coach.settings import Units

# For each number of the record, the tag of the quantities that can give it.
NUMBER_TAGS = {field: tag for tag, field in NUMBERS.items()}
NUMBER_TAGS |= {"duration_min": "time", "distance_km": "distance", "score": "score"}
NUMBER_TAGS |= {"rpe": "effort", "sets": "sets", "reps": "sets", "load_kg": "sets"}

_ROUNDING = 0.06
# How far off a model's own conversion of a unit may be, and still point at those words.
_SLIP = 0.1
_LEAST_BARE_METRES = 100


class _Quantity(NamedTuple):
    """`value` is in the record's unit, unless `lacks` names the kind of unit that is missing."""

    value: float
    lacks: str = ""


class Grounding:
    def __init__(self, draft: Draft, start: int, end: int, units: Units) -> None:
        self._draft, self._start, self._units = draft, start, units
        self.text = draft.text[start:end]

    def place(self, area: object) -> list[Fact]:
        words = [word for word in BODY_WORD.finditer(self.text) if find_area(word[0]) == area]
        return [self._words(*word.span()) for word in words[:1]]

    def quote(self, words: object) -> list[Fact]:
        found = re.search(re.escape(str(words)), self.text, re.IGNORECASE) if words else None
        return [self._words(*found.span())] if found else []

    def number(self, path: str, written: float) -> tuple[float, Fact] | None:
        """What the words that the model meant really give. Its own arithmetic is not trusted."""
        key = path.rpartition(".")[2]
        matches = [
            (distance, start - end, quantity, start, end)
            for start, end, quantity in self._quantities(key)
            if (distance := _distance(written, quantity, key, self.text[start:end])) is not None
        ]
        if not matches:
            return None
        *_, (value, lacks), start, end = min(matches)
        words = self._words(start, end)
        if lacks:
            value *= assumed_unit(self._draft, path, words, lacks, self._units)
        return value, words

    def _quantities(self, key: str) -> Iterator[tuple[int, int, _Quantity]]:
        for start, end in find_slots(self.text, NUMBER_TAGS[key]):
            yield from ((start, end, one) for one in _read(key, self.text[start:end]))
        if key == "sleep_hours":
            for (start, a), (b, end) in combinations(find_slots(self.text, "bed")[:12], 2):
                bed, wake = map(quantities.read_clock, (self.text[start:a], self.text[b:end]))
                # Two bare numbers are hardly ever a night, and would bear out almost any guess.
                is_clock = not (self.text[start:a].isdecimal() and self.text[b:end].isdecimal())
                if bed and wake and a <= b and is_clock:
                    yield start, end, _Quantity(quantities.hours_asleep(bed, wake))

    def _words(self, start: int, end: int) -> Fact:
        return self._draft.by_rule(self._start + start, self._start + end)


def _distance(written: float, quantity: _Quantity, key: str, quote: str) -> float | None:
    """0 for the right value; more for one that was copied or converted badly; else None."""
    if abs(written - quantity.value) < _ROUNDING:
        return 0
    digits = re.findall(r"\d+(?:\.\d+)?", in_digits(quote))
    copied = {float(number) for number in digits}
    if key in ("sets", "reps") or quantity.value in copied:
        return None  # There was nothing to convert.
    if len(digits) == 2 and "".join(digits).isdecimal():
        copied.add(float(".".join(digits)))  # 7.45 for "7h45"
    if key == "load_kg":
        copied &= {round(quantity.value / quantities.KG_PER_LB, 2)}
    if written in copied:
        return 1
    slip = abs(written - quantity.value) / (quantity.value or 1)
    return 1 + slip if slip <= _SLIP else None


def _read(key: str, quote: str) -> Iterator[_Quantity]:
    """Every value that the quote could give for this key."""
    tag = NUMBER_TAGS[key]
    if tag == "sets":
        for scheme in read_schemes(quote):
            if key != "load_kg" and (count := getattr(scheme, key)):
                yield _Quantity(count)
            elif key == "load_kg" and scheme.load:
                factor = quantities.KG_PER_LB if scheme.unit == "lb" else 1
                yield _Quantity(scheme.load * factor, "" if scheme.unit else "weight")
    elif tag in ("sleep", "free", "time"):
        yield from _read_time(tag, quote)
    elif tag in ("weight", "distance"):
        read = quantities.read_weight if tag == "weight" else quantities.read_distance
        if amount := read(quote):
            yield _Quantity(amount.value, "" if amount.has_unit else tag)
            if tag == "distance" and not amount.has_unit and amount.value >= _LEAST_BARE_METRES:
                yield _Quantity(amount.value / 1000)
    else:
        readers = {"pulse": quantities.read_pulse, "hrv": quantities.read_hrv}
        if (value := readers.get(tag, quantities.read_score)(quote)) is not None:
            yield _Quantity(value)


def _read_time(tag: str, quote: str) -> Iterator[_Quantity]:
    if not (time := quantities.read_duration(quote)):
        return
    minutes = time.low if tag == "free" else (time.low + time.high) / 2
    if tag != "sleep":
        yield _Quantity(minutes)
        if time.could_be_seconds:
            yield _Quantity(minutes / 60)
    elif minutes >= 60 or not time.has_unit:
        yield _Quantity(minutes / 60 if time.has_unit else minutes)
