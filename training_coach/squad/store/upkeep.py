"""Changes that reach across tables: merging and erasing athletes, and moving a message."""

from datetime import datetime, timedelta

from training_coach.errors import InputError
from training_coach.importers import athlete_key
from training_coach.squad.athlete import Athlete, Standing
from training_coach.squad.entry import Entry
from training_coach.squad.store import answers, entries, roster
from training_coach.squad.store.database import Store
from training_coach.squad.store.derived import digest


def merge(store: Store, source: Athlete, target: Athlete) -> None:
    """Make `source` another name for `target`, now and in later imports."""
    if source.id == target.id:
        raise InputError("Choose two different athletes to merge.")
    with store.transaction():
        for kept_id, copy_id in _twins(store, source, target):
            with entries.editing(store, kept_id) as kept, entries.editing(store, copy_id) as copy:
                kept.absorb(copy)
            entries.delete(store, copy_id)
            query = "UPDATE OR REPLACE identities SET message_id = ? WHERE message_id = ?"
            store.rows(query, kept_id, copy_id)
        if target.units and target.units != source.units:
            entries.reread(store, source.id)
        for table in ("messages", "names", "senders", "identities", "coach_lines"):
            query = f"UPDATE OR IGNORE {table} SET athlete_id = ? WHERE athlete_id = ?"
            store.rows(query, target.id, source.id)
        store.rows("DELETE FROM athletes WHERE id = ?", source.id)
        roster.set_units(store, target, target.units or source.units)
        roster.set_standing(store, target, _joined(target.standing, source.standing))


def move(store: Store, message_id: int, target: Athlete) -> None:
    """Its keys stay with the sender, so that the next export leaves it where it now is."""
    with store.transaction():
        other_units = roster.owner_of(store, message_id).units != target.units
        store.rows("UPDATE messages SET athlete_id = ? WHERE id = ?", target.id, message_id)
        store.rows(
            "INSERT OR IGNORE INTO identities "
            "SELECT key, ?, message_id, NULL FROM identities WHERE message_id = ?",
            target.id,
            message_id,
        )
        with entries.editing(store, message_id) as entry:
            if other_units and entry.has_reading and entry.words.strip():
                entry.state = "stale"


def erase_message(store: Store, message_id: int) -> None:
    with store.transaction():
        if entry := entries.get(store, message_id):
            _unquote(store, roster.owner_of(store, message_id), entry)
        entries.delete(store, message_id)
    store.scrub(rebuild=False)


def erase(store: Store, athlete: Athlete) -> None:
    """Their messages, readings and names go, and the file is rewritten without them."""
    names = [athlete.name, *roster.other_names(store, athlete)]
    known_as = roster.sender_ids(store, athlete) + [athlete_key(name) for name in names]
    now = datetime.now().isoformat()
    with store.transaction():
        store.rows("DELETE FROM athletes WHERE id = ?", athlete.id)
        store.run_many("REPLACE INTO erased VALUES (?, ?)", [(digest(k), now) for k in known_as])
        answers.forget_about(store, names)
    store.scrub()


def erased_at(store: Store, known_as: str) -> datetime | None:
    """`known_as` is a sender's id, or the key of a name."""
    rows = store.rows("SELECT at FROM erased WHERE digest = ?", digest(known_as))
    return datetime.fromisoformat(rows[0][0]) if rows else None


def _unquote(store: Store, athlete: Athlete, gone: Entry) -> None:
    """The messages after it hold its words as their context."""
    for entry in entries.between(store, athlete.id, gone.day, gone.day + timedelta(2)):
        kept = tuple(turn for turn in entry.context if not gone.text.endswith(turn.text))
        if kept != entry.context:
            entry.context = kept
            entries.update(store, entry)


def _twins(store: Store, source: Athlete, target: Athlete) -> list[tuple[int, int]]:
    """Messages that both have, each paired once."""
    query = """SELECT DISTINCT kept.id, copy.id FROM messages copy
               JOIN identities theirs ON theirs.message_id = copy.id
               JOIN identities ours ON ours.key = theirs.key AND ours.athlete_id = ?2
               JOIN messages kept ON kept.id = ours.message_id AND kept.athlete_id = ?2
               WHERE copy.athlete_id = ?1 AND kept.text = copy.text ORDER BY 1, 2"""
    pairs: dict[int, int] = {}
    taken = set()
    for kept_id, copy_id in store.rows(query, source.id, target.id):
        if kept_id not in pairs and copy_id not in taken:
            pairs[kept_id] = copy_id
            taken.add(copy_id)
    return list(pairs.items())


def _joined(kept: Standing, other: Standing) -> Standing:
    note = " ".join(dict.fromkeys(filter(None, (kept.note, other.note))))
    fuller = other if kept.availability == "full" else kept
    return fuller.model_copy(update={"note": note, "retired": kept.retired and other.retired})
