"""What every back end offers, and the values that go in and come out."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Protocol

from training_coach.errors import TrainingCoachError
from training_coach.models import FinishReason, Usage

Message = dict[str, str]


class EngineError(TrainingCoachError):
    """A call that the engine refuses: wrong state, a veto, a bad adapter, a prompt too long."""


class State(Enum):
    COLD = "COLD"
    WARM = "WARM"
    ACTIVE = "ACTIVE"


@dataclass(frozen=True)
class Prompt:
    """Three pieces, each tokenised on its own.

    Control tokens count only in `prefix` and `suffix`; `text` is always plain text, and so are the
    (start, end) `plain_spans` of `prefix`. Only `prefix` is cached, and it goes to disk only with
    `persist`.
    """

    prefix: str
    text: str = ""
    suffix: str = ""
    persist: bool = True
    plain_spans: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Grammar:
    """`lark` is for llguidance in this process; `gbnf` is for llama-server."""

    lark: str
    gbnf: str


@dataclass(frozen=True)
class Token:
    """`text` is empty while a character is incomplete. `logprob` is the model's own, whatever the
    grammar allowed; but a forced token is not scored, and has 0."""

    id: int
    text: str
    logprob: float


def perplexity(tokens: Sequence[Token]) -> float:
    """1 where the model was sure of every token, and where there is none."""
    mean = sum(token.logprob for token in tokens) / max(len(tokens), 1)
    return math.exp(-mean)


@dataclass(frozen=True)
class Request:
    """`draft` is a guess at the answer. It changes only the time: a right one saves passes.

    The numbered `sequence` keeps the prompt and its answer; with `append`, the prompt goes on from
    what it holds. `cache` names a prefix cache to start from.
    """

    prompt: Prompt
    grammar: Grammar | None = None
    max_tokens: int = 512
    cancel: threading.Event = field(default_factory=threading.Event)
    on_token: Callable[[Token], None] | None = None
    draft: str = ""
    sequence: int | None = None
    append: bool = False
    cache: str | None = None


@dataclass(frozen=True)
class Completion:
    """`error` says why, where `finish_reason` is "error". `forward_ms` is time inside llama.cpp."""

    tokens: tuple[Token, ...] = ()
    finish_reason: FinishReason = "stop"
    usage: Usage = field(default_factory=Usage)
    prefill_ms: float = 0
    decode_ms: float = 0
    forward_ms: float = 0
    forward_passes: int = 0
    error: str | None = None

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)


@dataclass(frozen=True)
class Capabilities:
    quote_grammar: bool
    logprobs: bool
    scoring: bool
    adapters: bool
    disk_prefix_cache: bool
    speculation: bool
    sequence_state: bool
    text_leaves_machine: bool


class Backend(Protocol):
    """Lifecycle calls are harmless to repeat and safe across threads. Decoding is greedy."""

    @property
    def state(self) -> State: ...
    @property
    def capabilities(self) -> Capabilities: ...
    def info(self) -> dict[str, Any]:
        """JSON-ready, and never waits for a generation."""

    def load(self) -> None: ...
    def activate(self) -> None:
        """Loads first if need be."""

    def deactivate(self) -> None: ...
    def unload(self) -> None: ...

    def count_tokens(self, text: str) -> int: ...
    def render(self, messages: Sequence[Message]) -> Prompt:
        """In the model's own chat template; the last message's content becomes `text`."""

    def prefill(self, prompt: Prompt) -> Usage:
        """Warm the prefix. What this writes to the cache is reported again by the next request."""

    def generate(self, request: Request) -> Completion: ...
    def stream(self, request: Request) -> Iterator[Token | Completion]:
        """Tokens as they come, then the completion."""

    def generate_many(
        self, requests: Iterable[Request], parallel: int
    ) -> Iterator[tuple[int, Completion]]:
        """Index and completion, as each ends. A request is pulled only when there is a free slot;
        one that cannot run ends with "error" and leaves the others alone."""

    def score(self, prompt: Prompt, continuation: str) -> tuple[Token, ...]:
        """The unconstrained log-probability of each token of `continuation`."""
