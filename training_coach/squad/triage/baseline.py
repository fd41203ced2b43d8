"""An athlete's own normal for a measure. docs/alarms.md gives the rules and their error rates."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import correlation, linear_regression, median

from training_coach import scales
from training_coach.fields import LABELS, Label
from training_coach.models import ParsedCheckIn

WINDOW_DAYS = 28
FEWEST_VALUES = 7
# A change for the better has to be half as large again to be worth the coach's time.
_HARMLESS_SIDE = 1.5
_SLIDE_DAYS = (14, 28)
_FEWEST_IN_A_SLIDE = 5


@dataclass(frozen=True)
class Measure:
    field: str
    # However steady the athlete, a smaller change than this is normal.
    least_change: float
    worse: str | None = None
    # HRV varies in proportion to itself, so its range is worked out on logarithms.
    relative: bool = False
    # The share that a steady fall has to take off before it counts.
    least_slide: float | None = None

    @property
    def label(self) -> Label:
        return Label("Wellness", "of 10") if self is WELLNESS else LABELS[self.field]


@dataclass(frozen=True)
class Normal:
    low: float
    usual: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low < value < self.high


@dataclass(frozen=True)
class Slide:
    start: float
    end: float
    days: int


SLEEP = Measure("sleep_hours", 1.5, worse="lower")
RESTING_HR = Measure("resting_hr_bpm", 5, worse="higher")
HRV = Measure("hrv_ms", math.log(1.2), worse="lower", relative=True, least_slide=0.15)
WEIGHT = Measure("bodyweight_kg", 1, least_slide=0.02)
WELLNESS = Measure("wellness", 2)
WATCHED = (SLEEP, RESTING_HR, HRV)


def values_of(measure: Measure, days: Mapping[date, ParsedCheckIn]) -> dict[date, float]:
    values = (
        (day, _wellness(record) if measure is WELLNESS else getattr(record, measure.field))
        for day, record in days.items()
    )
    return {day: value for day, value in values if value is not None}


def normal_range(measure: Measure, values: Mapping[date, float], day: date) -> Normal | None:
    """From the 28 days before `day`; None with too few values."""
    days = (day - timedelta(back) for back in range(1, WINDOW_DAYS + 1))
    past = [values[earlier] for earlier in days if earlier in values]
    if len(past) < FEWEST_VALUES:
        return None
    if measure.relative:
        past = [math.log(value) for value in past]
    mean = sum(past) / len(past)
    deviation = math.sqrt(sum((value - mean) ** 2 for value in past) / (len(past) - 1))
    reach = max(_prediction_width(len(past)) * deviation, measure.least_change)
    low = mean - reach * (_HARMLESS_SIDE if measure.worse == "higher" else 1)
    high = mean + reach * (_HARMLESS_SIDE if measure.worse == "lower" else 1)
    if measure.relative:
        return Normal(math.exp(low), math.exp(mean), math.exp(high))
    return Normal(low, mean, high)


def slide(measure: Measure, values: Mapping[date, float], day: date) -> Slide | None:
    """A straight line down through the two or four weeks to `day`, which noise would not draw."""
    for window in _SLIDE_DAYS:
        points = {(then - day).days: values[then] for then in values if (day - then).days < window}
        days, amounts = list(points), list(points.values())
        if len(points) < _FEWEST_IN_A_SLIDE or amounts[-1] >= median(amounts):
            continue
        slope, at_day = linear_regression(days, amounts)
        start, end = (at_day + slope * edge for edge in (days[0], days[-1]))
        if measure.least_slide is None or end > start * (1 - measure.least_slide):
            continue
        freedom, fit = len(points) - 2, correlation(days, amounts) ** 2
        # Student's t for one line in 1,000, widened because one day's noise lasts into the next.
        student_t = 1.2 * (3.09 + 7.8 / freedom + 40 / freedom**2)
        if fit * freedom > student_t**2 * (1 - fit):
            return Slide(start, end, days[-1] - days[0])
    return None


def _wellness(record: ParsedCheckIn) -> float | None:
    scores = [
        5 * levels.index(level)
        for field, levels in scales.WORST_FIRST.items()
        if (level := getattr(record, field))
    ]
    return round(sum(scores) / len(scores), 1) if scores else None


def _prediction_width(count: int) -> float:
    """Deviations that one new value in 200 exceeds on a given side: wider with few values."""
    freedom = count - 1
    student_t = 2.576 + 4.92 / freedom + 11 / freedom**2  # Within 0.01 from 6 degrees up.
    return student_t * math.sqrt(1 + 1 / count)
