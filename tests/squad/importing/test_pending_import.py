from datetime import date

import pytest

from training_coach.importers import LIMITS
from training_coach.squad.importing.pending_import import (
    is_routine,
    make_draft,
    with_earlier_questions,
)

KNOWN = "02/03/2026, 07:00 - Ada: hi\n02/03/2026, 07:01 - Pat: hi Ada\n"


@pytest.fixture
def draft_of(squad):
    return lambda text: make_draft(squad.store, [("chat.txt", text)], LIMITS)


@pytest.mark.parametrize(
    ("text", "routine"),
    [
        (KNOWN + "03/03/2026, 07:00 - Ada: more", True),
        (KNOWN + "03/03/2026, 07:00 - Ben: I am new", True),
        ("20/03/2026, 07:00 - Ada: hi\n20/03/2026, 07:01 - Coach Pat: hi", False),
        ("20/03/2026, 07:00 - Zoe: hi", False),
        ("Date,Name,Stress\n2026-03-20,Ada,2", False),
    ],
)
def test_a_file_is_routine_once_all_its_questions_have_been_answered(
    squad, draft_of, text, routine
):
    assert not is_routine(squad.store, draft_of(text))
    squad.add(KNOWN, date_order="dmy", coach_names=["Pat"])
    assert is_routine(squad.store, draft_of(text)) == routine


def test_remembered_answers_are_offered_again(squad, draft_of):
    squad.add(KNOWN, date_order="dmy", coach_names=["Pat"])
    draft = with_earlier_questions(draft_of(KNOWN), LIMITS)
    assert [draft.answers[key] for key in draft.asked] == ["dmy"]
    assert draft.coaches == {"Ada": False, "Pat": True}


def test_the_usual_days_reach_back_to_the_last_import(squad, draft_of):
    first = "20/01/2026, 07:00 - Ada: one\n"
    longer = f"{first}25/01/2026, 07:00 - Ada: two\n20/03/2026, 07:00 - Ada: three"
    assert draft_of(longer).days[0] == date(2026, 2, 20)
    squad.add(first)
    assert draft_of(longer).left_out == 0
