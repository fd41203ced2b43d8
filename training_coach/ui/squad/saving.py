"""The first tab's way into the squad: save the check-in that was just parsed."""

from contextlib import suppress
from typing import Any

import gradio as gr
from markupsafe import escape

from training_coach.errors import InputError
from training_coach.models import ParseResult
from training_coach.pipeline import CheckIn
from training_coach.settings import Settings
from training_coach.squad.importing import save_check_in
from training_coach.squad.store import StoreError, roster
from training_coach.ui.live.submitted import Submitted
from training_coach.ui.live.view import drawn, fill, live_view
from training_coach.ui.live.visitors import QUICK, Visitor, errors_as_toasts, visitor

LastParse = tuple[CheckIn, ParseResult] | None


def add_save_controls(settings: Settings, last_parse: gr.State, save_area: gr.Column) -> Any:
    """Gives the event of a save."""
    with save_area:
        row = live_view("save-row")

    def offer(parse: LastParse, request: gr.Request) -> str:
        return drawn(_render, visitor(settings, request)) if parse and parse[0].text.strip() else ""

    def save(parse: LastParse, event: gr.EventData, request: gr.Request) -> str:
        guest, fields = visitor(settings, request), Submitted(event.fields)
        name = fields.text("name")
        with errors_as_toasts():
            if (
                not (parse and parse[0].text.strip())
                or parse[0].text.split() != fields.text("on_screen").split()
            ):
                raise InputError("This text has not been parsed, so it was not saved. Press Parse.")
            guest.check_room(lambda: 1)
            known = roster.find(guest.own, name)
            is_new = save_check_in(guest.own, name, *parse, settings.units)
        guest.show(None)
        whom = escape(known.name if known else f"a new athlete, {name.strip()}")
        gr.Success(f"{'Saved' if is_new else 'Already saved'} for today, to {whom}.", duration=5)
        return drawn(_render, guest)

    last_parse.change(offer, last_parse, row, trigger_mode="always_last", **QUICK)
    return row.submit(save, last_parse, row, **QUICK)


def _render(guest: Visitor) -> str:
    names = []
    with suppress(StoreError):  # Saving will say what is wrong; parsing alone should not nag.
        names = [athlete.name for athlete in roster.active(guest.own)] if guest.has_squad else []
    return fill("squad/save.html", guest, names=names)
