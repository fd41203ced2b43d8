"""Makes a variant current. Only the worker's thread changes anything here."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from training_coach.engine import (
    Backend,
    EngineError,
    EngineOptions,
    Hooks,
    LocalBackend,
    ServerBackend,
)
from training_coach.engine.local.prefix_store import PrefixStore
from training_coach.errors import TrainingCoachError
from training_coach.pipeline.model_source import (
    BUNDLED_ADAPTER,
    adapter_path,
    is_convertible,
    model_path,
    tagger_source,
)
from training_coach.pipeline.tagger import Tagger, open_tagger
from training_coach.pipeline.variant import UNTUNED, Variant, default_variant
from training_coach.settings import Settings, load_settings

_MOST_ADAPTERS = 4


@dataclass(frozen=True)
class Weights:
    """Variants with equal weights share a back end."""

    model: str
    merged: str | None
    options: EngineOptions
    server_url: str | None
    server_program: str | None

    @classmethod
    def of(cls, variant: Variant, settings: Settings) -> "Weights":
        # Merged is faster than attached, and the only way for a server of ours.
        wanted = variant.adapter == BUNDLED_ADAPTER or settings.server_program
        can_merge = variant.adapter_scale == 1 and is_convertible(variant.model)
        merged = variant.adapter if wanted and can_merge else None
        options = EngineOptions.from_settings(settings)
        return cls(variant.model, merged, options, settings.server_url, settings.server_program)


class Backends:
    """The default model stays loaded, and beside it the last other one that was asked for."""

    def __init__(self) -> None:
        self._open: dict[Weights, Backend] = {}
        self._taggers: dict[tuple[str, float], Tagger] = {}

    def tagger(self, variant: Variant, settings: Settings) -> Tagger:
        """The two that were last used stay loaded."""
        if settings.space and variant.tagger != default_variant(settings).tagger:
            raise EngineError("A Space keeps its own tagger.")
        key = variant.tagger, _written_at(tagger_source(variant.tagger)[0])
        tagger = self._taggers.pop(key, None) or open_tagger(variant.tagger, settings)
        for oldest in list(self._taggers)[:-1]:
            self._taggers.pop(oldest).close()
        self._taggers[key] = tagger
        return tagger

    def make_current(self, variant: Variant, settings: Settings) -> Backend:
        weights = Weights.of(variant, settings)
        backend = self._open.get(weights) or open_backend(weights, _hooks(variant, settings))
        backend.activate()
        if weights not in self._open:
            self._keep_only(_default_weights(settings))
            self._open[weights] = backend
        _attach(backend, None if weights.merged else variant.adapter, variant.adapter_scale)
        return backend

    def info(self, settings: Settings) -> dict[str, Any]:
        others = self._open.copy()
        default = others.pop(Weights.of(default_variant(settings), settings), None)
        info = default.info() if default else {"state": "COLD"}
        return info | {
            "other_model": next((other.info() for other in others.values()), None),
            "taggers": [tagger.name for tagger in self._taggers.copy().values()],
        }

    def unload(self) -> None:
        for backend in self._open.values():
            backend.unload()
        while self._taggers:
            self._taggers.popitem()[1].close()

    def clear_cache(self) -> None:
        PrefixStore(load_settings().cache / "prefixes").clear()  # Also with no model open.
        for backend in self._open.values():
            if isinstance(backend, LocalBackend):
                backend.clear_cache()

    def _keep_only(self, kept: Weights | None) -> None:
        for weights in [weights for weights in self._open if weights != kept]:
            self._open.pop(weights).unload()


def open_backend(weights: Weights, hooks: Hooks) -> Backend:
    if weights.server_url:
        return ServerBackend(weights.server_url, weights.options, hooks)
    # Asked before the download too, which a veto at load time would be too late to prevent.
    if reason := hooks.before_load(weights.model):
        raise EngineError(f"Loading {weights.model} was refused: {reason}")
    path = model_path(weights.model, weights.options.cache, weights.merged)
    if weights.server_program:
        return ServerBackend.started(weights.server_program, path, weights.options, hooks)
    return LocalBackend(path, weights.options, hooks)


def _default_weights(settings: Settings) -> Weights | None:
    try:
        return Weights.of(default_variant(settings), settings)
    except TrainingCoachError:
        return None


def _hooks(variant: Variant, settings: Settings) -> Hooks:
    if not settings.space:
        return Hooks()
    default = default_variant(settings)
    offered = variant.model in (default.model, UNTUNED.model)
    own = _adapter_name(default.adapter, default.adapter_scale) if default.adapter else None
    return Hooks(
        before_load=lambda _: None if offered else "a Space runs only its own models.",
        before_swap=lambda _, new: None if new in (None, own) else "a Space keeps its own adapter.",
    )


def _attach(backend: Backend, adapter: str | None, scale: float) -> None:
    if not isinstance(backend, LocalBackend):
        if adapter:
            raise EngineError("llama-server cannot attach or scale an adapter. Run it locally.")
        return
    name = _adapter_name(adapter, scale) if adapter else None
    loaded = [known.name for known in backend.adapters.list()]
    if adapter and name and name not in loaded:
        backend.adapters.load(name, adapter_path(adapter), scale)
        for oldest in loaded[: max(0, len(loaded) + 1 - _MOST_ADAPTERS)]:
            backend.adapters.unload(oldest)
    backend.adapters.swap(name)


def _adapter_name(adapter: str, scale: float) -> str:
    return f"{adapter} x{scale:g} ({int(_written_at(adapter_path(adapter)))})"


def _written_at(path: Path) -> float:
    """A file that was trained again is another adapter."""
    return path.stat().st_mtime if path.is_file() else 0
