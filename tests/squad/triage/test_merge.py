import pytest

RUN = {"sport": "run", "status": "done", "date": "2026-03-20"}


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
    ],
)
def test_the_later_word_stands(squad, first, second, hours_later, merged):
    squad.say("Ada", second, hour=7 + hours_later)
    squad.say("Ada", first, hour=7)
    assert squad.row().record == merged
