"""The Lab tab: two variants side by side, on one check-in or on a labelled set."""

import gradio as gr

from training_coach.settings import Settings
from training_coach.ui.lab.engine_panel import add_engine_panel
from training_coach.ui.lab.labelled_set import LabelledSet
from training_coach.ui.lab.single import SingleRun
from training_coach.ui.lab.variant_form import VariantForms


def add_tab(page: gr.Blocks, settings: Settings) -> None:
    with gr.Tab("Lab", elem_id="lab") as tab:
        forms = VariantForms(page, tab, settings)
        single = SingleRun(settings, forms)
        set_run = LabelledSet(settings, forms, single).run
        add_engine_panel(settings, [tab.select, *(run.then for run in (*single.runs, set_run))])
