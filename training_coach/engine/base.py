"""What the back ends share: the lifecycle, and each way of generating as a loop over jobs."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, replace
from typing import Any

from training_coach.engine.chat import ChatEncoder
from training_coach.engine.contract import (
    Capabilities,
    Completion,
    EngineError,
    Message,
    Prompt,
    Request,
    State,
    Token,
)
from training_coach.engine.hooks import Hooks
from training_coach.engine.job import Job
from training_coach.engine.lock import FairLock
from training_coach.errors import LlamaCppRuntimeUnavailableError, TrainingCoachError
from training_coach.models import Usage
from training_coach.settings import MAX_PARALLEL


class BaseBackend(ABC):
    """The lock is held for one step at a time: never across a `yield`, nor around `on_token`."""

    _tokenizer: ChatEncoder  # From load() until unload().

    def __init__(self, name: str, hooks: Hooks | None) -> None:
        self._name = name
        self._hooks = hooks or Hooks()
        self._lock = FairLock()
        self._state = State.COLD
        self._unreported_cache_write = 0

    @property
    def state(self) -> State:
        return self._state

    @property
    @abstractmethod
    def capabilities(self) -> Capabilities: ...

    def info(self) -> dict[str, Any]:
        capabilities = asdict(self.capabilities)
        return {"model": self._name, "state": self._state.value, "capabilities": capabilities}

    def load(self) -> None:
        with self._lock:
            self._rise_to_warm()

    def activate(self) -> None:
        with self._lock:
            self._rise_to_warm()
            if self._state is State.WARM:
                self._activate()
                self._state = State.ACTIVE

    def deactivate(self) -> None:
        with self._lock:
            self._sink_to_warm()

    def unload(self) -> None:
        with self._lock:
            self._sink_to_warm()
            if self._state is State.WARM:
                self._state = State.COLD
                self._unload()
                self._hooks.unloaded(self._name)

    def count_tokens(self, text: str) -> int:
        with self._lock:
            self._require(State.WARM)
            return len(self._tokenizer.encode(text, special=False))

    def render(self, messages: Sequence[Message]) -> Prompt:
        with self._lock:
            self._require(State.WARM)
            return self._tokenizer.render(messages)

    def prefill(self, prompt: Prompt) -> Usage:
        with self._lock:
            self._require(State.ACTIVE)
            if not prompt.prefix:
                return Usage()
            job = self._start_warm_up(Request(replace(prompt, text="", suffix=""), max_tokens=0))
        usage = self._complete(job).usage
        with self._lock:
            self._unreported_cache_write += usage.cache_write_tokens
        return usage.model_copy(update={"completion_tokens": 0})  # llama-server always writes one.

    def generate(self, request: Request) -> Completion:
        return next(event for event in self.stream(request) if isinstance(event, Completion))

    def stream(self, request: Request) -> Iterator[Token | Completion]:
        with closing(self._follow(iter([self._begin(request)]), parallel=1)) as events:
            yield from (event for _, event in events)

    def generate_many(
        self, requests: Iterable[Request], parallel: int
    ) -> Iterator[tuple[int, Completion]]:
        if not 1 <= parallel <= MAX_PARALLEL:
            raise EngineError(f"Run 1 to {MAX_PARALLEL} sequences at once, not {parallel}.")
        self._require(State.ACTIVE)
        jobs = map(self._begin_or_fail, requests)
        with closing(self._follow(jobs, min(parallel, self._slots()))) as events:
            yield from ((index, event) for index, event in events if isinstance(event, Completion))

    def _begin(self, request: Request) -> Job:
        if request.max_tokens < 1:
            raise EngineError(f"max_tokens must be at least 1, not {request.max_tokens}.")
        if request.append and request.sequence is None:
            raise EngineError("Give the number of the sequence to append to.")
        with self._lock:
            self._require(State.ACTIVE)
            if request.sequence is not None and not self.capabilities.sequence_state:
                raise EngineError("This back end or model cannot keep a sequence between calls.")
            job = self._start(request, self._unreported_cache_write)
            self._unreported_cache_write = 0
        return job

    def _begin_or_fail(self, request: Request) -> Job:
        try:
            return self._begin(request)
        except TrainingCoachError as error:
            job = Job(request)
            job.finish("error", str(error))
            return job

    def _follow(
        self, jobs: Iterator[Job], parallel: int
    ) -> Generator[tuple[int, Token | Completion], None, None]:
        numbered = enumerate(jobs)
        live: dict[int, Job] = {}
        told: dict[int, int] = {}
        try:
            while True:
                while len(live) < parallel and (entry := next(numbered, None)):
                    live[entry[0]], told[entry[0]] = entry[1], 0
                if not live:
                    return
                self._work_on(list(live.values()))
                for index, job in list(live.items()):
                    completion = job.completion  # Before the tokens: another thread may add both.
                    for token in job.output[told[index] :]:
                        told[index] += 1
                        if job.request.on_token:
                            job.request.on_token(token)
                        yield index, token
                    if completion:
                        del live[index], told[index]
                        yield index, completion
        finally:
            for job in live.values():
                job.abandoned = True

    def _complete(self, job: Job) -> Completion:
        """For jobs whose result has no place for an error."""
        events = (event for _, event in self._follow(iter([job]), parallel=1))
        completion = next(event for event in events if isinstance(event, Completion))
        if completion.error:
            raise LlamaCppRuntimeUnavailableError(completion.error)
        return completion

    def _require(self, state: State) -> None:
        if self._state not in (state, State.ACTIVE):
            call = "activate" if state is State.ACTIVE else "load"
            raise EngineError(f"The engine is {self._state.value}. Call {call}() first.")

    def _rise_to_warm(self) -> None:
        if self._state is State.COLD:
            with self._hooks.loading(self._name):
                self._load()
                self._state = State.WARM

    def _sink_to_warm(self) -> None:
        if self._state is State.ACTIVE:
            self._deactivate()
            self._state = State.WARM

    # All but _work_on and _slots are called with the lock held.
    @abstractmethod
    def _load(self) -> None: ...
    @abstractmethod
    def _activate(self) -> None: ...
    @abstractmethod
    def _deactivate(self) -> None:
        """Lets the jobs that have begun run to their end."""

    @abstractmethod
    def _unload(self) -> None: ...
    @abstractmethod
    def _slots(self) -> int: ...
    @abstractmethod
    def _start(self, request: Request, cache_write_tokens: int) -> Job: ...
    @abstractmethod
    def _start_warm_up(self, request: Request) -> Job: ...
    @abstractmethod
    def _work_on(self, jobs: list[Job]) -> None:
        """Returns soon, when there may be news of one of them."""
