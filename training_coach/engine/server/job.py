"""One completion on llama-server, read by a thread of its own."""

import threading
from contextlib import closing
from functools import lru_cache
from typing import Any

from training_coach.engine.contract import EngineError, Request, Token
from training_coach.engine.job import Job, room_after
from training_coach.engine.library import last_error, llama
from training_coach.engine.server.client import ServerClient, ServerEncoder
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.models import FinishReason


class ServerJob(Job):
    """`news` is notified of every change, and guards it."""

    def __init__(
        self, request: Request, encoder: ServerEncoder, n_ctx: int, news: threading.Condition
    ) -> None:
        super().__init__(request)
        self._news = news
        self._prefix_length = len(encoder.encode_prefix(request.prompt))
        tokens = encoder.encode_prompt(request.prompt)
        self.usage.prompt_tokens = len(tokens)
        self._body = {
            "prompt": tokens,
            "grammar": _checked(request.grammar.gbnf) if request.grammar else "",
            "n_predict": min(request.max_tokens, room_after(len(tokens), n_ctx)),
            # Greedy, whatever samplers the server was started with.
            "samplers": ["top_k"],
            "top_k": 1,
            "mirostat": 0,
            "cache_prompt": True,
            "stream": True,
            "return_tokens": True,
            "return_progress": True,  # Events during prefill, at which a cancel can hang up.
        }

    def run(self, client: ServerClient) -> None:
        try:
            with client.explained(), closing(client.events("/completion", self._body)) as events:
                while not self.cancelled and not self.completion:
                    event = next(events, None)
                    if event is None:
                        raise client.failure("broke off before the answer's end. Try again.")
                    self._read(event)
        except LlamaCppRuntimeUnavailableError as error:
            self._end("error", str(error))
        finally:
            self._end("cancelled")

    def _end(self, reason: FinishReason, error: str | None = None) -> None:
        """The first to end it, the reader or a cancelling caller, has the last word."""
        with self._news:
            if not self.completion:
                self.finish(reason, error)
            self._news.notify_all()

    def _read(self, event: dict[str, Any]) -> None:
        with self._news:
            if self.completion or "prompt_progress" in event:
                return
            self.end_prefill()
            if event["content"]:
                self.output.append(Token((event.get("tokens") or [-1])[-1], event["content"], 0.0))
            if event["stop"]:
                self._count(event["timings"])
                cut = event["stop_type"] == "limit" or event["truncated"]
                self._end("length" if cut else "stop")
            self._news.notify_all()

    def _count(self, timings: dict[str, Any]) -> None:
        cached = int(timings["cache_n"])
        self.usage.cache_read_tokens = cached
        self.usage.cache_write_tokens += max(0, self._prefix_length - cached)
        self.forward_ms = timings["prompt_ms"] + timings["predicted_ms"]


@lru_cache(maxsize=8)
def _checked(gbnf: str) -> str:
    """The server ignores a grammar that it cannot parse, and writes freely."""
    sampler = llama().llama_sampler_init_grammar(None, gbnf.encode(errors="replace"), b"root")
    if sampler:
        llama().llama_sampler_free(sampler)
    if not sampler or not gbnf:
        raise EngineError(f"The grammar cannot be used: it is not valid GBNF ({last_error()}).")
    return gbnf
