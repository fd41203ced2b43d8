"""The tagger at work: passages to tokens, to vectors in llama.cpp, to marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from training_coach.engine import EngineOptions, base_snapshot
from training_coach.engine.local.encoder import LONGEST_SEQUENCE, LocalEncoder, Vectors
from training_coach.engine.weights.model_files import converted_tagger
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.engine.word_pieces import WordPieces
from training_coach.parser.facts import Fact
from training_coach.parser.passages import Passage
from training_coach.parser.readers.join import Fitted
from training_coach.parser.readers.tagger import tagger_marks
from training_coach.pipeline.model_source import tagger_source
from training_coach.settings import Settings

_ROOM = LONGEST_SEQUENCE - 2


@dataclass(frozen=True)
class Tagging:
    marks: list[Fact]
    fitted: Fitted
    tokens: int


class VectorSource(Protocol):
    def encode(self, sequences: Sequence[Sequence[int]]) -> list[Vectors]: ...
    def close(self) -> None: ...


class Tagger:
    def __init__(self, name: str, file: TaggerFile, encoder: VectorSource) -> None:
        self.name, self._encoder = name, encoder
        self._heads, self._fitted = file.heads, file.fitted
        self._weight, self._bias = file.weight, file.bias
        self._pieces = WordPieces(base_snapshot(file.base))

    def tag(self, passages: Sequence[Passage]) -> list[Tagging]:
        pieces = [self._pieces.encode(passage.text) for passage in passages]
        # A passage is one window, unless it is mostly emoji or another script.
        windows = [
            [self._wrapped(p.ids[at : at + _ROOM]) for at in range(0, len(p.ids), _ROOM)]
            for p in pieces
        ]
        vectors = iter(self._encoder.encode([window for some in windows for window in some]))
        taggings = []
        for passage, (_, offsets), some in zip(passages, pieces, windows, strict=True):
            words = np.concatenate([next(vectors)[1:-1] for _ in some])
            # Not `@`: BLAS's threads would spin on the cores that llama.cpp needs next.
            logits = np.einsum("tw,lw->tl", words, self._weight) + self._bias
            marks = tagger_marks(passage.text, offsets, logits, self._heads)
            taggings.append(Tagging(marks, self._fitted, sum(map(len, some))))
        return taggings

    def close(self) -> None:
        self._encoder.close()

    def _wrapped(self, ids: list[int]) -> list[int]:
        return [self._pieces.opening, *ids, self._pieces.closing]


def open_tagger(name: str, settings: Settings) -> Tagger:
    adapter, weight_type = tagger_source(name)
    file = TaggerFile.read(adapter)
    model = converted_tagger(file, weight_type, settings.cache)
    return Tagger(model.name, file, LocalEncoder(model, EngineOptions.from_settings(settings)))
