"""Saving one message that has been read already."""

from datetime import datetime

from training_coach.importers import Message
from training_coach.models import ParseResult, Turn
from training_coach.pipeline import CheckIn
from training_coach.settings import Units
from training_coach.squad.importing.arrivals import Arrival
from training_coach.squad.parsing import state_after
from training_coach.squad.store import Store, entries, identities, roster


def save_check_in(
    store: Store, name: str, check_in: CheckIn, result: ParseResult, units: Units
) -> bool:
    """As sent now; `result` was read in `units`. False if it is there for today."""
    text, now = check_in.text, datetime.now().replace(microsecond=0)
    storable = _storable(text)
    context = tuple(Turn(role=turn.role, text=_storable(turn.text)) for turn in check_in.context)
    arrival = Arrival(Message(name, now, storable, context=context), "page")
    entry = arrival.entry
    with store.transaction():
        athlete = roster.enrol(store, name)
        todays = entries.between(store, athlete.id, entry.day, entry.day)
        if any(old.text.split() == storable.split() for old in todays):
            return False
        if storable == text and result.finish_reason != "cancelled":
            entry.take_reading(result, state_after(entry, result))
            if entry.state == "parsed" and athlete.units not in (None, units):
                entry.state = "stale"
        message_id = entries.insert(store, athlete.id, entry)
        identities.add(store, athlete.id, message_id, arrival.own_keys, None)
        roster.retire(store, athlete, retired=False)
    return True


def _storable(text: str) -> str:
    """Half an emoji cannot be stored; one character for one keeps the offsets."""
    return text.encode(errors="replace").decode()
