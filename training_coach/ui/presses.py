"""One press of a button that gives the model work: its way through the queue, and Stop.

Gradio's own `cancels` is not used. It names a function and not a request, so one that arrives
late ends the visitor's next press too.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import gradio as gr

from training_coach.models import ParseResult
from training_coach.pipeline import CheckIn, PendingParse
from training_coach.ui.queueing import AT_ONCE, QUEUE_SIZE, REFRESH_S

_QUEUE_FULL = f"The queue is full: {QUEUE_SIZE} requests are waiting. Try again in a moment."
_FAULT = "The server could not carry this out. Its console shows the error."
# Only the browser knows why a request failed; static/connection.js takes note.
_ASK_THE_BROWSER = "(press) => [press, trainingCoach.queueWasFull]"


@dataclass
class Press:
    """Kept in the visitor's session, so that Stop and their next press can reach it."""

    check_in: CheckIn = field(default_factory=lambda: CheckIn(""))
    result: ParseResult | None = None
    is_replaced: bool = False
    stopped: threading.Event = field(default_factory=threading.Event)
    _taken: threading.Lock = field(default_factory=threading.Lock)

    def take(self) -> bool:
        """True once. A run in the queue finds the latest press, so several may reach for it."""
        return self._taken.acquire(blocking=False)

    def stop(self) -> bool:
        """True if it was still waiting. Otherwise its run ends by itself, and shows what it has."""
        self.stopped.set()
        return self.take()

    def follow(self, pending: PendingParse) -> Iterator[str]:
        """The output so far, until the end. Closing this stops the model."""
        try:
            # It yields even with no news: Gradio can close a generator only between its steps.
            while not pending.wait(REFRESH_S):
                if self.stopped.is_set():
                    pending.cancel()
                else:
                    yield pending.output
        finally:
            if not pending.wait(0):
                pending.cancel()


def next_press(previous: Press | None, check_in: CheckIn | None = None) -> Press:
    """A visitor's new press replaces their last."""
    if previous:
        previous.is_replaced = True
        previous.stop()
    return Press(check_in) if check_in else Press()


def run_after(
    start: Any,
    work: Callable[..., Iterator[Any]],
    inputs: Sequence[Any],
    outputs: Sequence[Any],
    *,
    place: gr.HTML,
    failed: Callable[[Press, str], Any],
    queue: dict[str, Any],
) -> Any:
    """Queue `work` once `start` has made the press, which is the first of `inputs`.

    `place` shows the visitor's place in the queue, and `failed` is given the cause in words.
    """

    def explain(press: Press | None, queue_was_full: bool) -> Any:
        if not press or press.result:
            return gr.skip()
        # An earlier run of theirs may be in the queue, and must not take up a refused press.
        if queue_was_full and not press.take():
            return gr.skip()
        return failed(press, _QUEUE_FULL if queue_was_full else _FAULT)

    run = start.success(
        work,
        inputs,
        outputs,
        trigger_mode="multiple",
        show_progress="minimal",
        show_progress_on=place,
        api_visibility="private",
        **queue,
    )
    asked = [inputs[0], gr.Checkbox(visible=False)]
    run.failure(explain, asked, outputs, js=_ASK_THE_BROWSER, **AT_ONCE)
    return run
