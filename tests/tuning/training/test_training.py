"""A few real steps: the tagger's base, and the writer's smallest."""

import os

import gguf
import pytest

from training_coach import pipeline
from training_coach.cli import main
from training_coach.engine import read_adapter_metadata
from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn
from training_coach.parser.marking import corrected_example
from training_coach.parser.markup import read_example, write_example
from training_coach.pipeline.model_source import BASES
from training_coach.tuning.evaluation.cases import named_cases

if not os.environ.get("CI"):
    pytest.importorskip("peft", reason="training needs the tune extra")

import torch

from training_coach.tuning.training import packing, schedule, tune, writer

EXAMPLE = read_example("got {sleep 7h}")


def parse(text, **variant):
    return pipeline.submit(pipeline.CheckIn(text), pipeline.Variant(**variant))


def test_a_correction_changes_how_a_similar_message_is_read(tmp_path, monkeypatch, capsys):
    # This squad's own word for being ill.
    corrected = {
        "slept 7h, got the dentons": {"sleep_hours": 7},
        "dentons again, weight 61 kg": {"bodyweight_kg": 61},
        "rhr 55, bad case of dentons": {"resting_hr_bpm": 55},
    }
    similar, lines = "morning, think i have the dentons", []
    assert parse(similar, recipe="tagged").result().record.illness is None
    for text, record in corrected.items():
        reading = parse(text, recipe="tagged").result()
        right = ParsedCheckIn.model_validate(record | {"illness": True})
        lines.append(write_example(corrected_example(text, (), reading, right, "metric")))
    (extra := tmp_path / "corrections.txt").write_text("\n".join(lines), encoding="utf-8")
    monkeypatch.setattr(tune, "named_cases", lambda name: named_cases(name)[::40])
    out = tmp_path / "tagger.safetensors"
    flags = ["--reader", "tagger", "--sample", "60", "--epochs", "2", "--extra", str(extra)]
    assert main(["tune", *flags, "--out", str(out)]) == 0

    assert parse(similar, recipe="tagged", tagger=str(out)).result().record.illness is True
    record = parse("slept 8h, left knee hurts", recipe="tagged", tagger=str(out)).result().record
    assert (record.sleep_hours, record.pain[0].area, record.illness) == (8, "knee", None)


def test_an_interrupted_run_resumes_and_its_adapter_gives_the_taught_answer(tmp_path, monkeypatch):
    out, steps, forward = tmp_path / "adapter.gguf", [], writer._forward

    def interrupted_once(*args, **inputs):
        steps.append(len(steps))
        if len(steps) == 13:
            raise KeyboardInterrupt
        return forward(*args, **inputs)

    def train(example):
        tune.tune_writer(schedule.Course([example], 30, out), "smollm2-135m")

    monkeypatch.setattr(writer, "_forward", interrupted_once)
    monkeypatch.setattr(packing, "_ROW_TOKENS", 1)
    monkeypatch.setattr(schedule, "_CHECKPOINT_STEPS", 10)
    with pytest.raises(KeyboardInterrupt):
        train(EXAMPLE)
    with pytest.raises(InputError, match="other examples"):
        train(read_example("hello"))
    train(EXAMPLE)

    assert len(steps) == 13 + 20
    assert read_adapter_metadata(out)["base"] == BASES["smollm2-135m"][0]
    assert not out.with_suffix(".checkpoints").exists()
    pending = parse(EXAMPLE.text, model="smollm2-135m", adapter=str(out))
    assert pending.result().model_output == '["sleep 7h"]'
    assert pipeline.perplexity_of(pending, pending.variant) < 1.2


def test_training_rounds_weights_as_the_model_file_does():
    weight = torch.randn(64, 96, generator=torch.Generator().manual_seed(0))
    weight[0] = 0
    kind = gguf.GGMLQuantizationType.Q4_0
    stored = gguf.dequantize(gguf.quantize(weight.numpy(), kind), kind)
    assert torch.equal(writer.as_q4_0(weight), torch.from_numpy(stored))
