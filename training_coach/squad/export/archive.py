"""A line of the JSON Lines export: everything about one message, in a form that imports back."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field, StringConstraints, ValidationError

from training_coach.errors import InputError
from training_coach.importers import Message
from training_coach.importers.contents import EXPORT_KEY
from training_coach.models import stated
from training_coach.settings import Units
from training_coach.squad.athlete import Athlete, Standing
from training_coach.squad.entry import Entry, Said
from training_coach.squad.layers import describe
from training_coach.squad.store import Store, coach_lines, entries, identities, roster, upkeep

# New keys leave the number as it is: it changes only where an old key comes to mean something else.
FORMAT = 1
_Hex = Annotated[str, StringConstraints(pattern="^([0-9a-f]{2})*$")]


class Archived(Entry):
    """An entry, with what the squad knew of it and of its athlete."""

    units: Units | None = None
    other_names: tuple[str, ...] = ()
    sender_ids: tuple[str, ...] = ()
    standing: Standing = Standing()
    identities: dict[str, list[_Hex]] = Field(default_factory=dict)
    # What the coach wrote to them from this message up to the next.
    coach_lines: tuple[Said, ...] = ()
    # How many lines the whole export has.
    export_lines: int = 0


def lines(store: Store, athletes: Sequence[Athlete]) -> Iterator[dict[str, Any]]:
    total = sum(entries.count(store, athlete.id) for athlete in athletes)
    for athlete in athletes:
        about = {
            "units": athlete.units,
            "other_names": roster.other_names(store, athlete),
            "sender_ids": roster.sender_ids(store, athlete),
            "standing": athlete.standing.model_dump(mode="json"),
            "export_lines": total,
        }
        messages = entries.every(store, athlete.id)
        times, replies = sorted(entry.sent_at for entry in messages), defaultdict(list)
        for line in coach_lines.between(store, athlete.id):
            index = max(bisect_right(times, line.sent_at) - 1, 0)
            replies[index].append(line.model_dump(mode="json"))
        for index, entry in enumerate(messages):
            fields, record = entry.model_dump(mode="json"), entry.record
            keys = identities.of_message(store, entry.id)
            yield {
                EXPORT_KEY: FORMAT,
                "athlete": athlete.name,
                "sent_at": fields.pop("sent_at"),
                "text": fields.pop("text"),
                "record": record.model_dump(mode="json")
                if stated(record) or entry.has_reading
                else None,
                **fields,
                "identities": {name: [key.hex() for key in own] for name, own in keys.items()},
                "coach_lines": replies[index],
                **about,
            }


def read_line(message: Message) -> Archived:
    line = message.stored or {}
    where = f"The exported message from {message.athlete} at {message.sent_at:%Y-%m-%d %H:%M}"
    if line.get(EXPORT_KEY) != FORMAT:
        raise InputError(f"{where} is in a newer format. Upgrade Training Coach to import it.")
    try:
        archived = Archived.model_validate(
            {**line, "sent_at": message.sent_at, "text": message.text, "id": 0, "damage": ()}
        )
    except ValidationError as error:
        raise InputError(
            f"{where} is damaged. {describe(error)} Mend or remove its line."
        ) from error
    archived.raise_flags()
    if not archived.words.strip():
        archived.state = "parsed"
    return archived


def check(messages: Sequence[Message]) -> list[str]:
    """Refuses a damaged line, and says so where lines are missing."""
    sizes = [read_line(each).export_lines for each in messages if each.stored is not None]
    if len(sizes) >= max(sizes, default=0):
        return []
    return [
        f"This backup is incomplete: it has {len(sizes):,} of its {max(sizes):,} messages. It was "
        "cut off, or lines were removed. Import a whole copy too, if you have one."
    ]


def restore_athlete(store: Store, athlete: Athlete, archived: Archived) -> None:
    """With the merges, ids, units and standing of the export; what is already set stands."""
    for other_name in archived.other_names:
        if (other := roster.enrol(store, other_name)).id != athlete.id:
            upkeep.merge(store, other, athlete)
            athlete = roster.get(store, athlete.id)
    for sender_id in archived.sender_ids:
        roster.add_sender(store, athlete, sender_id)
    roster.set_units(store, athlete, athlete.units or archived.units)
    if athlete.standing == Standing():
        roster.set_standing(store, athlete, archived.standing)


def restore_keys(store: Store, message_id: int, archived: Archived, import_id: int) -> None:
    """Also those of the sender that it was moved from."""
    for name, keys in archived.identities.items():
        sender = roster.enrol(store, name, import_id)
        identities.add(store, sender.id, message_id, map(bytes.fromhex, keys), import_id)
