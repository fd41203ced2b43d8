"""From a given answer to the record, with no model."""

import json
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from training_coach.errors import InputError
from training_coach.parser import build_parser_messages, parse_model_response, read_answer
from training_coach.parser.assembly import from_example
from training_coach.parser.markup import read_example
from training_coach.parser.plain import PlainText
from training_coach.parser.tags import DETAILS, FIELDS

WEDNESDAY = date(2026, 3, 4)


def result_of(marked, units="metric"):
    return from_example(read_example(marked), units, WEDNESDAY)


def record_of(marked, **options):
    return result_of(marked, **options).record.model_dump(mode="json")


def test_the_manuals_example():
    result = result_of(
        "slept {sleep 6h30}, {sore legs} heavy. {pain L knee} twinged {score 3/10} on my "
        "{distance> 5 mile} {run run} ({time 42 min}). got {free 45 min} today"
    )
    assert result.record.model_dump_json() == (
        '{"sleep_hours":6.5,"time_available_min":45,"soreness":[{"area":"legs"}],'
        '"pain":[{"area":"knee","side":"left","score":3,"severity":"mild"}],'
        '"sessions":[{"sport":"run","status":"done","distance_km":8.05,"duration_min":42}]}'
    )
    assert (result.problems, result.not_read, result.follow_ups) == ([], [], [])


@pytest.mark.parametrize(
    ("marked", "field", "value"),
    [
        ("{sleep 6-7h}", "sleep_hours", 6.5),
        ("{sleep 7h}, actually more like {sleep 6}", "sleep_hours", 6),
        ("{bed 23:30}-{wake 06:00}", "sleep_hours", 6.5),
        ("{sleepless never dropped off}", "sleep_hours", 0),
        ("{free 30-40 min}", "time_available_min", 30),
        ("{tired energy 7/10}", "energy", "high"),
        ("{fresh fatigue 8/10}", "energy", "low"),
        ("{stressed stress} 2/5", "stress", "low"),
        ("{fresh energy 7/10}", "ratings", {"energy": {"value": 7, "out_of": 10}}),
        ("{sore soreness 0/10}", "soreness", []),
        ("{sore stiff as a plank}", "soreness", [{"area": "whole_body"}]),
        ("{sore wrist} is sore", "pain", [{"area": "wrist"}]),
        ("{sore hips} are stiff", "soreness", [{"area": "hip"}]),
        ("<s>{row erg} {time 20 min}</s>", "sessions", [{"sport": "row", "status": "missed"}]),
        (
            "athlete: R heel bad ⇒ coach: {pain heel}? ⇒ yes",
            "pain",
            [{"area": "foot", "side": "right"}],
        ),
        ("{sore lumbar} is sore", "soreness", [{"area": "lower_back"}]),
        ("{pain gastroc} hurts", "pain", [{"area": "calf"}]),
        ("{sore quads} shot, real {sore DOMS}", "soreness", [{"area": "quad"}]),
        ("{pain wrist} {score 0/10}", "resolved", [{"area": "wrist"}]),
        (
            "fine, {away in Oslo} all week",
            "notes",
            [{"topic": "away", "quote": "in Oslo all week"}],
        ),
        ("did the {unspecified workout}", "sessions", [{"sport": "unspecified", "status": "done"}]),
        ("{sore quads and clves} tight", "soreness", [{"area": "quad"}, {"area": "calf"}]),
        ("{pain back of my R knee} nags", "pain", [{"area": "knee", "side": "right"}]),
        ("{pain heel} nags on the left", "pain", [{"area": "foot", "side": "left"}]),
        ("{pain shin} hurt. {pain shin} again", "pain", [{"area": "shin"}]),
        ("{pain hip} is getting worse", "pain", [{"area": "hip", "trend": "worse"}]),
        ("{painless no pain} bar the {pain toe}", "pain", [{"area": "foot"}]),
        ("{pain throat} hurts", "illness", True),
        ("{rest day off}", "rest_day", True),
        ("Done. Can I race on Sunday?", "questions", ["Can I race on Sunday?"]),
    ],
)
def test_values(marked, field, value):
    assert record_of(marked)[field] == value


def test_a_place_that_hurts_is_not_also_resolved():
    assert "resolved" not in record_of("{resolved elbow} fine on rows, {pain elbow} bites on dips")


def test_chest_pain_is_a_flag_and_not_repeated_as_pain():
    assert record_of("odd feeling in the {pain chest}") == {"red_flags": ["chest_pain"]}


@pytest.mark.parametrize(
    ("marked", "sessions"),
    [
        ("{run jog}, lovely {run jog} in {time 24:30}", [("run", "done", 24.5, None, None)]),
        ("{ride bike} {time 1:45}", [("ride", "done", 105, None, None)]),
        ("{row erg} {distance 2000} in {time 7:30}", [("row", "done", 7.5, 2, None)]),
        ("{run-missed zwift} {time 1h}", [("ride", "missed", None, None, None)]),
        ("{swim swam} on Monday", [("swim", "done", None, None, "2026-03-02")]),
        ("{swim-planned swim} on Monday", [("swim", "planned", None, None, "2026-03-09")]),
        (
            "{run ran} yesterday, {run ran} today",
            [("run", "done", None, None, "2026-03-03"), ("run", "done", None, None, "2026-03-04")],
        ),
    ],
)
def test_sessions(marked, sessions):
    keys = ("sport", "status", "duration_min", "distance_km", "date")
    assert [tuple(map(one.get, keys)) for one in record_of(marked)["sessions"]] == sessions


def test_a_lift_has_an_entry_for_each_scheme_and_pieces_are_joined():
    assert record_of("{sets> 140kg} {lift pull} went {sets for 3}, then {sets 150x1}")["lifts"] == [
        {"exercise": "pull", "reps": 3, "load_kg": 140},
        {"exercise": "pull", "reps": 1, "load_kg": 150},
    ]


@pytest.mark.parametrize(("units", "kg"), [("metric", 150), ("imperial", 68.04)])
def test_a_missing_unit_takes_the_setting_with_a_warning_and_a_question(units, kg):
    result = result_of("weighed {weight 150}", units=units)
    assert result.record.bodyweight_kg == kg
    assert [(p.level, p.field) for p in result.problems] == [("warning", "bodyweight_kg")]
    assert result.follow_ups == ["Is “150” in kg or lb?"]


@pytest.mark.parametrize("sleep", ["{sleep 30 hours}", "-{sleep 3 hours}"])
def test_an_impossible_value_costs_only_itself(sleep):
    result = result_of(f"slept {sleep}, rhr {{pulse 50}}")
    assert result.record.model_dump() == {"resting_hr_bpm": 50}
    assert [(p.level, p.field) for p in result.problems] == [("error", "sleep_hours")]


def test_an_impossible_detail_keeps_its_entry():
    result = result_of("{pain knee} {score 14/10}")
    assert result.record.model_dump() == {"pain": [{"area": "knee"}]}
    assert result.problems[0].field == "pain[0].score"


def test_a_quote_that_is_not_in_the_text_gives_no_value():
    result = read_answer("slept 17h", '["sleep 7h","hrv 90","pain knee"]')
    assert result.record.model_dump() == {}
    assert len(result.problems) == 3


def test_a_cut_off_answer_keeps_the_complete_facts():
    assert read_answer("7h, rhr 52", '["sleep 7h","pulse 5').record.model_dump() == {
        "sleep_hours": 7
    }


def test_unused_numbers_and_body_sentences_are_not_read():
    result = result_of("Slept {sleep 7h}. My ankle is odd. Did 12 km.")
    assert [span.quote for span in result.not_read] == ["My ankle is odd.", "12 km"]


def test_follow_ups_put_a_red_flag_first_and_stop_at_three():
    result = result_of("I {faint fainted}. {pain knee}, {pain hip}, {pain toe} all hurt")
    assert len(result.follow_ups) == 3
    assert "dizzy" in result.follow_ups[0]
    assert result.follow_ups[1] == "How bad is the pain in your knee, from 0 to 10?"


def test_the_net_adds_a_flag_and_nothing_takes_a_readers_away():
    assert read_answer("crushing chest pain on the stairs", "[]").record.red_flags == ["chest_pain"]
    assert read_answer("I have no chest pain", '["chest chest pain"]').record.red_flags


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("Hoy dormí muy mal y me duele la rodilla", True),
        ("Ich habe heute schlecht geschlafen", True),
        ("膝が痛いです", True),
        ("Hola coach, slept ok, legs heavy", False),
    ],
)
def test_another_language_gets_a_warning(text, foreign):
    assert any(p.code == "not_english" for p in read_answer(text, "[]").problems) == foreign


def test_offsets_index_the_text_as_given():
    text = '\x00 🏃\u200b<b>"L\u00a0\u00a0knee"</b>\\nhurts'
    (evidence, _side) = read_answer(text, '["pain L knee"]').evidence
    assert text[evidence.start : evidence.end] == evidence.quote == "L\u00a0\u00a0knee"


WORDS = st.sampled_from(
    [*"knee left sore 7h 3/10 5 km 3x5 0/0 energy 99999 Mon ½ ? , <br> \\n ** - ſat".split(), "\0"]  # noqa: SIM905
)


@given(st.data(), st.lists(WORDS | st.text(max_size=3), min_size=1, max_size=12))
def test_any_answer_gives_a_valid_record_with_evidence_for_every_field(data, words):
    text = " ".join(words)
    plain = PlainText(text).text.split() or [""]
    quotes = st.sampled_from(
        [" ".join(plain[i : i + n]) for i in range(len(plain)) for n in (1, 2)]
    )
    facts = data.draw(st.lists(st.tuples(st.sampled_from([*FIELDS, *DETAILS]), quotes), max_size=8))
    result = read_answer(
        text, json.dumps([" ".join(fact) for fact in facts], separators=(",", ":"))
    )
    assert {re.split(r"[\[.]", e.field)[0] for e in result.evidence} == set(
        result.record.model_dump()
    )
    assert all(e.quote and text[e.start : e.end] == e.quote for e in result.evidence)


def test_the_public_helpers():
    assert build_parser_messages("hi")[-1] == {"role": "user", "content": "hi"}
    assert build_parser_messages("hi", "prompted")[2]["content"].startswith("{")
    assert parse_model_response('["sleep 6h30"]').sleep_hours == 6.5
    assert parse_model_response('{"mood": "low"}').mood == "low"
    with pytest.raises(InputError, match="not JSON"):
        parse_model_response("sure!")


def test_a_bruise_is_not_a_mistyped_back():
    assert record_of("it went {pain black and throbs}")["pain"] == [{"area": "other"}]


@pytest.mark.parametrize(
    ("marked", "record"),
    [
        (
            "coach: and the {pain left shin}? ⇒ easing, {score 2}",
            {
                "pain": [
                    {
                        "area": "shin",
                        "side": "left",
                        "score": 2,
                        "severity": "mild",
                        "trend": "better",
                    }
                ]
            },
        ),
        ("coach: {resolved elbow}? ⇒ sorted", {"resolved": [{"area": "elbow"}]}),
        (
            "coach: {tired energy} out of 5? ⇒ {score 4}",
            {"energy": "high", "ratings": {"energy": {"value": 4, "out_of": 5}}},
        ),
        (
            "coach: {sore soreness} 0-10 ⇒ {score 0}",
            {"soreness": [], "ratings": {"soreness": {"value": 0, "out_of": 10}}},
        ),
        (
            "athlete: {row erged} {time 30 min} ⇒ coach: effort? ⇒ {effort 6}",
            {"sessions": [{"sport": "row", "status": "done", "rpe": 6}]},
        ),
    ],
)
def test_an_earlier_turn_gives_the_subject_and_never_a_number(marked, record):
    result, text = result_of(marked), read_example(marked).text
    assert result.record.model_dump(mode="json") == record
    assert all(e.quote and text[e.start : e.end] == e.quote for e in result.evidence)


@pytest.mark.parametrize(
    "marked",
    [
        "{lift curl} {sets 30 lbs x15} {sets x15} {sets x12}",
        "{lift curl} {sets 30 lbs 15}, {sets 15}, {sets 12}",
    ],
)
def test_a_load_holds_for_the_sets_that_follow_it(marked):
    assert [
        (lift["reps"], lift["load_kg"], lift.get("sets")) for lift in record_of(marked)["lifts"]
    ] == [
        (15, 13.61, None),
        (15, 13.61, None),
        (12, 13.61, None),
    ]


@pytest.mark.parametrize(
    ("marked", "code"),
    [
        ("{run ran} {distance 10 km} in {time 4 min}", "implausible"),
        ("{lift squat} {sets 225lbx5x3}", "ambiguous"),
    ],
)
def test_a_doubtful_number_is_kept_with_a_warning_on_its_words(marked, code):
    (problem,) = result_of(marked).problems
    assert (problem.level, problem.code) == ("warning", code)
    assert problem.span.quote in marked


def test_a_number_with_no_field_is_no_problem():
    result = result_of("{run+distance 14k} @ 4:55/km, avg hr 139, 210w, 640 cals. then 77")
    assert [span.quote for span in result.not_read] == ["77"]


def test_quotation_marks_around_a_message_are_not_minutes():
    session = record_of('"{ride biked}, RPE {effort 5}"')["sessions"][0]
    assert (session["rpe"], PlainText('"RPE 5"').text) == (5, "RPE 5")


@pytest.mark.parametrize(
    ("marked", "reps_and_loads"),
    [
        ("{sets> 40} {lift lunges}", [(40, None)]),
        ("{lift pull-ups} {sets 11}", [(11, None)]),
        ("{lift chins} {sets twelve}, then {sets nine}", [(12, None), (9, None)]),
        ("{lift ring rows} {sets 12} {sets 12} {sets 9}", [(12, None), (12, None), (9, None)]),
        ("{lift squat} {sets 90} {sets 8} {sets 6}", [(8, 90), (6, 90)]),
        ("{lift dips} {sets +20}", [(None, 20)]),
        ("{sets> 100} {lift bench press}", [(None, 100)]),
        ("{sets> 225} {lift squats}", [(None, 225)]),
        ("{lift curl} {sets 10}, {sets 12}", [(None, 10), (None, 12)]),
        ("{lift plank} {sets 60s}", []),
    ],
)
def test_a_count_is_never_made_a_load(marked, reps_and_loads):
    lifts = record_of(marked).get("lifts", [])
    assert [(lift.get("reps"), lift.get("load_kg")) for lift in lifts] == reps_and_loads
