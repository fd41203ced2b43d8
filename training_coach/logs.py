"""Log lines of the form `event=name key=value`. Callers keep athletes' text out of them."""

import json
import logging
import re

logger = logging.getLogger("training_coach")


def log_event(event: str, level: int = logging.INFO, **fields: object) -> None:
    if logger.isEnabledFor(level):
        pairs = [f"{key}={_format(value)}" for key, value in fields.items()]
        logger.log(level, " ".join([f"event={event}", *pairs]))


def log_to_stderr() -> None:
    """For the page and the CLI; a program that imports the package sets up its own logging."""
    if not logger.handlers:
        logger.addHandler(logging.StreamHandler())
        logger.setLevel(logging.INFO)
        logger.propagate = False


def _format(value: object) -> str:
    text = f"{value:.1f}" if isinstance(value, float) else str(value)
    return text if re.fullmatch(r"[\w./:+-]+", text) else json.dumps(text)
