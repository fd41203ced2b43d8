"""The whole page: its tabs in order, behind one bounded queue."""

import gradio as gr

from training_coach import pipeline
from training_coach.logs import log_to_stderr
from training_coach.settings import Settings, load_settings
from training_coach.ui import lab, squad
from training_coach.ui.access import check_access
from training_coach.ui.check_in import CheckInTab
from training_coach.ui.private_page import PrivatePage
from training_coach.ui.queueing import AT_ONCE, QUEUE_SIZE
from training_coach.ui.templating import render, view
from training_coach.ui.theme import appearance
from training_coach.ui.warm_up import WarmUp


def serve() -> None:
    """Warm the model, build the page and serve it until interrupted."""
    build_page(start_model()).launch()


def start_model() -> WarmUp:
    log_to_stderr()
    check_access(load_settings())  # Before a first run's download, not after it.
    return WarmUp()


def build_page(warm_up: WarmUp) -> PrivatePage:
    settings = load_settings()
    page = PrivatePage(settings, appearance())
    with page:
        _lay_out(page, settings, warm_up)
    page.queue(max_size=QUEUE_SIZE, api_open=False)
    return page


def masthead(settings: Settings) -> str:
    """The name, where athletes' words go, and what to say when the server is out of reach."""
    return render("masthead.html", settings=settings, text_leaves=pipeline.text_leaves_machine())


def _lay_out(page: PrivatePage, settings: Settings, warm_up: WarmUp) -> None:
    view(masthead(settings), elem_id="masthead")
    trouble = view(warm_up.notice(), elem_id="model-trouble")
    with gr.Tabs(elem_id="tabs"):
        with gr.Tab("Check-in", elem_id="check-in"):
            check_in = CheckInTab(page, warm_up.landing)
        squad.add_tabs(page, settings, check_in.last_parse, check_in.save_area)
        lab.add_tab(page, settings)
    if trouble.value:
        for refresh in (page.load, *(run.then for run in check_in.runs)):
            refresh(warm_up.notice, None, trouble, **AT_ONCE)
