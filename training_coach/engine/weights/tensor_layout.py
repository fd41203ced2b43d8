"""How a Llama model's tensors, as published, are named and ordered in a GGUF file."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Metadata keys of our own, in models and in adapters.
KEY_PREFIX = "training_coach."
BASE_KEY = KEY_PREFIX + "base"
MERGED_KEY = KEY_PREFIX + "merged_adapter"

_OUTSIDE_LAYERS = {
    "model.embed_tokens": "token_embd",
    "model.norm": "output_norm",
    "lm_head": "output",
}
_IN_A_LAYER = {
    "input_layernorm": "attn_norm",
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "post_attention_layernorm": "ffn_norm",
    "mlp.gate_proj": "ffn_gate",
    "mlp.up_proj": "ffn_up",
    "mlp.down_proj": "ffn_down",
}


def gguf_name(module: str) -> str:
    """`model.layers.3.self_attn.q_proj` is `blk.3.attn_q.weight`."""
    if module in _OUTSIDE_LAYERS:
        return f"{_OUTSIDE_LAYERS[module]}.weight"
    layer, _, part = module.removeprefix("model.layers.").partition(".")
    if not layer.isdecimal() or part not in _IN_A_LAYER:
        raise ValueError(f"{module} is not a part of a Llama model")
    return f"blk.{layer}.{_IN_A_LAYER[part]}.weight"


def in_gguf_order(module: str, rows: NDArray[Any], config: dict[str, Any]) -> NDArray[Any]:
    """Published weights rotate the two halves of a head; llama.cpp rotates neighbouring rows."""
    if module.endswith("q_proj"):
        heads = config["num_attention_heads"]
    elif module.endswith("k_proj"):
        heads = config["num_key_value_heads"]
    else:
        return rows
    halves = rows.reshape(heads, 2, -1, rows.shape[1])
    return np.ascontiguousarray(halves.swapaxes(1, 2)).reshape(rows.shape)


def in_published_order(module: str, rows: NDArray[Any], config: dict[str, Any]) -> NDArray[Any]:
    order = in_gguf_order(module, np.arange(len(rows))[:, None], config)[:, 0]
    return np.asarray(rows[np.argsort(order)])
