"""Athletes' free-text check-ins as validated records. Importing this loads no model."""

from training_coach.errors import TrainingCoachError
from training_coach.models import ParsedCheckIn, ParseResult
from training_coach.parser_llama_cpp import parse

__all__ = ["ParseResult", "ParsedCheckIn", "TrainingCoachError", "parse"]
