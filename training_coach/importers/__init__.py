"""Chats, forms and sheets become messages. No store and no model: docs/importing.md."""

from training_coach.importers.contents import Choices, CoachLine, FileContents, Message, Question
from training_coach.importers.formats import read_messages
from training_coach.importers.limits import LIMITS, SPACE_LIMITS, Limits
from training_coach.importers.names import athlete_key

__all__ = [
    "LIMITS",
    "SPACE_LIMITS",
    "Choices",
    "CoachLine",
    "FileContents",
    "Limits",
    "Message",
    "Question",
    "athlete_key",
    "read_messages",
]
