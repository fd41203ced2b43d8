"""The public calls that run the model. All are safe to call from many threads."""

from datetime import date
from typing import Any

from training_coach import pipeline
from training_coach.engine import default_threads
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.models import ParsedCheckIn, ParseResult
from training_coach.settings import Units, load_settings

__all__ = [
    "LlamaCppRuntimeUnavailableError",
    "generate_parser_response_llama_cpp",
    "llama_cpp_runtime_config",
    "parse",
    "parse_check_in_with_llama_cpp",
    "warm_up_llama_cpp_parser",
]


def parse(text: str, *, units: Units | None = None, sent_on: date | None = None) -> ParseResult:
    """The full result. Refused text and a failed model are errors in `problems`, not exceptions."""
    return pipeline.submit(pipeline.CheckIn(text, units, sent_on)).result()


def parse_check_in_with_llama_cpp(text: str) -> ParsedCheckIn:
    """The record alone. Raises InputError or LlamaCppRuntimeUnavailableError."""
    return _parse_or_raise(text).record or ParsedCheckIn()


def generate_parser_response_llama_cpp(text: str) -> str:
    """The model's own output. Raises InputError or LlamaCppRuntimeUnavailableError."""
    return _parse_or_raise(text).model_output


def warm_up_llama_cpp_parser() -> None:
    """Loads the model and prefills the prompt. Raises LlamaCppRuntimeUnavailableError."""
    pipeline.warm_up()


def llama_cpp_runtime_config() -> dict[str, Any]:
    """What the next request will run on. Loads nothing; raises SettingError for a bad value."""
    settings = load_settings()
    variant = pipeline.default_variant(settings)
    threads = settings.n_threads or default_threads()
    return {
        "recipe": variant.recipe,
        "model": variant.model,
        "model_repo": settings.model_repo,
        "model_file": settings.model_file,
        "adapter": variant.adapter,
        "max_tokens": settings.max_tokens,
        "n_ctx": settings.n_ctx,
        "n_threads": threads,
        "n_threads_batch": settings.n_threads_batch or threads,
        "parallel": settings.parallel,
    }


def _parse_or_raise(text: str) -> ParseResult:
    reading = pipeline.submit(pipeline.CheckIn(text))
    result = reading.result()
    if reading.error:
        raise reading.error
    return result
