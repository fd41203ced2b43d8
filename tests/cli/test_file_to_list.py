"""From a file to the list, through `import` and `today`, with a scripted model."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from training_coach.cli import main
from training_coach.squad.store import Store, entries, roster

FILES = Path(__file__).parents[1] / "importers" / "files"


@pytest.fixture
def take(scripted_model, tmp_path):
    def command(source, *flags):
        if isinstance(source, str):
            (tmp_path / "file.txt").write_text(source)
            source = tmp_path / "file.txt"
        assert main(["import", str(source), *flags]) == 0

    return command


@pytest.fixture
def listed(capsys):
    def command(day, key="status"):
        assert main(["today", "--date", day, "--json"]) == 0
        rows = map(json.loads, capsys.readouterr().out.splitlines())
        return {row["athlete"]: row[key] for row in rows}

    return command


def test_a_yes_raises_its_headings_flag_and_no_other(take, listed):
    take(FILES / "form-yes-missed.csv")
    assert listed("2026-12-21", "record") == {
        "Ivo Brandt": {"red_flags": ["head_injury"]},
        "Pia Lund": {"red_flags": ["self_harm"]},
    }
    assert set(listed("2026-12-21").values()) == {"red_flag"}


@pytest.mark.parametrize("no", ["No", "FALSE", "0"])
def test_a_no_raises_no_flag(take, listed, no):
    take((FILES / "form-no-flagged.csv").read_text().replace(",No", f",{no}"))
    assert listed("2026-12-21") == {"Ivo Brandt": "fine"}


def test_a_yes_is_a_pain_and_a_no_closes_one_from_that_day_on(take, listed, scripted_model):
    scripted_model.answers = {
        "Coach: Any injuries?\nReply: right knee hurts": '["pain knee","side right"]',
        "Coach: Any injuries?\nReply: No": '["painless No"]',
        "Coach: Any injuries?\nReply: Yes": '["pain injuries"]',
    }
    take(FILES / "form-injury-question.csv")
    assert listed("2026-12-23")["Cal"] == "pain"
    assert listed("2026-12-24")["Cal"] == "fine"
    assert listed("2026-12-25") == {"Dot": "pain", "Cal": "fine"}
    assert listed("2026-12-25", "record")["Dot"] == {"sleep_hours": 7, "pain": [{"area": "other"}]}


def test_a_flag_that_only_the_model_reads_from_a_cell_is_listed(take, listed, scripted_model):
    scripted_model.answers["Coach: Did the room spin?\nReply: Yes"] = '["faint room spin"]'
    take("Date,Name,Notes,Did the room spin?\n2026-03-20,Ada,ok,Yes\n2026-03-20,Ben,ok,No\n")
    assert listed("2026-03-20") == {"Ada": "red_flag", "Ben": "fine"}


def test_a_reply_is_listed_with_the_subject_of_the_coachs_question(take, listed, scripted_model):
    scripted_model.answers = {
        "Coach: how is the right calf?\nReply: like a 3": '["pain calf","side right","score 3"]',
        "Coach: room still spinning?\nReply: on the stairs": '["faint spinning"]',
    }
    take(
        "19/03/2026, 20:00 - Sam: how is the right calf?\n20/03/2026, 07:00 - Ada: like a 3\n"
        "23/03/2026, 07:00 - Sam: room still spinning?\n23/03/2026, 07:01 - Ada: on the stairs\n",
        *("--coach", "Sam"),
    )
    assert listed("2026-03-20", "reasons") == {"Ada": ["Pain: right calf, new today, 3/10"]}
    assert listed("2026-03-23") == {"Ada": "red_flag"}


def test_an_earlier_days_list_is_without_the_marks_made_since(take, listed, scripted_model, home):
    scripted_model.answers = {"knee hurts": '["pain knee"]', "got a cold": '["ill cold"]'}
    said = {"Ada": "I have chest pain", "Ben": "got a cold", "Cy": "knee hurts"}
    take("".join(f"20/03/2026, 07:00 - {name}: {text}\n" for name, text in said.items()))
    store = Store(home)
    for name, mark in zip(said, ["flag:chest_pain", "done:illness", "resolved:knee:"], strict=True):
        (message,) = entries.between(store, roster.named(store, name).id)
        with entries.editing(store, message.id) as entry:
            entry.marks[mark] = datetime(2026, 3, 22, 8)
    assert listed("2026-03-21") == {"Ada": "red_flag", "Ben": "illness", "Cy": "pain"}
    assert set(listed("2026-03-22").values()) == {"silent"}


def test_a_heading_is_neither_their_question_nor_unread_but_an_unread_yes_is(take, listed):
    take(
        "Date,Name,Can you train today?,Any niggles? (any pain in 24 h),For the coach\n"
        "2026-03-20,Ada,Yes,None,\n2026-03-20,Ben,Yes,No,Can I swim?\n2026-03-20,Cy,Yes,Yes,\n"
    )
    assert listed("2026-03-20") == {"Ben": "question", "Cy": "watch", "Ada": "fine"}
    assert listed("2026-03-20", "record")["Ben"] == {"questions": ["Can I swim?"]}
