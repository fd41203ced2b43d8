"""An athlete's own normal range for a measure. docs/squad.md gives the rule and its error rates."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

WINDOW_DAYS = 28
FEWEST_VALUES = 7
# A change for the better has to be half as large again to be worth the coach's time.
_HARMLESS_SIDE = 1.5


@dataclass(frozen=True)
class Measure:
    field: str
    name: str
    unit: str
    # However steady the athlete, a smaller change than this is normal.
    least_change: float
    worse: str | None = None
    # HRV varies in proportion to itself, so its range is worked out on logarithms.
    relative: bool = False


@dataclass(frozen=True)
class Normal:
    low: float
    usual: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low < value < self.high


SLEEP = Measure("sleep_hours", "Sleep", "h", 1.5, worse="lower")
RESTING_HR = Measure("resting_hr_bpm", "Resting heart rate", "bpm", 5, worse="higher")
HRV = Measure("hrv_ms", "HRV", "ms", math.log(1.2), worse="lower", relative=True)
WEIGHT = Measure("bodyweight_kg", "Weight", "kg", 1)
WELLNESS = Measure("wellness", "Wellness", "of 10", 2)
WATCHED = (SLEEP, RESTING_HR, HRV)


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


def _prediction_width(count: int) -> float:
    """Deviations that one new value in 200 exceeds on a given side: wider with few values."""
    freedom = count - 1
    student_t = 2.576 + 4.92 / freedom + 11 / freedom**2  # Within 0.01 from 6 degrees up.
    return student_t * math.sqrt(1 + 1 / count)
