"""The summary and the four panels of the check-in tab, at each stage of a parse."""

from typing import NamedTuple

from training_coach.models import ParsedCheckIn, ParseResult, Problem
from training_coach.parser.wording import field_name
from training_coach.settings import MAX_TEXT_CHARS
from training_coach.ui.markup import card, code, escape, hint, notice, table
from training_coach.ui.summary import marked_message, red_flags, summarise

_LEGEND = (
    '<mark class="fact">value</mark> <mark class="pain">pain</mark> '
    '<mark class="flag">red flag</mark> <mark class="fact doubtful">check this</mark> '
    '<mark class="unread">not read</mark>'
)
_NO_PROBLEMS = hint("Impossible values, missing units and other doubts are listed here.")
_NO_TIMING = hint("How long this request took, and how many tokens it used.")


class Panels(NamedTuple):
    summary: str
    message: str
    json: str
    problems: str
    timing: str


def blank() -> Panels:
    return _cards(
        hint("Paste an athlete's message, or try an example. Red flags and pain come first."),
        hint("The message as it was written, with the words behind each value highlighted."),
        hint("The validated record, and the model's own output as it is written."),
    )


def unfinished(text: str, urgent: ParseResult, state_html: str, output: str = "") -> Panels:
    """`urgent` is the rule-based check, so a red flag shows before the model has had its turn."""
    return _cards(
        red_flags(urgent.record or ParsedCheckIn(), urgent.evidence) + state_html,
        marked_message(text, urgent),
        code("Model output", output) if output else hint("Nothing is written yet."),
    )


def finished(text: str, result: ParseResult) -> Panels:
    record = result.record.model_dump_json() if result.record else "null"
    return _cards(
        summarise(result),
        marked_message(text[:MAX_TEXT_CHARS], result),
        code("Validated record", record) + code("Model output", result.model_output),
        problem_list(result.problems),
        table(timing_rows(result)) + table(token_rows(result)),
    )


def problem_list(problems: list[Problem]) -> str:
    if not problems:
        return notice("good", "No errors or warnings.")
    items = []
    for problem in sorted(problems, key=lambda problem: problem.level != "error"):
        title, message = problem.level.capitalize(), problem.message
        if problem.field:
            name = field_name(problem.field)
            title, message = f"{title}: {name}", message.removeprefix(f"{name}: ")
        words = f"<strong>{escape(title)}</strong> {escape(message[:1].upper() + message[1:])}"
        items.append(f'<li class="{problem.level}">{words}</li>')
    return f'<ul class="tc-problems">{"".join(items)}</ul>'


def timing_rows(result: ParseResult) -> list[tuple[str, str]]:
    timing = result.timing
    return [
        ("Queue", f"{timing.queue_ms:,.0f} ms"),
        ("Prefill", f"{timing.prefill_ms:,.0f} ms"),
        ("Decode", f"{timing.decode_ms:,.0f} ms"),
        ("Total", f"{timing.total_ms:,.0f} ms"),
        ("Tokens a second", f"{timing.tokens_per_second:,.1f}"),
    ]


def token_rows(result: ParseResult) -> list[tuple[str, str]]:
    usage = result.usage
    return [
        ("Prompt tokens", f"{usage.prompt_tokens:,}"),
        ("Cached tokens", f"{usage.cache_read_tokens:,}"),
        ("Completion tokens", f"{usage.completion_tokens:,}"),
    ]


def _cards(
    summary: str, message: str, json: str, problems: str = _NO_PROBLEMS, timing: str = _NO_TIMING
) -> Panels:
    return Panels(
        card("Summary", summary),
        card("Check-in", message, _LEGEND),
        card("JSON", json),
        card("Problems", problems),
        card("Timing", timing),
    )
