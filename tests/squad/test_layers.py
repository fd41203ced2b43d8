import pytest

from training_coach.models import ParsedCheckIn
from training_coach.squad.layers import with_form
from training_coach.squad.triage.trends import trends

KNEE, HIP = {"area": "knee", "side": "left"}, {"area": "hip"}
SEVEN = {"score": 7, "severity": "severe"}
RATED = {"area": "other"} | SEVEN
RUN = {"sport": "run", "status": "done"}


@pytest.mark.parametrize(
    ("field", "words", "column", "joined"),
    [
        ("pain", [KNEE], [RATED], [KNEE | SEVEN]),
        (
            "pain",
            [HIP | {"score": 2}, KNEE | {"score": 6}],
            [RATED],
            [HIP | {"score": 2}, KNEE | SEVEN],
        ),
        ("pain", [KNEE], [HIP | SEVEN], [KNEE, HIP | SEVEN]),
        ("pain", [KNEE], [], [KNEE]),
        ("pain", [], [RATED], [RATED]),
        ("illness", True, False, True),
        (
            "sessions",
            [RUN | {"distance_km": 9}],
            [RUN | {"rpe": 7}],
            [RUN | {"distance_km": 9, "rpe": 7}],
        ),
        ("sessions", [RUN | {"status": "planned"}], [RUN], [RUN, RUN | {"status": "planned"}]),
    ],
)
def test_a_column_and_the_words_beside_it_tell_one_story(field, words, column, joined):
    record = with_form(ParsedCheckIn(**{field: words}), ParsedCheckIn(**{field: column}))
    assert record.model_dump() == {field: joined}


def test_a_forms_pain_number_and_its_words_are_one_pain_on_the_list(squad):
    squad.add(
        "Date,Name,Pain (0-10),Notes\n2026-03-20,Ada,7,left knee hurts\n",
        scales=["Pain (0-10)=0-10,low-is-best"],
    )
    squad.read_as({"left knee hurts": {"pain": [KNEE]}})
    assert squad.reasons() == ["Pain: left knee, new today, 7/10"]


def test_a_training_log_gives_its_load(squad):
    squad.add_file("form-training-log.csv")
    squad.read_as({})
    (week,) = trends(squad.store, squad.athlete("Pia").id, squad.today, squad.today).weeks.values()
    assert (week.sessions, week.load) == (3, 1140)


def test_a_no_in_the_injury_column_closes_the_pain_and_a_yes_opens_one(squad):
    squad.add_file("form-injury-question.csv")
    answers = {"right knee hurts": [{"area": "knee"}], "No": [], "Yes": [{"area": "other"}]}
    cells = {entry.words: entry.words[entry.cells[0].start :] for entry in squad.entries()}
    squad.read_as({words: {"pain": answers[cell]} for words, cell in cells.items()})
    assert [(row.athlete.name, row.status) for row in squad.rows()] == [
        ("Dot", "pain"),
        ("Cal", "fine"),
    ]
