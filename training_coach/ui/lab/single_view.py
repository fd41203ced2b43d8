"""What the lab shows of one check-in under two variants."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from training_coach.engine import Token
from training_coach.models import ParseResult
from training_coach.pipeline import Part
from training_coach.tuning.evaluation.comparison import field_differences
from training_coach.ui.diagnostics import milliseconds, problem_list, timing_rows, token_rows
from training_coach.ui.lab.remarks import SIDES
from training_coach.ui.templating import render

# A record that came about in one of these ways says little about its variant.
_SHORTFALLS = {
    "refused": "failed",
    "model_failed": "failed",
    "reader_failed": "ran without one of its models",
    "cut_off": "was cut off",
    "cancelled": "was stopped",
}


@dataclass(frozen=True)
class VariantAnswer:
    result: ParseResult
    parts: Sequence[Part]
    perplexity: float | None


def side_by_side(a: VariantAnswer, b: VariantAnswer) -> Markup:
    sides = dict(zip(SIDES, (a, b), strict=True))
    differences = field_differences(a.result.record, b.result.record)
    return render(
        "lab/side_by_side.html",
        sides=sides,
        shortfalls=[
            (f"{side} {what}.", why)
            for side, outcome in sides.items()
            for what, why in shortfalls(outcome.result)
        ],
        differences=[(field, _value(x), _value(y)) for field, x, y in differences],
        figures=[(name, x, y) for (name, x), (_, y) in zip(_figures(a), _figures(b), strict=True)],
        problem_list=problem_list,
        probability=_probability,
    )


def shortfalls(result: ParseResult) -> list[tuple[str, str]]:
    """What happened, and why."""
    return [(_SHORTFALLS[p.code], p.message) for p in result.problems if p.code in _SHORTFALLS]


def _value(value: object) -> str:
    return "–" if value is None else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _figures(outcome: VariantAnswer) -> list[tuple[str, ...]]:
    result = outcome.result
    tagger = [milliseconds(run.ms) for run in result.readers if run.reader == "tagger"]
    return [
        ("Perplexity", "–" if outcome.perplexity is None else f"{outcome.perplexity:,.2f}"),
        ("Tagger", *(tagger or ["–"])),
        *timing_rows(result),
        *token_rows(result.usage),
    ]


def _probability(token: Token) -> float:
    return math.exp(min(token.logprob, 0))
