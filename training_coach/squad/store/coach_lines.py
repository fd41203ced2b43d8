"""What the coach wrote to an athlete."""

from datetime import date

from pydantic import ValidationError

from training_coach.squad.entry import GROUP, Said
from training_coach.squad.store.database import Store, StoreError, span
from training_coach.squad.store.derived import fingerprint


def between(
    store: Store, athlete_id: int, first: date = date.min, last: date = date.max
) -> list[Said]:
    query = """SELECT sent_at, text, chat FROM coach_lines
               WHERE athlete_id = ? AND sent_at BETWEEN ? AND ? ORDER BY sent_at, id"""
    try:
        return [Said(**row) for row in store.rows(query, athlete_id, *span(first, last))]
    except ValidationError as error:
        raise StoreError(f"One of your own lines in {store.path} is damaged.") from error


def add(store: Store, athlete_id: int, line: Said, import_id: int | None) -> bool:
    """False where it is there already."""
    key = fingerprint(line.sent_at, line.text)
    this = "key = ? AND athlete_id = ?"
    if known := store.rows(f"SELECT chat FROM coach_lines WHERE {this}", key, athlete_id):
        if line.chat == f"{known[0][0]}{GROUP}":
            store.rows(f"UPDATE coach_lines SET chat = ? WHERE {this}", line.chat, key, athlete_id)
        return False
    query = """INSERT INTO coach_lines (athlete_id, import_id, key, sent_at, text, chat)
               VALUES (?, ?, ?, ?, ?, ?)"""
    store.rows(query, athlete_id, import_id, key, line.sent_at.isoformat(), line.text, line.chat)
    return True


def disown(store: Store, key: bytes) -> None:
    """That line was an athlete's, who had been taken for the coach."""
    store.rows("DELETE FROM coach_lines WHERE key = ?", key)
