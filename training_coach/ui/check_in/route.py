"""/parse: the first tab's work, for a program."""

from typing import Any

import gradio as gr

from training_coach import pipeline
from training_coach.errors import InputError
from training_coach.models import Turn
from training_coach.parser.passages import read_context
from training_coach.ui.queueing import REFRESH_S, client_has_left, waited_ms, with_wait


def parse(
    request: gr.Request, text: str, context: str | list[dict[str, str]] | None = None
) -> dict[str, Any]:
    """Turn one check-in into a ParseResult: the record, its evidence, problems and timing.

    `context` is what the coach had asked, or a list of turns with a role and a text.
    """
    if not isinstance(text, str):
        raise gr.Error("Send the check-in as a string.", print_exception=False)
    try:
        turns = coach_asked(context) if isinstance(context, str) else read_context(context)
    except InputError as error:
        raise gr.Error(str(error), print_exception=False) from None
    waited = waited_ms(request)
    pending = pipeline.submit(pipeline.CheckIn(text, context=turns))
    while not pending.wait(REFRESH_S):
        if client_has_left():
            pending.cancel()
    return with_wait(pending.result(), waited).model_dump(mode="json")


def coach_asked(question: str | None) -> tuple[Turn, ...]:
    return (Turn(role="coach", text=question),) if question and question.strip() else ()
