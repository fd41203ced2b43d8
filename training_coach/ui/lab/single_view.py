"""What the lab shows of one check-in under two variants."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass

from training_coach.engine import Completion, Prompt, Token
from training_coach.models import ParseResult
from training_coach.pipeline import Part
from training_coach.tuning.evaluation.comparison import field_differences
from training_coach.ui.markup import card, code, escape, hint, notice, table
from training_coach.ui.panels import problem_list, timing_rows, token_rows


@dataclass(frozen=True)
class Outcome:
    result: ParseResult
    parts: Sequence[Part]
    perplexity: float | None


def side_by_side(a: Outcome, b: Outcome) -> str:
    figures = [(name, x, y) for (name, x), (_, y) in zip(_figures(a), _figures(b), strict=True)]
    cards = [
        card("Where the records differ", _differences(a.result, b.result)),
        card("Timing and tokens", table(figures, ["", "A", "B"])),
        card("A", _details(a)),
        card("B", _details(b)),
    ]
    return f'<div class="tc-pair">{"".join(cards)}</div>'


def _differences(a: ParseResult, b: ParseResult) -> str:
    failures = "".join(
        notice("danger", f"{side} failed.", problem.message)
        for side, result in (("A", a), ("B", b))
        if result.finish_reason == "error"
        for problem in result.problems
        if problem.level == "error"
    )
    rows = [(field, _value(x), _value(y)) for field, x, y in field_differences(a.record, b.record)]
    if not rows:
        return failures or notice("good", "The two records are the same.")
    return f'{failures}<div class="tc-difference">{table(rows, ["Field", "A", "B"])}</div>'


def _value(value: object) -> str:
    return "–" if value is None else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _figures(outcome: Outcome) -> list[tuple[str, str]]:
    perplexity = "–" if outcome.perplexity is None else f"{outcome.perplexity:,.2f}"
    return [("Perplexity", perplexity), *timing_rows(outcome.result), *token_rows(outcome.result)]


def _details(outcome: Outcome) -> str:
    result = outcome.result
    pieces = [code("Record", result.record.model_dump_json() if result.record else "null")]
    for number, part in enumerate(outcome.parts, 1):
        if len(outcome.parts) > 1:
            pieces.append(hint(f"Part {number} of {len(outcome.parts)}"))
        if part.completion:
            tokens = "".join(map(_shaded, part.completion.tokens))
            pieces.append(_block("Model output: more shade, less likely", tokens))
        if part.prompt:
            pieces.append(_prompt(part.prompt, part.completion))
    problems = problem_list(result.problems) if result.problems else ""
    return f'<div class="tc-stack">{"".join(pieces)}{problems}</div>'


def _shaded(token: Token) -> str:
    probability = math.exp(min(token.logprob, 0))
    style = f"--doubt:{1 - probability:.2f}"
    words = escape(token.text)
    return f'<span class="tc-token" style="{style}" title="{probability:.1%}">{words}</span>'


def _prompt(prompt: Prompt, completion: Completion | None) -> str:
    label = "Prompt: the shaded part is cached"
    if completion:
        usage = completion.usage
        label += f"; this run reused {usage.cache_read_tokens:,} of {usage.prompt_tokens:,} tokens"
    cached = f'<span class="tc-cached">{escape(prompt.prefix)}</span>'
    return _block(label, cached + escape(prompt.text + prompt.suffix))


def _block(label: str, body: str) -> str:
    return (
        f'<div class="tc-code"><div class="tc-label">{escape(label)}</div>'
        f'<pre tabindex="0">{body}</pre></div>'
    )
