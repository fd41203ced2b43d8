"""The words of a message behind a value that a model wrote by itself."""

import re
from collections.abc import Iterator
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.passages import Passage
from training_coach.parser.rules.units import assumed_unit
from training_coach.parser.tags import NUMBERS
from training_coach.parser.values import quantities
from training_coach.parser.values.body import ANY_BODY_WORD, find_area
from training_coach.parser.values.numerals import in_digits
from training_coach.parser.values.schemes import read_schemes
from training_coach.parser.values.slots import find_slots
from training_coach.settings import Units

# For each number of the record, the tag of the quantities that can give it.
NUMBER_TAGS = {field: tag for tag, field in NUMBERS.items()}
NUMBER_TAGS |= {"duration_min": "time", "distance_km": "distance"}
NUMBER_TAGS |= {"score": "score", "rpe": "effort"}

_ROUNDING = 0.06
# How far off a model's own conversion of a unit may be, and still point at those words.
_SLIP = 0.1
_LEAST_BARE_METRES = 100


class _Quantity(NamedTuple):
    """`value` is in the record's unit, unless `lacks` names the kind of unit that is missing."""

    value: float
    lacks: str = ""


class Grounding:
    """Each quantity of the passage bears out one value."""

    def __init__(self, draft: Draft, passage: Passage, units: Units) -> None:
        self._draft, self._start, self.units = draft, passage.start, units
        self.text, self.lead = passage.body, passage.lead
        self._taken: list[Fact] = []

    def place(self, area: object) -> Fact | None:
        """Each mention in turn, since a left and a right one are two entries."""
        mentions = [self._words(*span) for span in _mentions(area, self.text)]
        return self._take(next(filter(self._is_free, mentions), mentions[0])) if mentions else None

    def was_asked_about(self, area: object) -> bool:
        return bool(_mentions(area, self.lead))

    def exercise(self, name: str) -> Fact | None:
        """As the athlete spelled it: "pull ups" for "pull-up", and "bench" for "bench press"."""
        words = [word.rstrip("sS") for word in re.findall(r"\w+", name)]
        for wanted in (words, *([word] for word in words if len(word) > 2)):
            pattern = r"s?\W*".join(wanted)
            if pattern and (found := re.search(rf"\b{pattern}s*\b", self.text, re.IGNORECASE)):
                return self._words(*found.span())
        return None

    def scheme(self, exercise: Fact, written: set[float]) -> Fact | None:
        """The nearest notation with the written numbers, or failing that with one of them."""
        found = []
        for words in (self._words(*span) for span in find_slots(self.text, "sets")):
            schemes = read_schemes(words.quote)
            numbers = [n for one in schemes for n in (one.sets, one.reps, one.load, one.rpe) if n]
            if len(schemes) == 1 and written & {*numbers} and self._is_free(words):
                gap = max(words.start - exercise.end, 3 * (exercise.start - words.end))
                found.append(((not written <= {*numbers}, gap, -len(numbers)), words))
        return self._take(min(found, key=itemgetter(0))[1]) if found else None

    def quote(self, words: object) -> list[Fact]:
        found = re.search(re.escape(str(words)), self.text, re.IGNORECASE) if words else None
        return [self._words(*found.span())] if found else []

    def number(self, path: str, written: float) -> tuple[float, Fact] | None:
        """What the words that the model meant really give. Its own arithmetic is not trusted."""
        key = path.rpartition(".")[2]
        matches = [
            (distance, start - end, quantity, start, end)
            for start, end, quantity in self._quantities(key)
            if (distance := _distance(written, quantity, self.text[start:end])) is not None
            and self._is_free(self._words(start, end))
        ]
        if not matches:
            return None
        *_, (value, lacks), start, end = min(matches)
        words = self._take(self._words(start, end))
        if lacks:
            value *= assumed_unit(self._draft, path, words, lacks, self.units)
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

    def _take(self, words: Fact) -> Fact:
        self._taken.append(words)
        return words

    def _is_free(self, words: Fact) -> bool:
        return not any(map(words.overlaps, self._taken))

    def _words(self, start: int, end: int) -> Fact:
        return self._draft.by_rule(self._start + start, self._start + end)


def _mentions(area: object, text: str) -> list[tuple[int, int]]:
    """Names as they are spelled come before what may be a typing slip."""
    words = [*ANY_BODY_WORD.finditer(text), *re.finditer(r"[A-Za-z]{3,}", text)]
    return [word.span() for word in words if find_area(word[0]) == area]


def _distance(written: float, quantity: _Quantity, quote: str) -> float | None:
    """0 for the right value; more for one that was copied or converted badly; else None."""
    if abs(written - quantity.value) < _ROUNDING:
        return 0
    digits = re.findall(r"\d+(?:\.\d+)?", in_digits(quote))
    copied = {float(number) for number in digits}
    if quantity.value in copied:
        return None  # There was nothing to convert.
    if len(digits) == 2 and "".join(digits).isdecimal():
        copied.add(float(".".join(digits)))  # 7.45 for "7h45"
    if written in copied:
        return 1
    slip = abs(written - quantity.value) / (quantity.value or 1)
    return 1 + slip if slip <= _SLIP else None


def _read(key: str, quote: str) -> Iterator[_Quantity]:
    """Every value that the quote could give for this key."""
    tag = NUMBER_TAGS[key]
    if tag in ("sleep", "free", "time"):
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
