"""Reading and writing whole messages."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date, datetime
from typing import Any

from pydantic_core import from_json

from training_coach.errors import InputError
from training_coach.models import ParseResult
from training_coach.settings import Units
from training_coach.squad.entry import Entry
from training_coach.squad.store import derived
from training_coach.squad.store.database import Store, span

_JSON_COLUMNS = ("form", "context", "cells", "flags", "corrections", "marks")
_PLAIN_COLUMNS = (
    "sent_at", "instant", "text", "dated", "media", "own_words", "chat", "source_id", "edited_at",
    "state",
)  # fmt: skip
_DUE = "state != 'parsed'"


def get(store: Store, message_id: int) -> Entry | None:
    return next(iter(_find(store, "id = ?", message_id)), None)


def between(
    store: Store, athlete_id: int, first: date = date.min, last: date = date.max
) -> list[Entry]:
    """Oldest first, as are the other lists."""
    return _find(
        store, "athlete_id = ? AND sent_at BETWEEN ? AND ?", athlete_id, *span(first, last)
    )


def every(store: Store, athlete_id: int) -> list[Entry]:
    """Also those whose time is damaged."""
    return _find(store, "athlete_id = ?", athlete_id)


def latest(store: Store, athlete_id: int, number: int) -> list[Entry]:
    newest = "SELECT id FROM messages WHERE athlete_id = ? ORDER BY sent_at DESC, id DESC LIMIT ?"
    return _find(store, f"id IN ({newest})", athlete_id, number)


def with_open_flags(store: Store, athlete_id: int, last: date) -> list[Entry]:
    until = span(last, last)[1]
    return _find(store, "open_flag AND athlete_id = ? AND sent_at < ?", athlete_id, until)


def with_marks(store: Store, athlete_id: int, last: date) -> list[Entry]:
    until = span(last, last)[1]
    return _find(store, "marks != '{}' AND athlete_id = ? AND sent_at < ?", athlete_id, until)


def corrected(store: Store, athlete_id: int) -> list[Entry]:
    return _find(store, "athlete_id = ? AND corrections != '{}'", athlete_id)


def last_day(store: Store, athlete_id: int, until: date = date.max) -> date | None:
    query = "SELECT max(sent_at) FROM messages WHERE athlete_id = ? AND sent_at BETWEEN ? AND ?"
    last = store.rows(query, athlete_id, *span(date.min, until))[0][0]
    with suppress(ValueError, TypeError):
        return date.fromisoformat(last[:10])
    return None


def count(store: Store, athlete_id: int | None = None) -> int:
    if athlete_id is None:
        return int(store.rows("SELECT count(*) FROM messages")[0][0])
    return int(store.rows("SELECT count(*) FROM messages WHERE athlete_id = ?", athlete_id)[0][0])


def due_ids(store: Store) -> list[int]:
    """What the model has still to read, newest first."""
    return [
        row[0] for row in store.rows(f"SELECT id FROM messages WHERE {_DUE} ORDER BY sent_at DESC")
    ]


def units_of(store: Store, message_id: int) -> Units | None:
    query = "SELECT units FROM athletes WHERE id = (SELECT athlete_id FROM messages WHERE id = ?)"
    return next((row["units"] for row in store.rows(query, message_id)), None)


def reread(store: Store, athlete_id: int | None = None) -> None:
    """Have the model read these messages again at its next run. Old readings stand till then."""
    query = """UPDATE messages SET state = 'stale'
               WHERE state = 'parsed' AND ifnull(athlete_id = ?, 1) AND has_words"""
    store.rows(query, athlete_id)


def insert(store: Store, athlete_id: int, entry: Entry, import_id: int | None = None) -> int:
    row = {"athlete_id": athlete_id, "import_id": import_id, **_columns(entry)}
    with store.transaction():
        message_id = store.insert(_insert_query(row), *row.values())
        reading = entry.reading.model_dump_json()
        store.rows("INSERT INTO readings VALUES (?, ?)", message_id, reading)
    return message_id


def insert_copies(
    store: Store, originals: Sequence[Entry], copies: Iterable[tuple[int, int, datetime]]
) -> None:
    """Fill an empty store quickly. A copy is an index into `originals`, an athlete and a time."""
    rows = [(_columns(entry), entry.reading.model_dump_json()) for entry in originals]
    with store.transaction():
        for index, athlete_id, sent_at in copies:
            row = rows[index][0] | {"athlete_id": athlete_id, "sent_at": sent_at.isoformat()}
            message_id = store.insert(_insert_query(row), *row.values())
            store.rows("INSERT INTO readings VALUES (?, ?)", message_id, rows[index][1])


def update(store: Store, entry: Entry) -> None:
    row = _columns(entry)
    assignments = ", ".join(f"{column} = ?" for column in row)
    with store.transaction():
        store.rows(f"UPDATE messages SET {assignments} WHERE id = ?", *row.values(), entry.id)
        store.rows("REPLACE INTO readings VALUES (?, ?)", entry.id, entry.reading.model_dump_json())


@contextmanager
def editing(store: Store, message_id: int) -> Iterator[Entry]:
    """Changes to the entry are saved together, and no other writer comes in between."""
    with store.transaction():
        if not (entry := get(store, message_id)):
            raise InputError("That message has been deleted.")
        yield entry
        update(store, entry)


def delete(store: Store, message_id: int) -> None:
    """Its keys stay, so that the next export does not bring it back."""
    store.rows("DELETE FROM messages WHERE id = ?", message_id)


def _find(store: Store, condition: str, *values: object) -> list[Entry]:
    query = f"""SELECT messages.*, result AS reading
                FROM messages LEFT JOIN readings ON message_id = id WHERE {condition}"""
    found = [_entry(store, row) for row in store.rows(query, *values)]
    return sorted(found, key=lambda entry: (entry.order, entry.id))


def _insert_query(row: dict[str, Any]) -> str:
    return f"INSERT INTO messages ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"


def _columns(entry: Entry) -> dict[str, Any]:
    fields = entry.model_dump(mode="json", exclude={"reading"})
    as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    return {
        **{name: fields[name] for name in _PLAIN_COLUMNS},
        **{name: as_json(fields[name]) for name in _JSON_COLUMNS},
        **derived.columns(entry),
    }


def _entry(store: Store, row: sqlite3.Row) -> Entry:
    fields = {name: row[name] for name in ("id", *_PLAIN_COLUMNS)}
    try:
        cells = {name: from_json(row[name]) for name in _JSON_COLUMNS}
        return Entry(**fields, **cells, reading=ParseResult.model_validate_json(row["reading"]))
    except (ValueError, TypeError, InputError):
        return _salvaged(store, row)


def _salvaged(store: Store, row: sqlite3.Row) -> Entry:
    """One damaged cell costs only itself, so that the rest can still be listed and exported."""
    fields: dict[str, Any] = {"id": row["id"], "sent_at": datetime(1971, 1, 1), "text": ""}
    damage = []
    for name in (*_PLAIN_COLUMNS, *_JSON_COLUMNS, "reading"):
        try:
            value = row[name] if name in _PLAIN_COLUMNS else json.loads(row[name])
            Entry.model_validate(fields | {name: value})
            fields[name] = value
        except (ValueError, TypeError, InputError):
            damage.append(name)
    store.damaged.add(row["id"])
    lost = {"state": "waiting"} if "reading" in damage else {}
    entry = Entry.model_validate(fields | lost | {"damage": damage})
    entry.raise_flags()
    return entry
