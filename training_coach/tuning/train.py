"""Trains a LoRA adapter on a CPU, with checkpoints, and writes it as GGUF."""

import hashlib
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from tqdm import tqdm

from training_coach.engine import (
    Tokenizer,
    base_snapshot,
    converted_model,
    default_threads,
    write_adapter,
)
from training_coach.errors import InputError
from training_coach.pipeline.model_source import BASES, preset_for
from training_coach.settings import Settings
from training_coach.tuning.corpus import Example
from training_coach.tuning.network import ALPHA, Network
from training_coach.tuning.packing import Row, training_rows

_LEARNING_RATE = 7e-4
_WARM_UP_STEPS = 15
_COOL_DOWN_SHARE = 0.5
_CHECKPOINT_STEPS = 10
_LANES = 2


def train_adapter(
    examples: list[Example], base: str, epochs: float, out: Path, settings: Settings
) -> None:
    """Goes on from `out`'s checkpoint if there is one, and removes it when done."""
    threads = settings.n_threads or default_threads()
    torch.set_num_threads(1)
    quantisation = BASES[preset_for(base)][1]
    tokenizer = Tokenizer(converted_model(base, quantisation, settings.cache))
    rows = training_rows(examples, tokenizer, epochs)
    network = Network(base_snapshot(base), four_bit=quantisation == "Q4_0")
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), fused=True)
    checkpoint = _Checkpoint(out.with_suffix(".checkpoint"), base, rows, network, optimiser)
    done = checkpoint.restore()
    network.round_as_merged()
    with tqdm(desc="Training", total=len(rows), initial=done, unit="step", smoothing=0.05) as bar:
        for step, loss in enumerate(_gradients(network, rows[done:], threads), done):
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.param_groups[0]["lr"] = _learning_rate(step, len(rows))
            optimiser.step()
            bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
            bar.update()
            if (step + 1) % _CHECKPOINT_STEPS == 0:
                checkpoint.save(step + 1)
                network.round_as_merged()  # As dear as half a step, so not done after each.
    lora = {name: (a.detach().numpy(), b.detach().numpy()) for name, (a, b) in network.lora.items()}
    facts = {"examples": len(examples), "epochs": epochs, "steps": len(rows)}
    write_adapter(out, base, lora, ALPHA, {key: str(value) for key, value in facts.items()})
    checkpoint.path.unlink(missing_ok=True)


def _gradients(network: Network, rows: list[Row], threads: int) -> Iterator[float]:
    """Sets the gradient for each row in turn, and gives its loss.

    Two rows are in work at once, so a gradient is one update old. Sharing one row between two cores
    is no faster, and on a busy machine it was five times slower: each core waits for the other.
    """

    def compute(snapshot: Network, row: Row) -> tuple[float, tuple[torch.Tensor, ...]]:
        torch.set_num_threads(max(1, threads // _LANES))
        torch.set_flush_denormal(True)
        loss = snapshot.loss(row)
        return loss.item(), torch.autograd.grad(loss, snapshot.parameters())

    with ThreadPoolExecutor(min(threads, _LANES)) as pool:
        work = deque(pool.submit(compute, network.snapshot(), row) for row in rows[:_LANES])
        for step in range(len(rows)):
            loss, gradients = work.popleft().result()
            for parameter, gradient in zip(network.parameters(), gradients, strict=True):
                parameter.grad = gradient
            yield loss
            if step + _LANES < len(rows):
                work.append(pool.submit(compute, network.snapshot(), rows[step + _LANES]))


def _learning_rate(step: int, steps: int) -> float:
    cooling = (steps - step) / (steps * _COOL_DOWN_SHARE)
    return _LEARNING_RATE * min(1, (step + 1) / _WARM_UP_STEPS, cooling)


class _Checkpoint:
    def __init__(
        self,
        path: Path,
        base: str,
        rows: list[Row],
        network: Network,
        optimiser: torch.optim.Optimizer,
    ) -> None:
        self.path, self._base, self._rows = path, base, rows
        self._parameters, self._optimiser = network.parameters(), optimiser

    def save(self, done: int) -> None:
        state = {
            "done": done,
            "history": self._history(done),
            "parameters": self._parameters,
            "optimiser": self._optimiser.state_dict(),
        }
        partial = self.path.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.path)

    def restore(self) -> int:
        if not self.path.exists():
            return 0
        state = torch.load(self.path, weights_only=True)
        if state["history"] != self._history(state["done"]):
            raise InputError(
                f"{self.path} is from a run with other examples or another base. "
                "Repeat that run's command, or delete the file to start again."
            )
        for parameter, saved in zip(self._parameters, state["parameters"], strict=True):
            parameter.data.copy_(saved)
        self._optimiser.load_state_dict(state["optimiser"])
        return int(state["done"])

    def _history(self, done: int) -> str:
        seen = repr((self._base, [row.tokens for row in self._rows[:done]]))
        return hashlib.sha256(seen.encode()).hexdigest()
