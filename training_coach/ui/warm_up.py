"""The models' start before the first visitor comes, and what the page says if it failed."""

import logging

from training_coach import pipeline
from training_coach.errors import TrainingCoachError
from training_coach.logs import log_event
from training_coach.models import ParseResult
from training_coach.settings import load_settings
from training_coach.ui.examples import EXAMPLES
from training_coach.ui.templating import piece


class WarmUp:
    """Tried once, on construction. A failure is kept until the model has been seen to work.

    On a Space, `landing` is an example with its result, for visitors to find finished.
    """

    def __init__(self) -> None:
        self.landing: tuple[pipeline.CheckIn, ParseResult] | None = None
        self._failure: str | None = None
        self._requests_before = pipeline.engine_info()["recent_ms"]
        try:
            pipeline.warm_up()
        except TrainingCoachError as error:
            self._failure = str(error)
            log_event("page_without_model", logging.WARNING, error=error)
            return
        if load_settings().space:
            example = EXAMPLES["Sore knee"]
            self.landing = example, pipeline.submit(example).result()

    def notice(self) -> str:
        info = pipeline.engine_info()
        if info["state"] == "ACTIVE" and info["recent_ms"] != self._requests_before:
            self._failure = None
        if not self._failure:
            return ""
        detail = f"{self._failure} The next parse tries again."
        return piece("notice", "danger", "The model did not start.", detail)
