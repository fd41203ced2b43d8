"""The Squad and Athlete tabs."""

from typing import Any

import gradio as gr

from training_coach.settings import Settings

CSS = ""


def add_tabs(
    page: gr.Blocks, settings: Settings, last_parse: gr.State, save_area: gr.Column
) -> None:
    gr.Tab("Squad")
    gr.Tab("Athlete")


def corrected_cases(settings: Settings, request: gr.Request) -> list[dict[str, Any]]:
    return []
