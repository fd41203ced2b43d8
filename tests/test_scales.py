import pytest

from training_coach import scales


@pytest.mark.parametrize(
    ("rated", "value", "out_of", "level"),
    [
        ("energy", 4, 10, "low"),
        ("energy", 5, 10, "moderate"),
        ("energy", 7, 10, "high"),
        ("stress", 2, 5, "low"),
        ("stress", 4, 5, "high"),
        ("fatigue", 8, 10, "low"),
        ("mood", 3, 5, "neutral"),
    ],
)
def test_a_rating_gives_a_level(rated, value, out_of, level):
    assert scales.level(rated, value, out_of) == level


def test_a_turned_scale_gives_the_other_end():
    assert scales.level("sleep_quality", 1, 7, turned=True) == "good"
    assert scales.level("fatigue", 5, 5, turned=True) == "high"


def test_a_score_gives_a_severity():
    assert [scales.severity(score) for score in (3, 6, 6.5)] == ["mild", "moderate", "severe"]
    assert scales.severity(4, 5) == "severe"
