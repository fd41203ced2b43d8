"""The one thread that owns the model, and its queue."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeVar

from training_coach.engine import Backend, Completion, Request
from training_coach.pipeline.backends import Backends
from training_coach.pipeline.failure import explained
from training_coach.pipeline.pending import Part

_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Batch:
    """Parts of one variant that may share forward passes. An urgent batch overtakes the others."""

    parallel: int | None
    urgent: bool


_Entry = tuple[Batch, Part] | Callable[[], None]


class Worker:
    def __init__(self) -> None:
        self.backends = Backends()
        self._urgent: deque[_Entry] = deque()
        self._background: deque[_Entry] = deque()
        self._news = threading.Condition()
        self._thread: threading.Thread | None = None
        self._running: list[Part] = []

    def add(self, batch: Batch, parts: list[Part]) -> None:
        self._put([(batch, part) for part in parts], urgent=batch.urgent)

    def call(self, task: Callable[[Backends], _T]) -> _T:
        """Runs `task` on the thread, between batches."""
        future: Future[_T] = Future()

        def run() -> None:
            try:
                future.set_result(task(self.backends))
            except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
                future.set_exception(error)

        self._put([run], urgent=True)
        return future.result()

    def stop(self) -> None:
        """The process must not exit while llama.cpp is computing."""
        with self._news:
            waiting = [entry[1] for entry in self._urgent + self._background if not callable(entry)]
        for part in [*waiting, *self._running]:
            part.reading.cancel()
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
            elif not entry[1].completion:
                self._run(*entry)

    def _run(self, batch: Batch, first: Part) -> None:
        settings = first.reading.settings
        numbered: dict[int, Part] = {}
        self._running = [first]
        try:
            backend = self.backends.make_current(first.reading.variant, settings)
            requests = self._requests(batch, first, backend, numbered)
            for index, done in backend.generate_many(requests, batch.parallel or settings.parallel):
                part = numbered.pop(index)
                self._running.remove(part)
                part.reading.finish(part, done)
        except Exception as error:  # noqa: BLE001 - the thread must outlive any one request
            failed = Completion(finish_reason="error", error=explained(error))
            # What is left of the batch would fail in the same way, each time as slowly.
            for part in [*self._running, *iter(lambda: self._next_of(batch), None)]:
                part.reading.finish(part, failed)
        self._running = []

    def _requests(
        self, batch: Batch, first: Part, backend: Backend, numbered: dict[int, Part]
    ) -> Iterator[Request]:
        part: Part | None = first
        count = 0
        while part:
            if request := part.reading.request(part, backend):
                numbered[count] = part
                count += 1
                yield request
            else:
                self._running.remove(part)
            if part := self._next_of(batch):
                self._running.append(part)

    def _next_of(self, batch: Batch) -> Part | None:
        """Nothing once another's turn has come: the batch then runs dry, and goes on later."""
        with self._news:
            queue = self._urgent or self._background
            entry = queue[0] if queue else None
            if not isinstance(entry, tuple) or entry[0] is not batch:
                return None
            queue.popleft()
            return entry[1]
