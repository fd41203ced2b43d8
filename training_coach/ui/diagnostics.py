"""A result's problems, times and tokens, as the first tab and the lab both show them."""

from collections.abc import Sequence

from markupsafe import Markup

from training_coach.fields import field_name
from training_coach.models import ParseResult, Problem, Usage
from training_coach.ui.templating import piece, render

READER_NAMES = {"tagger": "Tagger", "writer": "Writer", "prompted": "Model"}


def problem_list(problems: Sequence[Problem]) -> Markup:
    """Errors first."""
    items = []
    for problem in sorted(problems, key=lambda problem: problem.level != "error"):
        title, message = problem.level.capitalize(), problem.message
        if problem.field:
            name = field_name(problem.field)
            title, message = f"{title}: {name}", message.removeprefix(f"{name}: ")
        items.append((problem.level, title, message[:1].upper() + message[1:]))
    return render("problems.html", items=items)


def timing_rows(result: ParseResult) -> list[tuple[str, str]]:
    timing = result.timing
    return [
        ("Queue", milliseconds(timing.queue_ms)),
        ("Prefill", milliseconds(timing.prefill_ms)),
        ("Decode", milliseconds(timing.decode_ms)),
        ("Total", milliseconds(timing.total_ms)),
        ("Tokens a second", f"{timing.tokens_per_second:,.1f}"),
    ]


def token_rows(*usages: Usage) -> list[tuple[str, ...]]:
    """A column for each."""
    return [
        ("Prompt tokens", *(f"{usage.prompt_tokens:,}" for usage in usages)),
        ("Cached tokens", *(f"{usage.cache_read_tokens:,}" for usage in usages)),
        ("Completion tokens", *(f"{usage.completion_tokens:,}" for usage in usages)),
    ]


def reader_table(result: ParseResult) -> Markup:
    if not (runs := result.readers):
        return piece("hint", "No model read this.")
    times = ("Time", *(milliseconds(run.ms) for run in runs))
    rows = [times, *token_rows(*(run.usage for run in runs))]
    return piece("table", rows, ["", *(READER_NAMES[run.reader] for run in runs)])


def milliseconds(ms: float) -> str:
    return f"{ms:,.0f} ms"
