"""Callbacks around the engine's changes of state, which are also logged here."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from training_coach.engine.contract import EngineError
from training_coach.logs import log_event


def _nothing(*_names: str | None) -> None:
    return None


@dataclass(frozen=True)
class Hooks:
    """A `before_` callback vetoes by returning its reason.

    Loads and unloads name the model; swaps name the old and the new adapter, or None. Callbacks run
    with the engine locked: they may read `state` and `info()`, and call nothing else on it.
    """

    before_load: Callable[[str], str | None] = _nothing
    after_load: Callable[[str], object] = _nothing
    before_swap: Callable[[str | None, str | None], str | None] = _nothing
    after_swap: Callable[[str | None, str | None], object] = _nothing
    after_unload: Callable[[str], object] = _nothing

    @contextmanager
    def loading(self, model: str) -> Iterator[None]:
        if reason := self.before_load(model):
            raise EngineError(f"Loading {model} was refused: {reason}")
        started = time.perf_counter()
        yield
        log_event("model_load", model=model, ms=(time.perf_counter() - started) * 1000)
        self.after_load(model)

    @contextmanager
    def swapping(self, old: str | None, new: str | None) -> Iterator[None]:
        if reason := self.before_swap(old, new):
            raise EngineError(f"Changing the adapter was refused: {reason}")
        yield
        log_event("adapter_swap", old=old, new=new)
        self.after_swap(old, new)

    def unloaded(self, model: str) -> None:
        log_event("model_unload", model=model)
        self.after_unload(model)
