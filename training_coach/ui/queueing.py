"""How the page's requests wait for the model."""

import time
from typing import Any

import gradio as gr
from gradio.context import LocalContext
from starlette.types import ASGIApp, Receive, Scope, Send

from training_coach.models import ParseResult

QUEUE_SIZE = 32
# How often a request that the model is working on is looked at.
REFRESH_S = 0.12
# Options for Gradio events. Every single request to the model shares one place in the queue.
ONE_AT_A_TIME: dict[str, Any] = {"concurrency_id": "model", "concurrency_limit": 1}
QUIET: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}
AT_ONCE: dict[str, Any] = {**QUIET, "queue": False}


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


def client_has_left() -> bool:
    """For a queued handler. Gradio closes a generator when its client goes, but tells no other."""
    page, event_id = LocalContext.blocks.get(None), LocalContext.event_id.get(None)
    if not (page and event_id):
        return False
    event = page._queue.event_ids_to_events.get(event_id)
    return not (event and event.alive)
