"""One set-up on some check-ins. Each run has a process to itself, so that its memory is its own."""

import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

import numpy as np
import psutil

from training_coach import pipeline
from training_coach.models import ParseResult
from training_coach.parser.recipes import Recipe
from training_coach.tuning.evaluation.cases import Case
from training_coach.tuning.evaluation.scoring import score

_P = ParamSpec("_P")
_T = TypeVar("_T")


@dataclass
class Run:
    seconds: float = 0
    passes: int | None = None
    forward_ms: float = 0
    peak_mb: float = 0
    results: list[ParseResult] = field(default_factory=list)

    @property
    def times_ms(self) -> list[float]:
        return [result.timing.total_ms for result in self.results]

    @property
    def writer_ms(self) -> list[float]:
        return [result.readers[-1].ms for result in self.results]

    def add(self, result: ParseResult) -> None:
        self.results.append(result)
        self.peak_mb = max(self.peak_mb, resident_mb())

    def figures(self, cases: list[Case]) -> dict[str, float | None]:
        tokens = sum(result.usage.completion_tokens for result in self.results)
        return {
            "p50_ms": round(np.percentile(self.times_ms, 50)),
            "p95_ms": round(np.percentile(self.times_ms, 95)),
            "per_minute": round(60 * len(cases) / self.seconds, 1),
            "tokens": round(tokens / len(cases), 1),
            "passes": round(self.passes / len(cases), 1) if self.passes else None,
            "peak_mb": round(self.peak_mb),
            "f1": score(cases, [result.record for result in self.results])["f1"],
        }


def isolated(task: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(task, *args, **kwargs).result()


def resident_mb() -> float:
    """With a server that this process started."""
    process = psutil.Process()
    return sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]) / 1e6


def through_pipeline(
    texts: list[str], parallel: int | None, settings: dict[str, str], recipe: Recipe = "tuned"
) -> Run:
    os.environ.update(settings)
    variant = pipeline.default_variant(recipe=recipe)
    pipeline.warm_up(variant)
    pipeline.submit(pipeline.CheckIn("Warming up."), variant).result()
    run, passes = Run(), pipeline.engine_info().get("forward_passes")
    check_ins = [pipeline.CheckIn(text) for text in texts]
    began = time.perf_counter()
    # One by one, nothing of ours may run beside the model: it would slow the next check-in.
    one_by_one = (pipeline.submit(check_in, variant) for check_in in check_ins)
    for reading in (
        one_by_one if parallel == 1 else pipeline.read_many(check_ins, variant, parallel)
    ):
        run.add(reading.result())
        if reading.error:
            raise reading.error
        run.forward_ms += sum(p.completion.forward_ms for p in reading.parts if p.completion)
    run.seconds = time.perf_counter() - began
    if passes is not None:
        run.passes = pipeline.engine_info()["forward_passes"] - passes
    return run
