import random
from datetime import date, timedelta

import pytest

from training_coach.squad.triage.baseline import HRV, RESTING_HR, SLEEP, normal_range

TODAY = date(2026, 3, 20)
TRIALS = 4000
# Day-to-day noise, and a change that a coach would want to hear of.
ATHLETES = {
    SLEEP: (lambda chance: round(chance.gauss(7.5, 0.7) * 4) / 4, 4.5),
    RESTING_HR: (lambda chance: round(chance.gauss(50, 2.5)), 61),
    HRV: (lambda chance: round(70 * chance.lognormvariate(0, 0.12)), 42),
}


def rates(measure, days):
    """The shares of ordinary days and of bad days that raise an alarm."""
    noise, bad_day = ATHLETES[measure]
    chance, false, true = random.Random(days), 0, 0
    for _ in range(TRIALS):
        history = {TODAY - timedelta(back + 1): noise(chance) for back in range(days)}
        normal = normal_range(measure, history, TODAY)
        false += not normal.holds(noise(chance))
        true += not normal.holds(bad_day)
    return false / TRIALS, true / TRIALS


@pytest.mark.parametrize("measure", ATHLETES, ids=lambda measure: measure.field)
@pytest.mark.parametrize(("days", "least_caught"), [(7, 0.5), (28, 0.97)])
def test_noise_rarely_alarms_and_a_bad_day_does(measure, days, least_caught):
    false, true = rates(measure, days)
    print(f"{measure.label.name}, {days} values: {false:.1%} false alarms, {true:.0%} caught")
    assert false < 0.01
    assert true > least_caught


def test_today_is_left_out_and_a_steady_athlete_is_allowed_a_small_change():
    history = {TODAY - timedelta(back): 8.0 for back in range(1, 29)} | {TODAY: 2.0}
    normal = normal_range(SLEEP, history, TODAY)
    assert normal.usual == 8
    assert [normal.holds(hours) for hours in (6.5, 7, 10, 11)] == [False, True, True, False]
