import pytest

from training_coach.parser.facts import Fact
from training_coach.parser.readers.spans import on_the_words


@pytest.mark.parametrize(
    ("tag", "marked", "quote"),
    [
        ("pain", "sore ham[string], ouch", "hamstring"),
        ("unspecified", "1[4k] steady", "14k"),
        ("sleep", "slept [6]h30 or so", "6h30"),
        ("sets", "chins 9,[7],6", "9,7,6"),
        ("sets", "squat [100x5],110x3", "100x5"),
        ("sets", "squat [60x8],70x6", "60x8"),
        ("pulse", "no [number] here", None),
    ],
)
def test_a_mark_grows_to_its_whole_word_or_quantity(tag, marked, quote):
    text = marked.replace("[", "").replace("]", "")
    placed = on_the_words(Fact(tag, "", marked.index("["), marked.index("]") - 1, 1), text)
    assert (placed and placed.quote) == quote
