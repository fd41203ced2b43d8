"""The one pipeline behind the page, the CLI, imports and evaluation. Safe from any thread."""

import atexit
import itertools
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from training_coach.engine import perplexity
from training_coach.errors import InputError, LlamaCppRuntimeUnavailableError, TrainingCoachError
from training_coach.logs import log_event
from training_coach.models import ParseResult, Usage
from training_coach.parser.passages import Passage
from training_coach.parser.recipes import Shot, recipe_defaults
from training_coach.pipeline.accounting import recent_ms
from training_coach.pipeline.backends import Backends
from training_coach.pipeline.model_source import BUNDLED_ADAPTER, PRESETS
from training_coach.pipeline.parts import CheckIn, Part
from training_coach.pipeline.pending import PendingParse
from training_coach.pipeline.prompts import build_prompt
from training_coach.pipeline.variant import (
    UNTUNED,
    Variant,
    default_variant,
    import_variant,
    load_variant,
)
from training_coach.pipeline.worker import Batch, Worker
from training_coach.settings import MAX_PARALLEL, Settings, load_settings

__all__ = [
    "BUNDLED_ADAPTER",
    "PRESETS",
    "UNTUNED",
    "CheckIn",
    "Part",
    "PendingParse",
    "Shot",
    "Variant",
    "clear_cache",
    "default_variant",
    "engine_info",
    "free_model",
    "import_variant",
    "load_variant",
    "parse_many",
    "perplexity_of",
    "read_many",
    "recipe_defaults",
    "submit",
    "text_leaves_machine",
    "warm_up",
]

# Enough waiting check-ins to keep every sequence busy while results are given in order.
_READ_AHEAD = 4 * MAX_PARALLEL
_CANCEL_CHECK_S = 0.1

_worker = Worker()
atexit.register(_worker.stop)


def submit(
    check_in: CheckIn, variant: Variant | None = None, settings: Settings | None = None
) -> PendingParse:
    """Returns at once. The check-in overtakes whatever `parse_many` has waiting."""
    pending = PendingParse(check_in, variant, settings)
    _worker.add(Batch(parallel=None, urgent=True), [pending])
    return pending


def parse_many(
    check_ins: Iterable[CheckIn],
    variant: Variant | None = None,
    parallel: int | None = None,
    cancel: threading.Event | None = None,
) -> Iterator[ParseResult]:
    """In order, in parallel sequences. Setting `cancel`, or closing the iterator, ends it early."""
    for reading in read_many(check_ins, variant, parallel, cancel):
        yield reading.result()


def read_many(
    check_ins: Iterable[CheckIn],
    variant: Variant | None = None,
    parallel: int | None = None,
    cancel: threading.Event | None = None,
) -> Iterator[PendingParse]:
    """`parse_many`, with each finished reading's prompts and tokens."""
    if parallel is not None and not 1 <= parallel <= MAX_PARALLEL:
        raise InputError(f"Run 1 to {MAX_PARALLEL} sequences at once, not {parallel}.")
    batch, source, cancel = (
        Batch(parallel, urgent=False),
        iter(check_ins),
        cancel or threading.Event(),
    )
    window: deque[PendingParse] = deque()
    try:
        while not cancel.is_set():
            new = [
                PendingParse(c, variant)
                for c in itertools.islice(source, _READ_AHEAD - len(window))
            ]
            window += new
            _worker.add(batch, new)
            if not window:
                return
            if window[0].wait(_CANCEL_CHECK_S):
                yield window.popleft()
    finally:
        for reading in reversed(window):
            reading.cancel()


def warm_up(variant: Variant | None = None) -> None:
    """Loads the recipe's models and prefills the constant prefix."""

    def warm(backends: Backends) -> None:
        began, settings = time.perf_counter(), load_settings()
        chosen = variant or default_variant(settings)
        usage = Usage()
        if chosen.recipe != "prompted":
            # With the language model there, each result says so if our own tagger is not.
            can_do_without = chosen.recipe == "tuned" and not chosen.names_a_tagger
            with suppress(*[TrainingCoachError] * can_do_without):
                backends.tagger(chosen, settings).tag([Passage("?")])
        if chosen.recipe != "tagged":
            backend = backends.make_current(chosen, settings)
            usage = backend.prefill(build_prompt(backend, chosen, settings, "?"))
        log_event("warm_up", ms=(time.perf_counter() - began) * 1000, **vars(usage))

    try:
        _worker.call(warm)
    except LlamaCppRuntimeUnavailableError:
        raise
    except TrainingCoachError as error:
        raise LlamaCppRuntimeUnavailableError(str(error)) from error


def perplexity_of(reading: PendingParse, variant: Variant) -> float | None:
    """Of a finished reading's answer, without the grammar; None where the back end cannot score."""
    written = [
        (part.prompt, part.completion.text)
        for part in reading.parts
        if part.prompt and part.completion and part.completion.tokens
    ]

    def score(backends: Backends) -> float | None:
        backend = backends.make_current(variant, reading.settings)
        if not backend.capabilities.scoring:
            return None
        return perplexity([token for pair in written for token in backend.score(*pair)])

    return _worker.call(score) if written else None


def engine_info() -> dict[str, Any]:
    """Never waits for the model."""
    try:
        settings = load_settings()
        variant = default_variant(settings)
    except TrainingCoachError as error:
        return {"state": "COLD", "error": str(error), "other_model": None, "recent_ms": []}
    chosen = {"model": variant.model, "recipe": variant.recipe, "adapter": variant.adapter}
    chosen["tagger"] = variant.tagger
    return chosen | _worker.backends.info(settings) | {"recent_ms": list(recent_ms)}


def free_model() -> None:
    """The next request loads it again."""
    _worker.call(Backends.unload)


def clear_cache() -> None:
    _worker.call(Backends.clear_cache)


def text_leaves_machine() -> bool:
    return load_settings().server_url is not None
