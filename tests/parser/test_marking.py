"""A coach's correction as a training example."""

import pytest

from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn, ParseResult, Turn
from training_coach.parser.marking import corrected_example
from training_coach.parser.markup import write_example


def marked(text, answer, right, context=()):
    reading, record = ParseResult(model_output=answer), ParsedCheckIn.model_validate(right)
    return write_example(corrected_example(text, context, reading, record, "metric"))


def test_a_missed_judgement_goes_to_the_one_clause_that_is_left():
    right = {"sleep_hours": 7, "illness": True}
    assert marked("7h, got the lurgy", '["sleep 7h"]', right) == "{sleep 7h}, {ill got the lurgy}"


def test_a_judgement_that_could_be_in_several_clauses_is_not_guessed():
    with pytest.raises(InputError, match="Illness"):
        marked("bus was late, got the lurgy", "[]", {"illness": True})


def test_a_reply_is_marked_with_its_question():
    right, asked = {"resolved": [{"area": "hip"}]}, [Turn(role="coach", text="the hip?")]
    assert marked("grand", '["pain hip"]', right, asked) == "coach: the {resolved hip}? ⇒ grand"
