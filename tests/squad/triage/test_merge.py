import pytest

RUN = {"sport": "run", "status": "done", "date": "2026-03-20"}
HARD_RUN = RUN | {"duration_min": 40, "rpe": 6}
BOTH_NUMBERS = "{run ran} {time 40 min} at RPE {effort 6}"


@pytest.mark.parametrize(
    ("first", "second", "hours_later", "merged"),
    [
        ("{sleep 7h}, hrv {hrv 60}", "sorry, {sleep 6h}", 1, {"sleep_hours": 6, "hrv_ms": 60}),
        ("{ill fever}", "{well not ill} after all", 1, {"illness": False}),
        ("{pain knee} hurts", "{painless no pain}", 1, {"pain": []}),
        ("{painless no pain}", "{pain knee} hurts", 1, {"pain": [{"area": "knee"}]}),
        ("{pain knee} hurts", "{resolved knee} is fine", 1, {"resolved": [{"area": "knee"}]}),
        ("{resolved knee} is fine", "{pain knee} hurts", 1, {"pain": [{"area": "knee"}]}),
        ("{pain knee} hurts", "{pain hip} hurts", 1, {"pain": [{"area": "knee"}, {"area": "hip"}]}),
        (
            "{pain left knee} hurts",
            "{pain knee} hurts",
            1,
            {"pain": [{"area": "knee", "side": "left"}]},
        ),
        ("{run-planned run} {time 60 min}", "{run ran}", 9, {"sessions": [RUN]}),
        ("{run-missed run} skipped", "{run ran} after all", 9, {"sessions": [RUN]}),
        (
            "{run ran} {time 40 min}",
            "{run run} RPE {effort 6}",
            9,
            {"sessions": [RUN | {"duration_min": 40, "rpe": 6}]},
        ),
        (
            "{run ran} {time 40 min}",
            "{run ran} {time 50 min}",
            1,
            {"sessions": [RUN | {"duration_min": 50}]},
        ),
        (
            "{run ran} {time 40 min}",
            "{run ran} {time 50 min}",
            9,
            {"sessions": [RUN | {"duration_min": 40}, RUN | {"duration_min": 50}]},
        ),
        (BOTH_NUMBERS, BOTH_NUMBERS, 1, {"sessions": [HARD_RUN]}),
        (BOTH_NUMBERS, BOTH_NUMBERS, 9, {"sessions": [HARD_RUN] * 2}),
    ],
)
def test_the_later_word_stands(squad, first, second, hours_later, merged):
    squad.say("Ada", second, hour=7 + hours_later)
    squad.say("Ada", first, hour=7)
    assert squad.record() == merged


def test_a_session_added_by_hand_or_logged_in_a_row_is_one_of_its_own(squad, other_squad):
    squad.say("Ada", BOTH_NUMBERS)
    with squad.editing(squad.say("Ada", "and again", hour=8)) as entry:
        entry.correct({"sessions": [HARD_RUN]})
    other_squad.add("Date,Name,Session,Duration (min),RPE\n" + "2026-03-20,Ada,Run,40,6\n" * 2)
    assert squad.record() == other_squad.record() == {"sessions": [HARD_RUN] * 2}


def test_a_pasted_line_with_no_date_is_later_than_that_mornings_message(squad):
    squad.add("20/03/2026, 07:00 - Ada: slept 7h")
    squad.add("Ada: sorry, slept 5h")
    squad.read_as({"slept 7h": {"sleep_hours": 7}, "sorry, slept 5h": {"sleep_hours": 5}})
    assert squad.record() == {"sleep_hours": 5}
