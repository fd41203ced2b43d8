"""The page, for `python app.py` and for a Hugging Face Space."""

import sys

import gradio as gr

from training_coach import ui
from training_coach.errors import TrainingCoachError

try:
    if gr.NO_RELOAD:
        warm_up = ui.start_model()
    demo = ui.build_page(warm_up)
    if __name__ == "__main__":
        demo.launch()
except TrainingCoachError as error:
    sys.exit(str(error))
