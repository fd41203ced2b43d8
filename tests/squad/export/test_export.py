import csv
import io
import json

import pytest

from training_coach.errors import InputError
from training_coach.squad.export import export
from training_coach.squad.parsing import count_due
from training_coach.squad.store import roster
from training_coach.tuning.corpus import read_example

RUN = {"sport": "run", "status": "done"}


def exported(squad, kind, notes=None):
    return "".join(export(squad.store, kind, notes=notes))


def test_json_lines_import_back_whole(squad, other_squad):
    with squad.editing(squad.say("Ada", "slept {sleep 7h}, felt {faint dizzy}\u2028💪")) as entry:
        entry.correct({"sleep_hours": 6})
        entry.mark("flag:fainting")
    squad.say("Ada L", "  {pain knee} hurts\n", days_ago=1)
    squad.say("Coach", "an athlete with an unlucky name")
    roster.merge(squad.store, *(roster.named(squad.store, name) for name in ("Ada L", "Ada")))
    squad.add("20/03/2026, 08:00 - Ben: <Media omitted>\n" * 2)
    squad.add("Ben: not parsed yet")
    form = "Date,Name,Sleep quality,Notes\n2026-03-20,Cy,2,hello\n"
    squad.add(form, scales=["Sleep quality=1-7,low-is-best"])
    roster.set_units(squad.store, roster.named(squad.store, "Ben"), "imperial")
    backup = exported(squad, "jsonl")

    assert (other_squad.add(backup), other_squad.add(backup), squad.add(backup)) == (7, 0, 0)
    assert exported(other_squad, "jsonl") == exported(squad, "jsonl") == backup
    assert roster.named(other_squad.store, "ada l").name == "Ada"
    assert count_due(other_squad.store) == 2
    line = json.loads(backup.splitlines()[1])
    assert (line["training_coach"], line["record"]["sleep_hours"]) == (1, 6)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"training_coach": 2}, "newer"),
        ({"corrections": {"sleep_hours": 99}}, "Sleep hours"),
        ({"state": "odd"}, "State"),
    ],
)
def test_a_newer_or_damaged_export_is_refused_whole(squad, other_squad, damage, cause):
    squad.say("Ada", "hello")
    good = exported(squad, "jsonl")
    with pytest.raises(InputError, match=cause):
        other_squad.add(good + json.dumps(json.loads(good) | damage))
    assert other_squad.entries() == []


@pytest.mark.parametrize("text", ["=1+1", "+44 7700", "-2", "@SUM(A1)", " =1+1", "\tx"])
def test_csv_cells_stay_text_in_a_spreadsheet(squad, text):
    squad.say("=Ada", text + ', "slept"\n{sleep 7h}')
    (row,) = csv.DictReader(io.StringIO(exported(squad, "csv")))
    assert (row["athlete"], row["text"]) == ("'=Ada", f'\'{text}, "slept"\n7h')
    assert row["sleep_hours"] == "7"


def test_intervals_gets_one_athletes_merged_days(squad):
    squad.say("Ada", "{sleep 7h}, rhr {pulse 50}, {tired tired}, {calm no stress}")
    squad.say("Ada", "{sleep 6h30}, {pain knee} {score 8/10}", hour=8)
    (day,) = json.loads(exported(squad, "intervals"))
    assert day.pop("comments").count("\n") == 1
    ratings = {"fatigue": 3, "stress": 1, "injury": 4}
    assert day == {"id": "2026-03-20", "restingHR": 50, "sleepSecs": 23400, **ratings}
    squad.say("Ben", "hello")
    with pytest.raises(InputError, match="--athlete"):
        exported(squad, "intervals")


def test_only_corrected_messages_become_cases(squad):
    squad.say("Ada", "slept {sleep 8h}", days_ago=1)
    with squad.editing(squad.say("Ada", "{sleep 7h}, no, 6h. {tired Tired}")) as entry:
        entry.correct({"sleep_hours": 6})
    expected = {"sleep_hours": 6, "energy": "low"}
    assert json.loads(exported(squad, "cases")) == {"text": entry.text, "expected": expected}


@pytest.mark.parametrize(
    ("read", "correction", "example"),
    [
        (
            "nap {sleep 1 hour}, night 6 hours\n{tired tired}",
            {"sleep_hours": 6},
            "nap 1 hour, night {sleep 6 hours}⏎{tired tired}",
        ),
        ("my kid has a {ill fever}", {"illness": None}, "my kid has a fever"),
        ("{fresh not bad}", {"energy": "moderate"}, "{okay not bad}"),
        (
            "my left knee is grumpy, 4/10",
            {"pain": [{"area": "knee", "side": "left", "score": 4}]},
            "my {pain left knee} is grumpy, {score 4/10}",
        ),
        (
            "40 min {run-planned jog}",
            {"sessions": [RUN | {"duration_min": 40}]},
            "{time> 40 min} {run jog}",
        ),
        (
            "squat 3x5 @ 100kg",
            {"lifts": [{"exercise": "squat", "sets": 3, "reps": 5, "load_kg": 100}]},
            "{lift squat} {sets 3x5 @ 100kg}",
        ),
        ("slept {sleep 7h}", {"sleep_hours": 5}, None),
        ("rough one", {"mood": "low"}, None),
        ("6h work and 6h in bed", {"sleep_hours": 6}, None),
    ],
)
def test_a_correction_becomes_an_example_or_is_said_to_be_left_out(
    squad, read, correction, example
):
    with squad.editing(squad.say("Ada", read)) as entry:
        entry.correct(correction)
    notes = []
    lines = exported(squad, "examples", notes).splitlines()
    if example:
        assert (lines, notes) == ([example], [])
        assert read_example(example).text == entry.text
    else:
        assert lines == []
        assert "cannot be tied to words" in notes[0]
