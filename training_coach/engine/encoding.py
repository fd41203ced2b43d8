"""Text to tokens, by the same rules for every back end and for training."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from training_coach.engine.contract import Prompt

# llama.cpp reads a model's added tokens, such as <think>, even in plain text. Not if cut in two.
_INSIDE_A_TAG = re.compile(r"(?<=<)(?=[^\s<>]+>)")
_SURROGATE = re.compile("[\ud800-\udfff]")


def well_formed(text: str) -> str:
    """A lone surrogate has no UTF-8 form."""
    return _SURROGATE.sub("\ufffd", text)


class Encoder(ABC):
    def __init__(self, opening: list[int]) -> None:
        """`opening` is what the model wants before every prompt: its BOS token, or nothing."""
        self._opening = opening
        self._encode_constant = lru_cache(maxsize=16)(self._encode_marked_up)

    @abstractmethod
    def _tokenize(self, text: str, special: bool) -> list[int]: ...

    def encode(self, text: str, special: bool) -> list[int]:
        """With `special`, control tokens in the text count as such."""
        pieces = [text] if special else _INSIDE_A_TAG.split(text)
        encoded = (self._tokenize(well_formed(piece), special) for piece in pieces if piece)
        return [token for tokens in encoded for token in tokens]

    def encode_prefix(self, prompt: Prompt) -> list[int]:
        tokens = self._encode_constant(prompt.prefix, prompt.plain_spans)
        opened = tokens[: len(self._opening)] == self._opening
        return [*([] if opened else self._opening), *tokens]

    def encode_prompt(self, prompt: Prompt) -> list[int]:
        text = self.encode(prompt.text, special=False)
        return self.encode_prefix(prompt) + text + self._encode_constant(prompt.suffix, ())

    def encode_after(self, earlier: Sequence[int], prompt: Prompt) -> list[int]:
        return [*earlier, *self.encode_prompt(prompt)[len(self._opening) if earlier else 0 :]]

    def _encode_marked_up(self, text: str, plain_spans: tuple[tuple[int, int], ...]) -> list[int]:
        tokens, position = [], 0
        for start, end in plain_spans:
            tokens += self.encode(text[position:start], special=True)
            tokens += self.encode(text[start:end], special=False)
            position = end
        return tokens + self.encode(text[position:], special=True)
