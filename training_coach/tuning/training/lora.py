"""A peft model's LoRA matrices as arrays by module name, and back."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import torch
from peft import LoraConfig
from peft.tuners.lora import LoraLayer

from training_coach.engine.weights.adapter_file import LowRank
from training_coach.errors import InputError

_RANK = 16
_SCALE = 2
# No gradient flows through the lowest quarter of the layers, which saves an eighth of the time.
_FROZEN_SHARE = 0.25


def lora_config(model: Any, linear: list[str], whole: list[str] | None = None) -> LoraConfig:
    """Low-rank changes to the `linear` modules; those in `whole` are trained outright."""
    layers = model.config.num_hidden_layers
    return LoraConfig(
        r=_RANK,
        lora_alpha=_RANK * _SCALE,
        target_modules=linear,
        layers_to_transform=list(range(math.ceil(layers * _FROZEN_SHARE), layers)),
        modules_to_save=whole,
    )


def adapter_parameters(model: Any) -> list[torch.nn.Parameter]:
    return [value for name, value in model.named_parameters() if "lora_" in name]


def lora_layers(model: Any) -> Iterator[tuple[str, Any]]:
    modules = model.get_base_model().named_modules()
    return ((name, module) for name, module in modules if isinstance(module, LoraLayer))


def lora_weights(model: Any) -> dict[str, LowRank]:
    """A and B, scaled so that B @ A is the change to the weight."""
    return {
        name: (a.detach().numpy(), b.detach().numpy() * _SCALE)
        for name, (a, b) in _matrices(model).items()
    }


@torch.no_grad()
def set_lora_weights(model: Any, changes: Mapping[str, LowRank]) -> None:
    for name, (a, b) in _matrices(model).items():
        if name not in changes or changes[name][0].shape != a.shape:
            raise InputError(f"The adapter to start from does not fit this base, at {name}.")
        a.copy_(torch.tensor(changes[name][0]))
        b.copy_(torch.tensor(changes[name][1]) / _SCALE)


def _matrices(model: Any) -> dict[str, tuple[torch.Tensor, torch.Tensor]]:
    return {
        name: (layer.lora_A["default"].weight, layer.lora_B["default"].weight)
        for name, layer in lora_layers(model)
    }
