"""A GGUF file's vocabulary."""

import ctypes
from pathlib import Path

from training_coach.engine.chat import ChatEncoder
from training_coach.engine.library import llama
from training_coach.engine.local.model import Model


class Tokenizer(ChatEncoder):
    """Gives a trainer the very tokens that generation sees. From a path it loads no weights."""

    def __init__(self, model: Path | Model) -> None:
        self._model = model if isinstance(model, Model) else Model(Path(model), None)
        self._llama, self._vocab = llama(), self._model.vocab
        bos = self._llama.llama_vocab_bos(self._vocab)
        eos = self._llama.llama_vocab_eos(self._vocab)
        opening = [bos] if self._llama.llama_vocab_get_add_bos(self._vocab) else []
        names = [self.piece(token).decode() if token >= 0 else "" for token in (bos, eos)]
        super().__init__(opening, self._model.metadata("tokenizer.chat_template"), *names)

    def piece(self, token: int) -> bytes:
        """The token's bytes, which may be only part of a character."""
        write = self._llama.llama_token_to_piece
        buffer = ctypes.create_string_buffer(-write(self._vocab, token, None, 0, 0, True))
        write(self._vocab, token, buffer, len(buffer), 0, True)
        return buffer.raw

    def is_end(self, token: int) -> bool:
        return bool(self._llama.llama_vocab_is_eog(self._vocab, token))

    def _tokenize(self, text: str, special: bool) -> list[int]:
        data = text.encode()
        count = -(len(data) + 8)
        while count < 0:  # A negative count is the room that llama.cpp needs.
            tokens = (ctypes.c_int32 * -count)()
            count = self._llama.llama_tokenize(
                self._vocab, data, len(data), tokens, len(tokens), False, special
            )
        return list(tokens[:count])
