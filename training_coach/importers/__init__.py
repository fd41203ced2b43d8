"""Chats, forms and sheets become messages. No store and no model: docs/importing.md."""

from training_coach.importers.formats import read_messages
from training_coach.importers.limits import LIMITS, SPACE_LIMITS, Limits
from training_coach.importers.names import athlete_key
from training_coach.importers.reading import Choices, Message, Question, Reading

__all__ = [
    "LIMITS",
    "SPACE_LIMITS",
    "Choices",
    "Limits",
    "Message",
    "Question",
    "Reading",
    "athlete_key",
    "read_messages",
]
