import errno
import json
import subprocess
import sys

import pytest

from training_coach.cli import main
from training_coach.squad.store import Store

CHAT = "19/03/2026, 07:00 - Ada: slept 7h\n20/03/2026, 07:10 - Ben: I have chest pain\n"
# Stops dead, with no clean-up, in the middle of its second transaction.
KILLED_IMPORT = """
import os, sys
from training_coach.cli import main
from training_coach.squad.store import entries
insert = entries.insert
entries.insert = lambda *values: added if (added := insert(*values)) < 210 else os._exit(9)
main(["import", sys.argv[1]])
"""


@pytest.fixture
def chat(tmp_path):
    (path := tmp_path / "chat.txt").write_text(CHAT)
    return path


@pytest.fixture
def run(capsys):
    def command(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr()

    return command


def lines(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_a_dry_run_and_an_empty_list_write_nothing(run, chat, home):
    assert lines(run("import", chat, "--dry-run", "--since", "2026-03-20")) == [
        {"athlete": "Ben", "sent_at": "2026-03-20T07:10:00", "text": "I have chest pain"}
    ]
    assert run("today", "--json").out == run("export").out == ""
    assert not home.exists()


def test_import_today_and_export(run, chat, scripted_model):
    scripted_model.answers["slept 7h"] = '["sleep 7h"]'
    assert "Stored 2 new" in run("import", chat).err
    assert "Stored 0 new" in run("import", chat).err
    rows = lines(run("today", "--date", "2026-03-20", "--json"))
    assert [(row["athlete"], row["status"]) for row in rows] == [
        ("Ben", "red_flag"),
        ("Ada", "silent"),
    ]
    assert "chest pain" in rows[0]["reasons"][0]
    assert run("today").out.startswith("RED FLAG  Ben\n")
    assert lines(run("export", "--format", "jsonl"))[0]["record"] == {"sleep_hours": 7}
    assert "Ben" not in run("export", "--format", "csv", "--athlete", "ada").out
    assert "Parsed 2" in run("import", "--reparse").err


def test_a_missing_model_fails_but_keeps_the_messages_and_their_flags(run, chat, scripted_model):
    scripted_model.error = "No such model."
    assert "No such model" in run("import", chat, status=1).err
    assert lines(run("today", "--json"))[0]["status"] == "red_flag"


def test_an_ambiguous_file_names_the_flag_that_answers_it(run, chat, home):
    chat.write_text("02/03/2026, 07:00 - Ada: hello")
    assert "--date-order" in run("import", chat, status=1).err
    assert not home.exists()
    (message,) = lines(run("import", chat, "--dry-run", "--date-order", "mdy"))
    assert message["sent_at"] == "2026-02-03T07:00:00"


def test_bad_arguments(run, tmp_path):
    assert "No such file" in run("import", tmp_path / "absent.txt", status=1).err
    assert "No athlete is called" in run("export", "--athlete", "Nobody", status=1).err
    for arguments in (["import"], ["today", "--date", "yesterday"]):
        with pytest.raises(SystemExit, match="2"):
            main(arguments)


def test_a_killed_import_finishes_when_run_again(run, chat, scripted_model):
    chat.write_text("".join(f"20/03/2026, 07:00 - Ada: note {number}\n" for number in range(220)))
    assert subprocess.run([sys.executable, "-c", KILLED_IMPORT, chat]).returncode == 9
    assert "Stored 20 new, 200 already there" in run("import", chat).err
    assert [line["state"] for line in lines(run("export"))] == ["parsed"] * 220


def test_today_carries_what_is_open_and_keeps_its_keys(run, chat, scripted_model):
    chat.write_text("19/03/2026, 20:10 - Ada: ankle hurts\n")
    scripted_model.answers["ankle hurts"] = '["pain ankle"]'
    run("import", chat)
    days = ("2026-03-18", "2026-03-20")
    before, after = (lines(run("today", "--date", day, "--json"))[0] for day in days)
    assert before["status"] == "silent"
    assert after.items() >= {"athlete": "Ada", "status": "pain", "record": {}}.items()
    assert (after["reasons"][0], after["quotes"]) == ("Pain: ankle, last night", ["ankle hurts"])


def test_skips_are_counted_and_an_answer_can_be_changed(run, chat, scripted_model):
    said = run("import", chat, "--coach", "Ben").err
    assert "1 to import, 1 skipped" in said and "the coach's own messages, from Ben: 1" in said
    assert "Stored 0 new" in run("import", chat).err
    assert "New athletes: Ben" in run("import", chat, "--not-coach", "ben").err
    assert lines(run("today", "--json"))[0]["status"] == "red_flag"
    assert not any(line["coach_lines"] for line in lines(run("export")))

    chat.write_text("02/03/2026, 07:00 - Cy: hello")
    run("import", chat, "--date-order", "mdy")
    run("import", chat, "--undo", "--date-order", "dmy")
    (message,) = lines(run("export", "--athlete", "Cy"))
    assert message["sent_at"] == "2026-03-02T07:00:00"


def test_an_export_goes_to_a_file_whole_or_not_at_all(run, chat, scripted_model, tmp_path, home):
    chat.write_text("20/03/2026, 07:00 - Zoë: hello", encoding="utf-8")
    run("import", chat)
    backup = tmp_path / "backup.jsonl"
    assert run("export", "--output", backup).out == ""
    assert backup.read_text(encoding="utf-8") == run("export").out
    refused = run("export", "--output", home / "squad.sqlite3", status=1)
    assert "is the squad itself" in refused.err
    assert "Cannot write" in run("export", "--output", tmp_path / "no" / "a.csv", status=1).err
    assert lines(run("export"))[0]["athlete"] == "Zoë"


def test_a_full_disk_keeps_the_earlier_export(run, chat, scripted_model, tmp_path, monkeypatch):
    def fills_the_disk(*_):
        yield "half a line"
        raise OSError(errno.ENOSPC, "No space left on device")

    run("import", chat)
    (backup := tmp_path / "backup.jsonl").write_text("earlier")
    monkeypatch.setattr("training_coach.cli.squad.export.export", fills_the_disk)
    assert "No space left" in run("export", "--output", backup, status=1).err
    assert backup.read_text() == "earlier"


@pytest.mark.parametrize(("flags", "writes"), [([], False), (["--recipe", "tuned"], True)])
def test_an_import_runs_on_the_tagger_by_default(run, chat, scripted_model, flags, writes):
    run("import", chat, *flags)
    assert "slept 7h" in scripted_model.tagger.seen
    assert ("slept 7h" in scripted_model.seen) == writes


def test_a_dry_run_shows_the_coachs_lines_on_the_message_that_answers_them(run, chat):
    chat.write_text("20/03/2026, 07:00 - Coach: any fever?\n20/03/2026, 07:05 - Ada: no")
    (message,) = lines(run("import", chat, "--dry-run"))
    assert message["context"] == [{"role": "coach", "text": "any fever?"}]


@pytest.mark.parametrize("column", ["marks", "sent_at"])
def test_a_damaged_cell_is_named_and_the_rest_is_exported(run, chat, scripted_model, home, column):
    run("import", chat)
    Store(home).rows(f"UPDATE messages SET {column} = 'xx' WHERE id = 1")
    output = run("export", status=1)
    assert "damaged cells in 1 of its messages, first Ada's of" in output.err
    assert [line["text"] for line in lines(output)] == ["slept 7h", "I have chest pain"]
    assert run("today").out.startswith("RED FLAG  Ben")


def test_the_real_model_reads_an_import(run, chat):
    chat.write_text(
        "20/03/2026, 07:00 - Ada: Slept 7 hours.\n20/03/2026, 07:01 - Ben: My left knee hurts."
    )
    run("import", chat)
    ben, ada = lines(run("today", "--date", "2026-03-20", "--json"))
    assert (ben["status"], ada["record"]["sleep_hours"]) == ("pain", 7)
