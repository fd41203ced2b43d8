"""A worse model cannot land. Every bundled case is scored; floors lie a little under today's."""

import pytest

from training_coach import pipeline
from training_coach.tuning.evaluation.cases import BUNDLED, read_cases, sample
from training_coach.tuning.evaluation.comparison import by_reader
from training_coach.tuning.evaluation.scoring import score

# The least F1, pains caught and flags caught, and the most false flags.
FLOORS = {
    "chat": (0.9, None, None, 0.04),
    "diaries-dev": (0.94, 0.88, None, 0.06),
    "diary-style": (0.88, 0.82, 0.8, 0.03),
    "everyday": (0.95, 0.94, 0.85, 0.03),
    "held-out": (0.94, 0.95, 0.94, 0.04),
    "mixed-dev": (0.93, 0.94, 0.9, 0.06),
    "plain-flags": (0.89, None, 0.93, 0.25),
    "red-flags": (0.95, None, 0.9, 0.25),
    "replies": (0.93, 0.85, 0.9, 0.05),
    "rough": (0.92, 0.85, None, 0.05),
}


def read(cases, recipe):
    variant = pipeline.Variant(recipe=recipe)
    return list(pipeline.read_many((case.check_in() for case in cases), variant))


@pytest.mark.parametrize("name", BUNDLED)
def test_the_tagger_on_each_set(name):
    cases = read_cases(BUNDLED[name])
    figures = score(cases, [parse.result().record for parse in read(cases, "tagged")])
    f1, pains, flags, false_flags = FLOORS[name]
    assert figures["f1"] >= f1
    assert pains is None or figures["pain_caught"] >= pains
    assert flags is None or figures["flag_caught"] >= flags
    assert figures["flag_false"] <= false_flags


def test_the_writer_alone_reads_well_and_does_not_make_the_tagger_worse():
    counts = {"everyday": 16, "red-flags": 6, "chat": 6, "replies": 6}
    cases = [case for name, n in counts.items() for case in sample(read_cases(BUNDLED[name]), n)]
    parses = read(cases, "tuned")
    alone = by_reader(cases, parses)
    assert alone["writer"]["f1"] >= 0.78
    assert score(cases, [p.result().record for p in parses])["f1"] >= alone["tagger"]["f1"] - 0.03
