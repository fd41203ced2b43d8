import pytest


@pytest.fixture
def logged(read):
    def logged(headings, cells, **choices):
        contents = read(f"Date;Name;{headings}\n2026-05-14;Wren;{cells}", **choices)
        assert contents.questions == []
        return contents.messages[0]

    return logged


def test_a_log_makes_a_session_of_each_row(read, sample):
    messages = read(sample("form-training-log.csv")).messages
    sessions = [
        session for message in messages for session in message.form.model_dump()["sessions"]
    ]
    assert [session["sport"] for session in sessions] == ["run", "strength", "run"]
    assert sum(session["duration_min"] * session["rpe"] for session in sessions) == 1140
    assert {message.own_words for message in messages} == {0}


@pytest.mark.parametrize(
    ("headings", "cells", "session"),
    [
        ("Activity;Minutes", "Bike;90", {"sport": "ride", "duration_min": 90}),
        ("Sport;Duration", "Swim;45", {"sport": "swim", "duration_min": 45}),
        ("Type;Hours", "Hike;2,5", {"sport": "walk", "duration_min": 150}),
        ("Workout;Duration (h:mm)", "Run;1:05", {"sport": "run", "duration_min": 65}),
        ("Workout;Duration", "Run;1h 20min", {"sport": "run", "duration_min": 80}),
        ("Distance (km);Time", "10,5;52:30", {"distance_km": 10.5, "duration_min": 52.5}),
        ("Miles;Time", "5;0:42:00", {"distance_km": 8.05, "duration_min": 42}),
        ("Sport;Distance (km)", "Swim;1500", {"sport": "swim", "distance_km": 1.5}),
        ("Training minutes;Session RPE (1-10)", "60;7 - hard", {"duration_min": 60, "rpe": 7}),
        (
            "How long was the session? (min);How hard was it? (1-10)",
            "60;7",
            {"duration_min": 60, "rpe": 7},
        ),
        ("Sport;Minutes;RPE (6-20)", "Run;30;9", {"sport": "run", "duration_min": 30}),
        ("Sport;Minutes;Completed?", "Run;30;FALSE", {"sport": "run", "status": "missed"}),
    ],
)
def test_headings_and_units(logged, headings, cells, session):
    expected = {"sport": "unspecified", "status": "done"} | session
    assert logged(headings, cells).form.model_dump() == {"sessions": [expected]}


@pytest.mark.parametrize("cells", ["Rest;0;0", "Run;;", "Run;60;420"])
def test_a_row_with_no_possible_numbers_makes_no_session(logged, cells):
    assert logged("Session;Minutes;RPE", cells).form is None


def test_words_beside_the_sport_still_reach_the_model(logged):
    message = logged("Session;Minutes", "run, stopped with chest pain;20")
    assert [message.text[cell.start : cell.end] for cell in message.cells] == [
        "run, stopped with chest pain"
    ]


@pytest.mark.parametrize(
    ("heading", "cell", "answer", "fields"),
    [
        ("Distance", "5", "miles", {"distance_km": 8.05}),
        ("Duration", "1:30", "hours", {"duration_min": 90}),
        ("Duration", "3600", "seconds", {"duration_min": 60}),
        ("Time", "23:10", "minutes", {"duration_min": 23.17}),
        ("Time", "23:10", "clock", {}),
    ],
)
def test_an_open_unit_is_asked(read, logged, heading, cell, answer, fields):
    [question] = read(f"Date;Name;RPE;{heading}\n2026-05-14;Wren;5;{cell}").questions
    assert answer in dict(question.options)
    message = logged(f"Sport;RPE;{heading}", f"Run;5;{cell}", scales=[f"{heading}={answer}"])
    assert message.form.model_dump()["sessions"] == [
        {"sport": "run", "status": "done", "rpe": 5} | fields
    ]
    assert message.sent_at.hour == (23 if answer == "clock" else 0)


def test_a_lifts_weight_is_not_the_athletes(logged):
    lift = {"exercise": "Squat", "sets": 3, "reps": 5, "load_kg": 100}
    assert logged("Exercise;Sets;Reps;Weight (kg)", "Squat;3;5;100").form.model_dump() == {
        "lifts": [lift]
    }


def test_a_watch_gives_its_night_and_no_session(read, sample):
    contents = read(sample("whoop-cycles.csv"), athlete_column="none")
    [night] = contents.messages
    assert night.form.model_dump() == {"resting_hr_bpm": 51, "hrv_ms": 77, "sleep_hours": 7.35}
    assert (str(night.sent_at), night.own_words) == ("2026-12-21 06:35:00", 0)
    assert contents.questions == []
    assert '"Day Strain"' in " ".join(contents.notes)


@pytest.mark.parametrize(
    ("headings", "cells", "form"),
    [
        ("Steps;Calories Burned;Distance;Duration;HRV", "9000;2400;7;1h 5m;60", {"hrv_ms": 60}),
        ("Sleep Score;Light sleep (min);Minutes Asleep", "80;200;420", {"sleep_hours": 7}),
        ("Sleep onset;Asleep duration (min);HRV;Nap", "14:00;30;60;true", {"hrv_ms": 60}),
        ("Activity name;Duration (min);Activity Strain;Max HR", "Sauna;20;4;110", None),
        (
            "Activity name;Duration (min);Activity Strain;Max HR",
            "Running;20;4;170",
            {"sessions": [{"sport": "run", "status": "done", "duration_min": 20}]},
        ),
    ],
)
def test_other_watches(logged, headings, cells, form):
    message = logged(headings, cells)
    assert (message.form.model_dump() if message.form else None) == form
    assert {cell.heading for cell in message.cells} <= {"Nap"}


def test_a_symptom_beside_a_watchs_figures_is_read(logged):
    message = logged("Steps;Calories;Knee pain", "9000;2400;7")
    assert message.text == "Knee pain: 7"


@pytest.mark.parametrize("cell", ["１０．５", "1.05E+01", "10,5 km"])
def test_numbers_as_spreadsheets_spell_them(logged, cell):
    assert logged("Sport;Km", f"Run;{cell}").form.sessions[0].distance_km == 10.5


@pytest.mark.parametrize("cell", ["n/a", "#DIV/0!"])
def test_a_missing_number_is_no_answer(logged, cell):
    assert logged("Sport;Km;Minutes", f"Run;{cell};30").cells == ()


def test_units_and_totals_are_no_rows(read, sample):
    header, row = sample("whoop-cycles.csv").decode().splitlines()
    serial = "46376.94444,46377.92708,UTC+01:00,64,51,77,11.3,46376.94444,46377.2743056,441"
    named = row.replace("2026-12-20", "20 Dec 2026").replace("2026-12-21", "21 Dec 2026")
    for line in (serial, named):
        data = f"{header}\n,,,%,-,ms,-,,,min\n{line}\nTotal,,,64,51,77,11.3,,,441"
        [night] = read(data, athlete_column="none").messages
        assert (str(night.sent_at), night.own_words) == ("2026-12-21 06:35:00", 0)
