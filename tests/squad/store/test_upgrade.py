"""What the first release wrote: its own code made squad.sql and backup.jsonl from three files."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from training_coach.squad.store import FILE_NAME, answers

RELEASED = Path(__file__).parent / "fixtures" / "released"
BACKUP = (RELEASED / "backup.jsonl").read_text(encoding="utf-8")
KEPT = "id, sent_at, text, dated, media, form, own_words, state, flags, corrections, marks"


def written_by_the_release(home, damage=""):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript((RELEASED / "squad.sql").read_text(encoding="utf-8") + damage)
        return db.execute(f"SELECT {KEPT} FROM messages ORDER BY id").fetchall()


def released_keys(backup):
    keys = json.loads(BACKUP.splitlines()[0]).keys() - {"reading", "record"}
    return [{key: line[key] for key in keys} for line in map(json.loads, backup.splitlines())]


@pytest.fixture(params=["upgraded", "restored"])
def old_squad(request, home, new_squad):
    if request.param == "upgraded":
        written_by_the_release(home)
    squad = new_squad(home)
    if request.param == "restored":
        assert squad.add(BACKUP) == len(BACKUP.splitlines())
        # Answers about files are not in a backup.
        scale = "Pain (0-10)=0-10,low-is-best"
        given = squad.plan((RELEASED / "form.csv").read_bytes(), scales=[scale]).files[0][1].answers
        answers.remember(squad.store, given, ["Pat"])
    return squad


def test_the_upgrade_changes_no_message(home, new_squad):
    before = written_by_the_release(home)
    store = new_squad(home).store
    assert list(map(tuple, store.rows(f"SELECT {KEPT} FROM messages ORDER BY id"))) == before
    assert store.rows("PRAGMA user_version")[0][0] == 2
    assert store.rows("PRAGMA foreign_key_check") == []
    assert store.rows("SELECT count(*) FROM readings")[0][0] == len(before)


def test_a_damaged_cell_does_not_stop_the_upgrade(home, new_squad):
    before = written_by_the_release(home, "UPDATE readings SET result = '{';")
    assert len(new_squad(home).entries()) == len(before)


def test_everything_is_there_and_weeks_of_old_items_are_not_listed(old_squad):
    assert released_keys(old_squad.exported()) == released_keys(BACKUP)
    rows = {row.athlete.name: row for row in old_squad.rows()}
    assert [rows[name].status for name in ("Ada", "Ben", "Dot")] == ["fine", "watch", "pain"]
    assert rows["Cy"].status == "unread"  # Not English.
    assert rows["Ada"].record.sleep_hours == 6
    assert [(pain.area, pain.score) for pain in rows["Dot"].record.pain] == [("knee", 7)]


@pytest.mark.parametrize("name", ["chat.txt", "form.csv", "telegram.json", "backup.jsonl"])
def test_what_the_release_stored_imports_again_with_no_change(old_squad, name):
    before = [entry.model_dump(exclude={"edited_at"}) for entry in old_squad.entries()]
    for _ in range(2):
        assert old_squad.add((RELEASED / name).read_bytes()) == 0
    assert [entry.model_dump(exclude={"edited_at"}) for entry in old_squad.entries()] == before
    assert list(old_squad.texts()) == ["Ada", "Ben", "Cy", "Dot", "Sam"]
