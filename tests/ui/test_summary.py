import datetime
import re

import pytest

from training_coach.models import RED_FLAG_ADVICE, Evidence, ParsedCheckIn, ParseResult, Problem
from training_coach.parser import read_answer
from training_coach.ui.phrases import phrases
from training_coach.ui.summary import marked_message, summarise

TEXT = "slept 7h, felt dizzy, knee 4/10, watch said 88"


def span(quote, **more):
    start = TEXT.index(quote)
    return {"quote": quote, "start": start, "end": start + len(quote), **more}


RESULT = ParseResult(
    record={"sleep_hours": 7, "pain": [{"area": "knee", "score": 4}], "red_flags": ["fainting"]},
    evidence=[
        span("7h", field="sleep_hours"),
        span("dizzy", field="red_flags[0]", source="rules"),
        span("knee", field="pain[0]"),
        span("4/10", field="pain[0].score", confidence=0.4, doubtful=True),
    ],
    not_read=[span("88")],
    follow_ups=["Which knee is it?"],
)


def test_red_flags_come_first_with_their_words_then_pain_then_the_rest():
    summary = summarise(RESULT)
    order = ["fainting or dizziness", "<q>dizzy</q>", RED_FLAG_ADVICE, "knee, 4/10", "check this"]
    order += ["7 h", "Not read", "<q>88</q>", 'data-copy="Which knee is it?"']
    places = [summary.index(words) for words in order]
    assert places == sorted(places)
    assert summary.count("check this") == 1


def test_marks_tell_the_kinds_of_evidence_apart():
    marked = marked_message(TEXT, RESULT)
    assert '<mark class="flag" title="Red flags">dizzy</mark>' in marked
    assert '<mark class="pain doubtful" title="Pain score, 40% sure; check this">4/10<' in marked
    assert '<mark class="unread" title="not read">88</mark>' in marked


@pytest.mark.parametrize(
    ("finish_reason", "record", "expected"),
    [
        ("error", None, "This could not be read."),
        ("error", {"red_flags": ["fainting"]}, "This could not be read."),
        ("length", {"sleep_hours": 7}, "Cut off."),
        ("cancelled", {}, "Stopped."),
        ("stop", {"sleep_hours": 7}, "Left out."),
    ],
)
def test_an_incomplete_record_says_so(finish_reason, record, expected):
    problems = [Problem(level="error", message="Why.")]
    result = ParseResult(record=record, finish_reason=finish_reason, problems=problems)
    assert expected in summarise(result)


def test_a_warning_about_the_whole_message_reaches_the_summary():
    result = read_answer("Hoy me duele mucho la rodilla y no he dormido nada por la noche", "[]")
    assert "English" in summarise(result)


def test_an_empty_record_does_not_look_like_good_news():
    assert "Read the message yourself" in summarise(ParseResult(record={}))


def test_every_stated_field_is_put_into_words_also_at_zero():
    day = datetime.date(2025, 3, 4)
    record = ParsedCheckIn(
        sleep_hours=0,
        sleep_quality="poor",
        energy="low",
        stress="high",
        mood="good",
        resting_hr_bpm=50,
        hrv_ms=60,
        bodyweight_kg=70.5,
        time_available_min=0,
        soreness=[],
        pain=[{"area": "knee", "side": "left", "score": 0, "trend": "worse"}],
        resolved=[{"area": "hip"}],
        illness=False,
        sessions=[
            {"sport": "run", "status": "partial", "distance_km": 5, "date": day},
            {"sport": "unspecified", "status": "missed"},
        ],
        lifts=[{"exercise": "squat", "sets": 3, "reps": 5, "load_kg": 80}],
        notes=[{"topic": "medication", "quote": "took ibuprofen"}],
        rest_day=True,
        questions=["Swim?"],
    )
    words = {phrase.field: phrase.words for phrase in phrases(record)}
    shown_elsewhere = {"red_flags", "ratings"}
    named = {field.partition("[")[0] for field in words}
    assert named == ParsedCheckIn.model_fields.keys() - shown_elsewhere
    assert words["pain[0]"] == "left knee, 0/10, getting worse"
    assert words["sessions[0]"] == "run cut short, 5 km, Tue 4 Mar"
    assert words["sessions[1]"] == "session missed, sport not named"
    assert words["notes[0]"] == "medication: “took ibuprofen”"
    assert words["lifts[0]"] == "squat, 3 × 5, 80 kg"


def test_a_red_flag_found_twice_shows_its_words_once():
    evidence = [*RESULT.evidence, Evidence(**span("felt dizzy", field="red_flags[0]"))]
    summary = summarise(RESULT.model_copy(update={"evidence": evidence}))
    assert "<q>felt dizzy</q>" in summary
    assert "<q>dizzy</q>" not in summary


def test_an_impossible_value_is_marked_in_the_text():
    text = "slept 31 hours, HRV 64"
    marked = marked_message(text, read_answer(text, '["sleep 31 hours","hrv 64"]'))
    assert re.search(
        r'<mark class="impossible" title="Hours of sleep[^"]*">31 hours</mark>', marked
    )
