"""Sessions in plain words: the sport, what became of it, and its stated totals."""

from training_coach.parser.cues.sessions.gate import is_plausible, possible_tags
from training_coach.parser.cues.sessions.reading import find
from training_coach.parser.tags import SESSIONS

TAGS = frozenset(SESSIONS)

__all__ = ["TAGS", "find", "is_plausible", "possible_tags"]
