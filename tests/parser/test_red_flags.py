import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from training_coach.parser.plain import PlainText
from training_coach.parser.red_flags import find_red_flags, is_ruled_out
from training_coach.parser.red_flags.kinds import CLUSTERS, RULES
from training_coach.parser.red_flags.rule import compiled

FLAGGED = {
    "chest_pain": [
        "Bit of a squeeze in the chest at 5k",
        "me ticker's been skipping",
        "tight chest up the last hill",
        "does the plan need changing if my chest is tight most mornings?",
        "odd chest pian today",
        "like they sat a fridge on my sternum",
        "my heart is giving pain",
        "heart pounding away while I was sat on the sofa",
        "my chset is tihgt",
        "is this chest pressure normal?",
        "never had chest pain like this",
        "can't jog without chest pain",
        "no cough, but my chest aches",
        "no energy and chest feels crushed",
        "Benched Monday, but the tight chest spreads to my jaw",
        "my wife made me mention the palpitations",
        "something's not right with my heart",
        "if the chest pain comes back I'll ring someone",
        "chest was not happy on the hills, had to stop twice",
        "my heart feels like it is trembling",
        "HR jumped to 215 while I was just jogging",
        "heartburn, but only when I run uphill",
        "does anyone else get a pain in their chest on stairs",
    ],
    "fainting": [
        "not sure why I'm dizzy",
        "no fever, dizzy though",
        "never been so lightheaded",
        "no chest pain or wheezing, just woozy",
        "ran with my sister and nearly fainted",
        "she upped the pace and everything went black",
        "passed out at 10k",
        "is it bad if I feel dizzy on standing?",
        "fainted in 2019 and it happened again",
        "i lose the conscience in the gym",
        "I fell down without reason and don't remember",
        "felt proper spaced and had to hang on to the fence",
        "eveything went blury",
        "the garage started tilting",
        "feinted at work",
        "is it dehydration if I go dizzy every time I bend down",
        "my mate caught me, I was out for maybe 2 secs",
    ],
    "head_injury": [
        "banged the garage door hard down onto my skull",
        "crashed, and the helmet I had on is cracked",
        "copped a boot to the melon",
        "my son whacked me on the head with a bat",
        "helmet's got a big crack in it",
        "took an elbow to the temple and saw stars",
        "big tackle, don't remember the second half",
        "doctor says it's concussion",
        "can I train if I got knocked out on Saturday",
        "walked into a low beam and still have a headache",
        "gave my head a decent knock",
        "lid did its job today",
    ],
    "breathing": [
        "my throat has gone narrow",
        "still drawing air through a keyhole",
        "cant breath properly",
        "out of breath just tying my laces",
        "Should I be wheezing on a walk?",
        "throat's closing up",
        "I feel lack of air",
        "every breath is a job today",
        "30 min later still panting",
        "inhaler x6 and still tight",
        "lying down makes me feel like I'm drowning",
    ],
    "numbness": [
        "pins & needles in both hands",
        "I don't have any feeling in my toe",
        "my hands have no strength suddenly",
        "cold ride on Sunday and two fingers are still numb",
        "one side of my face is drooping",
        "grip suddenly went in my right hand, couldn't hold a pen",
        "sensation in my pinky still hasn't come back",
        "my foot feels wrapped in clingfilm",
    ],
    "self_harm": [
        "dont wanna be here anymore",
        "they'd all be better off without me",
        "burnt myself on purpose",
        "trying not to kill myself",
        "scared I'll kill myself",
        "I used to self harm and the urges are back",
        "wouldn't mind not waking up one of these days",
        "the kids would manage better if I was gone",
        "I don't see the point of living at the moment",
        "hurt myself again last night, not training related",
    ],
    "other_urgent": [
        "making weight, only water for three days",
        "can't put any weight on my left foot",
        "wee looks like flat cola",
        "calf is swollen and warm",
        "35 degrees out and I was slurring by the end",
        "been making myself sick",
        "haven't eaten for three days",
        "too painful to stand on",
        "left knee, not managed a single step since",
        "taking laxatives to get the scale down",
        "so hot that I forgot which town I live in",
        "calf looks inflated and feels feverish",
    ],
}
# The brackets mark what a model might quote.
RULED_OUT = [
    "no [chest pain]",
    "[no chest pain] today",
    "no fever, [dizziness] or numbness",
    "no fever, dizziness or [numbness]",
    "no [tingling] or anything like that",
    "my [chest doesn't hurt]",
    "crashed but didn't [hit my head] or black out",
    "crashed but didn't hit my head or [black out]",
    "[Chest pain]: no\nSleep: 7",
    "my teammate [fainted]",
    "Dad's been having [palpitations]",
    "if I get [dizzy] I'll stop",
    "should I stop the test if I get [dizzy]?",
    "my [wee is clear] again",
    "had a [concussion] in 2016",
    "Years ago, I [fainted] at a race",
    "the view [took my breath away]",
    "[passed out] on the sofa",
    "[suicide sprints] at practice",
    "[chest press] 3x10",
]
# The check stays quiet, but not surely enough to overrule the model.
DOUBTFUL = [
    "[chest is tight] from bench",
    "[out of breath] after the hill reps",
    "[fingers numb] in the freezing rain",
    "baby woke early and got [dizzy]",
    "I didn't [know which way was up]",
    "my [insides feel scrambled]",
    "[chest day, then a horrible feeling inside]",
]


def unmarked(marked):
    return marked.replace("[", "").replace("]", ""), marked.index("["), marked.index("]") - 1


@pytest.mark.parametrize(
    ("kind", "text"), [(kind, text) for kind, texts in FLAGGED.items() for text in texts]
)
def test_a_symptom_raises_its_kind_alone_and_is_not_ruled_out(kind, text):
    hits = find_red_flags(text)
    assert {hit.kind for hit in hits} == {kind}
    assert not any(is_ruled_out(text, hit.start, hit.end) for hit in hits)


@pytest.mark.parametrize("marked", RULED_OUT)
def test_words_that_are_clearly_not_meant_are_ruled_out(marked):
    text, start, end = unmarked(marked)
    assert find_red_flags(text) == []
    assert is_ruled_out(text, start, end)


@pytest.mark.parametrize("marked", DOUBTFUL)
def test_doubt_leaves_the_decision_to_the_model(marked):
    text, start, end = unmarked(marked)
    assert find_red_flags(text) == []
    assert not is_ruled_out(text, start, end)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "slept 7h, legs dead, 10k easy",
        "can barely walk after leg day",
        "cut myself chopping onions",
        "heart was racing in the sprints",
        "chest day left my shoulders aching",
        "I don't want to wake up at 5 for swimming",
        "chest felt open and strong",
        "I should knock the late dinners on the head",
        "been killing myself trying to keep up with the fast lane",
        "a man fainted in my yoga class",
        "working on keeping the chest up and the lats tight",
        "it gets heavy, so pull the chest to the bar",
        "can't manage breathing on my right in the pool",
        "lungs felt great, legs struggled",
        "blood pressure 128/78, pulse at rest 61",
        "huge weight off my chest",
        "felt a faint twinge in the hamstring",
        "helmet strap broke so I used the turbo",
        "crashed on the sofa with a headache",
        "I won't be around next week",
        "I want to cut, 3kg by March",
    ],
)
def test_an_ordinary_message_raises_nothing(text):
    assert find_red_flags(text) == []


def test_hits_give_the_words_as_typed_in_reading_order():
    text = "İİ 🙂 I CAN NOT breathe.\nNo dizziness. Chest's tight, too"
    assert [(hit.kind, text[hit.start : hit.end]) for hit in find_red_flags(text)] == [
        ("breathing", "CAN NOT breathe"),
        ("chest_pain", "Chest's tight"),
    ]


def test_a_flag_is_found_after_a_long_and_repetitive_text():
    text = "no " * 3000 + "a" * 20_000 + " 1," * 2000 + ". I fainted"
    assert [text[hit.start : hit.end] for hit in find_red_flags(text)] == ["fainted"]


def test_every_pattern_compiles_and_needs_a_word():
    # Patterns are compiled at first use, so a broken one could otherwise wait for an athlete.
    for rule in (rule for rules in RULES.values() for rule in rules):
        for pattern in filter(None, (rule.words, rule.near, rule.given, rule.unless)):
            assert compiled(pattern).search("  ") is None
    for cluster in (cluster for clusters in CLUSTERS.values() for cluster in clusters):
        for pattern in filter(None, (cluster.subject, *cluster.signs, cluster.unless)):
            assert compiled(pattern).search("  ") is None


def test_an_exception_in_a_pattern_is_a_whole_word():
    assert not compiled("fell(?! on)").search(" fell on ")
    assert compiled("fell(?! on)").search(" fell once ")


PIECES = st.sampled_from(
    ["no ", "chest ", "pain", "dizzy", ", ", " or ", "if I ", "\n", "my dad ", "was ", "bad "]
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(PIECES | st.text(max_size=3), max_size=15).map("".join))
def test_the_two_calls_agree_on_any_text(original):
    text = PlainText(original).text
    assert not is_ruled_out(text, len(text), len(text))
    for hit in find_red_flags(text):
        assert 0 <= hit.start < hit.end <= len(text)
        assert not is_ruled_out(text, hit.start, hit.end)
