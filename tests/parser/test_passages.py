from hypothesis import given
from hypothesis import strategies as st

from training_coach.models import Cell, Turn
from training_coach.parser.passages import TURN_CHARS, passages
from training_coach.parser.plain import PlainText


@given(st.text(max_size=200), st.integers(8, 60))
def test_passages_fit_and_lose_no_letter(text, size):
    plain = PlainText(text)
    found = passages(plain, most_bytes=size)
    assert all(len(one.body.encode()) <= size for one in found)
    assert all(plain.text.startswith(one.body, one.start) for one in found)
    read = "".join(one.body for one in found)
    assert list(filter(str.isalpha, read)) == list(filter(str.isalpha, plain.text))


def test_a_long_stretch_of_bare_numbers_is_not_given_to_a_model():
    first, last = passages(PlainText("1 " * 4900 + "knee hurts"))
    assert (first.start, last.body[-10:]) == (0, "knee hurts")


def test_only_the_ends_of_the_last_four_turns_are_read():
    context = [Turn(role="coach", text=f"{'word ' * 100}question {n}?") for n in range(6)]
    (passage,) = passages(PlainText("yes"), context)
    assert [turn.text[-2:] for turn in passage.turns] == ["2?", "3?", "4?", "5?"]
    assert all(len(turn.text) <= TURN_CHARS for turn in passage.turns)


def test_each_cell_is_a_reply_to_its_heading():
    row = "**Ill?**: no\nall good"
    cells = [Cell(heading="Ill?", start=10, end=12), Cell(heading="", start=13, end=21)]
    found = passages(PlainText(row), cells=cells)
    assert [one.text for one in found] == ["Coach: Ill?\nReply: no", "all good"]
