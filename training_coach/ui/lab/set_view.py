"""What the lab shows of two runs over labelled cases."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from training_coach.models import ParseResult
from training_coach.tuning.evaluation.cases import Case
from training_coach.tuning.evaluation.comparison import Comparison, compare_runs
from training_coach.tuning.evaluation.scoring import compare
from training_coach.ui.markup import card, counted, escape, hint, notice, table

OPEN_ON_CLICK = """element.addEventListener("click", (event) => {
  const button = event.target.closest("[data-case]");
  if (button) trigger("click", { text: JSON.parse(button.dataset.case) });
});"""

_SHARES = {
    "f1": "F1",
    "precision": "Precision",
    "recall": "Recall",
    "exact": "Whole record right",
    "pain_caught": "Pain caught",
    "flag_caught": "Red flags caught",
    "flag_false": "False red flags",
}


@dataclass
class Run:
    results: list[ParseResult] = field(default_factory=list)
    seconds: float = 0


def progress(words: str, done: int, total: int) -> str:
    bar = f'<progress class="tc-progress" value="{done}" max="{total}"></progress>'
    return card(words, bar)


def report(cases: Sequence[Case], a: Run, b: Run) -> str:
    """Of the cases that both have finished."""
    count = len(b.results)
    if not count:
        return notice("warning", "Stopped.", "B had finished no case, so nothing can be compared.")
    comparison = compare_runs(cases[:count], a.results[:count], b.results)
    notices = notice("info", comparison.verdict) + _failures("A", a) + _failures("B", b)
    if count < len(cases):
        notices = notice("warning", "Stopped.", f"This is {count} of {len(cases)} cases.") + notices
    cards = [
        card("Overall", table(_overall(comparison, a, b), ["", "A", "B"])),
        card("F1 by field", table(_by_field(comparison), ["", "A", "B"])),
        _listing("B fixed", comparison.fixed, cases, a, b),
        _listing("B broke", comparison.broke, cases, a, b),
    ]
    return f'{notices}<div class="tc-pair">{"".join(cards)}</div>'


def _failures(side: str, run: Run) -> str:
    failed = [result for result in run.results if result.finish_reason != "stop"]
    if not failed:
        return ""
    title = f"{side} did not finish {counted(len(failed), 'case')}."
    return notice("warning", title, failed[0].problems[0].message)


def _overall(comparison: Comparison, *runs: Run) -> list[Sequence[str]]:
    both = (comparison.a, comparison.b)
    return [
        *([name, *(_share(figures[key]) for figures in both)] for key, name in _SHARES.items()),
        ["Check-ins a second", *(f"{len(run.results) / run.seconds:.2f}" for run in runs)],
        ["Median time, run together", *(f"{figures['median_ms']:,} ms" for figures in both)],
        ["Median completion tokens", *(f"{figures['median_tokens']:g}" for figures in both)],
    ]


def _by_field(comparison: Comparison) -> list[Sequence[str]]:
    a, b = comparison.a["f1_by_field"], comparison.b["f1_by_field"]
    return [(name, _share(a.get(name)), _share(b.get(name))) for name in sorted({*a, *b})]


def _share(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"


def _listing(title: str, indexes: Sequence[int], cases: Sequence[Case], a: Run, b: Run) -> str:
    buttons = "".join(
        f'<button type="button" data-case="{escape(json.dumps(cases[index].text))}">'
        f"{escape(cases[index].text)}"
        f"<small>A: {escape(_errors(cases[index], a.results[index]))}</small>"
        f"<small>B: {escape(_errors(cases[index], b.results[index]))}</small></button>"
        for index in indexes
    )
    body = f'<div class="tc-cases">{hint("Press a case to open it above.")}{buttons}</div>'
    return card(f"{title} {counted(len(indexes), 'case')}", body if indexes else hint("None."))


def _errors(case: Case, result: ParseResult) -> str:
    outcome = compare(case.expected, result.record)
    kinds = (("missed", outcome.missed), ("wrongly gave", outcome.wrong))
    return "; ".join(f"{kind} {_facts(facts)}" for kind, facts in kinds if facts) or "right"


def _facts(facts: Sequence[tuple[Any, ...]]) -> str:
    return ", ".join(" ".join(map(str, fact)) for fact in facts)
