"""Both variants on labelled cases: a long job, which single check-ins overtake."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gradio as gr
from markupsafe import Markup
from pydantic import TypeAdapter

from training_coach import pipeline
from training_coach.errors import InputError, TrainingCoachError
from training_coach.settings import Settings
from training_coach.tuning.evaluation.cases import BUNDLED, Case, read_cases, sample
from training_coach.ui import squad
from training_coach.ui.lab.remarks import SIDES, on_comparison
from training_coach.ui.lab.set_view import OPEN_ON_CLICK, SetRun, report
from training_coach.ui.lab.single import SingleRun, not_run, stop_waiting
from training_coach.ui.lab.variant_form import VariantForms
from training_coach.ui.lab.variants import refuse_on_a_space
from training_coach.ui.presses import Press, next_press, run_after
from training_coach.ui.queueing import AT_ONCE
from training_coach.ui.templating import piece, render, view

CORRECTIONS, UPLOAD = "The coach's corrections", "A file of my own"
SPACE_CASES = 10


class LabelledSet:
    def __init__(self, settings: Settings, forms: VariantForms, single: SingleRun) -> None:
        self._settings = settings
        self._forms = forms
        detail = "F1 by field, speed, and the cases that B fixed and broke. "
        view(piece("heading", "A labelled set", f"{detail}The bundled sets are model-labelled."))
        choices = self._choices()
        with gr.Row(elem_classes="tc-actions"):
            start = gr.Button("Run the set", variant="primary")
            stop = gr.Button("Stop", elem_id="set-stop")
            place = view(elem_classes="tc-place")
        result = view(elem_id="set-result", elem_classes="tc-optional", js_on_load=OPEN_ON_CLICK)
        single.open_cases_from(result)
        press = gr.State(None)
        self.run = run_after(
            start.click(next_press, press, press, **AT_ONCE),
            self._compare,
            [press, *choices, *forms.inputs],
            [result],
            place=place,
            failed=not_run,
            queue={"concurrency_limit": 1},
        )
        stop.click(stop_waiting, press, result, **AT_ONCE)

    def _choices(self) -> list[Any]:
        space = self._settings.space
        sources = [*BUNDLED, CORRECTIONS] + ([] if space else [UPLOAD])
        with gr.Row():
            source = gr.Dropdown(sources, value="everyday", label="Cases", elem_id="set-source")
            count = gr.Number(
                SPACE_CASES if space else 40,
                label=f"How many ({SPACE_CASES} at most here)" if space else "How many, at most",
                precision=0,
                elem_id="set-count",
            )
        upload = gr.File(
            label='JSON Lines, each with "text" and "expected"',
            visible=False,
            height=130,
            elem_id="set-upload",
        )
        source.change(lambda name: gr.update(visible=name == UPLOAD), source, upload, **AT_ONCE)
        return [source, count, upload]

    def _compare(
        self,
        request: gr.Request,
        press: Press | None,
        source: str,
        count: int | None,
        upload: str | None,
        *values: Any,
    ) -> Iterator[Any]:
        if not (press and press.take()):
            yield gr.skip()
            return
        try:
            variants = self._forms.read(values)
            cases = choose_cases(self._settings, request, source, count, upload)
            yield from compare_on_set(press, variants, cases)
        except TrainingCoachError as error:
            yield not_run(press, str(error))


def choose_cases(
    settings: Settings, request: gr.Request, source: str, count: int | None, upload: str | None
) -> list[Case]:
    if not count or count < 1:
        raise InputError("Ask for one case or more.")
    if settings.space and count > SPACE_CASES:
        raise InputError(f"A Space runs {SPACE_CASES} cases at most.")
    if source in BUNDLED:
        return sample(read_cases(BUNDLED[source]), count)
    if source == CORRECTIONS:
        rows = squad.corrected_cases(settings, request)
        if not rows:
            raise InputError("There are no corrections yet. They are made in the Squad tab.")
        return sample(TypeAdapter(list[Case]).validate_python(rows), count)
    refuse_on_a_space(settings, "Reading a file")
    if not upload or not Path(upload).is_file():
        raise InputError("Upload the file of cases. An upload is kept for half an hour.")
    return sample(read_cases(Path(upload)), count)


def compare_on_set(
    press: Press, variants: list[pipeline.Variant], cases: list[Case]
) -> Iterator[Markup]:
    """All of A, then all of B: taking turns would swap the prompt, or the model, each time."""
    # B first, so that a broken B is found out before A's long run.
    for side, variant in reversed(list(zip(SIDES, variants, strict=True))):
        yield render("lab/progress.html", words=f"Preparing {side}…", done=0, total=1)
        try:
            pipeline.warm_up(variant)
        except TrainingCoachError as error:
            raise InputError(f"{side}: {error}") from error
    a, b = SetRun(), SetRun()
    for side, variant, run in zip(SIDES, variants, (a, b), strict=True):
        for done in _fill(run, variant, cases, press):
            words = f"Running {side}: {done} of {len(cases)} cases"
            so_far = len(a.results) + len(b.results)
            yield render("lab/progress.html", words=words, done=so_far, total=2 * len(cases))
    yield on_comparison(variants) + report(cases, a, b)


def _fill(run: SetRun, variant: pipeline.Variant, cases: list[Case], press: Press) -> Iterator[int]:
    if press.stopped.is_set():
        return
    yield 0
    pipeline.warm_up(variant)  # Loading is no part of its speed.
    began = time.perf_counter()
    check_ins = (case.check_in() for case in cases)
    for result in pipeline.parse_many(check_ins, variant, cancel=press.stopped):
        run.results.append(result)
        run.seconds.append(time.perf_counter() - began)
        yield len(run.results)
