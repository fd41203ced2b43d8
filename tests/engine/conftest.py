"""The engine is tested on the real SmolLM2-135M, converted once into the user's cache folder."""

import json
import os
import shutil
from dataclasses import replace

import numpy as np
import pytest

from training_coach.engine import (
    EngineOptions,
    Grammar,
    LocalBackend,
    Prompt,
    Request,
    converted_model,
    write_adapter,
)
from training_coach.settings import load_settings

# On x86 the logits of a Q8_0 model move by tenths with the shape of the batch.
NEAR_TIE = 0.5


@pytest.fixture(scope="session")
def repo():
    return "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="session")
def model_path(repo):
    return converted_model(repo, "Q8_0", load_settings().cache)


@pytest.fixture(scope="session")
def server_program():
    if program := shutil.which("llama-server"):
        return program
    if os.environ.get("CI") == "true":
        pytest.fail("CI must have llama-server on its PATH")
    pytest.skip("llama-server is not on the PATH; conda-forge's llama.cpp package has it")


@pytest.fixture(scope="session")
def new_options(tmp_path_factory):
    """Each has a prefix cache of its own. One thread, as tests share their machine."""

    def new(**changes):
        options = EngineOptions(tmp_path_factory.mktemp("cache"), 256, parallel=3, n_threads=1)
        return replace(options, **changes)

    return new


@pytest.fixture
def new_local(model_path, new_options):
    made = []

    def new(path=model_path, hooks=None, **changes):
        made.append(LocalBackend(path, new_options(**changes), hooks))
        made[-1].activate()
        return made[-1]

    yield new
    for backend in made:
        backend.unload()


@pytest.fixture(scope="session")
def _shared_local(model_path, new_options):
    backend = LocalBackend(model_path, new_options())
    yield backend
    backend.unload()


@pytest.fixture
def local(_shared_local):
    """Loaded once, and handed to each test with no prefix and no adapter."""
    _shared_local.activate()
    for adapter in _shared_local.adapters.list():
        _shared_local.adapters.unload(adapter.name)
    _shared_local.clear_cache()
    return _shared_local


@pytest.fixture(scope="session")
def ask():
    def request(text, system="Be brief.", max_tokens=8, persist=True, **more):
        prefix = f"<|im_start|>system\n{system}<|im_end|>\n<|im_start|>user\n"
        prompt = Prompt(prefix, text, "<|im_end|>\n<|im_start|>assistant\n", persist)
        return Request(prompt, max_tokens=max_tokens, **more)

    return request


@pytest.fixture(scope="session")
def quoting():
    """A grammar for `["quote"]`, where the quote is a run of the given chunks."""

    def grammar(chunks):
        escaped = [json.dumps(chunk, ensure_ascii=False)[1:-1] for chunk in chunks]
        substring = json.dumps({"substring_chunks": escaped}, ensure_ascii=False)
        lark = f'start: "[\\"" QUOTE "\\"]"\nQUOTE: PART & /.+/\nPART: %regex {substring}'
        return Grammar(lark, "")

    return grammar


@pytest.fixture(scope="session")
def assert_same_answer():
    """The same tokens, equally likely; they may part only where two tokens nearly tie."""

    def check(first, second):
        assert first.tokens and second.tokens
        for one, other in zip(first.tokens, second.tokens, strict=False):
            assert one.logprob == pytest.approx(other.logprob, abs=NEAR_TIE)
            if one.id != other.id:
                # Two tokens that nearly tie cannot both be far likelier than a half.
                assert max(one.logprob, other.logprob) < -0.45
                return
        assert (first.text, first.finish_reason) == (second.text, second.finish_reason)

    return check


@pytest.fixture(scope="session")
def new_adapter(repo, tmp_path_factory):
    """A random adapter, strong enough to change the answer. q and k are the reordered ones."""

    def new(seed, width=576):
        random = np.random.default_rng(seed)
        outputs = {"q_proj": width, "k_proj": width // 3, "v_proj": width // 3}
        weights = {
            f"model.layers.{layer}.self_attn.{part}": (
                random.normal(0, 0.1, (4, width)),
                random.normal(0, 0.1, (rows, 4)),
            )
            for layer in (3, 11, 20)
            for part, rows in outputs.items()
        }
        path = tmp_path_factory.mktemp("adapter") / f"random-{seed}.gguf"
        write_adapter(path, repo, weights, alpha=16, metadata={"seed": str(seed)})
        return path

    return new
