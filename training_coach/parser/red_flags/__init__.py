"""The red-flag check: plain code that runs with or without a model. It can miss things."""

from training_coach.parser.red_flags.check import FlagHit, find_red_flags, is_ruled_out
from training_coach.parser.red_flags.topics import is_on_topic

__all__ = ["FlagHit", "find_red_flags", "is_on_topic", "is_ruled_out"]
