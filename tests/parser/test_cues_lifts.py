import pytest

from training_coach.parser.cues import lifts
from training_coach.parser.facts import Fact


def read(text):
    return "; ".join(
        f"{fact.quote}: {' | '.join(scheme.quote for scheme in fact.details)}"
        for fact in lifts.find(text)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("squat 3x5 @ 100", "squat: 3x5 @ 100"),
        ("Incline db press 4x8 at 26kg", "Incline db press: 4x8 at 26kg"),
        ("bench 80x5, 85x3", "bench: 80x5 | 85x3"),
        ("RDL 225x8x3", "RDL: 225x8x3"),
        ("squat 3x5 bench 3x8", "squat: 3x5; bench: 3x8"),
        ("3x12 walking lunges", "walking lunges: 3x12"),
        ("did four sets of six pull-ups", "pull-ups: four sets of six"),
        ("150kg deadlift, went up for 2", "deadlift: 150kg | for 2"),
        ("snatch 70/1, 74/1", "snatch: 70/1 | 74/1"),
        ("Jefferson hinge 3x8 @ 20kg", "Jefferson hinge: 3x8 @ 20kg"),
        ("ohp 3x5 at 40, sorry 3x5 at 42.5", "ohp: 3x5 at 42.5"),
        ("bench 90x3, old best was 85x3", "bench: 90x3"),
        (
            "| Lift | Weight (lbs) | Sets | Reps |\n|-|-|-|-|\n| Squat | 225 | 3 | 5 |",
            "Squat: with 225lb 3 sets 5 reps",
        ),
        (
            "| Lift | kg | Set 1 | Set 2 |\n| Bench | 60 | 8 | 7 |",
            "Bench: with 60kg 8 reps | with 60kg 7 reps",
        ),
        ("| Squat | 3 | 5 | 100 |", "Squat: 3 sets 5 reps with 100"),
        ("Squat\nSets: 3\nReps: 5\nWeight: 100kg", "Squat: 3 sets 5 reps with 100kg"),
        ("squat 185x5, x4", "squat: 185x5 | 185 for 4"),
        ("did 50 push ups", "push ups: 50 reps"),
        ("3x5 squats @ 100kg, 3x8 bench @ 70kg", "squats: 3x5 | @ 100kg; bench: 3x8 | @ 70kg"),
        ("close grip 175x6x4", "close grip: 175x6x4"),
    ],
)
def test_lifts_are_read(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "goal is to squat 140kg",
        "bench 5x5 tomorrow",
        "next week: squat 3x3, bench 3x3",
        "my brother benched 120x3",
        "track 8x400",
        "row 4x500",
        "BP 124/80",
        "some squats and curls",
        "bench 5/3/1",
        "plan for Friday is squats 5x5",
    ],
)
def test_no_lift_was_done(text):
    assert read(text) == ""


def test_the_models_lift_needs_a_name_and_a_scheme():
    assert not lifts.is_plausible("squats", Fact("lift", "squats", 0, 6))
    for name, expected in (("squat", True), ("today", False)):
        fact = Fact("lift", name, 0, 5, details=[Fact("sets", "3x5", 6, 9)])
        assert lifts.is_plausible(f"{name} 3x5", fact) is expected


def test_a_lift_is_offered_only_beside_numbers():
    assert lifts.possible_tags("squat 3x5") == {"lift"}
    assert lifts.possible_tags("slept well") == set()
