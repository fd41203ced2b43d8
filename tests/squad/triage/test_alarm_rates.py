"""How often the reasons with no normal range speak up. `-rP` prints the docs' figures."""

import math
import random
from datetime import date, timedelta

import pytest

from training_coach import scales
from training_coach.models import ParsedCheckIn
from training_coach.squad.triage.baseline import HRV, WEIGHT, slide
from training_coach.squad.triage.signs import SEVERAL, SHORT_SLEEP_H, bad_answers

TODAY = date(2026, 3, 20)
TRIALS = 2000
# The usual value, its noise as a share, and the share lost in a slide over three weeks.
SLIDES = {WEIGHT: (70, 0.006, 0.04), HRV: (70, 0.12, 0.35)}


def four_weeks(chance, usual, noise, lost):
    """Six days in seven, with 0.4 of each day's departure carried into the next."""
    values, off = {}, chance.gauss(0, 1)
    for back in reversed(range(28)):
        off = 0.4 * off + math.sqrt(1 - 0.4**2) * chance.gauss(0, 1)
        if back == 0 or chance.random() < 6 / 7:
            level = usual * (1 - lost * max(21 - back, 0) / 21)
            values[TODAY - timedelta(back)] = round(level * math.exp(noise * off), 1)
    return values


@pytest.mark.parametrize("measure", SLIDES, ids=lambda measure: measure.field)
def test_noise_rarely_looks_like_a_slide(measure):
    (usual, noise, lost), chance = SLIDES[measure], random.Random(0)
    false, true = (
        sum(
            bool(slide(measure, four_weeks(chance, usual, noise, fall), TODAY))
            for _ in range(TRIALS)
        )
        / TRIALS
        for fall in (0, lost)
    )
    print(f"{measure.label.name} slide: {false:.1%} false alarms, {true:.0%} caught")
    assert false < 0.015
    assert true > 0.7


def answers(chance, mean):
    """Four ratings out of 5 that share half of their variation."""
    day = chance.gauss(0, 1)
    ratings = {
        field: min(max(round(mean + 0.8 * (day + chance.gauss(0, 1)) / math.sqrt(2)), 1), 5)
        for field in scales.WORST_FIRST
    }
    return ParsedCheckIn(
        **{f: scales.level(f, rating, 5, turned=f == "stress") for f, rating in ratings.items()}
    )


def test_ordinary_answers_rarely_look_run_down():
    chance = random.Random(0)
    false, true = (
        sum(len(bad_answers(answers(chance, mean))) >= SEVERAL for _ in range(TRIALS)) / TRIALS
        for mean in (3.7, 1.7)
    )
    print(f"Run down: {false:.1%} false alarms, {true:.0%} caught")
    assert false < 0.025
    assert true > 0.7


def test_an_ordinary_night_is_rarely_very_short():
    chance = random.Random(0)
    false, true = (
        sum(round(chance.gauss(*night) * 4) / 4 < SHORT_SLEEP_H for _ in range(TRIALS)) / TRIALS
        for night in ((7, 0.9), (4, 0.5))
    )
    print(f"Very short sleep: {false:.1%} false alarms, {true:.0%} caught")
    assert false < 0.015
    assert true > 0.9
