"""Large files, from a stand-in for the Hub."""

import hashlib
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants, file_download

from training_coach.engine import hub_file
from training_coach.errors import LlamaCppRuntimeUnavailableError

CONTENT = random.Random(1).randbytes(50_000)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(CONTENT).hexdigest()}"')
        self.send_header("Content-Length", len(CONTENT))
        self.end_headers()

    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        self.server.starts.append(start)
        self.send_response(206 if start else 200)
        self.end_headers()
        self.wfile.write(self.server.content[start:])


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.starts, server.content = [], CONTENT
        address = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("links", [True, False])
def test_a_download_goes_on_from_where_it_stopped(hub, tmp_path, monkeypatch, capsys, links):
    if not links:
        monkeypatch.setattr(file_download, "are_symlinks_supported", lambda *_: False)
    hub.content = CONTENT[:30_000]
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="Could not download"):
        hub_file("club/model", "a.gguf")
    hub.content = CONTENT
    assert hub_file("club/model", "a.gguf").read_bytes() == CONTENT
    assert "a.gguf:  60%" in capsys.readouterr().err
    assert hub.starts == [0, 30_000]
    assert [path.lstat().st_size for path in tmp_path.rglob("*")].count(len(CONTENT)) == 1


def test_a_download_that_arrives_damaged_is_not_kept(hub):
    hub.content = CONTENT[::-1]
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="arrived damaged"):
        hub_file("club/model", "a.gguf")
    hub.content = CONTENT
    assert hub_file("club/model", "a.gguf").read_bytes() == CONTENT
