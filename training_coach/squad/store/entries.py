"""Reading and writing stored messages."""

import hashlib
import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import NamedTuple

from training_coach.errors import InputError
from training_coach.squad.entry import Entry, Record
from training_coach.squad.store.database import Store

_JSON_COLUMNS = ("form", "flags", "corrections", "marks")
_PLAIN_COLUMNS = ("sent_at", "text", "dated", "media", "own_words", "state")


class Note(NamedTuple):
    """As much of an entry as history needs, and much quicker to load."""

    id: int
    sent_at: datetime
    record: Record

    @property
    def day(self) -> date:
        return self.sent_at.date()


def fingerprint(sent_at: datetime, text: str, repeat: int = 0) -> bytes:
    """To the minute, since some exports drop seconds. `repeat` tells "ok" from a second "ok"."""
    identity = f"{sent_at.isoformat(timespec='minutes')} {repeat} {' '.join(text.split())}"
    return hashlib.sha256(identity.encode()).digest()[:16]


def find(store: Store, condition: str, *values: object) -> list[Entry]:
    """Oldest first. `condition` is SQL written in this package; users' values go in `values`."""
    query = f"SELECT * FROM messages JOIN readings ON message_id = id WHERE {condition}"
    return [_entry(row) for row in store.rows(f"{query} ORDER BY sent_at, id", *values)]


def between(store: Store, athlete_id: int, first: date, last: date) -> list[Entry]:
    return find(store, "athlete_id = ? AND sent_at BETWEEN ? AND ?", athlete_id, *span(first, last))


def latest(store: Store, athlete_id: int, number: int) -> list[Entry]:
    """Newest first."""
    newest = "SELECT id FROM messages WHERE athlete_id = ? ORDER BY sent_at DESC, id DESC LIMIT ?"
    return find(store, f"id IN ({newest})", athlete_id, number)[::-1]


def notes_between(store: Store, athlete_id: int, first: date, last: date) -> list[Note]:
    return _notes(store, "record", athlete_id, *span(first, last))


def pain_notes(store: Store, athlete_id: int, last: date, *, all_history: bool) -> list[Note]:
    """Messages about pain, straight from their index: `pain`, `resolved` and the coach's `marks`.

    Short of all history they start at the last "no pain", since nothing earlier is still open.
    """
    start, end = span(date.min, last)
    if not all_history:
        query = """SELECT max(sent_at) FROM messages WHERE athlete_id = ? AND sent_at < ?
                   AND pain_news IS NOT NULL AND instr(pain_news, '"pain":[]')"""
        start = store.rows(query, athlete_id, end)[0][0] or start
    return _notes(store, "pain_news", athlete_id, start, end)


def _notes(store: Store, column: str, athlete_id: int, start: str, end: str) -> list[Note]:
    query = f"""SELECT id, sent_at, {column} FROM messages WHERE {column} IS NOT NULL
                AND athlete_id = ? AND sent_at BETWEEN ? AND ?"""
    found = [
        Note(message_id, datetime.fromisoformat(sent_at), json.loads(record))
        for message_id, sent_at, record in store.rows(query, athlete_id, start, end)
    ]
    # Sorted here: ORDER BY could tempt SQLite away from the narrow index.
    return sorted(found, key=lambda note: (note.sent_at, note.id))


def span(first: date, last: date) -> tuple[str, str]:
    return first.isoformat(), f"{last.isoformat()}T24"


def last_day(store: Store, athlete_id: int, until: date = date.max) -> date | None:
    query = "SELECT max(sent_at) FROM messages WHERE athlete_id = ? AND sent_at BETWEEN ? AND ?"
    last = store.rows(query, athlete_id, *span(date.min, until))[0][0]
    return datetime.fromisoformat(last).date() if last else None


def count(store: Store, condition: str = "1", *values: object) -> int:
    return int(store.rows(f"SELECT count(*) FROM messages WHERE {condition}", *values)[0][0])


def insert(store: Store, athlete_id: int, identity: bytes, entry: Entry) -> int:
    row = {"athlete_id": athlete_id, "fingerprint": identity, **columns(entry)}
    with store.transaction():
        store.rows(insert_query(row), *row.values())
        message_id = int(store.rows("SELECT last_insert_rowid()")[0][0])
        store.rows(
            "INSERT INTO readings VALUES (?, ?)", message_id, entry.reading.model_dump_json()
        )
    return message_id


def insert_query(row: Record) -> str:
    return f"INSERT INTO messages ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"


def update(store: Store, entry: Entry) -> None:
    row = columns(entry)
    assignments = ", ".join(f"{column} = ?" for column in row)
    with store.transaction():
        store.rows(f"UPDATE messages SET {assignments} WHERE id = ?", *row.values(), entry.id)
        reading = entry.reading.model_dump_json()
        store.rows("UPDATE readings SET result = ? WHERE message_id = ?", reading, entry.id)


@contextmanager
def editing(store: Store, message_id: int) -> Iterator[Entry]:
    """Changes to the entry are saved together, and no other writer comes in between."""
    with store.transaction():
        found = find(store, "id = ?", message_id)
        if not found:
            raise InputError("That message has been deleted.")
        yield found[0]
        update(store, found[0])


def absorb(kept: Entry, copy: Entry) -> None:
    """Add what a second copy of the same message knows; where they differ, `kept` stands."""
    if copy.has_reading and not kept.has_reading:
        kept.reading, kept.state = copy.reading, copy.state
    kept.flags = copy.flags | kept.flags
    kept.corrections = copy.corrections | kept.corrections
    kept.marks = copy.marks | kept.marks


def columns(entry: Entry) -> Record:
    fields = entry.model_dump(mode="json", exclude={"reading"})
    record = entry.record
    return {
        **{name: fields[name] for name in _PLAIN_COLUMNS},
        **{name: _to_json(fields[name]) for name in _JSON_COLUMNS},
        "record": _to_json(record),
        "has_words": bool(entry.words.strip()),
        "open_flag": bool(entry.open_flags),
        "pain_news": _pain_news(record, entry.marks),
    }


def _pain_news(record: Record, marks: Collection[str]) -> str | None:
    news = {field: record[field] for field in ("pain", "resolved") if field in record}
    return _to_json(news | ({"marks": list(marks)} if marks else {})) if news else None


def _to_json(value: Record) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _entry(row: sqlite3.Row) -> Entry:
    return Entry(
        id=row["id"],
        reading=json.loads(row["result"]),
        **{name: row[name] for name in _PLAIN_COLUMNS},
        **{name: json.loads(row[name]) for name in _JSON_COLUMNS},
    )
