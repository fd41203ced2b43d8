"""Recognise a file by its content, and hand it to its reader."""

from training_coach.squad.importers.limits import LIMITS, Limits
from training_coach.squad.importers.reading import Choices, Reading


def read_messages(
    name: str, data: bytes | str, choices: Choices, limits: Limits = LIMITS
) -> Reading:
    """Read a file's bytes, or pasted text. Raises InputError where it cannot be read."""
    raise NotImplementedError
