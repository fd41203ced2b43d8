"""A list of ready-made batches through transformers' trainer, with checkpoints."""

import hashlib
import math
import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import torch
from transformers import Trainer, TrainerCallback, TrainingArguments

from training_coach.errors import InputError
from training_coach.parser.markup import Example
from training_coach.tuning.training.variation import varied

_Batch = TypeVar("_Batch")
_CHECKPOINT_STEPS = 100
_WARM_UP_SHARE = 0.04
_COOL_DOWN_SHARE = 0.6


@dataclass(frozen=True)
class Course:
    """What to learn. `start` is an adapter to go on from; None begins at the plain base."""

    examples: list[Example]
    epochs: float
    out: Path
    start: Path | None = None
    rate: float | None = None

    def batches(self, pack: Callable[[list[Example], Random], list[_Batch]]) -> list[_Batch]:
        found: list[_Batch] = []
        for epoch in range(math.ceil(self.epochs)):
            random = Random(f"{len(self.examples)} {self.epochs} {epoch}")
            packed = pack(varied(self.examples, random), random)
            found += packed[: math.ceil(len(packed) * min(1, self.epochs - epoch))]
        return found


def run_course(
    course: Course,
    model: torch.nn.Module,
    batches: Sequence[Any],
    as_inputs: Callable[[Any], dict[str, Any]],
    rates: Iterable[tuple[Iterable[torch.nn.Parameter], float]],
    callbacks: Sequence[TrainerCallback] = (),
) -> None:
    """Goes on from the checkpoint beside `course.out` if there is one. `forget` removes it."""
    folder = _checkpoints(course, batches)
    arguments = TrainingArguments(
        output_dir=str(folder),
        per_device_train_batch_size=1,
        num_train_epochs=1,
        train_sampling_strategy="sequential",
        lr_scheduler_type="warmup_stable_decay",
        lr_scheduler_kwargs={
            "num_decay_steps": int(len(batches) * _COOL_DOWN_SHARE),
            "decay_type": "linear",
        },
        warmup_steps=math.ceil(len(batches) * _WARM_UP_SHARE),
        save_steps=_CHECKPOINT_STEPS,
        save_total_limit=1,
        logging_steps=_CHECKPOINT_STEPS,
        remove_unused_columns=False,
        use_cpu=True,
        report_to="none",
    )
    groups = [{"params": list(parameters), "lr": rate} for parameters, rate in rates]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    torch.set_flush_denormal(True)
    Trainer(
        model,
        arguments,
        data_collator=lambda one: as_inputs(one[0]),
        train_dataset=batches,
        callbacks=list(callbacks),
        optimizers=(optimiser, None),
    ).train(resume_from_checkpoint=any(folder.glob("checkpoint-*")))


def forget(course: Course) -> None:
    shutil.rmtree(_folder(course), ignore_errors=True)


def _folder(course: Course) -> Path:
    return course.out.with_suffix(".checkpoints")


def _checkpoints(course: Course, batches: Sequence[Any]) -> Path:
    folder = _folder(course)
    folder.mkdir(exist_ok=True)
    stamp = folder / "course"
    digest = hashlib.sha256(repr((course.start, batches)).encode()).digest()
    if stamp.exists() and stamp.read_bytes() != digest:
        raise InputError(
            f"{folder} is from a run with other examples or another base. "
            "Repeat that run's command, or delete the folder to start again."
        )
    stamp.write_bytes(digest)
    return folder
