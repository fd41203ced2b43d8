"""What to tell the coach when a request fails."""

import logging
import traceback

from training_coach.errors import TrainingCoachError
from training_coach.logs import log_event


def explained(error: Exception) -> str:
    if isinstance(error, TrainingCoachError):
        return str(error)
    # Only where it happened: the exception's own words may quote the athlete.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    log_event(
        "bug", logging.ERROR, kind=type(error).__name__, at=f"{frame.filename}:{frame.lineno}"
    )
    return f"The parser failed on this text ({type(error).__name__}). Please read it yourself."
