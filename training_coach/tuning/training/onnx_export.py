"""A tagger's merged encoder as an ONNX file, for the benchmark's peer."""

from pathlib import Path
from typing import Any

import torch
from transformers import AutoModel

from training_coach.engine import base_snapshot
from training_coach.engine.weights.tagger_file import TaggerFile


class _IdsToVectors(torch.nn.Module):
    """The exporter passes every default by position, which transformers' own forward refuses."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: torch.Tensor) -> Any:
        return self.model(input_ids=ids).last_hidden_state


@torch.no_grad()
def export_encoder(file: TaggerFile, target: Path) -> None:
    model = AutoModel.from_pretrained(
        base_snapshot(file.base), add_pooling_layer=False, attn_implementation="eager"
    )
    for name, (a, b) in file.changes.items():
        model.get_submodule(name.partition(".")[2]).weight += torch.tensor(b @ a)
    torch.onnx.export(
        _IdsToVectors(model).eval(),
        (torch.tensor([[0, 100, 200, 2]]),),
        target,
        input_names=["ids"],
        dynamic_axes={"ids": {1: "tokens"}},
        dynamo=False,
    )
