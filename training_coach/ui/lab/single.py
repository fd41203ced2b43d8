"""Both variants on one check-in. It waits in the same queue as the first tab."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args

import gradio as gr
from markupsafe import Markup

from training_coach import pipeline
from training_coach.errors import TrainingCoachError
from training_coach.models import Turn
from training_coach.settings import Settings, Units
from training_coach.ui.examples import EXAMPLES
from training_coach.ui.lab.remarks import SIDES, on_comparison
from training_coach.ui.lab.single_view import VariantAnswer, side_by_side
from training_coach.ui.lab.variant_form import VariantForms
from training_coach.ui.presses import Press, next_press, run_after
from training_coach.ui.queueing import AT_ONCE, ONE_AT_A_TIME, waited_ms, with_wait
from training_coach.ui.templating import piece, render, view

_SCROLL_HERE = "() => document.getElementById('lab-single').scrollIntoView({behavior: 'smooth'})"


class SingleRun:
    def __init__(self, settings: Settings, forms: VariantForms) -> None:
        self._settings, self._forms = settings, forms
        self._press = gr.State(None)
        detail = "The exact prompt, the answer and how sure the model was of each token."
        view(piece("heading", "One check-in", detail), elem_id="lab-single")
        self._boxes = _boxes(settings.units)
        with gr.Row(elem_classes="tc-actions"):
            run = gr.Button("Run both", variant="primary", elem_classes="tc-shortcut")
            stop = gr.Button("Stop", elem_id="lab-stop")
            self._place = view(piece("shortcut"), elem_classes="tc-place")
        self._result = view(elem_id="lab-result", elem_classes="tc-optional")
        self.runs: list[Any] = []
        self._run_on(run.click)
        stop.click(stop_waiting, self._press, self._result, **AT_ONCE)

    def open_cases_from(self, listing: gr.HTML) -> None:
        """A click in `listing` carries a case, which is then run here."""
        opened = listing.click(self._open_case, None, self._boxes, **AT_ONCE)
        opened.then(None, js=_SCROLL_HERE, **AT_ONCE)
        self._run_on(opened.success)

    def _open_case(self, case: gr.EventData) -> tuple[str, str, Units]:
        turns = [Turn.model_validate(turn) for turn in case.context]
        return str(case.text), write_turns(turns), case.units or self._settings.units

    def _run_on(self, trigger: Any) -> None:
        start = trigger(_begin, [self._press, *self._boxes], self._press, **AT_ONCE)
        inputs = [self._press, *self._boxes, *self._forms.inputs]
        options: dict[str, Any] = {"place": self._place, "failed": not_run, "queue": ONE_AT_A_TIME}
        self.runs.append(run_after(start, self._compare, inputs, [self._result], **options))

    def _compare(
        self, request: gr.Request, press: Press | None, *values: Any
    ) -> Iterator[Markup | Any]:
        if not (press and press.take()):
            yield gr.skip()
            return
        (text, turns, units), fields = values[:3], values[3:]
        boxes = {"lab-message": text or "", "lab-turns": turns or "", "lab-units": units}
        try:
            for shown in compare_on_one(press, self._forms.read(fields), waited_ms(request)):
                stale = render(
                    "lab/result.html", boxes=boxes | self._forms.boxes(fields), body=shown
                )
                yield gr.skip() if press.is_replaced else stale
        except TrainingCoachError as error:
            yield not_run(press, str(error))


def compare_on_one(
    press: Press, variants: list[pipeline.Variant], waited: float
) -> Iterator[Markup]:
    outcomes = []
    for side, variant in zip(SIDES, variants, strict=True):
        pending = pipeline.submit(press.check_in, variant)
        for output in press.follow(pending):
            yield render("lab/running.html", side=side, output=output)
        if press.stopped.is_set():
            yield piece("notice", "warning", "Stopped.")
            return
        result = with_wait(pending.result(), waited)
        outcomes.append(
            VariantAnswer(result, pending.parts, pipeline.perplexity_of(pending, variant))
        )
    yield on_comparison(variants) + side_by_side(*outcomes)


def stop_waiting(press: Press | None) -> Any:
    return piece("notice", "warning", "Stopped.") if press and press.stop() else gr.skip()


def not_run(_press: Press, cause: str) -> Markup:
    return piece("notice", "danger", "Not run.", cause)


def write_turns(turns: Sequence[Turn]) -> str:
    return "\n".join(f"{turn.role}: {' '.join(turn.text.split())}" for turn in turns)


def read_turns(lines: str) -> tuple[Turn, ...]:
    """A line that names nobody is the coach's."""
    turns = []
    for line in filter(str.strip, lines.splitlines()):
        role, _, words = line.partition(":")
        if (role := role.strip().lower()) not in ("coach", "athlete"):
            role, words = "coach", line
        turns.append(Turn.model_validate({"role": role, "text": words.strip()}))
    return tuple(turns)


def _boxes(units: Units) -> list[Any]:
    box: dict[str, Any] = {"lines": 3, "max_lines": 10, "min_width": 260}
    with gr.Row():
        return [
            gr.Textbox(
                EXAMPLES["Morning"].text, label="Check-in", scale=6, elem_id="lab-message", **box
            ),
            gr.Textbox(
                label="The turns before it (optional)",
                placeholder="athlete: rode 2h\ncoach: how hard, 1 to 10?",
                scale=3,
                elem_id="lab-turns",
                **box,
            ),
            gr.Dropdown(
                get_args(Units), value=units, label="Units", min_width=130, elem_id="lab-units"
            ),
        ]


def _begin(previous: Press | None, text: str | None, turns: str | None, units: Units) -> Press:
    return next_press(
        previous, pipeline.CheckIn(text or "", units, context=read_turns(turns or ""))
    )
