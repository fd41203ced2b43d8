"""LoRA adapters as GGUF files, in the form that llama.cpp attaches."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from training_coach.engine.contract import EngineError
from training_coach.engine.library import require
from training_coach.engine.weights.hub import hub_file
from training_coach.engine.weights.tensor_layout import KEY_PREFIX, gguf_name, in_gguf_order

LowRank = tuple[NDArray[Any], NDArray[Any]]


def write_adapter(
    path: Path,
    base_repo: str,
    weights: Mapping[str, LowRank],
    alpha: float,
    metadata: Mapping[str, str],
) -> None:
    """`weights` has A (r, in) and B (out, r) by published name; each adds alpha / r * B @ A."""
    config = json.loads(hub_file(base_repo, "config.json").read_bytes())
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    writer = require("gguf", "gguf").GGUFWriter(partial, "llama")
    writer.add_type("adapter")
    writer.add_string("adapter.type", "lora")
    writer.add_float32("adapter.lora.alpha", alpha)
    for key, value in {**metadata, "base": base_repo}.items():
        writer.add_string(KEY_PREFIX + key, value)
    for module, (a, b) in weights.items():
        name = _checked_name(module, a, b)
        writer.add_tensor(f"{name}.lora_a", a.astype(np.float16, order="C"))
        b = in_gguf_order(module, b, config)
        writer.add_tensor(f"{name}.lora_b", b.astype(np.float16, order="C"))
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        partial.replace(path)
    finally:
        writer.close()
        partial.unlink(missing_ok=True)


def read_adapter_metadata(path: Path) -> dict[str, str]:
    """What `write_adapter` was given, and "base": empty where another tool wrote the file."""
    with _opened(path) as reader:
        ours = {
            key.removeprefix(KEY_PREFIX): str(field.contents())
            for key, field in reader.fields.items()
            if key.startswith(KEY_PREFIX)
        }
    return {"base": "", **ours}


def read_adapter_weights(path: Path) -> dict[str, LowRank]:
    """A and B by GGUF name, scaled so that B @ A is the change to the weight."""
    with _opened(path) as reader:
        alpha = reader.fields["adapter.lora.alpha"].contents()
        tensors = {tensor.name: tensor.data.astype(np.float32) for tensor in reader.tensors}
        weights = {}
        for name in {name.rpartition(".")[0] for name in tensors}:
            a, b = tensors[f"{name}.lora_a"], tensors[f"{name}.lora_b"]
            # llama.cpp reads an alpha of 0 as "do not scale".
            weights[name] = a, b * (alpha / len(a) if alpha else 1)
    return weights


def adapter_digest(path: Path) -> str:
    with _explained(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def check_base(path: Path, adapter_base: str, model_base: str) -> None:
    """Where either file does not name its base, only the shapes can tell."""
    if adapter_base and model_base and adapter_base.lower() != model_base.lower():
        raise EngineError(
            f"The adapter {path.name} is for another base: it was trained on {adapter_base}, "
            f"and this model is {model_base}. Use it with its own base, or train it again."
        )


def _checked_name(module: str, a: NDArray[Any], b: NDArray[Any]) -> str:
    if a.ndim != 2 or b.ndim != 2 or a.shape[0] != b.shape[1]:
        raise EngineError(f"{module} needs A (r, in) and B (out, r), not {a.shape} and {b.shape}.")
    if not all(np.abs(matrix).max() <= np.finfo(np.float16).max for matrix in (a, b)):
        raise EngineError(f"{module} has values that float16 cannot hold. Did training diverge?")
    try:
        return gguf_name(module)
    except ValueError as error:
        raise EngineError(f"Cannot write the adapter: {error}.") from error


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with _explained(path):
        reader = require("gguf", "gguf").GGUFReader(path)
        kind = reader.get_field("adapter.type")
        if kind is None or kind.contents() != "lora":
            raise ValueError("it is a GGUF file of another kind")
        yield reader


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, LookupError) as error:
        raise EngineError(
            f"Cannot read {path} as a LoRA adapter ({error}). "
            "Name a GGUF adapter file, such as `training-coach tune` writes."
        ) from error
