"""Which sequences run, and which of their tokens go into each forward pass."""

import time
from collections import Counter, deque

from training_coach.engine.contract import EngineError
from training_coach.engine.local.context import MAX_LOGIT_ROWS, Context, Feed, Logits
from training_coach.engine.local.prefix import ResidentPrefix
from training_coach.engine.local.prefix_store import SequenceState
from training_coach.engine.local.sequence import Sequence
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.settings import MAX_PARALLEL

_SLOTS = frozenset(range(1, MAX_PARALLEL + 1))
# Reserving `max_tokens` for each sequence would leave most of the cache idle. We count on short
# answers instead, and if the cache does fill, the newest sequence waits and is computed again.
_HEADROOM_CELLS = 32


class Scheduler:
    """First come, first served. All running sequences have the same prefix."""

    def __init__(self, context: Context, prefix: ResidentPrefix, counts: Counter[str]) -> None:
        self._context = context
        self._prefix = prefix
        self._counts = counts
        self._waiting: deque[Sequence] = deque()
        self._running: list[Sequence] = []

    def add(self, sequence: Sequence) -> None:
        self._waiting.append(sequence)

    def drain(self) -> None:
        while self._waiting or self._running:
            self.step()

    def drain_sequence(self, number: int) -> None:
        while any(job.request.sequence == number for job in (*self._running, *self._waiting)):
            self.step()

    def step(self) -> None:
        """At most one forward pass."""
        self._retire()
        while self._cells_needed(self._running) > self._context.cells:
            self._put_back(self._running.pop())
        while self._waiting and self._can_admit(self._waiting[0]):
            self._admit(self._waiting.popleft())
        if work := self._next_pass():
            self._run(work)
        self._retire()

    def _retire(self) -> None:
        for sequence in (*self._running, *self._waiting):
            if sequence.cancelled and not sequence.completion:
                sequence.finish("cancelled")
            if sequence.keep:
                sequence.keep(self._state_of(sequence))
            if sequence.completion and sequence in self._running:
                self._context.clear(sequence.slot)
                self._running.remove(sequence)
            elif sequence.completion:
                self._waiting.remove(sequence)

    def _state_of(self, sequence: Sequence) -> SequenceState:
        # A grammar that forces the whole answer ends a sequence before it has a slot.
        data = self._context.save(sequence.slot) if sequence.fed else memoryview(b"")
        pending = len(sequence.tokens) - sequence.fed
        return SequenceState(self._prefix.identity, tuple(sequence.tokens), data, pending)

    def _cells_needed(self, sequences: list[Sequence]) -> int:
        shared = len(sequences[0].prefix) if sequences else 0
        return shared + sum(len(sequence.tokens) - shared for sequence in sequences)

    def _put_back(self, sequence: Sequence) -> None:
        self._context.clear(sequence.slot)
        self._waiting.appendleft(sequence)

    def _can_admit(self, sequence: Sequence) -> bool:
        if not self._running:
            return True
        together = [*self._running, sequence]
        return (
            sequence.prefix == self._running[0].prefix == self._prefix.tokens
            and len(together) <= MAX_PARALLEL
            and self._cells_needed(together) + _HEADROOM_CELLS * len(together)
            <= self._context.cells
        )

    def _admit(self, sequence: Sequence) -> None:
        self._prefix.approach(sequence.prefix)
        sequence.slot = min(_SLOTS - {other.slot for other in self._running})
        self._prefix.lend(sequence.slot)
        sequence.fed = len(self._prefix.tokens)
        if sequence.resumption:
            identity, wanted = self._prefix.identity, sequence.tokens[: sequence.first_row]
            sequence.fed = sequence.resumption.restore(
                self._context, sequence.slot, identity, wanted
            )
        if not sequence.forward_passes:  # Else it was put back, and has been counted.
            sequence.usage.cache_read_tokens = sequence.fed
            self._counts["hits" if sequence.fed >= max(1, len(sequence.prefix)) else "misses"] += 1
        self._running.append(sequence)
        self._advance(sequence, [], [])

    def _next_pass(self) -> list[tuple[Sequence, Feed, list[int]]]:
        """Oldest first, so that a new prompt takes only the room that decoding leaves."""
        work = []
        room, rows = self._context.batch_size, MAX_LOGIT_ROWS
        for sequence in self._running:
            start = sequence.fed
            end = min(len(sequence.tokens), start + room, sequence.first_row + rows)
            if end <= start:
                continue
            # With several sequences a pass is well used already, and weak guesses only add to it.
            pays = len(self._running) == 1 or sequence.request.draft
            spare = min(room - (end - start), rows - 1)
            draft = sequence.draft()[:spare] if pays and end == len(sequence.tokens) else []
            tokens = sequence.tokens[start:end] + draft
            feed = Feed(sequence.slot, start, tokens, max(0, end - sequence.first_row) + len(draft))
            work.append((sequence, feed, draft))
            room, rows = room - len(tokens), rows - feed.rows
        return work

    def _run(self, work: list[tuple[Sequence, Feed, list[int]]]) -> None:
        started = time.perf_counter()
        try:
            logits = self._context.forward([feed for _, feed, _ in work])
        except LlamaCppRuntimeUnavailableError as error:
            for sequence, _, _ in work:
                sequence.finish("error", str(error))
            return
        elapsed_ms = (time.perf_counter() - started) * 1000
        self._counts["forward_passes"] += 1
        for (sequence, feed, draft), rows in zip(work, logits, strict=True):
            sequence.forward_ms += elapsed_ms
            sequence.forward_passes += 1
            sequence.fed += len(feed.tokens) - len(draft)
            self._advance(sequence, rows, draft)

    def _advance(self, sequence: Sequence, rows: list[Logits], draft: list[int]) -> None:
        if sequence.fed >= len(sequence.prefix):
            self._cache_prefix(sequence)
        try:
            sequence.read(rows, draft)
        except EngineError as error:
            sequence.finish("error", str(error))
        if draft:
            self._context.clear(sequence.slot, sequence.fed)

    def _cache_prefix(self, sequence: Sequence) -> None:
        if new := len(sequence.prefix) - len(self._prefix.tokens):
            self._prefix.adopt(sequence.slot, sequence.prefix)
            sequence.usage.cache_write_tokens += new
        if sequence.request.prompt.persist:
            self._prefix.persist()
