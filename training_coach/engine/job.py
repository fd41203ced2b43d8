"""A request on its way through a back end."""

import time

from training_coach.engine.contract import Completion, EngineError, Request, Token
from training_coach.models import FinishReason, Usage


class Job:
    """The back end appends to `output` and, last of all, sets `completion`. The caller reads."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.output: list[Token] = []
        self.completion: Completion | None = None
        self.usage = Usage()
        self.abandoned = False
        self.forward_ms = 0.0
        self.forward_passes = 0
        self._started = time.perf_counter()
        self._prefilled: float | None = None

    @property
    def cancelled(self) -> bool:
        return self.abandoned or self.request.cancel.is_set()

    def end_prefill(self) -> None:
        self._prefilled = self._prefilled or time.perf_counter()

    def finish(self, reason: FinishReason, error: str | None = None) -> None:
        now = time.perf_counter()
        prefilled = self._prefilled or now
        self.usage.completion_tokens = len(self.output)
        self.completion = Completion(
            tokens=tuple(self.output),
            finish_reason=reason,
            usage=self.usage.model_copy(),
            prefill_ms=(prefilled - self._started) * 1000,
            decode_ms=(now - prefilled) * 1000,
            forward_ms=self.forward_ms,
            forward_passes=self.forward_passes,
            error=error,
        )


def room_after(prompt_tokens: int, n_ctx: int) -> int:
    """How many tokens can follow the prompt: at least one."""
    if not prompt_tokens:
        raise EngineError("The prompt is empty.")
    if prompt_tokens >= n_ctx:
        raise EngineError(
            f"The prompt takes {prompt_tokens} tokens, and the context holds {n_ctx} with the "
            "answer. Shorten the prompt, or raise LLAMA_CPP_N_CTX."
        )
    return n_ctx - prompt_tokens
