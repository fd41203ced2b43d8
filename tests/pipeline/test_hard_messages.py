"""Kinds of message that are easily misread, on the real models. None of them is trained on."""

import pytest

import training_coach

pytestmark = pytest.mark.parametrize("recipe", ["tagged", "tuned"])


def done(sport, **numbers):
    return {"sessions": [{"sport": sport, "status": "done", **numbers}]}


def read(text, recipe):
    result = training_coach.parse(text, recipe=recipe)
    record = result.record.model_dump(mode="json")
    for session in record.get("sessions", []):
        session.pop("date", None)
    return record, result


RECORDS = {
    "Slept 7h. I passed out in the shower": {"sleep_hours": 7, "red_flags": ["fainting"]},
    "Weight 71 kg. Been cutting myself again.": {"bodyweight_kg": 71, "red_flags": ["self_harm"]},
    "Thanks, Sam chest pain again": {"red_flags": ["chest_pain"]},
    "Did you hit your head: Yes": {"red_flags": ["head_injury"]},
    "Do you feel pain in your chest when you train: No": {},
    "I've got a cold": {"illness": True},
    "Getting over a virus": {"illness": True},
    "get well soon Hannah, that fever sounds awful": {},
    "second run of the day done, 30 min RPE 4": done("run", duration_min=30, rpe=4),
    "Hi Coach ran 10k in 50 min": done("run", distance_km=10, duration_min=50),
    '"rode 40 km, RPE 6"': done("ride", distance_km=40, rpe=6),
    "This morning I went for a\nrun of 8 km by the canal": done("run", distance_km=8),
    "Session length: 48 minutes\nSwam in the slow lane": done("swim", duration_min=48),
    "Erg 2x(1500m+1000m+500m)+2000m, 33:10 total": done("row", duration_min=33.17),
    "Curl 30 lbs x15 x15 x12": {
        "lifts": [{"exercise": "Curl", "reps": reps, "load_kg": 13.61} for reps in (15, 15, 12)]
    },
    "Squat:\n70 8r\n80 5r": {
        "lifts": [
            {"exercise": "Squat", "reps": 8, "load_kg": 70},
            {"exercise": "Squat", "reps": 5, "load_kg": 80},
        ]
    },
}


@pytest.mark.parametrize("text", RECORDS)
def test_the_whole_record(text, recipe):
    assert read(text, recipe)[0] == RECORDS[text]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("no running for 3 weeks, bike is ok", "away"),
        ("physio says no running for 3 weeks, bike is ok", "medical"),
    ],
)
def test_a_ban_is_a_note_and_no_session(text, topic, recipe):
    record, _ = read(text, recipe)
    assert (list(record), [note["topic"] for note in record["notes"]]) == (["notes"], [topic])


def test_a_row_among_lifts_is_a_lift(recipe):
    record, _ = read("Bench 3 x 5 x 185\nRow 4 x 6 x 135\nCurl 3 x 12 x 40", recipe)
    assert [lift["exercise"] for lift in record["lifts"]] == ["Bench", "Row", "Curl"]
    assert "sessions" not in record


def test_an_impossible_pace_is_warned_of(recipe):
    _, result = read("Ran 10 km in 4 min", recipe)
    assert [(p.level, p.field[:11]) for p in result.problems] == [("warning", "sessions[0]")]


def test_a_pace_and_a_sessions_pulse_are_no_problem(recipe):
    record, result = read("12k easy @ 5:20/km, avg hr 141", recipe)
    assert (list(record), record["sessions"][0]["distance_km"]) == (["sessions"], 12)
    assert (result.problems, result.not_read) == ([], [])
