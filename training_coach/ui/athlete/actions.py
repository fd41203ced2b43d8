"""What the Athlete tab's own buttons do."""

import gradio as gr
from markupsafe import escape

from training_coach.settings import Units
from training_coach.squad.athlete import Athlete, Availability
from training_coach.squad.store import roster, upkeep
from training_coach.squad.wording import read_day
from training_coach.ui.athlete.profile import PERIODS
from training_coach.ui.live.shared_actions import Actions
from training_coach.ui.live.submitted import Submitted
from training_coach.ui.live.visitors import MESSAGES_A_PAGE, Undo, Visitor


def _athlete(visitor: Visitor, fields: Submitted, name: str = "athlete") -> Athlete:
    return roster.get(visitor.store, fields.number(name))


def _choose(visitor: Visitor, fields: Submitted) -> None:
    visitor.athlete_id, visitor.messages_shown = fields.number("athlete"), MESSAGES_A_PAGE
    if fields.text("weeks") and fields.number("weeks") in PERIODS:
        visitor.weeks = fields.number("weeks")


def _more_messages(visitor: Visitor, _: Submitted) -> None:
    visitor.messages_shown *= 2


def _pin(visitor: Visitor, fields: Submitted) -> None:
    athlete, availability = _athlete(visitor, fields), fields.choice("availability", Availability)
    until = read_day(fields.text("until")) if fields.text("until") else None
    roster.pin(visitor.store, athlete, fields.text("note"), availability or "full", until)
    gr.Success(f"Saved for {escape(athlete.name)}.", duration=3)


def _set_units(visitor: Visitor, fields: Submitted) -> None:
    roster.set_units(visitor.store, _athlete(visitor, fields), fields.choice("units", Units))


def _merge(visitor: Visitor, fields: Submitted) -> None:
    upkeep.merge(visitor.store, _athlete(visitor, fields, "other"), _athlete(visitor, fields))


def _retire(visitor: Visitor, fields: Submitted) -> None:
    athlete = _athlete(visitor, fields)
    roster.retire(visitor.store, athlete)
    visitor.undo = Undo(f"Retired {athlete.name}.", "bring_back", {"athlete": athlete.id})


def _bring_back(visitor: Visitor, fields: Submitted) -> None:
    roster.retire(visitor.store, _athlete(visitor, fields), retired=False)


def _delete(visitor: Visitor, fields: Submitted) -> None:
    athlete = _athlete(visitor, fields)
    visitor.receipt = None
    upkeep.erase(visitor.store, athlete)
    gr.Success(f"{escape(athlete.name)} and all their messages are gone.")


ACTIONS: Actions = {
    "athlete": _choose,
    "more_messages": _more_messages,
    "pin": _pin,
    "units": _set_units,
    "merge": _merge,
    "retire": _retire,
    "bring_back": _bring_back,
    "delete": _delete,
}
