"""Named LoRA adapters, attached to a loaded model and swapped without a reload."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path

from training_coach.engine.contract import EngineError
from training_coach.engine.hooks import Hooks
from training_coach.engine.local.adapter_table import Adapter, AdapterTable, Binding
from training_coach.engine.lock import FairLock
from training_coach.engine.weights.adapter_file import read_adapter_metadata


class Adapters:
    """One is HOT at a time. Safe across threads."""

    def __init__(
        self, table: AdapterTable, lock: FairLock, hooks: Hooks, attach: Callable[[Binding], None]
    ) -> None:
        self._table = table
        self._lock = lock
        self._hooks = hooks
        self._attach = attach

    def load(
        self, name: str, path: Path, scale: float = 1.0, metadata: Mapping[str, str] | None = None
    ) -> None:
        """WARM at once if the model is loaded, else when it is. `metadata` joins the file's own."""
        if not math.isfinite(scale):
            raise EngineError(f"An adapter's scale must be a number, not {scale}.")
        path = Path(path).absolute()
        adapter = Adapter(name, path, scale, {**read_adapter_metadata(path), **(metadata or {})})
        with self._lock:
            self._table.add(adapter)

    def activate(self, name: str) -> None:
        self.swap(name)

    def deactivate(self) -> None:
        self.swap(None)

    def swap(self, name: str | None) -> str | None:
        """Makes `name` the HOT one, or none, and returns the one that was."""
        with self._lock:
            return self._swap(name)

    def unload(self, name: str) -> None:
        with self._lock:
            if name == self._table.chosen:
                self._swap(None)  # llama.cpp would go on using it after it was freed.
            self._table.remove(name)

    def list(self) -> list[Adapter]:
        """Never waits."""
        return self._table.snapshot()

    def _swap(self, name: str | None) -> str | None:
        old, binding = self._table.chosen, self._table.binding(name)
        if name != old:
            with self._hooks.swapping(old, name):
                self._attach(binding)
                self._table.chosen = name
        return old
