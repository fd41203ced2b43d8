"""A llama.cpp context: numbered sequences in one KV cache, and forward passes over them."""

import ctypes
import weakref
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from training_coach.engine.devices import DevicePlan
from training_coach.engine.library import last_error, llama
from training_coach.engine.local.model import Model
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.settings import MAX_PARALLEL

Logits = NDArray[np.float32]

# Each row of logits is as wide as the vocabulary. llama.cpp wants room for one a sequence, at
# least, and aborts the process if a pass asks for more than it was promised.
MAX_LOGIT_ROWS = 2 * MAX_PARALLEL


@dataclass(frozen=True)
class Feed:
    """`tokens` join `sequence` at position `start`. Logits are kept for the last `rows` of them."""

    sequence: int
    start: int
    tokens: Sequence[int]
    rows: int


class Context:
    def __init__(self, model: Model, plan: DevicePlan, n_ctx: int) -> None:
        self._llama = library = llama()
        params = library.llama_context_default_params()
        for name, value in plan.context_arguments().items():
            setattr(params, name, value)
        params.n_ctx = n_ctx
        params.n_seq_max = MAX_PARALLEL + 1  # One holds the prefix.
        params.kv_unified = True  # So that all share the prefix's cells, and the free ones.
        params.n_outputs_max = MAX_LOGIT_ROWS
        self._pointer = library.llama_init_from_model(model.pointer, params)
        if not self._pointer:
            raise LlamaCppRuntimeUnavailableError(
                f"llama.cpp could not make a context of {n_ctx} tokens ({last_error()}). "
                "Lower LLAMA_CPP_N_CTX, or free some memory."
            )
        self.cells: int = library.llama_n_ctx(self._pointer)
        self.batch_size: int = library.llama_n_batch(self._pointer)
        self._memory = library.llama_get_memory(self._pointer)
        self._batch = library.llama_batch_init(self.batch_size, 0, 1)
        self._row = ctypes.c_float * model.n_vocab
        self.close = weakref.finalize(self, _free, self._pointer, self._batch, model)
        self.close.atexit = False

    def forward(self, feeds: Sequence[Feed]) -> list[list[Logits]]:
        """One pass. The logits are views of llama.cpp's buffer, good until the next pass."""
        batch, index, kept = self._batch, 0, []
        tokens, positions, counts = batch.token, batch.pos, batch.n_seq_id
        sequences, wanted = batch.seq_id, batch.logits
        for feed in feeds:
            end = index + len(feed.tokens)
            kept.append(range(end - feed.rows, end))
            for position, token in enumerate(feed.tokens, feed.start):
                tokens[index], positions[index], wanted[index] = token, position, index in kept[-1]
                counts[index], sequences[index][0] = 1, feed.sequence
                index += 1
        batch.n_tokens = index
        if status := self._llama.llama_decode(self._pointer, batch):
            raise LlamaCppRuntimeUnavailableError(
                f"llama.cpp failed while running the model (status {status}: {last_error()}). "
                "Try again; if it goes on, free some memory or use another model file."
            )
        return [[self._logits(row) for row in rows] for rows in kept]

    def clear(self, sequence: int, start: int = 0) -> None:
        self._llama.llama_memory_seq_rm(self._memory, sequence, start, -1)

    def share(self, source: int, target: int, length: int) -> None:
        """Makes `target` the first `length` tokens of `source`. No data is copied."""
        self.clear(target)
        if length:
            self._llama.llama_memory_seq_cp(self._memory, source, target, 0, length)

    def save(self, sequence: int) -> memoryview:
        size = self._llama.llama_state_seq_get_size(self._pointer, sequence)
        data = np.empty(size, np.uint8)
        self._llama.llama_state_seq_get_data(self._pointer, _address(data), size, sequence)
        return data.data.toreadonly()

    def restore(self, sequence: int, state: memoryview) -> bool:
        """False, with the sequence left empty, where llama.cpp refuses the state."""
        self.clear(sequence)
        data = np.frombuffer(state, np.uint8)
        if self._llama.llama_state_seq_set_data(self._pointer, _address(data), len(data), sequence):
            return True
        self.clear(sequence)
        last_error()  # Dealt with; it must not turn up in a later message.
        return False

    def attach(self, adapter: object | None, scale: float) -> None:
        adapters = (self._llama.llama_adapter_lora_p_ctypes * 1)(adapter)
        count = 0 if adapter is None else 1
        self._llama.llama_set_adapters_lora(self._pointer, adapters, count, ctypes.c_float(scale))

    def _logits(self, index: int) -> Logits:
        first = self._llama.llama_get_logits_ith(self._pointer, index).contents
        row = self._row.from_address(ctypes.addressof(first))
        return np.frombuffer(memoryview(row), np.float32)


def _address(data: NDArray[np.uint8]) -> object:
    return data.ctypes.data_as(ctypes.POINTER(ctypes.c_uint8))


def _free(pointer: int, batch: object, _model_outlives_it: Model) -> None:
    llama().llama_batch_free(batch)
    llama().llama_free(pointer)
