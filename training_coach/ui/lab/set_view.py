"""What the lab shows of two runs over labelled cases."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from training_coach.models import ParseResult
from training_coach.tuning.evaluation.cases import Case
from training_coach.tuning.evaluation.comparison import Comparison, compare_runs
from training_coach.tuning.evaluation.scoring import compare
from training_coach.ui.lab.remarks import SIDES
from training_coach.ui.lab.single_view import shortfalls
from training_coach.ui.templating import piece, render

OPEN_ON_CLICK = """element.addEventListener("click", (event) => {
  const button = event.target.closest("[data-case]");
  if (button) trigger("click", JSON.parse(button.dataset.case));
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
class SetRun:
    """`seconds` has, for each result, how long the run had taken when it came."""

    results: list[ParseResult] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)


def report(cases: Sequence[Case], a: SetRun, b: SetRun) -> Markup:
    """Every figure is of the cases that both have finished."""
    if not (count := len(b.results)):
        detail = "B had finished no case, so nothing can be compared."
        return piece("notice", "warning", "Stopped.", detail)
    a = SetRun(a.results[:count], a.seconds[:count])
    comparison = compare_runs(cases[:count], a.results, b.results)

    def listed(index: int) -> dict[str, Any]:
        case = cases[index]
        context = [turn.model_dump() for turn in case.context]
        return {
            "opens": {"text": case.text, "units": case.units, "context": context},
            "errors": [_errors(case, run.results[index]) for run in (a, b)],
        }

    return render(
        "lab/report.html",
        count=count,
        asked_for=len(cases),
        verdict=comparison.verdict,
        failures={
            side: [found[0][1] for result in run.results if (found := shortfalls(result))]
            for side, run in zip(SIDES, (a, b), strict=True)
        },
        overall=_overall(comparison, a, b),
        by_field=_by_field(comparison),
        changes={
            "B fixed": list(map(listed, comparison.fixed)),
            "B broke": list(map(listed, comparison.broke)),
        },
    )


def _overall(comparison: Comparison, *runs: SetRun) -> list[Sequence[str]]:
    both = (comparison.a, comparison.b)
    return [
        *([name, *(_share(figures[key]) for figures in both)] for key, name in _SHARES.items()),
        ["Check-ins a second", *(f"{len(run.results) / run.seconds[-1]:.2f}" for run in runs)],
        ["Median time, run together", *(f"{figures['median_ms']:,} ms" for figures in both)],
        ["Median completion tokens", *(f"{figures['median_tokens']:g}" for figures in both)],
    ]


def _by_field(comparison: Comparison) -> list[Sequence[str]]:
    a, b = comparison.a["f1_by_field"], comparison.b["f1_by_field"]
    return [(name, _share(a.get(name)), _share(b.get(name))) for name in sorted({*a, *b})]


def _share(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"


def _errors(case: Case, result: ParseResult) -> str:
    outcome = compare(case.expected, result.record)
    kinds = (("missed", outcome.missed), ("wrongly gave", outcome.wrong))
    return "; ".join(f"{kind} {_facts(facts)}" for kind, facts in kinds if facts) or "right"


def _facts(facts: Sequence[tuple[Any, ...]]) -> str:
    return ", ".join(" ".join(map(str, fact)) for fact in facts)
