"""A result's time and tokens, in all and for each reader."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter

from training_coach.logs import log_event
from training_coach.models import ParseResult, ReaderRun, Timing, Usage
from training_coach.pipeline.parts import Part
from training_coach.pipeline.variant import Variant
from training_coach.settings import Settings

recent_ms: deque[float] = deque(maxlen=100)


class Stopwatch:
    """Seconds in each stage of one check-in. What no stage claims was spent in the queue."""

    def __init__(self) -> None:
        self._arrived = self._queued = perf_counter()
        self._writing_since: float | None = None
        self._loading = 0.0
        self.code = self.tagger = self.model = self.waited = 0.0

    @property
    def started(self) -> bool:
        return bool(self.tagger or self._writing_since)

    def queue(self) -> None:
        self._queued = perf_counter()
        self.code += self._queued - self._arrived

    @contextmanager
    def loading(self) -> Iterator[None]:
        began = perf_counter()
        try:
            yield
        finally:
            self._loading += perf_counter() - began

    def tagged(self, began: float) -> None:
        self.tagger = perf_counter() - began

    def start(self) -> None:
        self._writing_since = self._writing_since or perf_counter()

    def stop(self) -> None:
        now = perf_counter()
        self.model = now - (self._writing_since or now)
        self.waited = max(0, now - self._queued - self._loading - self.tagger - self.model)

    @contextmanager
    def concluding(self) -> Iterator[None]:
        began = perf_counter()
        yield
        self.code += perf_counter() - began


def account(
    result: ParseResult,
    parts: Sequence[Part],
    watch: Stopwatch,
    variant: Variant,
    settings: Settings,
) -> None:
    """`usage`, prefill and decode are the last reader's; `total_ms` runs through them all."""
    written = [part.completion for part in parts if part.prompt and part.completion]
    times = {"queue_ms": watch.waited * 1000}
    if tokens := sum(part.tagging.tokens for part in parts if part.tagging):
        result.usage, times["prefill_ms"] = Usage(prompt_tokens=tokens), watch.tagger * 1000
        ms = round(watch.tagger * 1000, 1)
        result.readers.append(ReaderRun(reader="tagger", ms=ms, usage=result.usage))
    if written:
        counts = [vars(completion.usage) for completion in written]
        result.usage = Usage(**{name: sum(one[name] for one in counts) for name in counts[0]})
        result.readers.append(
            ReaderRun(
                reader="writer" if variant.recipe == "tuned" else "prompted",
                ms=round(watch.model * 1000, 1),
                usage=result.usage,
            )
        )
        # Parts overlap in time, so their own figures give only the proportions.
        busy_ms = sum(done.prefill_ms + done.decode_ms for done in written)
        scale = min(1, watch.model * 1000 / busy_ms) if busy_ms else 0
        times["prefill_ms"] = sum(done.prefill_ms for done in written) * scale
        times["decode_ms"] = sum(done.decode_ms for done in written) * scale
        # A right draft is checked along with the prompt, so the rate is over both.
        times["tokens_per_second"] = result.usage.completion_tokens / max(watch.model, 0.001)
    times["total_ms"] = (watch.code + watch.tagger + watch.model) * 1000
    result.timing = Timing(**{name: round(value, 1) for name, value in times.items()})
    if result.finish_reason == "stop":
        recent_ms.append(result.timing.total_ms)
    _log(result, parts, settings)


def _log(result: ParseResult, parts: Sequence[Part], settings: Settings) -> None:
    figures = vars(result.timing) | vars(result.usage)
    log_event("generation", finish=result.finish_reason, parts=len(parts), **figures)
    if result.finish_reason == "length" and settings.warn_on_truncation:
        log_event("truncation", logging.WARNING, max_tokens=settings.max_tokens, **figures)
    for part in parts:
        if settings.debug and (prompt := part.prompt):
            whole = prompt.prefix + prompt.text + prompt.suffix
            log_event("debug", prompt=whole, answer="".join(part.pieces))
