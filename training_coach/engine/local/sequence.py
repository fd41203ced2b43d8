"""Jobs as the scheduler sees them: tokens to feed, and what to do with the logits."""

import codecs
from abc import ABC, abstractmethod
from collections.abc import Callable

from training_coach.engine.contract import EngineError, Request, Token
from training_coach.engine.job import Job, room_after
from training_coach.engine.local.context import Logits
from training_coach.engine.local.grammar import Constraint, GrammarCompiler, TokenIds
from training_coach.engine.local.prefix_store import SequenceState, common_length
from training_coach.engine.local.resumption import Resumption
from training_coach.engine.local.sampling import choose, log_probability
from training_coach.engine.local.speculation import Drafter
from training_coach.engine.local.tokenizer import Tokenizer
from training_coach.models import FinishReason


class Sequence(Job, ABC):
    """The first `fed` of `tokens` are in the KV cache, as sequence number `slot`."""

    def __init__(
        self,
        request: Request,
        tokenizer: Tokenizer,
        n_ctx: int,
        resumption: Resumption | None = None,
    ) -> None:
        super().__init__(request)
        self.resumption = resumption
        self.tokens = (
            [*resumption.tokens] if resumption else tokenizer.encode_prompt(request.prompt)
        )
        self.prefix = () if resumption else tuple(tokenizer.encode_prefix(request.prompt))
        self.usage.prompt_tokens = len(self.tokens)
        self.fed = 0
        self.slot = 0
        self.keep: Callable[[SequenceState], None] | None = None
        self._room = room_after(len(self.tokens), n_ctx)
        self._tokenizer = tokenizer
        # A character can be split over tokens.
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")

    @property
    @abstractmethod
    def first_row(self) -> int:
        """The first position whose logits are still needed."""

    @abstractmethod
    def read(self, rows: list[Logits], draft: list[int]) -> None:
        """Called after a pass has advanced `fed`, with the logits from `first_row` on."""

    def draft(self) -> list[int]:
        return []

    def finish(self, reason: FinishReason, error: str | None = None) -> None:
        # One that is cancelled or fails leaves the caller's state as it was.
        if self.resumption and self.resumption.keep and reason in ("stop", "length"):
            self.keep = self.resumption.keep
            self.usage.cache_write_tokens += len(self.tokens) - self.usage.cache_read_tokens
        super().finish(reason, error)

    def _emit(self, token: int, logprob: float) -> None:
        self.output.append(
            Token(token, self._decoder.decode(self._tokenizer.piece(token)), logprob)
        )

    def _leave_a_token_to_feed(self) -> None:
        """The KV cache holds no logits, so a prefix that is the whole prompt cannot be reused."""
        if len(self.prefix) == len(self.tokens):
            self.prefix = ()


class Prefill(Sequence):
    @property
    def first_row(self) -> int:
        return len(self.tokens)

    def read(self, rows: list[Logits], draft: list[int]) -> None:
        if self.fed == len(self.tokens):
            self.finish("stop")


class Scoring(Sequence):
    def __init__(self, request: Request, tokenizer: Tokenizer, n_ctx: int, text: str) -> None:
        super().__init__(request, tokenizer, n_ctx)
        self._leave_a_token_to_feed()
        self._targets = tokenizer.encode(text, special=False)
        self.tokens += self._targets[:-1]
        room_after(len(self.tokens), n_ctx)
        if not self._targets:
            self.finish("stop")

    @property
    def first_row(self) -> int:
        return self.usage.prompt_tokens - 1 + len(self.output)

    def read(self, rows: list[Logits], draft: list[int]) -> None:
        for row in rows:
            target = self._targets[len(self.output)]
            self._emit(target, log_probability(row, target))
        if len(self.output) == len(self._targets):
            self.finish("stop")


class Generation(Sequence):
    def __init__(
        self,
        request: Request,
        tokenizer: Tokenizer,
        n_ctx: int,
        grammars: GrammarCompiler,
        speculate: bool,
        resumption: Resumption | None,
    ) -> None:
        super().__init__(request, tokenizer, n_ctx, resumption)
        self._leave_a_token_to_feed()
        self._limit = min(request.max_tokens, self._room)
        self._allowed: TokenIds | None = None
        self._constraint: Constraint | None = None
        if request.grammar:
            self._constraint = grammars.compile(request.grammar.lark)
        self._drafter: Drafter | None = None
        if request.draft:
            self._drafter = Drafter(tokenizer.encode(request.draft, False), is_answer=True)
        elif speculate:
            self._drafter = Drafter(tokenizer.encode(request.prompt.text, False))

    def begin(self) -> None:
        """What the grammar forces at the start goes into the same pass as the prompt."""
        try:
            self._run_to_next_choice()
        except EngineError as error:
            self.finish("error", str(error))

    @property
    def first_row(self) -> int:
        return len(self.tokens) - 1

    def draft(self) -> list[int]:
        if not self._drafter:
            return []
        written = self.tokens[self.usage.prompt_tokens :]
        return self._drafter.draft(written, self._constraint)[: self._limit - len(written) - 1]

    def read(self, rows: list[Logits], draft: list[int]) -> None:
        """Each token is chosen as without a draft; a right draft only has the next row ready."""
        if not rows:
            return
        self.end_prefill()
        start = len(self.tokens)
        new: list[int] = []
        while not self.completion and new == draft[: len(new)]:
            self._take(*choose(rows[len(new)], self._allowed))
            self._run_to_next_choice()
            new = self.tokens[start:]
        self.fed += common_length(new, draft)

    def _run_to_next_choice(self) -> None:
        """Takes what the grammar leaves no choice about. Those tokens join the next pass."""
        while not self.completion and (forced := self._forced()):
            for token in forced:
                if not self.completion:
                    self._take(token, 0.0)
        if not self.completion and len(self.output) >= self._limit:
            self.finish("length")

    def _forced(self) -> list[int]:
        if not self._constraint:
            return []
        if forced := self._constraint.forced():
            return forced
        self._allowed = self._constraint.allowed()
        return [int(self._allowed[0])] if len(self._allowed) == 1 else []

    def _take(self, token: int, logprob: float) -> None:
        if self._tokenizer.is_end(token):
            self.finish("stop")
        elif len(self.output) >= self._limit:
            self.finish("length")
        else:
            self.tokens.append(token)
            self._emit(token, logprob)
            if self._constraint:
                self._constraint.consume(token)
                if self._constraint.complete:
                    self.finish("stop")
