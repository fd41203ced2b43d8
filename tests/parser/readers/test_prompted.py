import json

import pytest
from llguidance import LLMatcher, LLTokenizer
from llguidance.gbnf_to_lark import gbnf_to_lark

from training_coach.parser import parse_model_response, read_answer
from training_coach.parser.readers.prompted import RECORD_GBNF, RECORD_LARK
from training_coach.parser.recipes import recipe_defaults

SHOTS = recipe_defaults("prompted")[1]


def read(text, written, **options):
    return read_answer(text, json.dumps(written), **options)


def allows(lark, answer):
    matcher = LLMatcher(LLTokenizer("byte"), LLMatcher.grammar_from_lark(lark), log_level=0)
    assert not matcher.is_error(), matcher.get_error()
    return matcher.consume_tokens(list(answer.encode())) and matcher.is_accepting()


@pytest.mark.parametrize("lark", [RECORD_LARK, gbnf_to_lark(RECORD_GBNF)], ids=["Lark", "GBNF"])
def test_the_grammars_allow_minified_records_and_nothing_else(lark):
    for answer in [*(shot.answer for shot in SHOTS), '{"sleep_hours":31,"mood":null}']:
        assert allows(lark, answer), answer
    for answer in (
        '{"mood": "low"}',
        '{"mood":"grim"}',
        '{"colour":"red"}',
        '{"hrv_ms":"60"}',
        '{"pain":[{"side":"left"}]}',
        '{"hrv_ms":60,}',
    ):
        assert not allows(lark, answer), answer


def test_a_field_comes_once():
    assert not allows(RECORD_LARK, '{"hrv_ms":60,"mood":"low","hrv_ms":61}')


@pytest.mark.parametrize("shot", SHOTS, ids=range(len(SHOTS)))
def test_each_example_passes_the_checks_whole(shot):
    result = read_answer(shot.text.rpartition("Reply: ")[2], shot.answer)
    assert result.record.model_dump(exclude={"questions"}) == json.loads(shot.answer)


def test_a_written_record_is_checked_value_by_value():
    written = {
        "sleep_hours": 6.5,
        "energy": "great",
        "colour": "red",
        "pain": [{"area": "knee", "score": 40}, {"area": "spleen"}, "toe"],
    }
    result = read("slept 6h30, knee hurts, a 40", written)
    assert result.record.model_dump() == {"sleep_hours": 6.5, "pain": [{"area": "knee"}]}
    errors = [p.field for p in result.problems if p.level == "error"]
    assert errors == ["energy", "colour", "pain[0].score", "pain", "pain"]
    assert [e.quote for e in result.evidence] == ["6h30", "knee"]


def test_what_no_words_bear_out_is_left_out_with_a_warning():
    run = {"sport": "run", "status": "done"}
    written = {
        "hrv_ms": 80,
        "sleep_hours": 7,
        "sessions": [run | {"distance_km": 10.5, "duration_min": 50}],
        "lifts": [{"exercise": "squat", "reps": 10}],
        "notes": [{"topic": "medication", "quote": "took aspirin"}],
    }
    result = read("ran 10 km in 50 min, 7 min of it uphill", written)
    assert result.record.model_dump() == {"sessions": [run | {"duration_min": 50}]}
    doubted = [problem.field for problem in result.problems if problem.code == "no_words"]
    assert doubted == ["hrv_ms", "sleep_hours", "sessions[0].distance_km", "lifts", "notes"]


@pytest.mark.parametrize(
    ("text", "field", "written", "value"),
    [
        ("slept 7h45", "sleep_hours", 7.45, 7.75),
        ("bed 23:00, up 6:30", "sleep_hours", 7.5, 7.5),
        ("have 1 hour", "time_available_min", 1, 60),
        ("165 lb today", "bodyweight_kg", 165, 74.84),
        ("165 lb today", "bodyweight_kg", 73, 74.84),
    ],
)
def test_code_does_the_arithmetic(text, field, written, value):
    assert read(text, {field: written}).record.model_dump() == {field: value}


def test_a_bare_number_takes_the_units_setting():
    result = read("weight 165", {"bodyweight_kg": 165}, units="imperial")
    assert result.record.bodyweight_kg == 74.84
    assert [problem.code for problem in result.problems] == ["no_unit"]


def test_an_impossible_number_is_reported_with_its_words():
    (problem,) = read("slept 31 hours", {"sleep_hours": 31}).problems
    assert (problem.code, problem.span.quote) == ("impossible", "31 hours")


def test_without_the_text_a_record_stands_as_written():
    written = {"hrv_ms": 80, "lifts": [{"exercise": "squat", "reps": 5}]}
    assert parse_model_response(json.dumps(written)).model_dump() == written


@pytest.mark.parametrize("end", ['"resting_hr_bpm":5', '"pain":[', '"pain":[{"area":"kn'])
def test_a_cut_off_written_record_keeps_only_complete_values(end):
    assert read_answer("7h", '{"sleep_hours":7,' + end).record.model_dump() == {"sleep_hours": 7}
