"""Trains the writer: LoRA on a SmolLM2 model, around the rounding of its weights."""

from functools import partial
from pathlib import Path
from typing import Any

import torch
from peft import get_peft_model
from torch import Tensor
from torch.nn import functional
from transformers import AutoModelForCausalLM, TrainerCallback

from training_coach.engine import Tokenizer, base_snapshot, converted_model, write_adapter
from training_coach.engine.weights.adapter_file import LowRank, read_adapter_weights
from training_coach.engine.weights.tensor_layout import gguf_name, in_published_order
from training_coach.tuning.training.lora import (
    adapter_parameters,
    lora_config,
    lora_layers,
    lora_weights,
    set_lora_weights,
)
from training_coach.tuning.training.packing import Row, packed
from training_coach.tuning.training.schedule import Course, run_course

_RATE = 7e-4
_Q4_BLOCK = 32
_ROUND_EVERY_STEPS = 10  # As dear as half a step, so not done after each.


def train_writer(course: Course, base: str, quantisation: str, cache: Path) -> None:
    tokenizer = Tokenizer(converted_model(base, quantisation, cache))
    language_model = AutoModelForCausalLM.from_pretrained(base_snapshot(base), dtype=torch.float32)
    linear = [f"{name}_proj" for name in ("q", "k", "v", "o", "gate", "up", "down")]
    model = get_peft_model(language_model, lora_config(language_model, linear))
    if course.start:
        set_lora_weights(model, _changes_in(course.start, model))
    rows = course.batches(partial(packed, tokenizer))
    language_model.forward = partial(_forward, language_model)
    rounding = [_RoundAsMerged(model)] if quantisation == "Q4_0" else []
    rates = [(adapter_parameters(model), course.rate or _RATE)]
    run_course(course, model, rows, _inputs, rates, rounding)
    changes = lora_weights(model)
    facts = {"examples": len(course.examples), "epochs": course.epochs, "steps": len(rows)}
    rank = len(next(iter(changes.values()))[0])
    write_adapter(course.out, base, changes, rank, {key: str(it) for key, it in facts.items()})


def _changes_in(adapter: Path, model: Any) -> dict[str, LowRank]:
    stored, config = read_adapter_weights(adapter), model.config.to_dict()
    found = ((name, stored.get(gguf_name(name))) for name, _ in lora_layers(model))
    return {
        name: (pair[0], in_published_order(name, pair[1], config)) for name, pair in found if pair
    }


def _inputs(row: Row) -> dict[str, Tensor]:
    """An example sees only the prefix and itself."""
    owners = torch.tensor(row.owners)
    return {
        "input_ids": torch.tensor([row.tokens]),
        "position_ids": torch.tensor([row.positions]),
        "attention_mask": ((owners[:, None] == owners) | (owners == 0)).tril()[None, None],
        "places": torch.tensor(list(row.targets)),
        "targets": torch.tensor(list(row.targets.values())),
    }


def _forward(model: Any, places: Tensor, targets: Tensor, **inputs: Tensor) -> tuple[Tensor]:
    """The mean loss of the answers, with logits only where there is one."""
    inputs.pop("num_items_in_batch", None)
    states = model.model(**inputs, use_cache=False).last_hidden_state[0, places]
    return (functional.cross_entropy(model.lm_head(states), targets),)


class _RoundAsMerged(TrainerCallback):
    """Makes the model compute what its merged four-bit file would, to learn around that."""

    def __init__(self, model: Any) -> None:
        self._layers = dict(lora_layers(model))
        self._published = {
            name: layer.base_layer.weight.to(torch.bfloat16) for name, layer in self._layers.items()
        }
        for name, weight in model.named_parameters():
            if name.endswith("_proj.weight"):  # Of a layer with no LoRA.
                weight.data = as_q4_0(weight.data)

    def on_train_begin(self, *_args: Any, **_kwargs: Any) -> None:
        self._round()

    def on_step_end(self, args: Any, state: Any, control: Any, **_kwargs: Any) -> None:
        if state.global_step % _ROUND_EVERY_STEPS == 0:
            self._round()

    @torch.no_grad()
    def _round(self) -> None:
        for name, layer in self._layers.items():
            change = layer.get_delta_weight("default")
            layer.base_layer.weight.data = as_q4_0(change + self._published[name]).sub_(change)


def as_q4_0(weight: Tensor) -> Tensor:
    """Rounded as llama.cpp does it: 16 levels a block, with the largest value at level -8."""
    blocks = weight.reshape(-1, _Q4_BLOCK)
    low, high = blocks.amin(1, keepdim=True), blocks.amax(1, keepdim=True)
    step = torch.where(high > -low, high, low) / -8
    levels = (blocks / step).nan_to_num_().add_(0.5).floor_().clamp_(max=7)
    return levels.mul_(step.half().float()).view_as(weight)
