"""Text to an encoder's tokens, each with its place in the text. Training sees the same ones."""

from pathlib import Path
from typing import NamedTuple

from training_coach.engine.library import require


class Pieces(NamedTuple):
    ids: list[int]
    offsets: list[tuple[int, int]]


class WordPieces:
    def __init__(self, snapshot: Path) -> None:
        library = require("tokenizers", "tokenizers")
        self._tokenizer = library.Tokenizer.from_file(str(snapshot / "tokenizer.json"))
        # A word is the same token at the start of a line as after a space.
        self._tokenizer.normalizer = library.normalizers.Replace("\n", "\n ")
        self._tokenizer.pre_tokenizer = library.pre_tokenizers.ByteLevel(add_prefix_space=True)
        self._tokenizer.encode_special_tokens = True  # So "</s>" in a message is only text.
        self.opening, self.closing = self._tokenizer.encode("").ids

    def encode(self, text: str) -> Pieces:
        """Without the opening and the closing token."""
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        return Pieces(encoding.ids, encoding.offsets)
