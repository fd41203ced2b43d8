"""An encoder in llama.cpp: tokens in, a vector for each out, several sequences to a pass."""

import ctypes
import weakref
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from training_coach.engine.devices import DevicePlan
from training_coach.engine.hardware import default_threads
from training_coach.engine.library import last_error, llama, return_freed_memory
from training_coach.engine.local.model import Model
from training_coach.engine.lock import FairLock
from training_coach.engine.options import EngineOptions
from training_coach.errors import LlamaCppRuntimeUnavailableError

Vectors = NDArray[np.float32]
LONGEST_SEQUENCE = 512
# Attention is computed across the whole pass, so a fuller one costs more for each token.
PASS_TOKENS = 192
_MOST_SEQUENCES = 32


def fastest_weight_type(features: str | None = None) -> str:
    """By the instructions that this build of llama.cpp uses. docs/figures.md has the times."""
    features = features or llama().llama_print_system_info().decode()
    if "AVX512_BF16 = 1" in features and "AMX_INT8 = 1" not in features:
        return "BF16"
    has_wide_floats_only = "AVX512 = 1" in features and "VNNI = 1" not in features
    return "F16" if has_wide_floats_only else "Q8_0"


class LocalEncoder:
    """On the CPU, which leaves a GPU's memory to the language model."""

    def __init__(self, path: Path, options: EngineOptions) -> None:
        self._llama = library = llama()
        threads = options.n_threads_batch or options.n_threads or default_threads()
        plan = DevicePlan(threads, threads, LONGEST_SEQUENCE)
        model = Model(path, plan)
        params = library.llama_context_default_params()
        for name, value in plan.context_arguments().items():
            setattr(params, name, value)
        params.n_ctx, params.n_seq_max, params.kv_unified = LONGEST_SEQUENCE, _MOST_SEQUENCES, True
        params.embeddings, params.pooling_type = True, library.LLAMA_POOLING_TYPE_NONE
        params.flash_attn_type = library.LLAMA_FLASH_ATTN_TYPE_ENABLED  # A tenth faster on AVX2.
        self._context = library.llama_init_from_model(model.pointer, params)
        if not self._context:
            raise LlamaCppRuntimeUnavailableError(
                f"llama.cpp could not start {path} ({last_error()}). Free some memory."
            )
        self._width: int = library.llama_model_n_embd(model.pointer)
        self._batch = library.llama_batch_init(LONGEST_SEQUENCE, 0, 1)
        self._lock = FairLock()
        self._free = weakref.finalize(self, _free, self._context, self._batch, model)
        self._free.atexit = False  # A daemon thread may still be computing.

    def encode(self, sequences: Sequence[Sequence[int]]) -> list[Vectors]:
        """Each sequence has at most LONGEST_SEQUENCE tokens."""
        return [vectors for together in _passes(sequences) for vectors in self._run(together)]

    def close(self) -> None:
        with self._lock:
            self._free()
        return_freed_memory()

    def _run(self, sequences: list[Sequence[int]]) -> list[Vectors]:
        with self._lock:
            if not self._free.alive:
                raise LlamaCppRuntimeUnavailableError("The encoder has been closed.")
            batch, count = self._batch, 0
            tokens, positions, owners, wanted = batch.token, batch.pos, batch.seq_id, batch.logits
            for number, sequence in enumerate(sequences):
                for position, token in enumerate(sequence):
                    tokens[count], positions[count], wanted[count] = token, position, True
                    batch.n_seq_id[count], owners[count][0] = 1, number
                    count += 1
            batch.n_tokens = count
            if status := self._llama.llama_encode(self._context, batch):
                raise LlamaCppRuntimeUnavailableError(
                    f"llama.cpp failed while running the encoder (status {status}: {last_error()})."
                )
            first = self._llama.llama_get_embeddings(self._context).contents
            numbers = (ctypes.c_float * (count * self._width)).from_address(ctypes.addressof(first))
            vectors = np.array(numbers, np.float32).reshape(count, self._width)
        return np.split(vectors, np.cumsum([len(sequence) for sequence in sequences])[:-1])


def _passes(sequences: Sequence[Sequence[int]]) -> Iterator[list[Sequence[int]]]:
    together: list[Sequence[int]] = []
    for sequence in sequences:
        is_full = sum(map(len, together)) + len(sequence) > PASS_TOKENS
        if together and (is_full or len(together) == _MOST_SEQUENCES):
            yield together
            together = []
        together.append(sequence)
    if together:
        yield together


def _free(context: int, batch: object, model: Model) -> None:
    llama().llama_batch_free(batch)
    llama().llama_free(context)
    model.close()
