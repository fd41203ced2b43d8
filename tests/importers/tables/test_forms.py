import pytest

from training_coach.errors import InputError


def form(heading, *cells):
    return "\n".join([f"Name;{heading};Notes", *(f"Wren;{cell};ok" for cell in cells)])


@pytest.mark.parametrize(
    ("heading", "cell", "fields"),
    [
        ("Sleep hours", "7,5", {"sleep_hours": 7.5}),
        ("How many hours did you sleep last night?", "6:45", {"sleep_hours": 6.75}),
        ("Sleep (h)", "７．５", {"sleep_hours": 7.5}),
        ("sleepSecs", "27,000", {"sleep_hours": 7.5}),
        ("restingHR", "52 bpm", {"resting_hr_bpm": 52}),
        ("HRV (ms)", "6.1E+01", {"hrv_ms": 61}),
        ("Weight kg", "61.25", {"bodyweight_kg": 61.25}),
        ("Body weight (lbs)", "160", {"bodyweight_kg": 72.57}),
    ],
)
def test_certain_columns_need_no_question(read, heading, cell, fields):
    reading = read(form(heading, cell))
    assert reading.questions == []
    assert (reading.messages[0].text, reading.messages[0].form) == ("ok", fields)


@pytest.mark.parametrize("heading", ["Weight lifted kg", "Max HR", "Knee pain", "RPE"])
def test_other_numbers_stay_text(read, heading):
    [message] = read(form(heading, "90")).messages
    assert (message.text, message.form) == (f"ok\n{heading}: 90", {})


@pytest.mark.parametrize("cell", ["30", "-2", "about 7", "inf"])
def test_a_bad_cell_is_noted_and_kept_in_the_text(read, cell):
    reading = read(form("Sleep hours", cell))
    assert (reading.messages[0].text, reading.messages[0].form) == (f"ok\nSleep hours: {cell}", {})
    assert any('"Sleep hours"' in note and "(line 2)" in note for note in reading.notes)


def test_a_row_of_numbers_is_spelled_out_but_not_for_the_model(read):
    [message] = read("Name,Sleep hours,HRV,Notes\nWren,7,60,").messages
    assert (message.text, message.own_words) == ("Sleep hours: 7\nHRV: 60", 0)


@pytest.mark.parametrize(
    ("heading", "scale", "cell", "rating", "fields"),
    [
        ("Sleep", "1-7,low-is-best", "1", ("sleep_quality", 7, 7), {"sleep_quality": "good"}),
        ("Sleep", "1-5,high-is-best", "1", ("sleep_quality", 1, 5), {"sleep_quality": "poor"}),
        ("Fatigue", "1-10,low-is-best", "8", ("fatigue", 8, 10), {"energy": "low"}),
        ("Fatigue", "1-5,high-is-best", "5", ("fatigue", 1, 5), {"energy": "high"}),
        ("Stress", "1-5,high-is-best", "1", ("stress", 5, 5), {"stress": "high"}),
        (
            "Rate your mood at breakfast",
            "1-5,high-is-best",
            "3",
            ("mood", 3, 5),
            {"mood": "neutral"},
        ),
        ("Soreness", "1-7,low-is-best", "1", ("soreness", 1, 7), {"soreness": []}),
        (
            "Pain",
            "0-10,low-is-best",
            "7",
            ("pain", 7, 10),
            {"pain": [{"area": "other", "score": 7, "severity": "severe"}]},
        ),
    ],
)
def test_ratings_follow_their_scale(read, heading, scale, cell, rating, fields):
    [message] = read(form(heading, cell), scales=[f"{heading}={scale}"]).messages
    name, value, out_of = rating
    assert message.form == {**fields, "ratings": {name: {"value": value, "out_of": out_of}}}


def test_a_scale_is_asked_once(read):
    [question] = read(form("Energy (1-5)", "4")).questions
    assert 'the column "Energy (1-5)" has numbers such as "4"' in question.prompt
    assert question.flag == '--scale "Energy (1-5)=1-5,high-is-best"'
    later = read(form("Energy (1-5)", "2 - ill", "9"), answers={question.key: question.suggested})
    assert later.questions == []
    assert [(message.text, message.form.get("energy")) for message in later.messages] == [
        ("ok\nEnergy (1-5): 2 - ill", "low"),
        ("ok\nEnergy (1-5): 9", None),
    ]


@pytest.mark.parametrize("heading", ["Sleep", "Weight", "Stress"])
def test_every_option_settles_its_question(read, heading):
    [question] = read(form(heading, "4")).questions
    for value, _ in question.options:
        assert read(form(heading, "4"), answers={question.key: value}).questions == []


def test_units_text_and_ignore(read):
    scales = ["sleep=hours", "Weight=lb", "Mood=text", "Stress=ignore"]
    [message] = read("Name,Sleep,Weight,Mood,Stress\nWren,7,160,3,2", scales=scales).messages
    assert (message.text, message.form) == ("Mood: 3", {"sleep_hours": 7, "bodyweight_kg": 72.57})


@pytest.mark.parametrize("scale", ["Mood", "Mood=1-5", "Mood=5-1,low-is-best", "Mood=kg"])
def test_a_wrong_scale_is_refused(read, scale):
    with pytest.raises(InputError, match="--scale"):
        read(form("Mood", "3"), scales=[scale])
