import pytest

from training_coach.parser.cues import numbers
from training_coach.parser.facts import Fact


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Slept about 7.5 hours, legs fine", ["sleep 7.5 hours"]),
        ("six hours of broken sleep", ["sleep six hours"]),
        ("Sleep: 8\nRHR: 51\nHRV: 70", ["sleep 8", "pulse 51", "hrv 70"]),
        ("slept 7h, actually more like 6", ["sleep 6"]),
        ("Slept 8 hours. Sorry, make that 7.", ["sleep 7"]),
        ("I usually sleep 8 hours", []),
        ("Slept 6h and had a 30 min nap", ["sleep 6h"]),
        ("Is 9 hours of sleep too much for a runner?", []),
        ("My son slept 11 hours", []),
        ("Bed at 22:30, up at 6:15", ["bed 22:30", "wake 6:15"]),
        ("slept from 11pm to 6am", ["bed 11pm", "wake 6am"]),
        ("I didn't sleep at all", ["sleepless didn't sleep at all"]),
        ("almost no sleep.", []),
        ("resting heart rate was 55, normally 48", ["pulse 55"]),
        ("47 rhr, 80 hrv", ["pulse 47", "hrv 80"]),
        ("Easy run, heart rate 128", []),
        ("Weighed in at 81.3 kg", ["weight 81.3 kg"]),
        ("I'm 12st 4 now", ["weight 12st 4"]),
        ("Goal weight 70 kg", []),
        ("Squat 3x5, 100kg", []),
        ("45 min today", ["free 45 min"]),
        ("I can spare half an hour", ["free half an hour"]),
        ("Ran 45 min today", []),
        ("I have a 2 hour meeting today", []),
        ("I'll have 2 hours tomorrow", []),
        ("Woke up with a sore throat", ["ill sore throat"]),
        ("Got a cough but no fever", ["ill cough"]),
        ("My cold is gone", ["well My cold"]),
        ("Any illness? No", ["well illness"]),
        ("Priya is down with flu", []),
        ("What a cold morning", []),
        ("I'm sick of the treadmill", []),
        ("hay fever again", []),
        ("Rest day today", ["rest Rest day"]),
        ("Rest day tomorrow", []),
        ("Feeling a bit off today", []),
    ],
)
def test_finds_only_what_is_plainly_said(text, expected):
    assert [f"{fact.tag} {fact.quote}" for fact in numbers.find(text)] == expected


@pytest.mark.parametrize(
    ("text", "tag", "quote", "expected"),
    [
        ("Dragging after 5 hours", "sleep", "5 hours", True),
        ("Took a 2 hour nap", "sleep", "2 hour", False),
        ("Rode for 90 min", "free", "90 min", False),
        ("bench 80kg", "weight", "80kg", False),
        ("Throat full of phlegm", "ill", "Throat full of phlegm", True),
        ("Legs are heavy", "ill", "heavy", False),
    ],
)
def test_checks_the_models_facts(text, tag, quote, expected):
    start = text.index(quote)
    assert numbers.is_plausible(text, Fact(tag, quote, start, start + len(quote))) is expected


def test_offers_only_tags_that_the_text_could_state():
    assert numbers.possible_tags("Thanks, see you soon") == set()
    assert "hrv" in numbers.possible_tags("hrv 60")
