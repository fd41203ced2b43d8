import threading
from datetime import date

import pytest

from training_coach import pipeline
from training_coach.errors import InputError, TrainingCoachError
from training_coach.importers import Choices
from training_coach.models import Turn
from training_coach.parser import read_answer
from training_coach.pipeline import CheckIn
from training_coach.settings import MAX_TEXT_CHARS
from training_coach.squad.importing import (
    arrivals,
    count_new,
    plan_import,
    save_check_in,
    store_plan,
)
from training_coach.squad.parsing import count_due, parse_due
from training_coach.squad.store import entries, roster, upkeep

CHAT = """\
19/03/2026, 07:00 - Ada: slept 7h
20/03/2026, 07:10 - Ben: I have chest pain
20/03/2026, 07:20 - ADA: slept 8h
"""
FORM = "Date,Name,Sleep quality,Notes\n2026-03-20,Ada,2,hello\n"


@pytest.fixture
def model(scripted_model):
    scripted_model.answers |= {"slept 7h": '["sleep 7h"]', "slept 8h": '["sleep 8h"]'}
    return scripted_model


def parse(squad):
    return list(parse_due(squad.store))[-1:]


def test_text_is_stored_first_and_red_flags_count_before_any_model(squad):
    assert squad.add(CHAT) == 3
    assert [entry.state for entry in squad.entries()] == ["waiting"] * 3
    assert [(row.athlete.name, row.status) for row in squad.rows()] == [
        ("Ben", "red_flag"),
        ("Ada", "unread"),
    ]


def test_the_newest_is_parsed_first_and_importing_twice_adds_nothing(squad, model):
    squad.add(CHAT)
    parse(squad)
    assert model.tagger.seen == ["slept 8h", "I have chest pain", "slept 7h"]
    assert squad.add(CHAT) == 0
    assert squad.add("[20/03/2026, 07:20:45] ada: slept 8h") == 0
    assert parse(squad) == []


def test_a_message_sent_twice_in_a_minute_is_kept_twice_and_overlapping_files_once(squad):
    twice = "20/03/2026, 07:00 - Ada: ok\n" * 2
    plan = plan_import(squad.store, [("a", twice), ("b", twice)], Choices())
    assert count_new(squad.store, plan, date.min, date.max) == 2
    assert store_plan(squad.store, plan).new == {"Ada": 2}
    assert count_new(squad.store, plan, date.min, date.max) == 0


def test_a_missing_model_loses_nothing_and_the_next_run_finishes(squad, model):
    squad.add(CHAT)
    model.error = "No such model."
    with pytest.raises(TrainingCoachError, match="No such model"):
        parse(squad)
    assert squad.rows()[0].status == "red_flag"
    model.error = None
    assert parse(squad)[0].done == 3


def test_a_failed_parse_is_retried_and_a_failed_reparse_keeps_the_old_reading(
    squad, model, monkeypatch
):
    def broken(passages):
        if [passage.text for passage in passages] != ["slept 7h"]:
            return tag(passages)  # The warm-up.
        raise TrainingCoachError("It broke.")

    squad.add("Ada: slept 7h")
    tag = model.tagger.tag
    for state, record in (("failed", {}), ("stale", {"sleep_hours": 7})):
        with monkeypatch.context() as patch:
            patch.setattr(model.tagger, "tag", broken)
            assert parse(squad)[0].failed == 1
        assert (squad.entries()[0].state, squad.records()) == (state, [record])
        assert parse(squad)[0].failed == 0
        entries.reread(squad.store)


def test_a_stopped_run_leaves_the_rest_due(squad, model):
    squad.add(CHAT)
    model.hold()
    stop = threading.Event()
    run = parse_due(squad.store, stop, recipe="tuned")
    next(run)
    threading.Timer(0.05, stop.set).start()
    assert list(run) == []
    assert count_due(squad.store) == 3


def test_messages_that_are_imported_during_a_read_are_read_too(squad, model):
    squad.add("Ada: slept 7h")
    run = parse_due(squad.store)
    assert [next(run).done, next(run).done] == [0, 1]
    squad.add("Ben: slept 8h")
    assert [(progress.done, progress.total) for progress in run] == [(2, 2)]


def test_a_message_is_read_with_the_turns_before_it(squad, model, monkeypatch):
    given, parse_many = [], pipeline.parse_many
    monkeypatch.setattr(
        pipeline,
        "parse_many",
        lambda work, *a, **k: given.extend(work) or parse_many(work, *a, **k),
    )
    squad.add("20/03/2026, 07:00 - Coach: any fever?\n20/03/2026, 07:05 - Ada: yes")
    parse(squad)
    assert [check_in.context for check_in in given] == [(Turn(role="coach", text="any fever?"),)]


def test_the_red_flag_check_runs_outside_the_write_lock(squad, monkeypatch):
    locked, find_urgent = [], arrivals.find_urgent

    def watched(*arguments):
        locked.append(squad.store._db.in_transaction)
        return find_urgent(*arguments)

    monkeypatch.setattr(arrivals, "find_urgent", watched)
    assert (squad.add(CHAT), squad.add(CHAT)) == (3, 0)
    assert locked == [False] * 3


def test_a_text_that_is_too_long_is_shown_as_unread_and_not_tried_for_ever(squad, model):
    squad.add("Ada: " + "blah " * (MAX_TEXT_CHARS // 4))
    assert parse(squad)[0].failed == 1
    assert (squad.row().status, count_due(squad.store)) == ("unread", 0)


def test_a_voice_note_skips_the_model_and_asks_to_be_read(squad):
    squad.add("20/03/2026, 07:00 - Ada: <Media omitted>")
    entries.reread(squad.store)
    assert count_due(squad.store) == 0
    assert squad.reasons() == ["Read this yourself: a voice note, photo or file"]
    squad.settle(squad.row().reasons[0])
    assert squad.row().status == "fine"


def test_the_athletes_units_and_the_messages_date_reach_the_parser(squad, model):
    model.answers["weight 150, run yesterday"] = '["weight 150","run run"]'
    squad.add("14/03/2026, 07:00 - Ada: weight 150, run yesterday")
    parse(squad)
    roster.set_units(squad.store, roster.named(squad.store, "Ada"), "imperial")
    assert squad.records()[0]["bodyweight_kg"] == 150
    parse(squad)
    (record,) = squad.records()
    assert (record["bodyweight_kg"], record["sessions"][0]["date"]) == (68.04, "2026-03-13")


def test_a_correction_survives_a_reimport_and_a_reparse_and_can_be_undone(squad, model):
    squad.add("Ada: slept 7h")
    parse(squad)
    with squad.editing(squad.entries()[0].id) as entry:
        entry.correct({"sleep_hours": 6, "mood": None})
    squad.add("Ada: slept 7h")
    entries.reread(squad.store)
    parse(squad)
    with squad.editing(entry.id) as entry:
        assert (entry.record.sleep_hours, entry.read_record.sleep_hours) == (6, 7)
        entry.undo_corrections()
    assert squad.record() == {"sleep_hours": 7}


def test_an_impossible_correction_names_its_field_and_changes_nothing(squad):
    message = squad.say("Ada", "slept {sleep 7h}")
    with pytest.raises(InputError, match=r"Sleep hours.*24"), squad.editing(message) as entry:
        entry.correct({"mood": "low", "sleep_hours": 30})
    assert squad.record() == {"sleep_hours": 7}


def test_a_reparse_cannot_take_a_red_flag_away(squad, model):
    squad.say("Ada", "a {chest fish in my ribs} earlier")  # Only the model reads this as a flag.
    entries.reread(squad.store)
    parse(squad)
    assert (squad.row().status, squad.record()) == ("red_flag", {})


def test_answers_are_asked_once_and_remembered(squad):
    with pytest.raises(InputError, match="day from month"):
        squad.add("02/03/2026, 07:00 - Ada: one")
    squad.add("02/03/2026, 07:00 - Ada: one", date_order="dmy", coach_names=["Sam"])
    squad.add("03/04/2026, 07:00 - Ada: two\n03/04/2026, 07:01 - Sam: thanks")
    assert [entry.day for entry in squad.entries()] == [date(2026, 3, 2), date(2026, 4, 3)]


def test_a_forms_numbers_need_no_model_and_follow_a_mended_scale(squad):
    for direction, quality in (("high", "poor"), ("low", "good")):
        squad.add(FORM, scales=[f"Sleep quality=1-7,{direction}-is-best"])
        assert [entry.record.sleep_quality for entry in squad.entries()] == [quality]


def test_a_merged_name_stays_merged_and_twins_become_one(squad):
    squad.say("Ada", "hello")
    with squad.editing(squad.say("Ada L", "hello")) as twin:
        twin.correct({"mood": "good"})
    squad.say("Ada L", "again", hour=8)
    upkeep.merge(squad.store, *(roster.named(squad.store, name) for name in ("Ada L", "Ada")))
    assert squad.add("20/03/2026, 07:00 - ada l: hello") == 0
    assert squad.records() == [{"mood": "good"}, {}]


def test_a_single_check_in_is_saved_once_and_read_again_in_the_athletes_units(squad):
    roster.set_units(squad.store, roster.enrol(squad.store, "Ada"), "imperial")
    result = read_answer("weight 150", '["weight 150"]')
    reply = CheckIn("weight 150", context=(Turn(role="coach", text="and the scales?"),))
    saved = [save_check_in(squad.store, "ada", reply, result, "metric") for _ in range(2)]
    assert squad.entries()[-1].context == reply.context
    assert saved == [True, False]
    assert [entry.state for entry in squad.entries()] == ["stale"]
