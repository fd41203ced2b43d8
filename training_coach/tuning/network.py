"""SmolLM2's forward pass in torch, with frozen weights and LoRA on the upper layers."""

import copy
import json
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from training_coach.tuning.packing import Row

RANK = 16
ALPHA = 32
# No gradient flows through these lowest layers, which saves an eighth of the time.
_FROZEN_SHARE = 0.25
_Q4_BLOCK = 32


class Network:
    def __init__(self, snapshot: Path, *, four_bit: bool) -> None:
        self._rounded = _as_q4_0 if four_bit else Tensor.float
        self._config: dict[str, Any] = json.loads((snapshot / "config.json").read_bytes())
        self._head_size = self._config["hidden_size"] // self._config["num_attention_heads"]
        self._published = _read_weights(snapshot / "model.safetensors")
        self._weights = {
            name: self._rounded(weight.float()) if name.endswith("_proj") else weight.float()
            for name, weight in self._published.items()
        }
        self.lora: dict[str, tuple[Tensor, Tensor]] = {}
        first_layer = self._config["num_hidden_layers"] * _FROZEN_SHARE
        random = torch.Generator().manual_seed(0)
        for name, weight in sorted(self._weights.items()):
            if name.endswith("_proj") and int(name.split(".")[2]) >= first_layer:
                outputs, inputs = weight.shape
                a = (torch.rand(RANK, inputs, generator=random) * 2 - 1) / inputs**0.5
                self.lora[name] = a.requires_grad_(), torch.zeros(outputs, RANK).requires_grad_()

    def parameters(self) -> list[Tensor]:
        return [matrix for pair in self.lora.values() for matrix in pair]

    @torch.no_grad()
    def round_as_merged(self) -> None:
        """From here it computes what its merged file would, and learns around the rounding."""
        for name, (a, b) in self.lora.items():
            change = b @ (a * (ALPHA / RANK))
            self._weights[name] = self._rounded(change + self._published[name]).sub_(change)

    def snapshot(self) -> "Network":
        """The same frozen weights, with LoRA matrices that later updates leave alone."""
        twin = copy.copy(self)
        twin.lora = {name: (_leaf(a), _leaf(b)) for name, (a, b) in self.lora.items()}
        return twin

    def loss(self, row: Row) -> Tensor:
        """Mean cross-entropy of the answers. An example sees only the prefix and itself."""
        owners = torch.tensor(row.owners)
        visible = ((owners[:, None] == owners) | (owners == 0)).tril()
        steps = torch.arange(0, self._head_size, 2) / self._head_size
        angles = torch.tensor(row.positions)[:, None] / self._config["rope_theta"] ** steps
        rotation = angles.cos(), angles.sin()
        embedding = self._weights["model.embed_tokens"]
        state = embedding[row.tokens]
        for index in range(self._config["num_hidden_layers"]):
            layer = f"model.layers.{index}"
            state = state + self._attend(layer, state, rotation, visible)
            state = state + self._feed_forward(layer, state)
        logits = self._norm("model.norm", state[list(row.targets)]) @ embedding.T
        return functional.cross_entropy(logits, torch.tensor(list(row.targets.values())))

    def _attend(
        self, layer: str, state: Tensor, rotation: tuple[Tensor, Tensor], visible: Tensor
    ) -> Tensor:
        state = self._norm(f"{layer}.input_layernorm", state)
        query, key, value = (
            self._linear(f"{layer}.self_attn.{name}_proj", state)
            .view(1, len(state), -1, self._head_size)
            .transpose(1, 2)
            for name in "qkv"
        )
        mixed = functional.scaled_dot_product_attention(
            _rotate(query, *rotation), _rotate(key, *rotation), value, visible, enable_gqa=True
        )
        return self._linear(f"{layer}.self_attn.o_proj", mixed.transpose(1, 2).reshape(state.shape))

    def _feed_forward(self, layer: str, state: Tensor) -> Tensor:
        state = self._norm(f"{layer}.post_attention_layernorm", state)
        gate = functional.silu(self._linear(f"{layer}.mlp.gate_proj", state))
        lifted = self._linear(f"{layer}.mlp.up_proj", state)
        return self._linear(f"{layer}.mlp.down_proj", gate * lifted)

    def _linear(self, name: str, state: Tensor) -> Tensor:
        result = state @ self._weights[name].T
        if name in self.lora:
            a, b = self.lora[name]
            result = result.addmm_(state @ a.T, b.T, alpha=ALPHA / RANK)
        return result

    def _norm(self, name: str, state: Tensor) -> Tensor:
        weight = self._weights[name]
        return functional.rms_norm(state, [len(weight)], weight, self._config["rms_norm_eps"])


def _as_q4_0(weight: Tensor) -> Tensor:
    """Rounded as llama.cpp does it: 16 levels a block, with the largest value at level -8."""
    blocks = weight.reshape(-1, _Q4_BLOCK)
    low, high = blocks.amin(1, keepdim=True), blocks.amax(1, keepdim=True)
    step = torch.where(high > -low, high, low) / -8
    levels = (blocks / step).nan_to_num_().add_(0.5).floor_().clamp_(max=7)
    return levels.mul_(step.half().float()).view_as(weight)


def _leaf(matrix: Tensor) -> Tensor:
    return matrix.detach().clone().requires_grad_()


def _rotate(heads: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    first, second = heads.chunk(2, dim=-1)
    return torch.cat([first * cos - second * sin, second * cos + first * sin], dim=-1)


def _read_weights(path: Path) -> dict[str, Tensor]:
    return {name.removesuffix(".weight"): value for name, value in load_file(path).items()}
