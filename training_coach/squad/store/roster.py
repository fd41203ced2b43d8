"""The athletes: their names and units, merging and deleting."""

import re
from dataclasses import dataclass

from training_coach.errors import InputError
from training_coach.importers import athlete_key
from training_coach.settings import Units
from training_coach.squad.store import entries
from training_coach.squad.store.database import Store


@dataclass(frozen=True)
class Athlete:
    id: int
    name: str
    # None follows the units setting.
    units: Units | None


def athletes(store: Store) -> list[Athlete]:
    found = [Athlete(*row) for row in store.rows("SELECT id, name, units FROM athletes")]
    return sorted(found, key=lambda athlete: athlete_key(athlete.name))


def find(store: Store, name: str) -> Athlete | None:
    query = (
        "SELECT id, athletes.name, units FROM names JOIN athletes ON id = athlete_id WHERE key = ?"
    )
    return next((Athlete(*row) for row in store.rows(query, athlete_key(name))), None)


def named(store: Store, name: str) -> Athlete:
    if athlete := find(store, name):
        return athlete
    raise InputError(f"No athlete is called {name!r}. `training-coach today` lists them.")


def enrol(store: Store, name: str) -> Athlete:
    """The athlete of that name, added if need be."""
    if not athlete_key(name):
        raise InputError("Give the athlete's name.")
    with store.transaction():
        if not find(store, name):
            tidy = " ".join(name.split())
            store.rows("INSERT INTO athletes (name) VALUES (?)", tidy)
            store.rows(
                "INSERT INTO names VALUES (?, ?, last_insert_rowid())", athlete_key(name), tidy
            )
        return named(store, name)


def other_names(store: Store, athlete: Athlete) -> list[str]:
    query = "SELECT name FROM names WHERE athlete_id = ? AND key != ? ORDER BY key"
    return [name for (name,) in store.rows(query, athlete.id, athlete_key(athlete.name))]


def set_units(store: Store, athlete: Athlete, units: Units | None) -> None:
    """Their messages are then due to be read again, since a bare "170" may now mean pounds."""
    if units != athlete.units:
        with store.transaction():
            store.rows("UPDATE athletes SET units = ? WHERE id = ?", units, athlete.id)
            reread(store, athlete)


def reread(store: Store, athlete: Athlete | None = None) -> None:
    """Have the model read these messages again at its next run. Old readings stand till then."""
    query = """UPDATE messages SET state = 'stale'
               WHERE state = 'parsed' AND ifnull(athlete_id = ?, 1) AND has_words"""
    store.rows(query, athlete and athlete.id)


def merge(store: Store, source: Athlete, target: Athlete) -> None:
    """Make `source` another name for `target`, now and in later imports."""
    if source.id == target.id:
        raise InputError("Choose two different athletes to merge.")
    twins = """SELECT kept.id, copy.id FROM messages copy JOIN messages kept USING (fingerprint)
               WHERE copy.athlete_id = ? AND kept.athlete_id = ?"""
    with store.transaction():
        for kept_id, copy_id in store.rows(twins, source.id, target.id):
            with entries.editing(store, kept_id) as kept:
                entries.absorb(kept, *entries.find(store, "id = ?", copy_id))
            store.rows("DELETE FROM messages WHERE id = ?", copy_id)
        if target.units and target.units != source.units:
            reread(store, source)
        for table in ("messages", "names"):
            store.rows(
                f"UPDATE {table} SET athlete_id = ? WHERE athlete_id = ?", target.id, source.id
            )
        store.rows("DELETE FROM athletes WHERE id = ?", source.id)
        set_units(store, target, target.units or source.units)


def delete(store: Store, athlete: Athlete) -> None:
    """Their messages, readings and names go, and the file is rewritten without them."""
    names = [athlete.name, *other_names(store, athlete)]
    any_name = "|".join(re.escape(athlete_key(name)) for name in names)
    mention = re.compile(rf"(?<!\w)(?:{any_name})(?!\w)")
    with store.transaction():
        store.rows("DELETE FROM athletes WHERE id = ?", athlete.id)
        # An answer about a chat can name those in it. The worst of forgetting it is a question.
        for key, value in store.rows("SELECT key, value FROM answers"):
            if mention.search(athlete_key(f"{key} {value}")):
                store.rows("DELETE FROM answers WHERE key = ?", key)
    store.scrub()
