"""A SmolLM2 model's safetensors as one unquantised GGUF file, written a tensor at a time."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from training_coach.engine.contract import EngineError
from training_coach.engine.library import require
from training_coach.engine.weights.adapter_file import LowRank
from training_coach.engine.weights.tensor_layout import gguf_name, in_gguf_order

_SMOLLM_PRE_TOKENIZER = ["Digits", "ByteLevel"]


@dataclass(frozen=True)
class _Tensor:
    """bfloat16 data in a safetensors file. numpy has no such type, so it is read as uint16."""

    module: str
    shape: tuple[int, ...]
    file: Path
    offset: int

    @property
    def name(self) -> str:
        return gguf_name(self.module)

    def read(self) -> NDArray[np.uint16]:
        values = np.fromfile(self.file, np.uint16, math.prod(self.shape), offset=self.offset)
        return values.reshape(self.shape)


def convert(
    snapshot: Path, target: Path, metadata: Mapping[str, str], changes: Mapping[str, LowRank]
) -> None:
    """Adds each of `changes` to its weight. Raises ValueError for a model of another family."""
    gguf = require("gguf", "gguf")
    config = json.loads((snapshot / "config.json").read_bytes())
    tensors = _list_tensors(snapshot / "model.safetensors")
    _check_fit(tensors, changes)
    writer = gguf.GGUFWriter(target, "llama")
    for key, value in metadata.items():
        writer.add_string(key, value)
    _add_architecture(writer, config)
    _add_vocabulary(writer, snapshot, config)
    for tensor in tensors:
        dtype = _stored_as(tensor, changes)
        raw = gguf.GGMLQuantizationType.BF16 if dtype == np.uint16 else None
        size = math.prod(tensor.shape) * dtype.itemsize
        writer.add_tensor_info(tensor.name, tensor.shape, dtype, size, raw)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for tensor in tqdm(tensors, desc="Converting the model", unit="tensor", mininterval=1):
            writer.write_tensor_data(_converted(tensor, config, changes))
    finally:
        writer.close()


def _list_tensors(file: Path) -> list[_Tensor]:
    with file.open("rb") as stream:
        size = int.from_bytes(stream.read(8), "little")
        if size > file.stat().st_size:
            raise ValueError(f"{file.name} is damaged")
        header = json.loads(stream.read(size))
    header.pop("__metadata__", None)
    if any(entry["dtype"] != "BF16" for entry in header.values()):
        raise ValueError("its weights are not bfloat16, as SmolLM2's are")
    start = 8 + size
    return [
        _Tensor(name.removesuffix(".weight"), (*it["shape"],), file, start + it["data_offsets"][0])
        for name, it in header.items()
    ]


def _check_fit(tensors: list[_Tensor], changes: Mapping[str, LowRank]) -> None:
    shapes = {tensor.name: tensor.shape for tensor in tensors}
    for name, (a, b) in changes.items():
        if shapes.get(name) != (b.shape[0], a.shape[1]):
            raise EngineError(f"The adapter is for another base: its {name} does not fit this one.")


def _stored_as(tensor: _Tensor, changes: Mapping[str, LowRank]) -> np.dtype[Any]:
    if len(tensor.shape) == 1:
        return np.dtype(np.float32)
    # bfloat16 has too few digits to hold a small change to a weight.
    return np.dtype(np.float16 if tensor.name in changes else np.uint16)


def _converted(
    tensor: _Tensor, config: dict[str, Any], changes: Mapping[str, LowRank]
) -> NDArray[Any]:
    values = in_gguf_order(tensor.module, tensor.read(), config)
    dtype = _stored_as(tensor, changes)
    if dtype == np.uint16:
        return values
    floats = (values.astype(np.uint32) << 16).view(np.float32)
    if tensor.name in changes:
        a, b = changes[tensor.name]
        # Not `@`: BLAS would start a thread for each of the host's cores, and keep its buffers.
        floats += np.einsum("or,ri->oi", b, a)
    return floats.astype(dtype)


def _add_architecture(writer: Any, config: dict[str, Any]) -> None:
    if config.get("model_type") != "llama" or config.get("rope_scaling"):
        raise ValueError("its architecture is not SmolLM2's")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_vocabulary(writer: Any, snapshot: Path, config: dict[str, Any]) -> None:
    tokenizer = json.loads((snapshot / "tokenizer.json").read_bytes())
    steps = (tokenizer["pre_tokenizer"] or {}).get("pretokenizers", [])
    if [step["type"] for step in steps] != _SMOLLM_PRE_TOKENIZER:
        raise ValueError("its tokenizer is not SmolLM2's")
    added = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    pieces = {number: piece for piece, number in tokenizer["model"]["vocab"].items()} | added
    numbers = range(config["vocab_size"])
    kinds = require("gguf", "gguf").TokenType
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([pieces[number] for number in numbers])
    writer.add_token_types([int(kinds.CONTROL if n in added else kinds.NORMAL) for n in numbers])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    settings = json.loads((snapshot / "tokenizer_config.json").read_bytes())
    writer.add_chat_template(settings["chat_template"])
