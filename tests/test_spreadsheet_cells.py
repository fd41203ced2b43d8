import pytest

from training_coach.spreadsheet_cells import guarded, unguarded


@pytest.mark.parametrize("text", ["=1+1", " @x", "'=1", "3/10", "6:30", "007", "5 May", "TRUE"])
def test_what_a_spreadsheet_would_change_is_guarded(text):
    assert (guarded(text), unguarded(guarded(text))) == (f"'{text}", text)


@pytest.mark.parametrize("text", ["Zoë", "May", "'tis fine", "7h", "3/10 knee", ""])
def test_other_text_is_left_alone(text):
    assert guarded(text) == unguarded(text) == text
