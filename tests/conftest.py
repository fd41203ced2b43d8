import os
import threading
from dataclasses import replace

import pytest
from hypothesis import settings

from training_coach import pipeline
from training_coach.engine import Capabilities, Completion, Prompt, State, Token
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.logs import logger
from training_coach.models import Usage
from training_coach.parser.readers.writer import written_facts
from training_coach.pipeline import backends
from training_coach.pipeline.tagger import Tagging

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
    """A back end that answers from `answers`, by the message's text, a character at a time.

    `error` breaks its tagger too; `writer_error` and `tagger.error` break only one of them.
    """

    capabilities = Capabilities(*[False] * 8)

    def __init__(self):
        self.answers = {}
        self.error = None
        self.writer_error = None
        self.seen = []
        self.state = State.COLD
        self.tagger = ScriptedTagger(self)
        self._free = threading.Event()
        self._free.set()

    def hold(self):
        self._free.clear()

    def release(self):
        self._free.set()

    def activate(self):
        if self.error or self.writer_error:
            raise LlamaCppRuntimeUnavailableError(self.error or self.writer_error)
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
        answer = self.answers.get(text, self.answers.get(text.rpartition("Reply: ")[2], "[]"))
        tokens = tuple(Token(0, letter, 0.0) for letter in answer[: request.max_tokens])
        for token in tokens:
            request.on_token(token)
        usage = Usage(prompt_tokens=len(text), completion_tokens=len(tokens))
        return Completion(tokens, "stop" if len(tokens) == len(answer) else "length", usage)


class ScriptedTagger:
    """Marks what the scripted model would write, unless `answers` has another answer."""

    name = "scripted"

    def __init__(self, model):
        self.answers = {}
        self.error = None
        self.seen = []
        self._model = model

    def open(self, name, settings):
        if self.error or self._model.error:
            raise LlamaCppRuntimeUnavailableError(self.error or self._model.error)
        return self

    def tag(self, passages):
        self.open(None, None)
        self.seen += [passage.text for passage in passages if passage.text != "?"]
        return [Tagging(self._marks(passage), {}, len(passage.text)) for passage in passages]

    def close(self):
        pass

    def _marks(self, passage):
        answers = self._model.answers | self.answers
        answer = answers.get(passage.text, answers.get(passage.body, "[]"))
        facts, _ = written_facts([(answer, 0.0)], passage.text, len(passage.lead))
        details = [replace(d, belongs_to_next=d.end <= f.start) for f in facts for d in f.details]
        return [replace(fact, details=[]) for fact in facts] + details


@pytest.fixture
def scripted_model(monkeypatch):
    model = ScriptedModel()
    monkeypatch.setattr(backends, "open_backend", lambda weights, hooks: model)
    monkeypatch.setattr(backends, "open_tagger", model.tagger.open)
    monkeypatch.setattr(pipeline._worker, "backends", backends.Backends())
    yield model
    model.release()
