import pytest

from training_coach.parser.cues import sessions
from training_coach.parser.facts import Fact


def read(text):
    return "; ".join(
        " ".join([fact.tag, *(f"{detail.tag}={detail.quote}" for detail in fact.details)])
        for fact in sessions.find(text)
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ran 9km in 48 min, RPE 6", "run distance=9km time=48 min effort=6"),
        ("50 min easy spin", "ride time=50 min"),
        ("an hour on the turbo", "ride time=an hour"),
        ("swam 1800 this morning", "swim distance=1800"),
        ("Erg 6000m", "row distance=6000m"),
        ("treadmill 25 mins", "run time=25 mins"),
        ("treadmill walk 25 mins", "walk time=25 mins"),
        ("intervals on the bike today", "ride"),
        ("glutes sore from yesterday's gym", "strength"),
        ("netball match last night", "team"),
        ("Bouldering for two hours", "other time=two hours"),
        ("skipped the swim", "swim-missed"),
        ("yoga was cancelled", "mobility-missed"),
        ("supposed to ride 60k but the roads were icy", "ride-missed"),
        ("cut my run short at 4km", "run-partial distance=4km"),
        ("had to stop the ride after 20 min", "ride-partial time=20 min"),
        ("meant to run 16k, stopped after 9k", "run-partial distance=9k"),
        ("meant to run 16k, stopped early", "run-partial"),
        ("12k run tomorrow", "run-planned distance=12k"),
        ("Tomorrow: swim, then pilates", "swim-planned; mobility-planned"),
        ("Mon run 6k\nTue gym 45 min", "run distance=6k; strength time=45 min"),
        ("Lovely ride today. The ride was 70km.", "ride distance=70km"),
        ("ran 11k, sorry 12k", "run distance=12k"),
        ("ran 8k at 5:20/km", "run distance=8k"),
        ("track today, 6x800m", "run"),
        ("ran today, slept 7 hours", "run"),
        ("gym today, got 40 min free", "strength"),
        ("7 miles at 8:50 pace", "run distance=7 miles"),
        ("12,000m, r18-20, 2:14 split", "row distance=12,000m"),
        ("ran the bridges 6.3 miles", "run distance=6.3 miles"),
        ("8.2 km, 44:10. Windy run.", "run distance=8.2 km time=44:10"),
        ("squash for 45 mins last night", "other time=45 mins"),
        ("noticed it 3 miles in to the run", "run"),
        ("first run in two weeks", "run"),
        ("moved the long run to Sunday", "run-planned"),
        ("Bad run. Too hot. No water. Cut it short.", "run-partial"),
        ("walked to work, yoga in the evening", "walk; mobility"),
    ],
)
def test_sessions_are_read(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "running late today",
        "did the school run",
        "three nights in a row",
        "barbell row 3x8",
        "can barely walk",
        "my wife ran 10k",
        "should I swim tomorrow?",
        "watched the rugby yesterday",
        "new running shoes came today",
        "the room was spinning",
        "got 3 miles in",
        "40 miles this week at 8:50 pace",
        "the marathon is in 5 weeks",
        "squat, bench, row",
        "running the same program again",
    ],
)
def test_other_senses_are_no_session(text):
    assert read(text) == ""


@pytest.mark.parametrize(
    ("text", "tag", "quote", "expected"),
    [
        ("busy at the office", "run", "office", False),
        ("skipped my run", "run", "run", False),
        ("ran 5k", "run-missed", "ran", False),
        ("a plod round the lanes", "run", "plod", True),
        ("tredmill 20 min", "run", "tredmill", True),
    ],
)
def test_the_models_sessions_are_checked(text, tag, quote, expected):
    start = text.index(quote)
    assert sessions.is_plausible(text, Fact(tag, quote, start, start + len(quote))) is expected


def test_only_sports_in_the_text_are_offered():
    assert sessions.possible_tags("slept well") == set()
    assert sessions.possible_tags("good swim") == {"swim", "swim-planned"}
