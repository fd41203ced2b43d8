import json

import pytest

from training_coach.errors import InputError
from training_coach.parser.markup import read_example
from training_coach.squad.athlete import Standing
from training_coach.squad.export.injury_history import injury_history
from training_coach.squad.parsing import count_due
from training_coach.squad.store import roster, upkeep

RUN = {"sport": "run", "status": "done"}


def test_json_lines_import_back_whole(squad, other_squad):
    with squad.editing(squad.say("Ada", "slept {sleep 7h}, felt {faint dizzy}\u2028💪")) as entry:
        entry.correct({"sleep_hours": 6})
        entry.mark("flag:fainting")
    squad.say("Ada L", "  {pain knee} hurts\n", days_ago=1)
    squad.say("Coach", "an athlete with an unlucky name")
    upkeep.merge(squad.store, *(roster.named(squad.store, name) for name in ("Ada L", "Ada")))
    squad.add("20/03/2026, 08:00 - Ben: <Media omitted>\n" * 2)
    squad.add("Ben: not parsed yet")
    form = "Date,Name,Sleep quality,Notes\n2026-03-20,Cy,2,hello\n"
    squad.add(form, scales=["Sleep quality=1-7,low-is-best"])
    roster.set_units(squad.store, roster.named(squad.store, "Ben"), "imperial")
    squad.add("20/03/2026, 09:00 - Coach: how is it?\n20/03/2026, 09:05 - Dee: better")
    roster.set_standing(squad.store, squad.athlete("Dee"), Standing(note="Hi", availability="out"))
    backup = squad.exported("jsonl")

    assert (other_squad.add(backup), other_squad.add(backup), squad.add(backup)) == (8, 0, 0)
    assert other_squad.exported("jsonl") == squad.exported("jsonl") == backup
    assert roster.named(other_squad.store, "ada l").name == "Ada"
    assert count_due(other_squad.store) == 3
    line = json.loads(backup.splitlines()[1])
    assert (line["training_coach"], line["record"]["sleep_hours"]) == (1, 6)
    line = json.loads(backup.splitlines()[-1])
    assert (line["standing"]["note"], line["coach_lines"][0]["text"]) == ("Hi", "how is it?")


def test_our_own_csv_changes_nothing_and_gives_an_empty_home_the_same_values(squad, other_squad):
    form = "Date,Name,Sleep quality,Notes\n2026-03-20,Cy,4,hello\n"
    squad.add(form, scales=["Sleep quality=1-5,high-is-best"])
    squad.read_as({})
    squad.say("Ada", "slept {sleep 7h}, {pain knee} hurts")
    backup, sheet = squad.exported(), squad.exported("csv")
    imported = squad.take(sheet)
    assert (imported.id, imported.known, squad.exported()) == (None, 2, backup)
    assert other_squad.add(sheet) == 2
    assert (other_squad.records(), count_due(other_squad.store)) == (squad.records(), 0)


@pytest.mark.parametrize("mid_line", [0, 40])
def test_a_backup_that_is_cut_off_says_so_and_gives_what_it_has(squad, other_squad, mid_line):
    for days_ago in range(3):
        squad.say("Ada", "hello", days_ago)
    *whole, last = squad.exported().splitlines(keepends=True)
    cut = "".join(whole) + last[:mid_line]
    assert "it has 2 of its 3 messages" in other_squad.plan(cut).files[0][1].notes[0]
    assert other_squad.add(cut) == 2


def test_the_injury_history_has_only_the_sentences_about_each_pain(squad):
    squad.say("Ada", "Rowed with my partner. {pain Left knee} twinged, {score 2/10}.", 9)
    squad.say("Ada", "{pain Knee} is bad, {score 6/10}. Slept {sleep 7h}.", 8)
    squad.say("Ada", "{pain Knee} aches.", 7)
    squad.say("Ada", "{pain Knee} aches less.", 6)
    squad.say("Ada", "{resolved Knee} is fine now.", 2)
    assert injury_history(squad.store, squad.athlete("Ada"), squad.today).splitlines() == [
        "Ada: pain reported up to 20 Mar 2026",
        "",
        "Left knee, resolved 18 Mar 2026",
        "11 Mar 2026 (2/10): “Left knee twinged, 2/10”",
        "12 Mar 2026 (6/10): “Knee is bad, 6/10”",
        "14 Mar 2026: “Knee aches less”",
        "18 Mar 2026: “Knee is fine now”",
    ]


def test_a_case_carries_the_turns_before_its_message(squad):
    squad.add("20/03/2026, 09:00 - Coach: any fever?\n20/03/2026, 09:05 - Dee: yes")
    squad.read_as({})
    with squad.editing(squad.entries()[0].id) as entry:
        entry.correct({"illness": True})
    context = [{"role": "coach", "text": "any fever?"}]
    case = {"text": "yes", "expected": {"illness": True}, "context": context}
    assert json.loads(squad.exported("cases")) == case | {"labels": 2}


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
    good = squad.exported("jsonl")
    with pytest.raises(InputError, match=cause):
        other_squad.add(good + json.dumps(json.loads(good) | damage))
    assert other_squad.entries() == []


def test_only_corrected_messages_become_cases(squad):
    squad.say("Ada", "slept {sleep 8h}", days_ago=1)
    with squad.editing(squad.say("Ada", "{sleep 7h}, no, 6h. {tired Tired}")) as entry:
        entry.correct({"sleep_hours": 6})
    expected = {"sleep_hours": 6, "energy": "low"}
    case = {"text": entry.text, "labels": 2, "expected": expected}
    assert json.loads(squad.exported("cases")) == case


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
        ("rough one, long day", {"mood": "low"}, None),
        ("6h work and 6h in bed", {"sleep_hours": 6}, None),
    ],
)
def test_a_correction_becomes_an_example_or_is_said_to_be_left_out(
    squad, read, correction, example
):
    with squad.editing(squad.say("Ada", read)) as entry:
        entry.correct(correction)
    notes = []
    lines = squad.exported("examples", notes).splitlines()
    if example:
        assert (lines, notes) == ([example], [])
        assert read_example(example).text == entry.text
    else:
        assert lines == []
        assert "cannot be tied to words" in notes[0]
