"""The first tab's way into the squad: save the check-in that was just parsed."""

from typing import Any

import gradio as gr

from training_coach.errors import InputError
from training_coach.models import ParseResult
from training_coach.settings import Settings
from training_coach.squad.importing import save_check_in
from training_coach.squad.store import StoreError, roster
from training_coach.ui.markup import escape, hint, view
from training_coach.ui.squad.visitors import QUICK, errors_as_toasts, visitor

LastParse = tuple[str, ParseResult] | None


def add_save_controls(settings: Settings, last_parse: gr.State, save_area: gr.Column) -> None:
    with save_area, gr.Row(visible=False, elem_id="save-row", elem_classes="tc-actions") as row:
        view(hint("Who sent this? Choose or type a name."))
        name = gr.Dropdown(
            value=None,
            label="Athlete's name",
            allow_custom_value=True,
            container=False,
            interactive=True,
            elem_id="save-name",
        )
        button = gr.Button("Save to this athlete", elem_id="save")

    def offer(parse: LastParse, request: gr.Request) -> tuple[Any, Any]:
        if not (parse and parse[0].strip()):
            return gr.Row(visible=False), gr.skip()
        try:
            names = [athlete.name for athlete in roster.athletes(visitor(settings, request).own)]
        except StoreError:
            names = []  # Saving will say what is wrong; parsing alone should not nag.
        return gr.Row(visible=True), gr.Dropdown(choices=names, value=None)

    def save(athlete: str | None, parse: LastParse, request: gr.Request) -> None:
        guest = visitor(settings, request)
        with errors_as_toasts():
            if not (parse and parse[0].strip()):
                raise InputError("Parse a message first.")
            guest.check_room(1)
            is_new = save_check_in(guest.own, athlete or "", *parse, settings.units)
        guest.show(None)
        words = f"It is with {escape(athlete)}'s messages for today."
        gr.Success(words, duration=5, title="Saved" if is_new else "Already saved")

    last_parse.change(offer, last_parse, [row, name], **QUICK)
    button.click(save, [name, last_parse], **QUICK)
