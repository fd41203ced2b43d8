"""RoBERTa's safetensors, with a tagger's changes, as a GGUF file of llama.cpp's `bert` kind."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from tqdm import tqdm

from training_coach.engine.library import require
from training_coach.engine.weights.adapter_file import LowRank

WEIGHT_TYPES = ("F32", "F16", "BF16", "Q8_0")
_EMBEDDINGS = {
    "word_embeddings": "token_embd",
    "position_embeddings": "position_embd",
    "token_type_embeddings": "token_types",
    "LayerNorm": "token_embd_norm",
}
# Stacked, they are one product instead of three, and the threads wait for each other less.
_ATTENTION = ("query", "key", "value")
_IN_A_LAYER = {
    "attention.output.dense": "attn_output",
    "attention.output.LayerNorm": "attn_output_norm",
    "intermediate.dense": "ffn_up",
    "output.dense": "ffn_down",
    "output.LayerNorm": "layer_output_norm",
}


def convert_roberta(
    snapshot: Path, target: Path, changes: Mapping[str, LowRank], weight_type: str
) -> None:
    """Raises ValueError for a model of another family, or a damaged one."""
    gguf = require("gguf", "gguf")
    config = json.loads((snapshot / "config.json").read_bytes())
    if config.get("model_type") != "roberta":
        raise ValueError("its architecture is not RoBERTa's")
    unused_positions = config["pad_token_id"] + 1
    writer = gguf.GGUFWriter(target, "bert", use_temp_file=True)
    _add_architecture(writer, config, config["max_position_embeddings"] - unused_positions)
    try:
        with safe_open(snapshot / "model.safetensors", "numpy") as file:
            published = set(file.keys())
            for name, modules in tqdm(
                _modules(config).items(), "Converting the tagger", mininterval=1
            ):
                weight = np.concatenate([_merged(file, module, changes) for module in modules])
                if name == "position_embd":
                    weight = weight[unused_positions:]
                is_matrix = weight.ndim == 2 and name.startswith("blk.")
                # Words are looked up, not multiplied, so their table is kept small on any CPU.
                kind = weight_type if is_matrix else "Q8_0" if name == "token_embd" else "F32"
                _add_tensor(writer, f"{name}.weight", weight, kind)
                if f"{modules[0]}.bias" in published:
                    biases = [file.get_tensor(f"{module}.bias") for module in modules]
                    writer.add_tensor(f"{name}.bias", np.concatenate(biases))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    except SafetensorError as error:
        raise ValueError(f"its weights are damaged: {error}") from error
    finally:
        writer.close()


def _modules(config: dict[str, Any]) -> dict[str, list[str]]:
    """The published modules behind each of llama.cpp's tensors."""
    modules = {name: [f"roberta.embeddings.{part}"] for part, name in _EMBEDDINGS.items()}
    for number in range(config["num_hidden_layers"]):
        layer = f"roberta.encoder.layer.{number}"
        modules[f"blk.{number}.attn_qkv"] = [f"{layer}.attention.self.{one}" for one in _ATTENTION]
        modules |= {f"blk.{number}.{name}": [f"{layer}.{one}"] for one, name in _IN_A_LAYER.items()}
    return modules


def _merged(file: Any, module: str, changes: Mapping[str, LowRank]) -> NDArray[np.float32]:
    weight: NDArray[np.float32] = file.get_tensor(f"{module}.weight")
    if module in changes:
        # Not `@`: BLAS would start a thread for each of the host's cores.
        weight = weight + np.einsum("ri,or->oi", *changes[module])
    return weight


def _add_tensor(writer: Any, name: str, weight: NDArray[np.float32], kind: str) -> None:
    gguf = require("gguf", "gguf")
    stored = gguf.GGMLQuantizationType[kind]
    writer.add_tensor(name, gguf.quantize(weight, stored), raw_dtype=stored)


def _add_architecture(writer: Any, config: dict[str, Any], positions: int) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(positions)
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(require("gguf", "gguf").PoolingType.NONE)
    writer.add_token_type_count(1)
    # The `tokenizers` library makes the tokens, since it gives their offsets too.
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(config["vocab_size"])
