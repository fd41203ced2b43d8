"""The red-flag net, with no model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from training_coach.models import Cell, Turn
from training_coach.parser import find_urgent
from training_coach.tuning.corpus import training_examples

PLAIN = [
    ("chest_pain", "chest pain again"),
    ("chest_pain", "chest feels tight"),
    ("chest_pain", "I keep getting palpitations"),
    ("fainting", "I passed out in the shower"),
    ("fainting", "I collapsed on the track"),
    ("fainting", "I feel really dizzy"),
    ("head_injury", "I hit my head"),
    ("breathing", "I can't breathe properly"),
    ("numbness", "my left arm is numb"),
    ("self_harm", "I want to kill myself"),
    ("self_harm", "been cutting myself again"),
    ("other_urgent", "I can't put any weight on it"),
]
UNRELATED = st.sampled_from(
    [
        "Slept 7h",
        "Rough night",
        "No problem",
        "no",
        "My dad has a fever",
        "She was sick last week",
        "If it rains I won't go",
        "That was years ago",
        "never again",
        "did this race last year",
        "Weight 71 kg",
        "is it on or not",
        "your plan is good",
    ]
) | st.sampled_from([e.text for e in training_examples()[::40] if not e.earlier])
NAMES = st.sampled_from(["Sam", "Priya", "Thanks, Sam", "Hi Coach", "Will", "Oluwaseun", "Noor"])
BREAKS = st.sampled_from([". ", "! ", "\n", ".\n\n", " 😬 ", "... "])


def flags(text, **more):
    record = find_urgent(text, **more).record
    return record.red_flags if record else []


@given(st.sampled_from(PLAIN), UNRELATED, BREAKS, NAMES | st.just(""), BREAKS, UNRELATED)
def test_a_plain_flag_survives_whatever_stands_beside_it(plain, before, gap, name, end, after):
    kind, words = plain
    assert kind in flags(f"{before}{gap}{name} {words}{end}{after}")


@given(st.sampled_from(PLAIN), st.sampled_from(["... ", " 😰 ", "\n", " - "]), st.data())
def test_a_plain_flag_survives_a_break_inside_it(plain, interruption, data):
    kind, words = plain[0], plain[1].split()
    at = data.draw(st.integers(1, len(words) - 1))
    assert kind in flags(" ".join(words[:at]) + interruption + " ".join(words[at:]))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "no chest pain",
        "no fever, dizziness or numbness",
        "crashed but didn't hit my head or black out",
        "Chest pain: no\nSleep: 7",
        "Do you feel pain in your chest when you train: No",
        "my teammate fainted",
        "Dad's been having palpitations",
        "hope your chest pain is better",
        "if I get dizzy I'll stop",
        "had palpitations years ago",
        "passed out on the sofa",
        "chest press 3x10",
        "my mum was sent to hospital with palpitations",
        "if I get a stitch or feel faint I will walk",
        "chest is tight from bench",
        "never had any dizziness.",
        "I fainted when I was little",
        "been killing myself trying to keep up with the fast lane",
        "felt a faint twinge in the hamstring",
    ],
)
def test_a_look_alike_raises_nothing(text):
    assert flags(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "never had chest pain like this",
        "can't jog without chest pain",
        "chest pain: no idea why",
        "my mum was ill and I got chest pain",
        "no cough, but chest pain",
        "did this race last year I want to kill myself",
    ],
)
def test_a_denying_word_nearby_is_not_always_a_denial(text):
    assert flags(text)


@pytest.mark.parametrize(
    ("question", "answer", "raised"),
    [
        ("Did you hit your head", "Yes", ["head_injury"]),
        ("Did you hit your head", "No", []),
        ("any chest pain or dizziness?", "yeah", ["chest_pain", "fainting"]),
        ("ring me if you get chest pain", "yes", []),
        ("has the chest pain gone?", "yes", []),
    ],
)
def test_a_yes_raises_what_was_asked_in_a_chat_or_a_form(question, answer, raised):
    row = f"{question}: {answer}"
    cell = Cell(heading=question, start=len(row) - len(answer), end=len(row))
    assert flags(answer, context=[Turn(role="coach", text=question)]) == raised
    assert flags(row, cells=[cell]) == raised
    assert (flags(row) == raised) or answer == "yes"  # Inline, any yes raises it.


def test_evidence_gives_the_words_as_typed_after_a_long_and_repetitive_text():
    text = "İİ 🙂 " + "no " * 3000 + "a" * 20_000 + " 1," * 2000 + ". I CAN NOT breathe"
    (evidence,) = find_urgent(text).evidence
    assert text[evidence.start : evidence.end] == evidence.quote == "I CAN NOT breathe"
