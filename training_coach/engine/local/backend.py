"""llama.cpp in this process."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from training_coach.engine.base import BaseBackend
from training_coach.engine.contract import (
    Capabilities,
    Message,
    Prompt,
    Request,
    State,
    Token,
)
from training_coach.engine.devices import DevicePlan, plan_devices
from training_coach.engine.hardware import Hardware, find_gpus
from training_coach.engine.hooks import Hooks
from training_coach.engine.job import Job
from training_coach.engine.library import llama, return_freed_memory
from training_coach.engine.local.adapter_table import AdapterTable, Binding
from training_coach.engine.local.adapters import Adapters
from training_coach.engine.local.context import Context
from training_coach.engine.local.grammar import GrammarCompiler
from training_coach.engine.local.model import Model, measure_model
from training_coach.engine.local.named_caches import NamedCaches
from training_coach.engine.local.numbered_sequences import NumberedSequences
from training_coach.engine.local.prefix import ResidentPrefix
from training_coach.engine.local.prefix_store import PrefixStore, SequenceState
from training_coach.engine.local.resumption import Resumption
from training_coach.engine.local.scheduler import Scheduler
from training_coach.engine.local.sequence import Generation, Prefill, Scoring, Sequence
from training_coach.engine.local.tokenizer import Tokenizer
from training_coach.engine.options import EngineOptions
from training_coach.models import Usage
from training_coach.settings import MAX_PARALLEL


class LocalBackend(BaseBackend):
    """It has no thread of its own: whichever caller is waiting runs the next pass, for all."""

    # From load() until unload().
    _model: Model
    _tokenizer: Tokenizer
    _grammars: GrammarCompiler
    # From activate() until deactivate().
    _context: Context
    _prefix: ResidentPrefix
    _scheduler: Scheduler
    _attached: Binding

    def __init__(
        self, model_path: Path, options: EngineOptions, hooks: Hooks | None = None
    ) -> None:
        self._path = Path(model_path)
        super().__init__(self._path.name, hooks)
        self._options = options
        self._store = PrefixStore(options.cache / "prefixes")
        self._counts: Counter[str] = Counter()
        self._plan: DevicePlan | None = None
        self._can_rewind = True
        self._adapter_table = AdapterTable()
        self.adapters = Adapters(self._adapter_table, self._lock, self._hooks, self._swap_adapter)
        self._sequences = NumberedSequences()
        self.caches = NamedCaches(self._encode_history, self._compute)

    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(
            quote_grammar=True,
            logprobs=True,
            scoring=True,
            adapters=True,
            disk_prefix_cache=self._can_rewind,
            speculation=self._can_rewind,
            sequence_state=self._can_rewind,
            text_leaves_machine=False,
        )

    def info(self) -> dict[str, Any]:
        counts = {name: self._counts[name] for name in ("hits", "misses")}
        return super().info() | {
            "backend": "local",
            "path": str(self._path),
            "library": f"llama-cpp-python {llama().__version__}" if self._plan else None,
            "n_ctx": self._options.n_ctx,
            "speculate": self._options.speculate and self._can_rewind,
            "devices": asdict(self._plan) if self._plan else None,
            "adapters": [adapter.info() for adapter in self.adapters.list()],
            "prefix_cache": self._store.info() | counts,
            "named_caches": self.caches.lengths(),
            "forward_passes": self._counts["forward_passes"],
        }

    def score(self, prompt: Prompt, continuation: str) -> tuple[Token, ...]:
        with self._lock:
            self._require(State.ACTIVE)
            job = Scoring(Request(prompt), self._tokenizer, self._options.n_ctx, continuation)
            self._schedule(job)
        return self._complete(job).tokens

    def save_sequence(self, sequence: int | None = None) -> SequenceState:
        """With no number, the prefix last used, of which a request's own text is never part."""
        with self._lock:
            return self._sequences.save(sequence, self._idle_prefix())

    def restore_sequence(self, state: SequenceState, sequence: int | None = None) -> None:
        with self._lock:
            self._sequences.restore(sequence, state, self._idle_prefix())

    def clear_sequence(self, sequence: int | None = None) -> None:
        with self._lock:
            self._sequences.clear(sequence, self._idle_prefix())

    def clear_cache(self) -> None:
        """Forgets every prefix, in memory and on disk, in any state."""
        with self._lock:
            if self._state is State.ACTIVE:
                self._scheduler.drain()
                self._prefix.clear()
            self._unreported_cache_write = 0
            self.caches.clear()
            self._store.clear()

    def _load(self) -> None:
        hardware = Hardware.here(find_gpus())
        n_ctx = self._options.n_ctx
        plan = plan_devices(hardware, lambda: measure_model(self._path, n_ctx), self._options)
        with ExitStack() as undo:
            model = Model(self._path, plan)
            undo.callback(model.close)
            undo.callback(self._adapter_table.free_all)
            self._adapter_table.bind_all(model)
            self._tokenizer, self._grammars = Tokenizer(model), GrammarCompiler(model)
            undo.pop_all()
        self._model, self._plan, self._can_rewind = model, plan, model.can_rewind
        return_freed_memory()

    def _activate(self) -> None:
        assert self._plan
        self._context = Context(self._model, self._plan, self._options.n_ctx)
        self._prefix = ResidentPrefix(self._context, self._store)
        self._scheduler = Scheduler(self._context, self._prefix, self._counts)
        self._attach(Binding())

    def _deactivate(self) -> None:
        self._scheduler.drain()
        self._context.close()
        del self._context, self._prefix, self._scheduler
        return_freed_memory()

    def _unload(self) -> None:
        self._adapter_table.free_all()
        self._model.close()
        del self._model, self._tokenizer, self._grammars
        return_freed_memory()

    def _slots(self) -> int:
        return MAX_PARALLEL

    def _start(self, request: Request, cache_write_tokens: int) -> Job:
        speculate = self._options.speculate and self._can_rewind
        request = request if self._can_rewind else replace(request, draft="", cache=None)
        n_ctx, resumption = self._options.n_ctx, self._resumption(request)
        job = Generation(request, self._tokenizer, n_ctx, self._grammars, speculate, resumption)
        job.usage.cache_write_tokens = cache_write_tokens
        job.begin()
        return self._schedule(job)

    def _resumption(self, request: Request) -> Resumption | None:
        if request.sequence is not None:
            self._scheduler.drain_sequence(request.sequence)  # Calls on one sequence take turns.
        elif request.cache is None:
            return None
        return self._sequences.resumption(
            request, self._tokenizer, self.caches.state(request.cache)
        )

    def _encode_history(self, messages: Iterable[Message]) -> list[int]:
        with self._lock:
            self._require(State.WARM)
            return self._tokenizer.encode_history(list(messages))

    def _compute(self, resumption: Resumption) -> Usage:
        with self._lock:
            self._require(State.ACTIVE)
            if not self._can_rewind:
                return Usage()
            job = Prefill(Request(Prompt("")), self._tokenizer, self._options.n_ctx, resumption)
            self._schedule(job)
        usage = self._complete(job).usage
        with self._lock:  # The pass that ended the job, on whichever thread, also keeps its state.
            return usage

    def _start_warm_up(self, request: Request) -> Job:
        return self._schedule(Prefill(request, self._tokenizer, self._options.n_ctx))

    def _schedule(self, sequence: Sequence) -> Job:
        self._attach_chosen()
        if not self._can_rewind:
            sequence.prefix = ()
        self._scheduler.add(sequence)
        return sequence

    def _work_on(self, jobs: list[Job]) -> None:
        with self._lock:
            # An ended job is reported first, so that its successor joins the very next pass.
            if not any(job.completion for job in jobs):
                self._scheduler.step()

    def _idle_prefix(self) -> ResidentPrefix:
        self._require(State.ACTIVE)
        self._scheduler.drain()
        self._attach_chosen()
        return self._prefix

    def _attach_chosen(self) -> None:
        """Raises while the chosen adapter's file is gone: the base would answer in its name."""
        if (chosen := self._adapter_table.binding(self._adapter_table.chosen)) != self._attached:
            self._swap_adapter(chosen)

    def _swap_adapter(self, adapter: Binding) -> None:
        if self._state is State.ACTIVE:
            self._scheduler.drain()  # What has begun ends with the adapter it began with.
            self._attach(adapter)

    def _attach(self, adapter: Binding) -> None:
        self._context.attach(adapter.handle, adapter.scale)
        self._attached = adapter
        weights = f"{self._model.identity} {adapter.digest} {float(adapter.scale)}"
        self._prefix.reset(hashlib.sha256(weights.encode()).hexdigest()[:16])
