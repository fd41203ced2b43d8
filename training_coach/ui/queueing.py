"""How the page's requests wait for the model, and how a visitor stops their own."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import gradio as gr
from starlette.types import ASGIApp, Receive, Scope, Send

from training_coach.models import ParseResult
from training_coach.pipeline import PendingParse

QUEUE_SIZE = 32
QUEUE_FULL = "The queue is full, or the server did not answer. Try again in a moment."
# Options for Gradio events. Every single request to the model shares one place in the queue.
ONE_AT_A_TIME: dict[str, Any] = {"concurrency_id": "model", "concurrency_limit": 1}
QUIET: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}
AT_ONCE: dict[str, Any] = {**QUIET, "queue": False}

_REFRESH_S = 0.12


class ArrivalClock:
    """Middleware. Gradio does not tell a handler how long it stood in the queue."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope.setdefault("state", {})["arrived"] = time.perf_counter()
        await self._app(scope, receive, send)


def waited_ms(request: gr.Request) -> float:
    now = time.perf_counter()
    return (now - getattr(request.state, "arrived", now)) * 1000


def with_wait(result: ParseResult, ms: float) -> ParseResult:
    """Adds the wait in the page's queue to the wait for the model's thread."""
    timing = result.timing.model_copy(update={"queue_ms": round(result.timing.queue_ms + ms, 1)})
    return result.model_copy(update={"timing": timing})


@dataclass
class Press:
    """One press of a button, kept in the visitor's session so that Stop can reach it."""

    text: str = ""
    taken: bool = False
    over: bool = False
    reading: PendingParse | None = None
    result: ParseResult | None = None
    stopped: threading.Event = field(default_factory=threading.Event)

    def take(self) -> bool:
        """Several presses may be in the queue, and each finds the latest turn: one runs it."""
        free = not (self.taken or self.result or self.stopped.is_set())
        self.taken = True
        return free

    def stop(self) -> None:
        self.stopped.set()
        if self.reading:
            self.reading.cancel()

    def follow(self, reading: PendingParse) -> Iterator[str]:
        """The output so far, until the end. Closing this stops the model."""
        self.reading = reading
        try:
            # It yields even with no news: Gradio can close a generator only between its steps.
            while not (self.stopped.is_set() or reading.wait(_REFRESH_S)):
                yield reading.output
        finally:
            if not reading.wait(0):
                reading.cancel()


def next_turn(previous: Press | None, text: str | None = "") -> Press:
    """A visitor's new press replaces their last."""
    if previous:
        previous.stop()
    return Press(text or "")
