"""The one thread that owns the models, and its queue."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, TypeVar

from training_coach.engine import Backend, Completion, Request
from training_coach.pipeline.backends import Backends
from training_coach.pipeline.failure import explained
from training_coach.pipeline.parts import Part
from training_coach.pipeline.pending import PendingParse

_T = TypeVar("_T")
# A long job tags this much between looks at the queue: a few passes, well under a second.
_TAGGED_TOGETHER_CHARS = 1200


@dataclass(frozen=True, eq=False)
class Batch:
    """Parts of one variant that may share forward passes. An urgent batch overtakes the others."""

    parallel: int | None
    urgent: bool


class _Work(NamedTuple):
    batch: Batch
    pending: PendingParse
    part: Part


_Entry = _Work | Callable[[], None]


class Worker:
    def __init__(self) -> None:
        self.backends = Backends()
        self._urgent: deque[_Entry] = deque()
        self._background: deque[_Entry] = deque()
        self._news = threading.Condition()
        self._thread: threading.Thread | None = None
        self._running: list[_Work] = []

    def add(self, batch: Batch, parses: list[PendingParse]) -> None:
        work: list[_Entry] = [_Work(batch, one, part) for one in parses for part in one.parts]
        self._put(work, urgent=batch.urgent)

    def call(self, task: Callable[[Backends], _T]) -> _T:
        """Runs `task` on the thread, between batches."""
        future: Future[_T] = Future()

        def run() -> None:
            try:
                future.set_result(task(self.backends))
            except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
                future.set_exception(error)

        self._put([run], urgent=True)
        while not wait([future], 0.2).done:  # On Windows, Ctrl+C cannot break an endless wait.
            pass
        return future.result()

    def stop(self) -> None:
        """The process must not exit while llama.cpp is computing."""
        with self._news:
            waiting = [entry for entry in self._urgent + self._background if not callable(entry)]
        for work in [*waiting, *self._running]:
            work.pending.cancel()
        self.backends.unload()

    def _put(self, entries: list[_Entry], *, urgent: bool) -> None:
        with self._news:
            (self._urgent if urgent else self._background).extend(entries)
            if not self._thread:
                self._thread = threading.Thread(target=self._serve, name="model", daemon=True)
                self._thread.start()
            self._news.notify()

    def _serve(self) -> None:
        while True:
            with self._news:
                self._news.wait_for(lambda: self._urgent or self._background)
                entry = (self._urgent or self._background).popleft()
            if callable(entry):
                entry()
            elif not entry.part.completion:
                self._running = [entry]
                self._tag(entry)
                if entry.pending.variant.recipe != "tagged":
                    self._write(entry)
                self._running = []

    def _tag(self, first: _Work) -> None:
        """Whole check-ins: this one, and in the same passes those of its batch that are next."""
        if not first.pending.wants_tagging:
            return
        parses, variant = self._next_to_tag(first), first.pending.variant
        taggings, failure, began = [], "", time.perf_counter()
        try:
            with ExitStack() as stack:
                for pending in parses:
                    stack.enter_context(pending.watch.loading())
                tagger = self.backends.tagger(variant, first.pending.settings)
            began = time.perf_counter()
            taggings = tagger.tag([part.passage for pending in parses for part in pending.parts])
        except Exception as error:  # noqa: BLE001 - the thread must outlive any one request
            failure = explained(error)
        for pending in parses:
            pending.take_taggings(taggings[: len(pending.parts)], began, failure)
            del taggings[: len(pending.parts)]

    def _next_to_tag(self, first: _Work) -> list[PendingParse]:
        parses, size = {first.pending: None}, len(first.part.passage.text)
        with self._news:
            for entry in self._urgent or self._background:
                if callable(entry) or entry.batch is not first.batch:
                    break
                size += len(entry.part.passage.text)
                if size > _TAGGED_TOGETHER_CHARS:
                    break
                if entry.pending.wants_tagging:
                    parses[entry.pending] = None
        return list(parses)

    def _write(self, first: _Work) -> None:
        variant, settings = first.pending.variant, first.pending.settings
        numbered: dict[int, _Work] = {}
        try:
            with first.pending.watch.loading():
                backend = self.backends.make_current(variant, settings)
            requests = self._requests(first, backend, numbered)
            parallel = first.batch.parallel or settings.parallel
            for index, done in backend.generate_many(requests, parallel):
                self._running.remove(work := numbered.pop(index))
                work.pending.finish(work.part, done)
        except Exception as error:  # noqa: BLE001 - the thread must outlive any one request
            failed = Completion(finish_reason="error", error=explained(error))
            # What is left of the batch would fail in the same way, each time as slowly.
            for work in chain(self._running, iter(lambda: self._next_of(first.batch), None)):
                self._tag(work)
                work.pending.finish(work.part, failed)

    def _requests(
        self, first: _Work, backend: Backend, numbered: dict[int, _Work]
    ) -> Iterator[Request]:
        work: _Work | None = first
        count = 0
        while work:
            self._tag(work)
            if request := work.pending.request(work.part, backend):
                numbered[count] = work
                count += 1
                yield request
            else:
                self._running.remove(work)
            if work := self._next_of(first.batch):
                self._running.append(work)

    def _next_of(self, batch: Batch) -> _Work | None:
        """Nothing once another's turn has come: the batch then runs dry, and goes on later."""
        with self._news:
            queue = self._urgent or self._background
            entry = queue[0] if queue else None
            if not isinstance(entry, _Work) or entry.batch is not batch:
                return None
            queue.popleft()
            return entry
