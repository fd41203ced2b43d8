"""Which tokens a Lark grammar allows next, by llguidance."""

import re
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from training_coach.engine.contract import EngineError
from training_coach.engine.encoding import well_formed
from training_coach.engine.library import llama, require
from training_coach.engine.local.model import Model

TokenIds = NDArray[np.intp]


class GrammarCompiler:
    """Indexes the vocabulary, which is slow, so there is one for each loaded model."""

    def __init__(self, model: Model) -> None:
        self._llguidance = require("llguidance", "llguidance")
        build = require("llguidance.llamacpp", "llguidance").lltokenizer_from_vocab
        is_end = llama().llama_vocab_is_eog
        ends = [token for token in range(model.n_vocab) if is_end(model.vocab, token)]
        # It makes a call that llama-cpp-python has renamed, once for each token.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._tokenizer = build(model.vocab, eos_token=ends or None)
        # Verbose errors quote the grammar and the output, and with them the user's text.
        self._limits = self._llguidance.LLParserLimits(verbose_errors=False)

    def compile(self, lark: str) -> "Constraint":
        new = self._llguidance.LLMatcher
        grammar = new.grammar_from_lark(well_formed(lark))
        matcher = new(self._tokenizer, grammar, log_level=0, limits=self._limits)
        if matcher.is_error():
            # From the first quote on, the message may hold the user's text.
            reason = re.split('["\n]', matcher.get_error())[0].strip(" :(")
            raise EngineError(f"The grammar cannot be used: {reason}")
        return Constraint(matcher, self._tokenizer)


class Constraint:
    """One generation's place in its grammar."""

    def __init__(self, matcher: Any, tokenizer: Any) -> None:
        self._matcher = matcher
        self._tokenizer = tokenizer

    @property
    def complete(self) -> bool:
        return bool(self._matcher.is_stopped())

    def forced(self) -> list[int]:
        """Leaves out a last token that could join with what the model writes next."""
        return list(self._matcher.compute_ff_tokens())

    def held_back(self) -> list[int]:
        """The forced text that `forced` left out, as tokens."""
        return list(self._tokenizer.tokenize_bytes(self._matcher.compute_ff_bytes()))

    def allowed(self) -> TokenIds:
        mask = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        self._check()
        return np.flatnonzero(np.unpackbits(mask, bitorder="little").view(np.bool_))

    def allowed_part(self, tokens: list[int]) -> list[int]:
        return tokens[: self._matcher.validate_tokens(tokens)]

    def consume(self, token: int) -> None:
        self._matcher.consume_token(token)
        self._check()

    def _check(self) -> None:
        if self._matcher.is_error():
            raise EngineError(
                f"The grammar could not be followed ({self._matcher.stop_reason()}): it is too "
                "complex, or needs a character that the model cannot write. Try a shorter text."
            )
