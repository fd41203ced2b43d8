"""Both variants on one check-in. It waits in the same queue as the first tab."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from training_coach import pipeline
from training_coach.errors import TrainingCoachError
from training_coach.ui.check_in import EXAMPLES
from training_coach.ui.lab.form import SIDES, VariantForms
from training_coach.ui.lab.single_view import Outcome, side_by_side
from training_coach.ui.markup import SHORTCUT, card, code, heading, notice, view
from training_coach.ui.queueing import (
    AT_ONCE,
    ONE_AT_A_TIME,
    QUEUE_FULL,
    Press,
    next_turn,
    waited_ms,
    with_wait,
)

_SCROLL_HERE = "() => document.getElementById('lab-single').scrollIntoView({behavior: 'smooth'})"


class SingleRun:
    def __init__(self, forms: VariantForms) -> None:
        self._forms = forms
        self._turn = gr.State(None)
        detail = "The exact prompt, the answer and how sure the model was of each token."
        view(heading("One check-in", detail), elem_id="lab-single")
        self._message = gr.Textbox(
            EXAMPLES["Morning"], label="Check-in", lines=2, max_lines=6, elem_id="lab-message"
        )
        with gr.Row(elem_classes="tc-actions"):
            run = gr.Button("Run both", variant="primary", elem_classes="tc-shortcut")
            self._stop = gr.Button("Stop", elem_id="lab-stop")
            self._place = view(SHORTCUT, elem_classes="tc-place")
        self._result = view(elem_id="lab-result", elem_classes="tc-optional")
        self.runs: list[Any] = []
        self._run_after(run.click(next_turn, [self._turn, self._message], self._turn, **AT_ONCE))

    def open_cases_from(self, listing: gr.HTML) -> None:
        """A click in `listing` carries a case's text, which is then run here."""
        opened = listing.click(_open_case, self._turn, [self._message, self._turn], **AT_ONCE)
        opened.then(None, js=_SCROLL_HERE, **AT_ONCE)
        self._run_after(opened)

    def _run_after(self, start: Any) -> None:
        run = start.success(
            self._compare,
            [self._turn, *self._forms.inputs],
            self._result,
            trigger_mode="multiple",
            show_progress="minimal",
            show_progress_on=self._place,
            api_visibility="private",
            **ONE_AT_A_TIME,
        )
        run.failure(lambda: notice("danger", "Not run.", QUEUE_FULL), None, self._result, **AT_ONCE)
        self._stop.click(_stop, self._turn, self._result, cancels=run, **AT_ONCE)
        self.runs.append(run)

    def _compare(self, request: gr.Request, turn: Press | None, *values: Any) -> Iterator[Any]:
        if not (turn and turn.take()):
            yield gr.skip()
            return
        try:
            yield from compare_on_one(turn, self._forms.read(values), waited_ms(request))
        except TrainingCoachError as error:
            yield notice("danger", "Not run.", str(error))
        finally:
            turn.over = True


def compare_on_one(turn: Press, variants: list[pipeline.Variant], waited: float) -> Iterator[Any]:
    outcomes = []
    for side, variant in zip(SIDES, variants, strict=True):
        reading = pipeline.submit(pipeline.CheckIn(turn.text), variant)
        for output in turn.follow(reading):
            yield card(f"Running {side}…", code("Model output", output))
        if turn.stopped.is_set():
            yield gr.skip()
            return
        result = with_wait(reading.result(), waited)
        outcomes.append(Outcome(result, reading.parts, pipeline.perplexity_of(reading, variant)))
    yield side_by_side(*outcomes)


def _open_case(previous: Press | None, click: gr.EventData) -> tuple[str, Press]:
    text = str(click.text)
    return text, next_turn(previous, text)


def _stop(turn: Press | None) -> Any:
    if not turn or turn.over:
        return gr.skip()
    turn.stop()
    return notice("warning", "Stopped.")
