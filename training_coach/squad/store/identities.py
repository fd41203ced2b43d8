"""The keys by which files name stored messages."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from training_coach.squad.store.database import Store


class Known(NamedTuple):
    """A message that the squad has, or had until the coach deleted it."""

    message_id: int
    source_id: str | None
    deleted: bool = False
    edited: bool = False
    # Zero where its source had none.
    second: int = 0
    # Found by its spelling alone.
    misplaced: bool = False


def add(
    store: Store, athlete_id: int, message_id: int, keys: Iterable[bytes], import_id: int | None
) -> None:
    rows = [(key, athlete_id, message_id, import_id) for key in keys]
    store.run_many("INSERT OR IGNORE INTO identities VALUES (?, ?, ?, ?)", rows)


def forget(store: Store, message_id: int) -> None:
    store.rows("DELETE FROM identities WHERE message_id = ?", message_id)


def add_spellings(store: Store, message_id: int, digests: Iterable[bytes], import_id: int) -> None:
    rows = [(digest, message_id, import_id) for digest in digests]
    store.run_many("INSERT OR IGNORE INTO spellings VALUES (?, ?, ?)", rows)


def with_spelling(store: Store, digest: bytes, day: date, *, dated: bool) -> list[Known]:
    """A row with no date comes again on another day, and one with no year in another year."""
    query = """SELECT id, source_id FROM spellings JOIN messages ON id = message_id
               WHERE digest = ?1 AND (substr(sent_at, 1, 10) = ?2
                   OR ((dated OR ?3) AND substr(sent_at, 6, 5) != substr(?2, 6))) ORDER BY id"""
    return [Known(*row) for row in store.rows(query, digest, day.isoformat(), dated)]


def with_key(store: Store, key: bytes, athlete_id: int) -> list[Known]:
    """Oldest first, and the deleted last."""
    query = """SELECT message_id, source_id, id IS NULL
               FROM identities LEFT JOIN messages ON id = message_id
               WHERE key = ? AND identities.athlete_id = ? ORDER BY 3, 1"""
    return [Known(*row) for row in store.rows(query, key, athlete_id)]


def released_with_key(store: Store, key: bytes) -> list[tuple[str, Known]]:
    """What the first release stored, with the name that it took for the sender's."""
    query = """SELECT names.key, message_id FROM identities JOIN names USING (athlete_id)
               JOIN messages ON id = message_id WHERE identities.key = ? AND chat IS NULL"""
    return [(name, Known(message_id, None)) for name, message_id in store.rows(query, key)]


def of_message(store: Store, message_id: int) -> dict[str, list[bytes]]:
    """By the name of the sender, who after a move is not the athlete that has it."""
    query = """SELECT name, key FROM identities JOIN athletes ON id = athlete_id
               WHERE message_id = ? ORDER BY name, key"""
    keys: dict[str, list[bytes]] = {}
    for name, key in store.rows(query, message_id):
        keys.setdefault(name, []).append(key)
    return keys


def in_minute(store: Store, athlete_id: int, minute: datetime) -> list[Known]:
    query = """SELECT id, source_id, 0, edited_at IS NOT NULL, substr(sent_at, 18, 2) + 0
               FROM messages WHERE athlete_id = ?1 AND sent_at BETWEEN ?2 AND ?2 || ':99'
               AND dated AND form = '{}' ORDER BY id"""
    rows = store.rows(query, athlete_id, minute.isoformat(timespec="minutes"))
    return [Known(*row) for row in rows]
