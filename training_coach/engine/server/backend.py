"""llama.cpp's own server as a back end: one that is running already, or one that we start."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, Self

from training_coach.engine.base import BaseBackend
from training_coach.engine.contract import (
    Capabilities,
    EngineError,
    Prompt,
    Request,
    Token,
)
from training_coach.engine.hooks import Hooks
from training_coach.engine.job import Job
from training_coach.engine.options import EngineOptions
from training_coach.engine.server.client import ServerClient, ServerEncoder, server_address
from training_coach.engine.server.job import ServerJob
from training_coach.engine.server.process import ServerProcess

_CANCEL_CHECK_S = 0.05


class ServerBackend(BaseBackend):
    # From load() until unload().
    _client: ServerClient
    _tokenizer: ServerEncoder
    _connection: ExitStack

    def __init__(self, url: str, options: EngineOptions, hooks: Hooks | None = None) -> None:
        self._address = server_address(url)
        super().__init__(str(self._address), hooks)
        self._options = options
        self._launch: Callable[[], ServerProcess] | None = None
        self._process: ServerProcess | None = None
        self._facts: dict[str, Any] = {"path": None, "library": None, "n_ctx": None, "slots": None}
        self._readers: list[threading.Thread] = []
        self._news = threading.Condition()

    @classmethod
    def started(
        cls, program: str, model_path: Path, options: EngineOptions, hooks: Hooks | None = None
    ) -> Self:
        """load() starts `program`, and unload() stops it."""
        backend = cls("http://127.0.0.1", options, hooks)
        backend._name = Path(model_path).name
        backend._launch = partial(ServerProcess, program, Path(model_path), options)
        return backend

    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(
            quote_grammar=False,
            logprobs=False,
            scoring=False,
            adapters=False,
            disk_prefix_cache=False,
            speculation=False,
            sequence_state=False,
            # Also for a loopback URL, which may be a tunnel.
            text_leaves_machine=self._launch is None,
        )

    def info(self) -> dict[str, Any]:
        process = self._process
        devices = asdict(process.plan) if process else None
        return super().info() | {"backend": "llama-server", "devices": devices} | self._facts

    def activate(self) -> None:
        """Also replaces a server of ours that has died."""
        if (process := self._process) and not process.running:
            self.unload()
        super().activate()

    def score(self, prompt: Prompt, continuation: str) -> tuple[Token, ...]:
        raise EngineError("llama-server cannot score a given text. Use the local back end.")

    def _load(self) -> None:
        with ExitStack() as connection:
            process = self._launch() if self._launch else None
            if process:
                connection.callback(process.stop)
                process.wait_until_ready()
                self._client = process.client
            else:
                key, timeout_s = self._options.server_api_key, self._options.server_timeout_s
                self._client = ServerClient(self._address, key, timeout_s)
            connection.callback(self._client.close)
            self._read_properties()
            self._process, self._connection = process, connection.pop_all()

    def _read_properties(self) -> None:
        with self._client.explained():
            properties = self._client.properties()
            slot_n_ctx = int(properties["default_generation_settings"]["n_ctx"])
            self._facts = {
                "path": properties.get("model_path"),
                "library": properties.get("build_info"),
                "n_ctx": min(slot_n_ctx, self._options.n_ctx),
                "slots": max(1, int(properties["total_slots"])),
            }
            chat = (properties.get(key, "") for key in ("chat_template", "bos_token", "eos_token"))
            self._tokenizer = ServerEncoder(self._client, *chat)

    def _activate(self) -> None:
        """The server made its contexts when it loaded the model."""

    def _deactivate(self) -> None:
        while self._readers:
            self._readers.pop().join()

    def _unload(self) -> None:
        self._process = None
        self._connection.close()

    def _slots(self) -> int:
        return int(self._facts["slots"])

    def _start(self, request: Request, cache_write_tokens: int) -> Job:
        job = ServerJob(request, self._tokenizer, self._facts["n_ctx"], self._news)
        job.usage.cache_write_tokens = cache_write_tokens
        reader = threading.Thread(target=job.run, args=[self._client], daemon=True)
        self._readers = [*filter(threading.Thread.is_alive, self._readers), reader]
        reader.start()
        return job

    def _start_warm_up(self, request: Request) -> Job:
        return self._start(request, cache_write_tokens=0)

    def _work_on(self, jobs: list[Job]) -> None:
        with self._news:
            if not any(job.completion for job in jobs):
                self._news.wait(_CANCEL_CHECK_S)
            # The caller need not wait for the reader, which hangs up at the server's next event.
            for job in jobs:
                if job.cancelled and not job.completion:
                    job.finish("cancelled")
