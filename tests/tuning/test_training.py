"""A few real steps on the smallest base."""

import os

import gguf
import pytest

from training_coach import pipeline
from training_coach.engine import read_adapter_metadata
from training_coach.errors import InputError
from training_coach.pipeline.model_source import BASES
from training_coach.settings import load_settings
from training_coach.tuning import packing
from training_coach.tuning.corpus import read_example

if not os.environ.get("CI"):
    pytest.importorskip("torch", reason="training needs the tune extra")

import torch

from training_coach.tuning import network, train

BASE = BASES["smollm2-135m"][0]
EXAMPLE = read_example("got {sleep 7h}")


def test_an_interrupted_run_resumes_and_its_adapter_gives_the_taught_answer(tmp_path, monkeypatch):
    out, steps, rate = tmp_path / "adapter.gguf", [], train._learning_rate

    def interrupted_once(step, total):
        steps.append(step)
        if len(steps) == 12:
            raise KeyboardInterrupt
        return rate(step, total)

    monkeypatch.setattr(train, "_learning_rate", interrupted_once)
    monkeypatch.setattr(packing, "_ROW_TOKENS", 1)
    with pytest.raises(KeyboardInterrupt):
        train.train_adapter([EXAMPLE], BASE, 30, out, load_settings())
    with pytest.raises(InputError, match="other examples"):
        train.train_adapter([read_example("hello")], BASE, 30, out, load_settings())
    train.train_adapter([EXAMPLE], BASE, 30, out, load_settings())

    assert steps == [*range(12), *range(10, 30)]
    assert read_adapter_metadata(out)["base"] == BASE
    assert not out.with_suffix(".checkpoint").exists()
    monkeypatch.setenv("TRAINING_COACH_ADAPTER", str(out))
    reading = pipeline.submit(pipeline.CheckIn(EXAMPLE.text))
    assert reading.result().model_output == EXAMPLE.answer
    assert pipeline.perplexity_of(reading, reading.variant) < 1.2


def test_training_rounds_weights_as_the_model_file_does():
    weight = torch.randn(64, 96, generator=torch.Generator().manual_seed(0))
    weight[0] = 0
    kind = gguf.GGMLQuantizationType.Q4_0
    stored = gguf.dequantize(gguf.quantize(weight.numpy(), kind), kind)
    assert torch.equal(network._as_q4_0(weight), torch.from_numpy(stored))
