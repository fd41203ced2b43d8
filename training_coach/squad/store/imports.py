"""What each import added and changed, so that the latest can be undone."""

from datetime import datetime
from typing import NamedTuple

from training_coach.errors import InputError
from training_coach.squad.entry import Entry
from training_coach.squad.store import entries
from training_coach.squad.store.database import Store


class Import(NamedTuple):
    id: int
    at: datetime
    messages: int


def begin(store: Store) -> int:
    return store.insert("INSERT INTO imports (at) VALUES (?)", datetime.now().isoformat())


def forget(store: Store, import_id: int) -> None:
    """It changed nothing, so the one before is still the one to undo."""
    store.rows("DELETE FROM imports WHERE id = ?", import_id)


def keep_earlier(store: Store, import_id: int, entry: Entry) -> None:
    query = "INSERT OR IGNORE INTO replaced VALUES (?, ?, ?)"
    store.rows(query, import_id, entry.id, entry.model_dump_json())


def latest(store: Store) -> Import | None:
    query = """SELECT id, at, (SELECT count(*) FROM messages WHERE import_id = imports.id)
               FROM imports ORDER BY id DESC LIMIT 1"""
    rows = store.rows(query)
    return Import(rows[0][0], datetime.fromisoformat(rows[0][1]), rows[0][2]) if rows else None


def undo(store: Store, import_id: int) -> int:
    """How many messages went. They, and athletes that it brought, can be imported again."""
    with store.transaction():
        last = latest(store)
        if not last or last.id != import_id:
            raise InputError("That import has been undone, or another has come since.")
        for row in store.rows("SELECT * FROM replaced WHERE import_id = ?", import_id):
            with entries.editing(store, row["message_id"]) as entry:
                entry.take_content(Entry.model_validate_json(row["entry"]))
        added = "SELECT id FROM messages WHERE import_id = ?1"
        for statement in (
            f"DELETE FROM identities WHERE import_id = ?1 OR message_id IN ({added})",
            "DELETE FROM spellings WHERE import_id = ?1",
            "DELETE FROM messages WHERE import_id = ?1",
            "DELETE FROM coach_lines WHERE import_id = ?1",
            """DELETE FROM athletes WHERE import_id = ?1
               AND NOT EXISTS (SELECT 1 FROM messages WHERE athlete_id = athletes.id)""",
            "DELETE FROM imports WHERE id = ?1",
        ):
            store.rows(statement, import_id)
    return last.messages
