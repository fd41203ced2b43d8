"""Text to record. Knows nothing of llama.cpp."""

import json
from datetime import date

from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn, ParseResult
from training_coach.parser.assembly import find_urgent, from_answer
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.writer import quotes_in
from training_coach.parser.recipes import Recipe, chat_messages, recipe_defaults
from training_coach.settings import Units

__all__ = ["build_parser_messages", "find_urgent", "parse_model_response", "read_answer"]


def build_parser_messages(text: str, recipe: Recipe = "tuned") -> list[dict[str, str]]:
    """The recipe's instruction, its examples and the check-in, as chat messages."""
    return chat_messages(*recipe_defaults(recipe), PlainText(text).text)


def read_answer(
    text: str, answer: str, *, units: Units = "metric", sent_on: date | None = None
) -> ParseResult:
    """The result for `text` if the model had written `answer`, in either recipe's form."""
    return from_answer(text, answer, units, sent_on or date.today())


def parse_model_response(response: str, text: str | None = None) -> ParsedCheckIn:
    """The record in a model's answer; values that fail validation are left out.

    Without the check-in's `text`, rules that read the words around a quote have only the quotes.
    """
    try:
        written = json.loads(response)
    except ValueError as error:
        raise InputError(f"The model's answer is not JSON: {error}.") from error
    is_facts = isinstance(written, list) and all(isinstance(item, str) for item in written)
    if not is_facts and not isinstance(written, dict):
        raise InputError("The model's answer is neither a record nor a list of facts.")
    answer = json.dumps(written, ensure_ascii=False, separators=(",", ":"))
    quotes = "\n".join(quotes_in(answer)) if is_facts else ""
    result = from_answer(text or quotes, answer, "metric", date.today())
    return result.record or ParsedCheckIn()
