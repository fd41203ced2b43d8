"""The first tab's boxes and buttons, and what each does."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import gradio as gr
from gradio.events import api

from training_coach import pipeline
from training_coach.models import ParseResult
from training_coach.parser import find_urgent
from training_coach.pipeline import CheckIn
from training_coach.settings import MAX_TEXT_CHARS
from training_coach.ui.check_in import panels
from training_coach.ui.check_in.route import coach_asked, parse
from training_coach.ui.examples import EXAMPLES
from training_coach.ui.presses import Press, next_press, run_after
from training_coach.ui.queueing import AT_ONCE, ONE_AT_A_TIME, waited_ms, with_wait
from training_coach.ui.templating import piece, view

# static/connection.js keeps the two boxes over a reload that a lost connection forces.
_RESTORE = "(...boxes) => trainingCoach.rescuedText() ?? boxes"


@dataclass
class Boxes:
    """What the two boxes hold now, as far as the server has heard."""

    check_in: CheckIn | None = None


class CheckInTab:
    """Built where it is constructed.

    `last_parse` holds (CheckIn, ParseResult) while that result is of the text on screen, else None.
    """

    def __init__(self, page: gr.Blocks, landing: tuple[CheckIn, ParseResult] | None) -> None:
        self.last_parse = gr.State(None)
        self._press, self._on_screen = gr.State(None), gr.State(Boxes())
        first = panels.finished(*landing) if landing else panels.blank()
        with gr.Row(elem_id="ask"):
            with gr.Column(elem_id="compose"):
                self._compose(landing[0] if landing else CheckIn(""))
            summary = view(first.summary, elem_id="summary")
        with gr.Row(elem_id="panels"):
            four = [
                view(getattr(first, name), elem_id=f"{name}-panel") for name in first._fields[1:]
            ]
        self.save_area = gr.Column(elem_id="save-area")
        self._shown = [summary, *four, self.last_parse]
        self._wire()
        page.load(None, self._boxes, self._boxes, js=_RESTORE, **AT_ONCE)
        api(parse, api_name="parse", **ONE_AT_A_TIME)

    def _compose(self, start: CheckIn) -> None:
        asked = gr.Textbox(
            panels.question(start),
            label="What you had asked",
            placeholder="If it is a reply: what you had asked (optional)",
            container=False,
            max_lines=1,
            elem_id="asked",
        )
        message = gr.Textbox(
            start.text,
            label="Athlete's message",
            placeholder=f"Paste it as they wrote it, up to {MAX_TEXT_CHARS:,} characters.",
            lines=4,
            max_lines=8,
            autofocus=not start.text,
            elem_id="message",
        )
        self._boxes = [message, asked]
        with gr.Row(elem_classes="tc-actions"):
            self._parse = gr.Button(
                "Parse", variant="primary", elem_id="parse", elem_classes="tc-shortcut"
            )
            self._stop = gr.Button("Stop", elem_id="stop")
            self._place = view(piece("shortcut"), elem_classes="tc-place")
        with gr.Row(elem_id="examples", elem_classes="tc-actions"):
            view(piece("hint", "Try"))
            self._examples = {gr.Button(name, size="sm"): one for name, one in EXAMPLES.items()}

    def _wire(self) -> None:
        session, begun = [self._press, self._on_screen], [self._press, *self._shown]
        presses = [self._parse.click, *(box.submit for box in self._boxes)]
        starts = [gr.on(presses, _begin, [*self._boxes, *session], begun, **AT_ONCE)]
        for button, example in self._examples.items():
            use_example = partial(_begin_example, example)
            starts.append(button.click(use_example, session, [*self._boxes, *begun], **AT_ONCE))
        options: dict[str, Any] = {"place": self._place, "failed": _failed, "queue": ONE_AT_A_TIME}
        self.runs = [run_after(start, _read, session, self._shown, **options) for start in starts]
        self._stop.click(_stop, self._press, self._shown, **AT_ONCE)
        gr.on(
            [box.change for box in self._boxes],
            _edited,
            [*self._boxes, *session],
            self.last_parse,
            trigger_mode="always_last",
            **AT_ONCE,
        )


def _check_in(text: str | None, asked: str | None) -> CheckIn:
    return CheckIn(text or "", context=coach_asked(asked))


def _begin(text: str | None, asked: str | None, previous: Press | None, boxes: Boxes) -> Any:
    """Outside the queue, so that a refusal or a red flag never waits behind other visitors."""
    boxes.check_in = check_in = _check_in(text, asked)
    press = next_press(previous, check_in)
    if check_in.text.strip() and len(check_in.text) <= MAX_TEXT_CHARS:
        return press, *_unread("waiting", check_in)
    press.result = pipeline.submit(check_in).result()
    return press, *panels.finished(check_in, press.result), _savable(press, boxes)


def _begin_example(example: CheckIn, previous: Press | None, boxes: Boxes) -> Any:
    typed = example.text, panels.question(example)
    return *typed, *_begin(*typed, previous, boxes)


def _read(request: gr.Request, press: Press | None, boxes: Boxes) -> Iterator[Any]:
    if not (press and press.take()):
        yield gr.skip()
        return
    waited, check_in = waited_ms(request), press.check_in
    pending = pipeline.submit(check_in)
    for output in press.follow(pending):
        stage: panels.Stage = "reading" if pending.started else "waiting"
        yield *panels.unfinished(stage, check_in, pending.preview, output), None
    if press.is_replaced:
        yield gr.skip()
        return
    press.result = with_wait(pending.result(), waited)
    yield *panels.finished(check_in, press.result), _savable(press, boxes)


def _edited(text: str | None, asked: str | None, press: Press | None, boxes: Boxes) -> Any:
    boxes.check_in = _check_in(text, asked)
    return _savable(press, boxes) if press and press.result else gr.skip()


def _savable(press: Press, boxes: Boxes) -> tuple[CheckIn, ParseResult] | None:
    is_current = boxes.check_in == press.check_in
    return (press.check_in, press.result) if press.result and is_current else None


def _stop(press: Press | None) -> Any:
    if not press or press.result or not press.stop():
        return gr.skip()
    why = piece("notice", "warning", "Stopped.", "The model has not read this message.")
    return _unread("unread", press.check_in, why)


def _failed(press: Press, cause: str) -> Any:
    return _unread("unread", press.check_in, piece("notice", "danger", "This was not read.", cause))


def _unread(stage: panels.Stage, check_in: CheckIn, why: str = "") -> Any:
    urgent = find_urgent(check_in.text, check_in.context)
    return *panels.unfinished(stage, check_in, urgent, why=why), None
