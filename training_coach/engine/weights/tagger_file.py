"""A tagger's adapter: changes to an encoder's weights, and the heads on top of it."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from training_coach.engine.contract import EngineError
from training_coach.engine.weights.adapter_file import LowRank


@dataclass(frozen=True)
class TaggerFile:
    """`changes` has A and B by published name. `heads` names the rows of `weight` and `bias`.

    `fitted` is what was fitted on validation data for these weights.
    """

    base: str
    changes: Mapping[str, LowRank]
    weight: NDArray[np.float32]
    bias: NDArray[np.float32]
    heads: Mapping[str, Sequence[str]]
    fitted: Mapping[str, float]

    @property
    def digest(self) -> str:
        """Of the changes alone, as only they go into a converted model."""
        matrices = (matrix for name in sorted(self.changes) for matrix in self.changes[name])
        return hashlib.sha256(b"".join(matrix.tobytes() for matrix in matrices)).hexdigest()[:16]

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with safe_open(path, "numpy") as file:
                about = json.loads(file.metadata()["tagger"])
                tensors = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
            modules = [name.removesuffix(".a") for name in tensors if name.endswith(".a")]
            changes = {name: (tensors[f"{name}.a"], tensors[f"{name}.b"]) for name in modules}
            return cls(changes=changes, weight=tensors["weight"], bias=tensors["bias"], **about)
        except (OSError, SafetensorError, ValueError, KeyError, TypeError) as error:
            raise EngineError(
                f"Cannot read {path} as a tagger ({error}). "
                "Name a file that `training-coach tune --reader tagger` wrote."
            ) from error

    def write(self, path: Path) -> None:
        tensors = {"weight": self.weight, "bias": self.bias}
        for name, pair in self.changes.items():
            for letter, matrix in zip("ab", pair, strict=True):
                tensors[f"{name}.{letter}"] = matrix.astype(np.float16, order="C")
        about = {"base": self.base, "heads": self.heads, "fitted": self.fitted}
        save_file(tensors, path, {"tagger": json.dumps(about)})
