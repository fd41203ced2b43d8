"""The athletes: their names, ids and standing."""

from datetime import date

from pydantic import ValidationError

from training_coach.errors import InputError
from training_coach.importers import athlete_key
from training_coach.settings import Units
from training_coach.squad.athlete import LONGEST_NOTE, Athlete, Availability, Standing
from training_coach.squad.layers import describe
from training_coach.squad.store import entries
from training_coach.squad.store.database import Store, StoreError


def athletes(store: Store) -> list[Athlete]:
    """By name, with the retired."""
    return sorted(_find(store, "1"), key=lambda athlete: athlete_key(athlete.name))


def active(store: Store) -> list[Athlete]:
    return [athlete for athlete in athletes(store) if not athlete.standing.retired]


def get(store: Store, athlete_id: int) -> Athlete:
    if found := _find(store, "id = ?", athlete_id):
        return found[0]
    raise InputError("That athlete has been merged or deleted.")


def find(store: Store, name: str) -> Athlete | None:
    found = _find(store, "id = (SELECT athlete_id FROM names WHERE key = ?)", athlete_key(name))
    return found[0] if found else None


def named(store: Store, name: str) -> Athlete:
    if athlete := find(store, name):
        return athlete
    raise InputError(f"No athlete is called {name!r}. `training-coach today` lists them.")


def owner_of(store: Store, message_id: int) -> Athlete:
    if found := _find(store, "id = (SELECT athlete_id FROM messages WHERE id = ?)", message_id):
        return found[0]
    raise InputError("That message has been deleted.")


def drop_if_empty(store: Store, athlete: Athlete) -> None:
    """Unless the coach has said something of them."""
    query = """DELETE FROM athletes WHERE id = ?1
               AND NOT EXISTS (SELECT 1 FROM messages WHERE athlete_id = ?1)"""
    if athlete.standing == Standing():
        store.rows(query, athlete.id)


def enrol(store: Store, name: str, import_id: int | None = None) -> Athlete:
    """The athlete of that name, added if need be."""
    if not athlete_key(name):
        raise InputError("Give the athlete's name.")
    with store.transaction():
        if athlete := find(store, name):
            return athlete
        tidy = " ".join(name.split())
        added = store.insert(
            "INSERT INTO athletes (name, import_id) VALUES (?, ?)", tidy, import_id
        )
        store.rows("INSERT INTO names VALUES (?, ?, ?)", athlete_key(name), tidy, added)
        return get(store, added)


def other_names(store: Store, athlete: Athlete) -> list[str]:
    query = "SELECT name FROM names WHERE athlete_id = ? AND key != ? ORDER BY key"
    return [name for (name,) in store.rows(query, athlete.id, athlete_key(athlete.name))]


def senders(store: Store) -> dict[str, str]:
    """The athlete's name for each of the formats' ids."""
    query = "SELECT sender_id, name FROM senders JOIN athletes ON id = athlete_id ORDER BY 1"
    return dict(map(tuple, store.rows(query)))


def sender_ids(store: Store, athlete: Athlete) -> list[str]:
    return [sender_id for sender_id, name in senders(store).items() if name == athlete.name]


def add_sender(store: Store, athlete: Athlete, sender_id: str) -> None:
    store.rows("INSERT OR IGNORE INTO senders VALUES (?, ?)", sender_id, athlete.id)


def set_units(store: Store, athlete: Athlete, units: Units | None) -> None:
    """Their messages are then due to be read again, since a bare "170" may now mean pounds."""
    if units != athlete.units:
        with store.transaction():
            store.rows("UPDATE athletes SET units = ? WHERE id = ?", units, athlete.id)
            entries.reread(store, athlete.id)


def set_standing(store: Store, athlete: Athlete, standing: Standing) -> None:
    cells = standing.model_dump(mode="json")
    assignments = ", ".join(f"{column} = ?" for column in cells)
    store.rows(f"UPDATE athletes SET {assignments} WHERE id = ?", *cells.values(), athlete.id)


def pin(
    store: Store, athlete: Athlete, note: str, availability: Availability, until: date | None
) -> None:
    """The availability holds from today, unless it holds already."""
    old, today = athlete.standing, date.today()
    if len(note) > LONGEST_NOTE:
        raise InputError(f"A note can have {LONGEST_NOTE} characters; this has {len(note):,}.")
    if availability == "full":
        until = None
    elif until and until < today:
        raise InputError("The last day is in the past. Choose today or later, or leave it empty.")
    since = old.since if old.availability_on(today) == availability else today
    changes = {"note": note.strip(), "availability": availability, "since": since, "until": until}
    set_standing(store, athlete, old.model_copy(update=changes))


def retire(store: Store, athlete: Athlete, *, retired: bool = True) -> None:
    set_standing(store, athlete, athlete.standing.model_copy(update={"retired": retired}))


def _find(store: Store, condition: str, *values: object) -> list[Athlete]:
    rows = store.rows(f"SELECT * FROM athletes WHERE {condition}", *values)
    try:
        return [Athlete(**row, standing=Standing(**row)) for row in rows]
    except ValidationError as error:
        raise StoreError(
            f"An athlete's row in {store.path} is damaged. {describe(error)}"
        ) from error
