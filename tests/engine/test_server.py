"""What is special to llama-server: addresses, keys, failures, and a process of our own."""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import psutil
import pytest

from training_coach.engine import EngineError, Prompt, Request, ServerBackend, State
from training_coach.errors import LlamaCppRuntimeUnavailableError, SettingError

FRANCE = Request(Prompt("", "The capital of France is"), max_tokens=1)


def server_of(pid):
    (server,) = (p for p in psutil.Process(pid).children(recursive=True) if is_server(p))
    return server


def is_server(process):
    return process.name().removesuffix(".exe") == "llama-server"


@pytest.fixture(scope="module")
def started(server_program, model_path, new_options):
    backend = ServerBackend.started(server_program, model_path, new_options())
    backend.activate()
    yield backend
    backend.unload()


@pytest.fixture
def door(started):
    """The running server's address and key, as its owner would hand them on."""
    server = server_of(None)
    command = server.cmdline()
    key = server.environ()["LLAMA_API_KEY"]
    assert key not in " ".join(command) and command[command.index("--host") + 1] == "127.0.0.1"
    return f"http://127.0.0.1:{command[command.index('--port') + 1]}", key


@pytest.fixture
def own_socket():
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        yield own, f"http://127.0.0.1:{own.getsockname()[1]}"


def test_a_url_with_its_key_works_and_ignores_proxies(door, new_options, own_socket, monkeypatch):
    for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, own_socket[1])
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    url, key = door
    backend = ServerBackend(url + "/v1/", new_options(server_api_key=key))
    backend.activate()
    assert backend.generate(FRANCE).text == " Paris"
    assert backend.capabilities.text_leaves_machine
    assert backend.info()["slots"] == 3 and key not in str(backend.info())
    backend.unload()


@pytest.mark.parametrize("key", [None, "wrong"])
def test_a_wrong_key_names_the_setting(door, new_options, key):
    backend = ServerBackend(door[0], new_options(server_api_key=key))
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="LLAMA_CPP_SERVER_API_KEY"):
        backend.load()
    assert backend.state is State.COLD


def test_a_server_that_is_down_or_silent_names_the_setting(own_socket, new_options):
    own, url = own_socket
    backend = ServerBackend(url, new_options(server_timeout_s=0.3))
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="LLAMA_CPP_SERVER_URL"):
        backend.load()
    own.listen()
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="LLAMA_CPP_SERVER_TIMEOUT"):
        backend.load()


def test_a_server_that_is_loading_its_model_is_waited_for(new_options):
    refusals = []

    class Loading(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            ready = {"default_generation_settings": {"n_ctx": 99}, "total_slots": 5, "tokens": []}
            refusal = refusals and {"error": {"code": 503, "message": refusals.pop()}}
            self.send_response(503 if refusal else 200)
            self.end_headers()
            self.wfile.write(json.dumps(refusal or ready).encode())

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Loading) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        refusals[:] = ["Loading model"] * 999
        with pytest.raises(LlamaCppRuntimeUnavailableError, match=r"loading.*SERVER_TIMEOUT"):
            ServerBackend(url, new_options(server_timeout_s=1)).load()
        backend = ServerBackend(url, new_options())
        refusals[:] = ["Closed for repairs"]
        with pytest.raises(LlamaCppRuntimeUnavailableError, match="503: Closed for repairs"):
            backend.load()
        refusals[:] = ["Loading model"] * 2
        backend.load()
        server.shutdown()
    assert backend.info()["slots"] == 5
    backend.unload()


@pytest.fixture
def router(server_program, model_path, own_socket, tmp_path):
    own, url = own_socket
    own.close()
    presets = tmp_path / "models.ini"
    presets.write_text("".join(f"[{name}]\nmodel = {model_path}\n" for name in ("one", "two")))
    command = [server_program, "--models-preset", presets, "--port", url.rpartition(":")[2]]
    with subprocess.Popen([*command, "-t", "1", "-c", "256"], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(httpx.TransportError):
                httpx.get(f"{url}/health", trust_env=False)
                break
            time.sleep(0.1)
        yield url
        process.terminate()


def test_a_router_runs_the_model_that_is_named_or_loaded(router, new_options):
    with pytest.raises(LlamaCppRuntimeUnavailableError, match=r"router mode.*\?model=.*one, two"):
        ServerBackend(router, new_options()).load()
    for url in (f"{router}/v1?model=two", router):
        backend = ServerBackend(url, new_options())
        backend.activate()
        assert backend.generate(FRANCE).text == " Paris"
        backend.unload()


@pytest.mark.parametrize("url", ["", "localhost:1", "ftp://localhost", "http://a:pw@localhost"])
def test_a_bad_url_names_the_setting(url, new_options):
    with pytest.raises(SettingError, match="LLAMA_CPP_SERVER_URL"):
        ServerBackend(url, new_options())


def test_a_server_runs_without_a_named_cache_and_keeps_no_sequence(started):
    assert started.generate(replace(FRANCE, cache="any")).text == " Paris"
    with pytest.raises(EngineError, match="cannot keep a sequence"):
        started.generate(replace(FRANCE, sequence=0))


def test_a_server_that_dies_gives_an_error_and_is_replaced(started):
    events = started.stream(Request(Prompt("", "1 2 3"), max_tokens=200))
    next(events)
    server = server_of(None)
    supervisor = server.parent()
    server.kill()
    *_, completion = events
    assert completion.finish_reason == "error" and "broke off" in completion.error
    supervisor.wait(30)
    started.activate()
    assert started.generate(FRANCE).text == " Paris"


def test_a_missing_program_or_a_broken_model_is_explained(server_program, tmp_path, new_options):
    model = tmp_path / "broken.gguf"
    model.write_text("not a model")
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="LLAMA_CPP_SERVER_PROGRAM"):
        ServerBackend.started(str(tmp_path / "none"), model, new_options()).load()
    with pytest.raises(LlamaCppRuntimeUnavailableError, match=r"stopped.*broken\.gguf"):
        ServerBackend.started(server_program, model, new_options()).load()


def test_the_server_dies_with_us(server_program, model_path, tmp_path):
    program = """
import sys
from training_coach.engine import EngineOptions, ServerBackend
options = EngineOptions(sys.argv[3], n_ctx=256, parallel=1, n_threads=1)
backend = ServerBackend.started(sys.argv[1], sys.argv[2], options)
backend.load()
print("ready", flush=True)
sys.stdin.read()
"""
    command = [sys.executable, "-c", program, server_program, model_path, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        assert owner.stdout.readline() == b"ready\n"
        server = server_of(owner.pid)
        owner.kill()
    server.wait(30)
    assert not server.is_running()
