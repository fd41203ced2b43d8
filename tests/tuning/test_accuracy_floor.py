"""A worse adapter cannot land. The floors lie a little under what the bundled one scores."""

from datetime import date

import pytest

from training_coach import pipeline
from training_coach.parser.assembly import assemble_whole
from training_coach.tuning.evaluation.cases import BUNDLED, read_cases, sample
from training_coach.tuning.evaluation.scoring import score

CASES = sample(read_cases(BUNDLED["everyday"]), 25) + sample(read_cases(BUNDLED["red-flags"]), 8)


@pytest.fixture(scope="module")
def results():
    return list(pipeline.parse_many((pipeline.CheckIn(c.text) for c in CASES), pipeline.Variant()))


def test_the_parser_as_a_whole(results):
    figures = score(CASES, [result.record for result in results])
    assert figures["f1"] >= 0.93
    assert figures["pain_caught"] >= 0.92
    assert figures["flag_caught"] >= 0.92


def test_the_model_without_the_cues_that_would_hide_its_faults(results):
    alone = [
        assemble_whole(case.text, result.model_output, "metric", date.today(), with_cues=False)
        for case, result in zip(CASES, results, strict=True)
    ]
    assert score(CASES, [result.record for result in alone])["f1"] >= 0.9
