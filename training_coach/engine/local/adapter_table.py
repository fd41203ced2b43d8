"""The adapters that are registered, and their handles for as long as a model is loaded."""

import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any

from training_coach.engine.contract import EngineError
from training_coach.engine.library import last_error, llama
from training_coach.engine.local.model import Model
from training_coach.engine.weights.adapter_file import (
    adapter_digest,
    check_base,
    read_adapter_metadata,
)
from training_coach.engine.weights.tensor_layout import BASE_KEY, MERGED_KEY
from training_coach.logs import log_event


class AdapterState(Enum):
    COLD = "COLD"  # Registered only.
    WARM = "WARM"  # In memory.
    HOT = "HOT"  # In use.


@dataclass(frozen=True)
class Adapter:
    name: str
    path: Path
    scale: float
    metadata: Mapping[str, str]
    state: AdapterState = AdapterState.COLD

    def info(self) -> dict[str, Any]:
        plain = {"path": str(self.path), "metadata": dict(self.metadata), "state": self.state.value}
        return {**vars(self), **plain}


@dataclass(frozen=True)
class Binding:
    """An adapter in llama.cpp's memory. The default is no adapter."""

    handle: object | None = None
    scale: float = 0
    digest: str = ""


class AdapterTable:
    """Changed only under the engine's lock. `chosen` outlives the model, as the names do."""

    def __init__(self) -> None:
        self.chosen: str | None = None
        self._model: Model | None = None
        self._registered: dict[str, Adapter] = {}
        self._bound: dict[str, Binding] = {}

    def snapshot(self) -> list[Adapter]:
        registered = self._registered.copy().values()
        return [replace(adapter, state=self._state(adapter.name)) for adapter in registered]

    def add(self, adapter: Adapter) -> None:
        if adapter.name in self._registered:
            raise EngineError(f"An adapter named {adapter.name!r} is loaded. Unload it first.")
        if self._model:
            self._bound[adapter.name] = _bind(self._model, adapter)
        self._registered[adapter.name] = adapter

    def remove(self, name: str) -> None:
        del self._registered[self._find(name).name]
        self._free(name)

    def binding(self, name: str | None) -> Binding:
        if name is None:
            return Binding()
        if name not in self._bound:
            adapter = self._find(name)
            if not self._model:
                raise EngineError("The engine is COLD. Call load() before activating an adapter.")
            self._bound[name] = _bind(self._model, adapter)
        return self._bound[name]

    def bind_all(self, model: Model) -> None:
        """One whose file has gone stays COLD, so that the base and the others still work."""
        self._model = model
        for name in self._registered:
            try:
                self.binding(name)
            except EngineError as error:
                log_event("adapter_stays_cold", logging.WARNING, name=name, error=error)

    def free_all(self) -> None:
        self._model = None
        for name in self._registered:
            self._free(name)

    def _free(self, name: str) -> None:
        if binding := self._bound.pop(name, None):
            llama().llama_adapter_lora_free(binding.handle)

    def _state(self, name: str) -> AdapterState:
        if name not in self._bound:
            return AdapterState.COLD
        return AdapterState.HOT if name == self.chosen else AdapterState.WARM

    def _find(self, name: str) -> Adapter:
        if name not in self._registered:
            known = ", ".join(self._registered) or "none"
            raise EngineError(f"There is no adapter named {name!r}. Loaded adapters: {known}.")
        return self._registered[name]


def _bind(model: Model, adapter: Adapter) -> Binding:
    if model.metadata(MERGED_KEY):
        raise EngineError(
            f"{model.path.name} has an adapter merged into it. Attach adapters to its plain base."
        )
    check_base(adapter.path, read_adapter_metadata(adapter.path)["base"], model.metadata(BASE_KEY))
    digest = adapter_digest(adapter.path)
    handle = llama().llama_adapter_lora_init(model.pointer, os.fsencode(adapter.path))
    if not handle:
        raise EngineError(
            f"The adapter {adapter.path.name} is damaged, or for another base than "
            f"{model.path.name} ({last_error()})."
        )
    return Binding(handle, adapter.scale, digest)
