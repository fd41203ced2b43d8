import json

import pytest
from llguidance import LLMatcher, LLTokenizer
from llguidance.gbnf_to_lark import gbnf_to_lark

from training_coach.models import Turn
from training_coach.parser import parse_model_response, read_answer
from training_coach.parser.assembly import from_records
from training_coach.parser.draft import Draft
from training_coach.parser.passages import Passage
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.prompted import RECORD_GBNF, RECORD_LARK, joined_records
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
    record = read_answer(shot.text, shot.answer).record
    derived = {"questions": True, "pain": {"__all__": {"severity"}}}
    assert json.loads(record.model_dump_json(exclude=derived).lower()) == json.loads(
        shot.answer.lower()
    )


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


def test_a_quantity_bears_out_one_value():
    result = read("hrv 61", {"hrv_ms": 61, "resting_hr_bpm": 61})
    assert result.record.model_dump() == {"hrv_ms": 61}


def test_a_place_needs_its_name_and_takes_its_side_from_the_words():
    places = [{"area": "calf"}, {"area": "calf", "side": "both"}, {"area": "hip"}]
    places += [{"area": "neck", "side": "left"}]
    result = read("left calf tight, right calf too, stiff nekc", {"soreness": places})
    assert result.record.model_dump()["soreness"] == [
        {"area": "calf", "side": "left"},
        {"area": "calf", "side": "right"},
        {"area": "neck"},
    ]
    assert [problem.code for problem in result.problems] == ["no_words"]


def test_a_reply_may_have_its_place_from_the_question():
    plain, answer = PlainText("still aches"), '{"pain":[{"area":"knee"},{"area":"hip"}]}'
    reply = Passage(plain.text, turns=(Turn(role="coach", text="how is the knee?"),))
    result = from_records(Draft(plain), [(reply, answer)], "metric")
    assert result.record.model_dump() == {"pain": [{"area": "knee"}]}


def test_code_reads_the_scheme_that_a_lifts_numbers_point_at():
    lifts = [
        {"exercise": "bench press", "sets": 90, "reps": 3},
        {"exercise": "pull-up", "sets": 4, "reps": 12},
    ]
    result = read("bench 50kg x10, 90kg x3. pull ups 4x6", {"lifts": lifts})
    assert result.record.model_dump()["lifts"] == [
        {"exercise": "bench", "reps": 3, "load_kg": 90},
        {"exercise": "pull ups", "sets": 4, "reps": 6},
    ]


def test_a_message_is_asked_about_by_sentence_and_a_reply_whole():
    text = "Rode 2h. RPE 7. My left knee ached on every climb after that.\nSlept 6h"
    pieces = Passage(text, 3).by_sentence()
    assert [(piece.start, piece.body[:15]) for piece in pieces] == [
        (3, "Rode 2h. RPE 7."),
        (19, "My left knee ac"),
        (65, "Slept 6h"),
    ]
    reply = Passage(text, turns=(Turn(role="coach", text="How was it?"),))
    assert reply.by_sentence() == [reply]


def test_the_answers_about_sentences_make_one_record():
    answers = ['{"pain":[{"area":"hip"}],"hrv_ms":50}', "{}", '{"pain":[{"area":"knee"}]}']
    assert joined_records(answers) == '{"pain":[{"area":"hip"},{"area":"knee"}],"hrv_ms":50}'
    assert joined_records(["{}", '{"pai']) == '{}\n{"pai'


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
