import os
import threading

import pytest
from hypothesis import settings

from training_coach import pipeline
from training_coach.engine import Capabilities, Completion, Prompt, State, Token
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.logs import logger
from training_coach.models import Usage
from training_coach.pipeline import backends

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_KEPT = ("TRAINING_COACH_CACHE", "LLAMA_CPP_N_THREADS")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own data or settings."""
    for name in list(os.environ):
        if name.startswith(("TRAINING_COACH_", "LLAMA_CPP_", "SPACE_ID")) and name not in _KEPT:
            monkeypatch.delenv(name)
    monkeypatch.setenv("TRAINING_COACH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def forget_log_handlers():
    """The CLI's handler holds the captured stream of the test that made it."""
    yield
    logger.handlers.clear()
    logger.propagate = True


class ScriptedModel:
    """A back end that answers from `answers`, by the message's text, a character at a time."""

    capabilities = Capabilities(*[False] * 8)

    def __init__(self):
        self.answers = {}
        self.error = None
        self.seen = []
        self.state = State.COLD
        self._free = threading.Event()
        self._free.set()

    def hold(self):
        self._free.clear()

    def release(self):
        self._free.set()

    def activate(self):
        if self.error:
            raise LlamaCppRuntimeUnavailableError(self.error)
        self.state = State.ACTIVE

    def unload(self):
        self.state = State.COLD

    def info(self):
        return {"model": "scripted", "state": self.state.value}

    def render(self, messages):
        return Prompt("".join(turn["content"] for turn in messages[:-1]), messages[-1]["content"])

    def prefill(self, prompt):
        return Usage()

    def generate_many(self, requests, parallel):
        for index, request in enumerate(requests):
            yield index, self._generate(request)

    def _generate(self, request):
        text = request.prompt.text.strip()
        self.seen.append(text)
        while not self._free.wait(0.01):
            if request.cancel.is_set():
                return Completion(finish_reason="cancelled")
        answer = self.answers.get(text, "[]")
        tokens = tuple(Token(0, letter, 0.0) for letter in answer[: request.max_tokens])
        for token in tokens:
            request.on_token(token)
        usage = Usage(prompt_tokens=len(text), completion_tokens=len(tokens))
        return Completion(tokens, "stop" if len(tokens) == len(answer) else "length", usage)


@pytest.fixture
def scripted_model(monkeypatch):
    model = ScriptedModel()
    monkeypatch.setattr(backends, "open_backend", lambda weights, hooks: model)
    monkeypatch.setattr(pipeline._worker, "backends", backends.Backends())
    yield model
    model.release()
