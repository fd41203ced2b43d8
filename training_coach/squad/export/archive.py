"""A line of the JSON Lines export: everything about one message, in a form that imports back."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from pydantic import ValidationError

from training_coach.errors import InputError
from training_coach.importers import Message
from training_coach.settings import Units
from training_coach.squad.entry import Entry, describe
from training_coach.squad.store import Store, entries, roster
from training_coach.squad.store.roster import Athlete

FORMAT_KEY, FORMAT = "training_coach", 1


class Archived(Entry):
    """An entry, with what the roster knew of its athlete."""

    units: Units | None = None
    other_names: tuple[str, ...] = ()


def lines(store: Store, athlete: Athlete) -> Iterator[dict[str, Any]]:
    about = {"units": athlete.units, "other_names": roster.other_names(store, athlete)}
    for entry in entries.between(store, athlete.id, date.min, date.max):
        fields = entry.model_dump(mode="json", exclude={"id"})
        yield {
            FORMAT_KEY: FORMAT,
            "athlete": athlete.name,
            "sent_at": fields.pop("sent_at"),
            "text": fields.pop("text"),
            "record": entry.record if entry.record or entry.has_reading else None,
            **fields,
            **about,
        }


def read_line(message: Message, line: dict[str, Any]) -> Archived:
    where = f"The exported message from {message.athlete} at {message.sent_at:%Y-%m-%d %H:%M}"
    if line.get(FORMAT_KEY) != FORMAT:
        raise InputError(f"{where} is in a newer format. Upgrade Training Coach to import it.")
    try:
        archived = Archived.model_validate(
            {**line, "sent_at": message.sent_at, "text": message.text}
        )
    except ValidationError as error:
        raise InputError(
            f"{where} is damaged. {describe(error)} Mend or remove its line."
        ) from error
    archived.raise_flags(archived.reading)
    return archived


def restore_athlete(store: Store, name: str, archived: Archived) -> Athlete:
    """With the merges and units of the export; units that are already set stand."""
    athlete = roster.enrol(store, name)
    for other_name in archived.other_names:
        if (other := roster.enrol(store, other_name)).id != athlete.id:
            roster.merge(store, other, athlete)
            athlete = roster.named(store, name)
    roster.set_units(store, athlete, athlete.units or archived.units)
    return athlete
