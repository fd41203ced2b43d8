import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from training_coach.squad.store import FILE_NAME, Store, StoreError, answers, roster, upkeep
from training_coach.squad.store import database as store_module
from training_coach.squad.triage import triage

VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.sql"


def run_script(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript(script)


def files_of(home):
    return {path.name: path.read_bytes() for path in home.iterdir()}


def test_a_version_1_file_opens_with_everything_in_it(home):
    run_script(home, VERSION_1.read_text(encoding="utf-8"))
    store = Store(home)
    ben, ada = triage(store, date(2026, 3, 20))
    assert (ben.athlete.name, ben.status, ben.athlete.units) == ("Ben", "red_flag", "imperial")
    assert [entry.state for entry in ben.messages] == ["waiting"]
    assert (ada.status, ada.record.sleep_hours) == ("pain", 6)
    assert ada.messages[0].reading.record.sleep_hours == 7
    assert roster.named(store, "ada  l").name == "Ada"
    assert answers.coach_names(store) == ["Sam"]


def test_the_migrations_give_an_old_file_and_a_new_one_the_same_schema(home):
    run_script(home, VERSION_1.read_text(encoding="utf-8"))
    schemas = [
        sorted(map(tuple, store.rows("SELECT name, sql FROM sqlite_master")), key=str)
        for store in (Store(home), Store())
    ]
    assert schemas[0] == schemas[1]


def test_a_later_migration_runs_once_and_a_failed_one_changes_nothing(home, tmp_path, monkeypatch):
    run_script(home, VERSION_1.read_text(encoding="utf-8"))
    folder = shutil.copytree(store_module.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(store_module, "MIGRATIONS", folder)
    step = "ALTER TABLE athletes ADD club TEXT;\n"
    (folder / "9999_club.sql").write_text(f"{step}NOT SQL;\n")
    with pytest.raises(StoreError, match="syntax error"):
        Store(home)
    (folder / "9999_club.sql").write_text(step)
    for _ in range(2):
        assert len(Store(home).rows("SELECT club FROM athletes")) == 2


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE future (x); PRAGMA user_version = 999;", "newer Training Coach"),
        ("PRAGMA journal_mode = WAL; PRAGMA user_version = 999;", "newer Training Coach"),
        ("CREATE TABLE recipes (x);", "another program"),
    ],
)
def test_a_newer_or_foreign_file_is_refused_untouched(home, script, cause):
    run_script(home, script)
    before = files_of(home)
    with pytest.raises(StoreError, match=cause):
        Store(home)
    assert files_of(home) == before


def test_a_damaged_file_names_itself(home):
    home.mkdir()
    (home / FILE_NAME).write_text("not a database " * 100)
    with pytest.raises(StoreError, match=FILE_NAME):
        Store(home)


def test_an_empty_file_is_not_taken_for_an_empty_squad(home):
    home.mkdir()
    (home / FILE_NAME).touch()
    with pytest.raises(StoreError, match="0 bytes"):
        Store(home)
    assert files_of(home) == {FILE_NAME: b""}


def test_a_full_disk_is_named_and_the_next_import_finishes(squad):
    chat = "".join(f"20/03/2026, 07:{minute:02} - Ada: {'la ' * 300}\n" for minute in range(20))
    squad.say("Ben", "hello")
    squad.store.rows("PRAGMA max_page_count = 1")  # No more pages than it has.
    with pytest.raises(StoreError, match="The disk is full"):
        squad.add(chat)
    assert squad.texts() == {"Ben": ["hello"]}
    squad.store.rows("PRAGMA max_page_count = 100000")
    assert squad.add(chat) == 20


@pytest.mark.parametrize(
    "damage", ["readings SET result = '{'", "messages SET form = 7", "messages SET state = 'x'"]
)
def test_a_damaged_cell_costs_only_itself_and_is_listed(squad, damage):
    squad.say("Ada", "slept {sleep 7h}")
    squad.store.rows(f"UPDATE {damage}")
    assert (squad.row().status, squad.texts()) == ("unread", {"Ada": ["slept 7h"]})
    assert "the file is damaged" in squad.reasons()[0]
    assert "first Ada's of 2026-03-20" in squad.store.damage()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_the_owner_can_read_the_file_and_its_log(squad, home):
    squad.say("Ada", "hello")
    modes = {path.name: path.stat().st_mode & 0o777 for path in home.iterdir()}
    assert modes == {f"{FILE_NAME}{end}": 0o600 for end in ("", "-wal", "-shm")}
    assert home.stat().st_mode & 0o777 == 0o700
    (home / FILE_NAME).chmod(0o644)
    Store(home)
    assert (home / FILE_NAME).stat().st_mode & 0o777 == 0o600


def test_deleting_an_athlete_leaves_no_trace_while_others_have_the_file_open(squad, home):
    page = Store(home)
    for day in range(40):
        squad.say("Zebedee", f"quokka {day}, {{sleep 7h}}", day)
        squad.say("Ada", f"wombat {day}", day)
    answers.remember(squad.store, {"athlete:Zebedee's sheet": "1"})
    assert b"quokka" in b"".join(files_of(home).values())
    upkeep.erase(squad.store, roster.named(squad.store, "Zebedee"))
    everything = b"".join(files_of(home).values()).lower()
    assert b"quokka" not in everything and b"zebedee" not in everything
    assert [athlete.name for athlete in roster.athletes(page)] == ["Ada"]
    assert len(squad.entries()) == 40


def test_many_connections_can_create_and_write_the_file_at_once(home):
    def enrol(number):
        store = Store(home)
        return [roster.enrol(store, name).id for name in ("Shared", f"Own {number}")]

    with ThreadPoolExecutor(6) as pool:
        shared, own = zip(*pool.map(enrol, range(6)), strict=True)
    assert (len(set(shared)), len(set(own))) == (1, 6)
