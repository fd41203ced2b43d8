import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from training_coach.engine import (
    EngineError,
    Prompt,
    base_snapshot,
    converted_model,
    hub_file,
    write_adapter,
)
from training_coach.engine.weights.adapter_file import read_adapter_weights
from training_coach.engine.weights.conversion import _converted, _list_tensors
from training_coach.errors import LlamaCppRuntimeUnavailableError


@pytest.fixture
def no_network(model_path, monkeypatch):
    def refuse(*_):
        pytest.fail("the network was used")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


def test_a_killed_conversion_is_redone_and_merging_equals_attaching(
    repo, tmp_path, new_adapter, local, new_local, no_network
):
    adapter = new_adapter(1)
    program = (
        "import sys, pathlib; from training_coach.engine import converted_model;"
        "converted_model(sys.argv[1], 'Q8_0', *map(pathlib.Path, sys.argv[2:]))"
    )
    command = [sys.executable, "-c", program, repo, tmp_path, adapter]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        assert b"Converting" in process.stderr.read1()
        process.kill()
    assert list(tmp_path.glob("models/*.gguf")) == []

    path = converted_model(repo, "Q8_0", tmp_path, merge=adapter)
    assert {file.name for file in path.parent.iterdir()} <= {
        path.name,
        f"{path.stem}.seal",
        ".lock",
    }
    written = path.stat().st_mtime_ns
    assert converted_model(repo, "Q8_0", tmp_path, new_adapter(1)).stat().st_mtime_ns == written

    def logprobs(backend):
        tokens = backend.score(Prompt("", "The tide"), " turned at six, and the wind dropped.")
        return np.array([token.logprob for token in tokens])

    merged, plain = new_local(path), logprobs(local)
    local.adapters.load("attached", adapter)
    local.adapters.activate("attached")
    attached = logprobs(local)
    assert abs(logprobs(merged) - attached).mean() < abs(plain - attached).mean() / 3
    with pytest.raises(EngineError, match="plain base"):
        merged.adapters.load("twice", adapter)
    path.unlink()


def test_an_adapters_rows_are_reordered_like_the_weights_they_add_to(repo, tmp_path):
    # With B as the weight's own first column, the change must be that column as converted.
    snapshot, module = base_snapshot(repo), "model.layers.0.self_attn.k_proj"
    tensor = next(t for t in _list_tensors(snapshot / "model.safetensors") if t.module == module)
    converted = _converted(tensor, json.loads((snapshot / "config.json").read_bytes()), {})
    before, after = (
        (values[:, :1].astype(np.uint32) << 16).view(np.float32)
        for values in (tensor.read(), converted)
    )
    write_adapter(tmp_path / "a.gguf", repo, {module: (np.ones((1, 576)), before)}, 2, {})
    _, b = read_adapter_weights(tmp_path / "a.gguf")["blk.0.attn_k.weight"]
    assert np.allclose(b, 2 * after, atol=1e-4) and not np.allclose(before, after)


def test_what_is_downloaded_is_found_offline(repo, no_network):
    assert hub_file(repo, "config.json").parent == base_snapshot(repo)


def test_a_refused_download_says_what_to_do(tmp_path):
    class Refusing(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(403)

        do_HEAD = do_GET

    program = """
from training_coach import engine, errors
for fetch in (lambda repo: engine.hub_file(repo, "a.gguf"), engine.base_snapshot):
    try:
        fetch("no/model")
    except errors.LlamaCppRuntimeUnavailableError as error:
        print(error)
"""
    with HTTPServer(("127.0.0.1", 0), Refusing) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        environment = os.environ | {"HF_ENDPOINT": address, "HF_HUB_CACHE": str(tmp_path)}
        environment |= {"HF_HOME": str(tmp_path), "HF_TOKEN": "", "NO_PROXY": "127.0.0.1"}
        output = subprocess.check_output(
            [sys.executable, "-c", program], env=environment, text=True
        )
        hub.shutdown()
    assert output.count("Could not download") == output.count("LLAMA_CPP_MODEL") == 2


def test_what_cannot_be_converted_is_refused_and_leaves_nothing(repo, tmp_path, new_adapter):
    with pytest.raises(EngineError, match="Q8_0"):
        converted_model(repo, "Q9", tmp_path)
    with pytest.raises(EngineError, match="another base"):
        converted_model(repo, "Q8_0", tmp_path, merge=new_adapter(1, width=288))
    assert {file.name for file in (tmp_path / "models").iterdir()} <= {".lock"}
    (tmp_path / "file").touch()
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="TRAINING_COACH_CACHE"):
        converted_model(repo, "Q8_0", tmp_path / "file")
