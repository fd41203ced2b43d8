"""Trains the tagger: LoRA on an encoder, and linear heads on each token."""

from functools import partial
from random import Random
from typing import Any, NamedTuple

import torch
from peft import get_peft_model
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForTokenClassification

from training_coach.engine import base_snapshot
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.engine.word_pieces import WordPieces
from training_coach.parser.markup import Example
from training_coach.parser.readers.labels import HEADS, IGNORED, columns, targets
from training_coach.tuning.training.lora import (
    adapter_parameters,
    lora_config,
    lora_weights,
    set_lora_weights,
)
from training_coach.tuning.training.schedule import Course, run_course

_RATE = 6e-4
_HEADS_FASTER = 3
_BATCH_TOKENS = 440
_MOST_TOKENS = 510
# Rows of like length waste little on padding; sorting only this many keeps the batches mixed.
_SORTED_TOGETHER = 600
_LINEAR = ["query", "key", "value", "dense"]


class _Row(NamedTuple):
    ids: list[int]
    targets: list[list[int]]


def train_tagger(course: Course, base: str) -> TaggerFile:
    snapshot = base_snapshot(base)
    encoder = AutoModelForTokenClassification.from_pretrained(
        snapshot,
        num_labels=sum(map(len, HEADS.values())),
        # On a CPU, drawing the masks takes a fifth of the time. The corpus is varied instead.
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
    )
    model = get_peft_model(encoder, lora_config(encoder, _LINEAR, ["classifier"]))
    heads = encoder.classifier.modules_to_save["default"]
    start = TaggerFile.read(course.start) if course.start else None
    if start:
        set_lora_weights(model, start.changes)
        heads.load_state_dict(
            {"weight": torch.tensor(start.weight), "bias": torch.tensor(start.bias)}
        )
    batches = course.batches(partial(_batched, WordPieces(snapshot)))
    rate = course.rate or _RATE
    rates = [(adapter_parameters(model), rate), (heads.parameters(), rate * _HEADS_FASTER)]
    encoder.forward = partial(_forward, encoder)
    run_course(course, model, batches, partial(_padded, encoder.config.pad_token_id), rates)
    weight, bias = (value.detach().numpy() for value in (heads.weight, heads.bias))
    return TaggerFile(base, lora_weights(model), weight, bias, HEADS, start.fitted if start else {})


def _batched(pieces: WordPieces, examples: list[Example], random: Random) -> list[list[_Row]]:
    rows, unmarked = [], [[IGNORED] * len(HEADS)]
    for passage, marks in map(Example.marked, examples):
        ids, offsets = pieces.encode(passage.text)
        ids, offsets = ids[:_MOST_TOKENS], offsets[:_MOST_TOKENS]
        labels = unmarked + targets(marks, offsets) + unmarked
        rows.append(_Row([pieces.opening, *ids, pieces.closing], labels))
    batches: list[list[_Row]] = []
    for first in range(0, len(rows), _SORTED_TOGETHER):
        batches.append([])
        for row in sorted(rows[first : first + _SORTED_TOGETHER], key=lambda row: len(row.ids)):
            if batches[-1] and (len(batches[-1]) + 1) * len(row.ids) > _BATCH_TOKENS:
                batches.append([])
            batches[-1].append(row)
    return random.sample(batches, len(batches))


def _padded(padding: int, rows: list[_Row]) -> dict[str, Tensor]:
    ids = pad_sequence([torch.tensor(row.ids) for row in rows], True, padding)
    labels = pad_sequence([torch.tensor(row.targets) for row in rows], True, IGNORED)
    return {"input_ids": ids, "attention_mask": ids != padding, "targets": labels}


def _forward(
    encoder: Any, input_ids: Tensor, attention_mask: Tensor, targets: Tensor
) -> tuple[Tensor]:
    """The loss of all heads, for each token of a full batch."""
    logits = encoder.classifier(encoder.base_model(input_ids, attention_mask)[0]).flatten(0, 1)
    losses = [
        functional.cross_entropy(logits[:, part], wanted, reduction="sum")
        for part, wanted in zip(columns(HEADS).values(), targets.flatten(0, 1).T, strict=True)
    ]
    return (torch.stack(losses).sum() / _BATCH_TOKENS,)
