"""Fits the tagger's thresholds, and the weight of the writer's opinion, on validation cases."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from training_coach import pipeline
from training_coach.parser.facts import flattened
from training_coach.parser.plain import PlainText
from training_coach.parser.readers.join import SECOND_OPINION, THRESHOLDS, Fitted
from training_coach.pipeline.parts import Part, result_of
from training_coach.tuning.evaluation.cases import Case
from training_coach.tuning.evaluation.scoring import judge

_THRESHOLDS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8)
_OPINIONS = {
    "agreed": (0, 0.5, 1, 1.5, 2, 2.5, 3),
    "silent": (0, -0.5, -1, -1.5),
    "writer's pain": (0.5, 0.7, 0.8, 0.9, 0.95, 0.99),
    "writer's red_flags": (0.5, 0.7, 0.8, 0.9, 0.95, 0.99),
}
# How many wrong facts a missed one is as bad as.
_COST_OF_A_MISS = {"pain": 2, "red_flags": 4}
# A number moves a step from where it starts only to save this many errors, or it would fit noise.
_ERRORS_A_STEP = 2


def fit(cases: Sequence[Case], variant: pipeline.Variant, known: Fitted) -> Fitted:
    """Under `tagged` the thresholds; under `tuned`, the second opinion on top of those `known`."""
    pipeline.warm_up(variant)
    parses = pipeline.read_many((case.check_in() for case in cases), variant)
    return fit_parts(cases, [parse.parts for parse in parses], variant.recipe == "tuned", known)


def fit_parts(
    cases: Sequence[Case], parts: Sequence[Sequence[Part]], opinion: bool, known: Fitted
) -> Fitted:
    """One number at a time, twice round."""
    fitted = {**(SECOND_OPINION if opinion else THRESHOLDS), **known}
    choices = _OPINIONS if opinion else dict.fromkeys(THRESHOLDS, _THRESHOLDS)
    trials = [_Trial(case, read) for case, read in zip(cases, parts, strict=True)]
    for name in [*choices] * 2:
        costs = [sum(t.cost(fitted | {name: value}) for t in trials) for value in choices[name]]
        start, step = {**THRESHOLDS, **SECOND_OPINION}[name], choices[name][1] - choices[name][0]
        costs = [
            cost + _ERRORS_A_STEP * abs((value - start) / step)
            for cost, value in zip(costs, choices[name], strict=True)
        ]
        fitted[name] = choices[name][_steady_best(costs)]
    return fitted


def _steady_best(costs: Sequence[float]) -> int:
    """Judged with its neighbours, so that one lucky case does not decide."""
    padded = [costs[0], *costs, costs[-1]]
    return min(range(len(costs)), key=lambda at: sum(padded[at : at + 3]) + costs[at])


class _Trial:
    """One case. Most choices give it the same facts, so each outcome is scored once."""

    def __init__(self, case: Case, parts: Iterable[Part]) -> None:
        self._case, self._plain = case, PlainText(case.text)
        self._parts = [replace(part) for part in parts]
        self._costs: dict[object, float] = {}

    def cost(self, fitted: Fitted) -> float:
        for part in self._parts:
            part.tagging = part.tagging and replace(part.tagging, fitted=fitted)
        key = tuple((f.tag, f.start) for part in self._parts for f in flattened(part.facts))
        if key not in self._costs:
            units = self._case.units or "metric"
            result = result_of(self._case.check_in(), self._plain, self._parts, "tuned", units)
            outcome = judge(self._case, result.record)
            missed = sum(_COST_OF_A_MISS.get(fact[0], 1) for fact in outcome.missed)
            self._costs[key] = missed + len(outcome.wrong)
        return self._costs[key]
