"""A GGUF file loaded into llama.cpp: whole, or only its vocabulary and metadata."""

import ctypes
import hashlib
import os
import weakref
from contextlib import suppress
from pathlib import Path

from training_coach.engine.devices import DevicePlan, ModelSize
from training_coach.engine.library import last_error, llama
from training_coach.engine.weights.damage import has_blank_stretch
from training_coach.errors import LlamaCppRuntimeUnavailableError


class Model:
    def __init__(self, path: Path, plan: DevicePlan | None) -> None:
        """Without a plan, the weights are left on disk."""
        check_model_file(path)
        self._llama = library = llama()
        self.path = path
        # Saved KV state is good only for the same weights and the same library.
        stat = path.stat()
        facts = (path.resolve(), stat.st_size, stat.st_mtime_ns, library.__version__)
        self.identity = hashlib.sha256(repr(facts).encode()).hexdigest()
        self.pointer = library.llama_model_load_from_file(os.fsencode(path), _params(plan))
        if not self.pointer:
            raise LlamaCppRuntimeUnavailableError(
                f"llama.cpp could not load {path} ({last_error()}). If the file is damaged, "
                "delete it and fetch it again, or set LLAMA_CPP_MODEL to another GGUF file."
            )
        self.close = weakref.finalize(self, library.llama_model_free, self.pointer)
        self.close.atexit = False  # A daemon thread may still be generating.
        self.vocab = library.llama_model_get_vocab(self.pointer)
        self.n_vocab: int = library.llama_vocab_n_tokens(self.vocab)

    @property
    def can_rewind(self) -> bool:
        """A recurrent model keeps one running state, which cannot be cut back to a prefix."""
        checks = (self._llama.llama_model_is_recurrent, self._llama.llama_model_is_hybrid)
        return not any(check(self.pointer) for check in checks)

    def metadata(self, key: str) -> str:
        read = self._llama.llama_model_meta_val_str
        buffer = ctypes.create_string_buffer(read(self.pointer, key.encode(), None, 0) + 2)
        read(self.pointer, key.encode(), buffer, len(buffer))
        return buffer.value.decode(errors="replace")

    def size(self, kv_cells: int) -> ModelSize:
        def number(name: str, default: int) -> int:
            value = self.metadata(f"{self.metadata('general.architecture')}.{name}")
            return int(value) if value.isdecimal() else default

        layers, heads = number("block_count", 1), number("attention.head_count", 1)
        head_width = number("attention.key_length", number("embedding_length", 0) // heads)
        # A key and a value of float16, for each layer and cell.
        cell_bytes = 2 * 2 * layers * number("attention.head_count_kv", heads) * head_width
        return ModelSize(layers, self.path.stat().st_size, cell_bytes * kv_cells)


def check_model_file(path: Path) -> None:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in an unreadable folder.
        raise LlamaCppRuntimeUnavailableError(
            f"There is no model file at {path}. Set LLAMA_CPP_MODEL to a GGUF file, or unset it."
        )
    with suppress(OSError):  # llama.cpp will say why it cannot be read.
        if has_blank_stretch(path):
            raise LlamaCppRuntimeUnavailableError(
                f"The model file {path} is damaged: megabytes of it are blank. "
                "Delete it, and fetch or copy it again."
            )


def measure_model(path: Path, kv_cells: int) -> ModelSize:
    model = Model(path, None)
    try:
        return model.size(kv_cells)
    finally:
        model.close()


def _params(plan: DevicePlan | None) -> object:
    library = llama()
    params = library.llama_model_default_params()
    params.vocab_only = plan is None
    # Not mapped: llama.cpp repacks many quantisations for the CPU, and would then hold both copies.
    params.load_mode = library.LLAMA_LOAD_MODE_NONE
    if plan:
        arguments = plan.model_arguments()
        shares = (ctypes.c_float * library.llama_max_devices())(*arguments.pop("tensor_split"))
        for name, value in {**arguments, "tensor_split": shares}.items():
            setattr(params, name, value)
    return params
