"""The public calls that run the models. All are safe to call from many threads."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from training_coach import pipeline
from training_coach.engine import default_threads
from training_coach.errors import LlamaCppRuntimeUnavailableError, SettingError, TrainingCoachError
from training_coach.models import ParsedCheckIn, ParseResult, Problem, Turn
from training_coach.parser import find_urgent
from training_coach.parser.passages import read_context
from training_coach.parser.recipes import Recipe
from training_coach.settings import Settings, Units, load_settings

__all__ = [
    "LlamaCppRuntimeUnavailableError",
    "generate_parser_response_llama_cpp",
    "llama_cpp_runtime_config",
    "parse",
    "parse_check_in_with_llama_cpp",
    "warm_up_llama_cpp_parser",
]


def parse(
    text: str,
    *,
    units: Units | None = None,
    sent_on: date | None = None,
    recipe: Recipe | None = None,
    context: Iterable[Turn | Mapping[str, str]] | None = None,
) -> ParseResult:
    """The full result. Refused text and a failed model are errors in `problems`, not exceptions.

    `context` is the turns before the message, oldest first: `{"role": "coach", "text": ...}`.
    """
    try:
        check_in = pipeline.CheckIn(text, units, sent_on, read_context(context))
        variant = pipeline.default_variant(recipe=recipe) if recipe else None
    except TrainingCoachError as error:
        result = find_urgent(text)
        result.finish_reason = "error"
        result.problems.insert(0, Problem(level="error", message=str(error), code="refused"))
        return result
    return pipeline.submit(check_in, variant).result()


def parse_check_in_with_llama_cpp(text: str) -> ParsedCheckIn:
    """The record alone. Raises InputError or LlamaCppRuntimeUnavailableError."""
    return _or_raise(pipeline.submit(pipeline.CheckIn(text))).record or ParsedCheckIn()


def generate_parser_response_llama_cpp(
    text: str,
    *,
    repo_id: str | None = None,
    filename: str | None = None,
    max_tokens: int | None = None,
    n_ctx: int | None = None,
    n_threads: int | None = None,
    n_threads_batch: int | None = None,
    warn_on_truncation: bool = True,
    recipe: Recipe | None = None,
    model: str | None = None,
    model_repo: str | None = None,
    model_file: str | None = None,
    adapter: str | None = None,
    parallel: int | None = None,
) -> str:
    """The model's own output, even if cut off. Each keyword stands in for its setting.

    It takes every key of `llama_cpp_runtime_config()`; `repo_id` and `filename` are other names for
    `model_repo` and `model_file`.
    Raises InputError, SettingError or LlamaCppRuntimeUnavailableError.
    """
    numbers = {"max_tokens": max_tokens, "n_ctx": n_ctx, "parallel": parallel}
    numbers |= {"n_threads": n_threads, "n_threads_batch": n_threads_batch}
    settings = replace(_with_numbers(numbers), warn_on_truncation=warn_on_truncation)
    config = llama_cpp_runtime_config()
    repo, file = repo_id or model_repo, filename or model_file
    if repo and not file:
        raise SettingError("repo_id needs filename, a GGUF file in it.")
    if file and (repo, file) != (config["model_repo"], config["model_file"]):
        named = {"model": None, "model_repo": repo, "model_file": file}
    else:
        named = {} if model in (None, config["model"]) else {"model": model, "model_repo": None}
    if named or adapter not in (None, config["adapter"]):
        # What the settings say of another model does not hold for this one.
        own = None if adapter == config["adapter"] else adapter
        settings = replace(settings, **named, adapter=own, variant=None)  # type: ignore[arg-type]
    variant = pipeline.default_variant(settings, None if recipe == config["recipe"] else recipe)
    return _or_raise(pipeline.submit(pipeline.CheckIn(text), variant, settings)).model_output


def warm_up_llama_cpp_parser() -> None:
    """Loads the models and prefills the prompt. Raises LlamaCppRuntimeUnavailableError."""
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


def _with_numbers(numbers: Mapping[str, int | None]) -> Settings:
    """Checked as the settings are. One that changes nothing must not load a second model."""
    config = llama_cpp_runtime_config()
    changed = {
        f"LLAMA_CPP_{name.upper()}": str(value)
        for name, value in numbers.items()
        if value not in (None, config[name])
    }
    return load_settings(os.environ | changed)


def _or_raise(pending: pipeline.PendingParse) -> ParseResult:
    result = pending.result()
    if pending.error:
        raise pending.error
    return result
