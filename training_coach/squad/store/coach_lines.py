"""What the coach wrote to an athlete."""

from datetime import date

from pydantic import ValidationError

from training_coach.squad.entry import GROUP, Said
from training_coach.squad.store.database import Store, StoreError, span
from training_coach.squad.store.derived import fingerprint


def between(
    store: Store, athlete_id: int, first: date = date.min, last: date = date.max
) -> list[Said]:
    query = """SELECT sent_at, text, chat, edited_at FROM coach_lines WHERE replaced_by IS NULL
               AND athlete_id = ? AND sent_at BETWEEN ? AND ? ORDER BY sent_at, id"""
    try:
        return [Said(**row) for row in store.rows(query, athlete_id, *span(first, last))]
    except ValidationError as error:
        raise StoreError(f"One of your own lines in {store.path} is damaged.") from error


def meet_again(store: Store, athlete_id: int, line: Said, spelling: bytes | None) -> bool:
    """Whether it is there already. A changed order of dates moves it to its new day."""
    key = fingerprint(line.sent_at, line.text)
    query = "SELECT id, chat FROM coach_lines WHERE key = ? AND athlete_id = ?"
    if known := store.rows(query, key, athlete_id):
        if line.chat == f"{known[0]['chat']}{GROUP}":
            store.rows("UPDATE coach_lines SET chat = ? WHERE id = ?", line.chat, known[0]["id"])
        return True
    query = "SELECT id FROM coach_lines WHERE spelling = ? AND +athlete_id = ?"
    if known := store.rows(query, spelling, athlete_id):
        query = "UPDATE coach_lines SET key = ?, sent_at = ? WHERE id = ?"
        store.rows(query, key, line.sent_at.isoformat(), known[0]["id"])
    return bool(known)


def add(
    store: Store,
    athlete_id: int,
    line: Said,
    import_id: int | None,
    spelling: bytes | None = None,
    earlier_version: Said | None = None,
) -> None:
    query = """INSERT INTO coach_lines
               (athlete_id, import_id, key, spelling, sent_at, text, chat, edited_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
    key, said = fingerprint(line.sent_at, line.text), line.model_dump(mode="json")
    added = store.insert(query, athlete_id, import_id, key, spelling, *said.values())
    if old := earlier_version:
        query = "UPDATE coach_lines SET replaced_by = ? WHERE key = ? AND athlete_id = ?"
        store.rows(query, added, fingerprint(old.sent_at, old.text), athlete_id)


def disown(store: Store, key: bytes) -> None:
    """That line was an athlete's, who had been taken for the coach."""
    store.rows("DELETE FROM coach_lines WHERE key = ?", key)
