import pytest

from training_coach.parser.cues import levels
from training_coach.parser.facts import Fact


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Slept like a log", "rested"),
        ("didn't sleep great", "restless"),
        ("didnt sleep too well", "restless"),
        ("sleep wasn't bad", "fair"),
        ("6 hours of broken sleep", "restless"),
        ("slept 7h, badly", "restless"),
        ("Sleep: 7\nQuality: poor", "restless"),
        ("sleep good energy low mood ok", "rested tired neutral"),
        ("good sleep low energy high stress", "rested tired stressed"),
        ("Energy: 8/10\nStress: 2/5\nMood: 5", "fresh calm neutral"),
        ("fatigue 8/10", "tired"),
        ("Energy (1-5): 4", "fresh"),
        ("not exactly fresh", "tired"),
        ("not tired at all", "fresh"),
        ("absolutely knackerd", "tired"),
        ("exausted and fed up", "tired down"),
        ("feeling pretty flat today", "tired"),
        ("I feel alright", "okay"),
        ("don't feel great", "tired"),
        ("a bit stressed", "tense"),
        ("not stressed", "calm"),
        ("didn't get much sleep", "restless"),
        ("sleep wasn't the greatest", "restless"),
        ("energy just wasn't there", "tired"),
        ("hard to get motivated", "down"),
        ("squat 100x5, felt good", ""),
        ("stress is through the roof", "stressed"),
        ("can't be arsed", "down"),
        ("well chuffed", "happy"),
        ("not in a good mood", "down"),
        ("legs are tired", ""),
        ("tired legs", ""),
        ("squats felt strong", ""),
        ("the run felt great", ""),
        ("knee feels fine", ""),
        ("Happy birthday coach, cheers", ""),
        ("good night", ""),
        ("really busy at work", ""),
        ("slept 4 hours", ""),
        ("sleep: 8", ""),
        ("my wife is exhausted", ""),
        ("if I'm tired I'll stop", ""),
        ("need a good sleep", ""),
        ("low back is tight", ""),
        ("a bit of stress fracture history", ""),
        ("", ""),
    ],
)
def test_finds_the_levels_that_are_stated(text, tags):
    facts = levels.find(text)
    assert [fact.tag for fact in facts] == tags.split()
    assert all(text[fact.start : fact.end] == fact.quote for fact in facts)
    assert set(tags.split()) <= levels.possible_tags(text)


def test_a_rating_is_quoted_with_its_name():
    assert [fact.quote for fact in levels.find("Today energy's 7/10.")] == ["energy's 7/10"]


def test_offers_no_level_for_a_list_of_lifts():
    assert levels.possible_tags("squat 3x5 at 100kg") == set()


@pytest.mark.parametrize(
    ("text", "tag", "quote", "plausible"),
    [
        ("engine wouldn't start today", "tired", "engine wouldn't start", True),
        ("loved being back", "happy", "loved being back", True),
        ("ran round the lake", "happy", "the lake", False),
        ("slept 5 hours", "restless", "slept 5 hours", False),
        ("didn't sleep well", "rested", "sleep well", False),
        ("heavy legs", "tired", "heavy legs", False),
        ("bench felt good", "fresh", "felt good", False),
        ("my son is grumpy", "down", "grumpy", False),
    ],
)
def test_judges_what_the_model_found(text, tag, quote, plausible):
    start = text.index(quote)
    assert levels.is_plausible(text, Fact(tag, quote, start, start + len(quote))) is plausible
