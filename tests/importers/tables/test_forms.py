import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from training_coach.errors import InputError
from training_coach.importers import Choices, read_messages


def form(heading, *cells):
    return "\n".join([f"Name;{heading};Notes", *(f"Wren;{cell};ok" for cell in cells)])


def answers(message):
    return [(cell.heading, message.text[cell.start : cell.end]) for cell in message.cells]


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
    assert (reading.messages[0].text, reading.messages[0].form.model_dump()) == ("ok", fields)


@pytest.mark.parametrize("heading", ["Weight lifted kg", "Max HR", "Knee pain", "RPE"])
def test_other_numbers_stay_text(read, heading):
    [message] = read(form(heading, "90")).messages
    assert (message.text, message.form) == (f"ok\n{heading}: 90", None)


@pytest.mark.parametrize("cell", ["30", "-2", "about 7", "inf"])
def test_a_bad_cell_is_noted_and_kept_in_the_text(read, cell):
    reading = read(form("Sleep hours", cell))
    assert (reading.messages[0].text, reading.messages[0].form) == (
        f"ok\nSleep hours: {cell}",
        None,
    )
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
    assert message.form.model_dump() == {
        **fields,
        "ratings": {name: {"value": value, "out_of": out_of}},
    }


def test_a_scale_is_asked_once(read):
    [question] = read(form("Energy (1-5)", "4")).questions
    assert 'the column "Energy (1-5)" has numbers such as "4"' in question.prompt
    assert question.flag == '--scale "Energy (1-5)=1-5,high-is-best"'
    later = read(form("Energy (1-5)", "2 - ill", "9"), answers={question.key: question.suggested})
    assert later.questions == []
    assert [(message.text, message.form and message.form.energy) for message in later.messages] == [
        ("ok\nEnergy (1-5): 2 - ill", "low"),
        ("ok", None),
    ]
    assert later.skipped == {'ratings of "Energy (1-5)" that are off its scale': 1}


@pytest.mark.parametrize("heading", ["Sleep", "Weight", "Stress"])
def test_every_option_settles_its_question(read, heading):
    [question] = read(form(heading, "4")).questions
    for value, _ in question.options:
        assert read(form(heading, "4"), answers={question.key: value}).questions == []


def test_units_text_and_ignore(read):
    scales = ["sleep=hours", "Weight=lb", "Mood=text", "Stress=ignore"]
    [message] = read("Name,Sleep,Weight,Mood,Stress\nWren,7,160,3,2", scales=scales).messages
    assert message.form.model_dump() == {"sleep_hours": 7, "bodyweight_kg": 72.57}
    assert answers(message) == [("Mood", "3")]
    assert "Stress" not in message.text


@pytest.mark.parametrize("scale", ["Mood", "Mood=1-5", "Mood=5-1,low-is-best", "Mood=kg"])
def test_a_wrong_scale_is_refused(read, scale):
    with pytest.raises(InputError, match="--scale"):
        read(form("Mood", "3"), scales=[scale])


def test_each_worded_cell_answers_its_heading(read, sample):
    _, pia = read(sample("form-yes-missed.csv")).messages
    assert answers(pia) == [
        ("Did you hit your head?", "No"),
        ("Have you had any thoughts of harming yourself?", "Yes"),
    ]


@pytest.mark.parametrize(
    ("cell", "answer"),
    [("FALSE", "No"), ("true", "Yes"), ("WAHR", "Yes"), ("✓", "Yes"), ("0", "0")],
)
def test_a_tick_box_or_a_rating_is_an_answer(read, cell, answer):
    [message] = read(form("Dizzy?", cell)).messages
    assert answers(message) == [("", "ok"), ("Dizzy?", answer)]


def test_a_plain_message_has_no_cells_but_an_answer_does(read):
    assert read("Name,Notes\nWren,good").messages[0].cells == ()
    [message] = read("Name,How are you today?\nWren,good").messages
    assert answers(message) == [("How are you today?", "good")]


def test_the_model_never_sees_a_number_whose_scale_is_known(read):
    cells = ("2 - left knee", "9", "4/5", "Yes")
    messages = read(form("Soreness", *cells), scales=["Soreness=1-5,high-is-best"]).messages
    assert [answers(message)[1:] for message in messages] == [
        [("Soreness", "left knee")],
        [],
        [],
        [("Soreness", "Yes")],
    ]


def test_a_list_of_codes_is_no_answer(read, sample):
    rated = ("fatigue", "mood", "sleep_quality", "soreness", "stress")
    scales = [f"{name}=1-5,high-is-best" for name in rated]
    data = sample("pmsys-wellness.csv").replace(b"[]", b"[12921003]", 1)
    sore, fine = read(data, athlete_column="none", scales=scales).messages
    assert (sore.form.soreness[0].severity, fine.form.soreness) == ("severe", [])
    assert [heading for heading, _ in answers(sore) + answers(fine)] == ["readiness"] * 2


def test_a_row_says_what_the_first_release_stored_for_it(read, sample):
    choices = {"date_order": "dmy", "scales": ["Fatigue=1-5,low-is-best"]}
    short, long = (read(sample(f"form-day-{n}.csv"), **choices).messages for n in (1, 2))
    assert [message.text for message in long[:3]] == [message.text for message in short]
    assert (short[0].released_identity, long[0].released_identity) == (
        None,
        (long[0].sent_at, "No"),
    )


_CELLS = st.sampled_from(
    ["", "No", "TRUE", "3", "9", "4/5", "2 - ill", "n/a", "7:30", "calf hurts"]
)
_HEADINGS = ["Fatigue", "Sleep hours", "Any pain?", "Any injuries?", "Notes", "Session"]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.data())
def test_a_row_reads_the_same_alone_as_among_others(data):
    headings = data.draw(st.lists(st.sampled_from(_HEADINGS), min_size=1, unique=True))
    headings += data.draw(st.sampled_from([[], ["Time"]]))
    cells = st.lists(_CELLS, min_size=len(headings), max_size=len(headings))
    days = st.sampled_from(["2026-05-14", "2026-05-14 07:00"])
    rows = [
        ";".join([day, "Wren", *row])
        for day, row in data.draw(st.lists(st.tuples(days, cells), min_size=2, max_size=4))
    ]

    def rows_read(rows):
        text = "\n".join([";".join(["Date", "Name", *headings]), *rows])
        asked = read_messages("f", text, Choices()).questions
        choices = Choices(answers={question.key: question.options[0][0] for question in asked})
        return [(m.sent_at, m.text) for m in read_messages("f", text, choices).messages]

    assert rows_read(rows) == [message for row in rows for message in rows_read([row])]
