"""The first tab: one message in, one record out."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import gradio as gr
from gradio.events import api

from training_coach import pipeline
from training_coach.models import ParseResult
from training_coach.parser import find_urgent
from training_coach.settings import MAX_TEXT_CHARS
from training_coach.ui import panels
from training_coach.ui.markup import SHORTCUT, notice, view
from training_coach.ui.queueing import (
    AT_ONCE,
    ONE_AT_A_TIME,
    QUEUE_FULL,
    Press,
    next_turn,
    waited_ms,
    with_wait,
)

EXAMPLES = {
    "Morning": "Slept 7h15, resting HR 52 and feeling fresh. Quads a bit sore. Got 50 min today.",
    "Sore knee": "Ran 12 km in 64 min yesterday, RPE 7. My right knee is aching now. "
    "Should I still swim on Friday?",
    "Gym": "Gym this morning: squat 4x6 @ 85kg, then bench 3x8 @ 55kg. No pain. Weight 71.4 kg.",
    "Red flag": "Cut the ride short after 25 min, my chest felt tight and I got dizzy on the hill.",
    "Impossible value": "Slept 31 hours, HRV 64, energy is good.",
}

_WAITING = '<p class="tc-working" role="status">Waiting for the model…</p>'
_READING = '<p class="tc-working" role="status">Reading…</p>'
_STOP_WAIT_S = 5

Updates = tuple[Any, ...]


class CheckInTab:
    """Built where it is constructed. `last_parse` holds (text, ParseResult) or None."""

    def __init__(self) -> None:
        self.last_parse = gr.State(None)
        self._turn = gr.State(None)
        blank = panels.blank()
        with gr.Row(elem_id="ask"):
            with gr.Column(elem_id="compose"):
                self._compose()
            summary = view(blank.summary, elem_id="summary")
        with gr.Row(elem_id="panels"):
            four = [
                view(getattr(blank, name), elem_id=f"{name}-panel") for name in blank._fields[1:]
            ]
        self.save_area = gr.Column(elem_id="save-area")
        self._shown = [summary, *four, self.last_parse]
        self._wire()
        api(parse, api_name="parse", **ONE_AT_A_TIME)

    def _compose(self) -> None:
        self._message = gr.Textbox(
            label="Athlete's message",
            placeholder=f"Paste it as they wrote it, up to {MAX_TEXT_CHARS:,} characters.",
            lines=4,
            max_lines=8,
            autofocus=True,
            elem_id="message",
        )
        with gr.Row(elem_classes="tc-actions"):
            self._parse = gr.Button(
                "Parse", variant="primary", elem_id="parse", elem_classes="tc-shortcut"
            )
            self._stop = gr.Button("Stop", elem_id="stop")
            self._place = view(SHORTCUT, elem_classes="tc-place")
        with gr.Row(elem_id="examples", elem_classes="tc-actions"):
            view('<span class="tc-hint">Try</span>')
            self._examples = {gr.Button(name, size="sm"): text for name, text in EXAMPLES.items()}

    def _wire(self) -> None:
        begun = [self._turn, *self._shown]
        presses = [self._parse.click, self._message.submit]
        starts = [gr.on(presses, _begin, [self._message, self._turn], begun, **AT_ONCE)]
        for button, text in self._examples.items():
            use_example = partial(_begin_example, text)
            starts.append(button.click(use_example, self._turn, [self._message, *begun], **AT_ONCE))
        self.runs = [self._run_after(start) for start in starts]
        self._stop.click(_stop, self._turn, self._shown, cancels=self.runs, **AT_ONCE)

    def _run_after(self, start: Any) -> Any:
        run = start.success(
            _read,
            self._turn,
            self._shown,
            trigger_mode="multiple",
            show_progress="minimal",
            show_progress_on=self._place,
            api_visibility="private",
            **ONE_AT_A_TIME,
        )
        run.failure(_refused, self._turn, self._shown, **AT_ONCE)
        return run


def parse(text: str, request: gr.Request) -> dict[str, Any]:
    """Turn one check-in into a ParseResult: the record, its evidence, problems and timing."""
    if not isinstance(text, str):
        raise gr.Error("Send the check-in as a string.", print_exception=False)
    waited = waited_ms(request)
    result = pipeline.submit(pipeline.CheckIn(text)).result()
    return with_wait(result, waited).model_dump(mode="json")


def _begin(text: str | None, previous: Press | None) -> Updates:
    """Outside the queue, so that a refusal or a red flag never waits behind other visitors."""
    turn = next_turn(previous, text)
    if not turn.text.strip() or len(turn.text) > MAX_TEXT_CHARS:
        return turn, *_end(turn, pipeline.submit(pipeline.CheckIn(turn.text)).result())
    return turn, *panels.unfinished(turn.text, find_urgent(turn.text), _WAITING), None


def _begin_example(text: str, previous: Press | None) -> Updates:
    return text, *_begin(text, previous)


def _read(turn: Press | None, request: gr.Request) -> Iterator[Updates | dict[str, Any]]:
    if not (turn and turn.take()):
        yield gr.skip()
        return
    waited = waited_ms(request)
    reading = pipeline.submit(pipeline.CheckIn(turn.text))
    urgent = find_urgent(turn.text)
    for output in turn.follow(reading):
        state = _READING if reading.started else _WAITING
        yield *panels.unfinished(turn.text, urgent, state, output), None
    # Whoever stopped this turn, Stop or a newer parse, has the panels now.
    yield gr.skip() if turn.stopped.is_set() else _end(turn, with_wait(reading.result(), waited))


def _stop(turn: Press | None) -> Updates | dict[str, Any]:
    if not turn:
        return dict(gr.skip())
    turn.stop()
    if turn.result:
        return _end(turn, turn.result)
    if turn.reading and turn.reading.wait(_STOP_WAIT_S):
        return _end(turn, turn.reading.result())
    return _unread(turn, notice("warning", "Stopped.", "The model has not read this message."))


def _refused(turn: Press | None) -> Updates | dict[str, Any]:
    if not turn or turn.result:
        return dict(gr.skip())
    return _unread(turn, notice("danger", "This was not read.", QUEUE_FULL))


def _unread(turn: Press, why_html: str) -> Updates:
    return *panels.unfinished(turn.text, find_urgent(turn.text), why_html), None


def _end(turn: Press, result: ParseResult) -> Updates:
    turn.result = result
    return *panels.finished(turn.text, result), (turn.text, result)
