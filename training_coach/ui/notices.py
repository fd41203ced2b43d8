"""What every tab says at its top: where the text goes, and whether the model started."""

import logging

from training_coach import pipeline
from training_coach.errors import TrainingCoachError
from training_coach.logs import log_event
from training_coach.settings import Settings
from training_coach.ui.markup import notice


class WarmUp:
    """Tried once, on construction. A failure is kept until the model has been seen to work."""

    def __init__(self) -> None:
        self._failure: str | None = None
        self._requests_before = pipeline.engine_info()["recent_ms"]
        try:
            pipeline.warm_up()
        except TrainingCoachError as error:
            self._failure = str(error)
            log_event("page_without_model", logging.WARNING, error=error)

    def notice(self) -> str:
        info = pipeline.engine_info()
        if info["state"] == "ACTIVE" and info["recent_ms"] != self._requests_before:
            self._failure = None
        if not self._failure:
            return ""
        retry = "The next parse tries again."
        return notice("danger", "The model did not start.", f"{self._failure} {retry}")


def masthead(settings: Settings) -> str:
    """The name, and where athletes' words go."""
    notices = []
    if settings.space:
        detail = "Your text is read on this Space. Other visitors cannot see it, and nothing is "
        notices.append(notice("info", "Public demo.", f"{detail}kept. Use invented messages."))
    if pipeline.text_leaves_machine():
        detail = "Messages are sent to the llama-server that LLAMA_CPP_SERVER_URL names."
        notices.append(notice("warning", "Text leaves this machine.", detail))
    where = "".join(notices) or '<p class="tc-private">Messages stay on this machine</p>'
    return f'<header class="tc-masthead"><h1>Training Coach</h1><div>{where}</div></header>'
