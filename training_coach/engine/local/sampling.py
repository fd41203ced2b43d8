"""Greedy choice and log-probabilities, from one row of logits."""

import math

import numpy as np

from training_coach.engine.contract import EngineError
from training_coach.engine.local.context import Logits
from training_coach.engine.local.grammar import TokenIds


def choose(logits: Logits, allowed: TokenIds | None) -> tuple[int, float]:
    """The likeliest allowed token, and its log-probability among all.

    Among the allowed only, a token that the grammar pushed the model to would look sure.
    """
    best = int(logits.argmax() if allowed is None else allowed[logits[allowed].argmax()])
    return best, log_probability(logits, best)


def log_probability(logits: Logits, index: int) -> float:
    top = float(logits.max())
    if not math.isfinite(top):
        raise EngineError("The model gave no usable numbers. Its file or its adapter is damaged.")
    return float(logits[index]) - top - math.log(np.exp(logits - top).sum())
