"""Two variants on the same cases."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

from training_coach.models import ParsedCheckIn, ParseResult
from training_coach.pipeline import PendingParse
from training_coach.tuning.evaluation.cases import Case
from training_coach.tuning.evaluation.scoring import as_dict, judge, score

_CHANCE_BELOW = 0.05


@dataclass(frozen=True)
class Comparison:
    """`a` and `b` are `figures`. `fixed` and `broke` index cases with fewer or more errors in B."""

    a: dict[str, Any]
    b: dict[str, Any]
    fixed: list[int]
    broke: list[int]
    verdict: str


def figures(cases: Sequence[Case], results: Sequence[ParseResult]) -> dict[str, Any]:
    """The scores, with the median time and tokens of a check-in."""
    return score(cases, [result.record for result in results]) | {
        "failed": sum(result.finish_reason != "stop" for result in results),
        "median_ms": round(median([result.timing.total_ms for result in results] or [0])),
        "median_tokens": median([result.usage.completion_tokens for result in results] or [0]),
    }


def by_tag(cases: Sequence[Case], results: Sequence[ParseResult]) -> dict[str, dict[str, Any]]:
    found = {}
    for tag in sorted({tag for case in cases for tag in case.tags}):
        chosen = [index for index, case in enumerate(cases) if tag in case.tags]
        found[tag] = headline([cases[at] for at in chosen], [results[at].record for at in chosen])
    return found


def by_reader(cases: Sequence[Case], parses: Sequence[PendingParse]) -> dict[str, dict[str, Any]]:
    """What each reader would have scored with no other beside it."""
    alone = [parse.records_by_reader() for parse in parses]
    readers = dict.fromkeys(reader for records in alone for reader in records)
    return {name: headline(cases, [records.get(name) for records in alone]) for name in readers}


def headline(cases: Sequence[Case], records: Sequence[ParsedCheckIn | None]) -> dict[str, Any]:
    scores = score(cases, records)
    return {key: scores[key] for key in ("cases", "f1", "pain_caught", "flag_caught", "flag_false")}


def compare_runs(
    cases: Sequence[Case], results_a: Sequence[ParseResult], results_b: Sequence[ParseResult]
) -> Comparison:
    changes = [
        judge(case, b.record).errors - judge(case, a.record).errors
        for case, a, b in zip(cases, results_a, results_b, strict=True)
    ]
    fixed = [index for index, change in enumerate(changes) if change < 0]
    broke = [index for index, change in enumerate(changes) if change > 0]
    verdict = _verdict(len(fixed), len(broke), len(cases))
    return Comparison(figures(cases, results_a), figures(cases, results_b), fixed, broke, verdict)


def field_differences(
    record_a: ParsedCheckIn | None, record_b: ParsedCheckIn | None
) -> list[tuple[str, Any, Any]]:
    """Each field where the two differ, with A's value and B's; None is "not stated"."""
    a, b = as_dict(record_a), as_dict(record_b)
    rows = [(name, a.get(name), b.get(name)) for name in ParsedCheckIn.model_fields]
    return [row for row in rows if row[1] != row[2]]


def _verdict(fixed: int, broke: int, cases: int) -> str:
    """A two-sided sign test: how often a coin would split the changed cases this unevenly."""
    changed = fixed + broke
    if not changed:
        return f"A and B make as many errors on each of these {cases} cases."
    tail = sum(math.comb(changed, count) for count in range(min(fixed, broke) + 1))
    chance = min(1.0, 2 * tail / 2**changed)
    counts = f"B fixed {fixed} and broke {broke} of {cases} cases (sign test, p = {chance:.2g})."
    if chance >= _CHANCE_BELOW:
        return f"{counts} The difference is too small for this number of cases to show."
    return f"{counts} {'B' if fixed > broke else 'A'} is better."
