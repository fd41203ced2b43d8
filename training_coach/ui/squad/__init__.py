"""The Squad tab: imports, the list and the week. It also wires the Athlete tab beside it."""

from typing import Any

import gradio as gr

from training_coach.settings import Settings
from training_coach.squad import lessons
from training_coach.squad.store import roster
from training_coach.ui.live.visitors import visitor
from training_coach.ui.squad.saving import add_save_controls
from training_coach.ui.squad.tabs import SquadTabs


def add_tabs(
    page: gr.Blocks, settings: Settings, last_parse: gr.State, save_area: gr.Column
) -> None:
    SquadTabs(page, settings).read_after(add_save_controls(settings, last_parse, save_area))


def corrected_cases(settings: Settings, request: gr.Request) -> list[dict[str, Any]]:
    """The corrections in the squad that this visitor is looking at, as labelled cases."""
    store = visitor(settings, request).store
    return list(lessons.cases(store, roster.athletes(store), notes=[]))
