"""Time and memory as the work grows."""

import itertools
import subprocess
import sys
import time
from collections.abc import Callable, Iterator

from training_coach import pipeline
from training_coach.tuning.bench.runs import resident_mb

_SQUAD = 25
_TIMES = 10
_REQUESTS = 300
_SETTLING_REQUESTS = 50


def restart_seconds(text: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "training_coach", "parse", text]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def growth(usual: list[str], short: list[str]) -> dict[str, float]:
    """The larger work is the smaller one ten times over, so 10 is in line."""
    pipeline.warm_up()
    alone = sum(_seconds([text]) for text in usual[:_TIMES]) / len(usual[:_TIMES])
    joined = _seconds(["\n".join(_repeated(usual, _TIMES))])
    squad = list(_repeated(short, _SQUAD))
    return {
        "time for a message 10 times as long": round(joined / alone, 1),
        "time for a squad of 250 / of 25": round(_seconds(squad * _TIMES) / _seconds(squad), 1),
    }


def memory(texts: list[str], serve_page: Callable[[], object]) -> dict[str, float]:
    serve_page()
    check_ins = map(pipeline.CheckIn, _repeated(texts, _REQUESTS))
    sizes = [resident_mb() for _ in pipeline.parse_many(check_ins)]
    return {
        f"MB with the page up, after {_SETTLING_REQUESTS} requests": round(
            sizes[_SETTLING_REQUESTS - 1]
        ),
        f"MB with the page up, after {_REQUESTS} requests": round(sizes[-1]),
        "MB with the page up, at most": round(max(sizes)),
    }


def _seconds(texts: list[str]) -> float:
    began = time.perf_counter()
    list(pipeline.parse_many(map(pipeline.CheckIn, texts)))
    return time.perf_counter() - began


def _repeated(texts: list[str], count: int) -> Iterator[str]:
    return itertools.islice(itertools.cycle(texts), count)
