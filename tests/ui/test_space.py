"""The deploy command. The Hub is a mock: nothing is uploaded."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import create_autospec

import pytest
from gradio_client import Client
from huggingface_hub import HfApi, RepoUrl, SpaceCard
from huggingface_hub.errors import HTTPError

from training_coach.engine.weights.hub import _BASE_FILES
from training_coach.pipeline.model_source import BASES, DEFAULT_MODEL, TAGGER_BASE

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def deploy(monkeypatch):
    spec = importlib.util.spec_from_file_location("deploy", PROJECT / ".huggingface" / "deploy.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.setattr(module, "HfApi", create_autospec(HfApi))
    return module


def files_in(package):
    """The adapters, rules and templates as well as the code."""
    files = (path.relative_to(package) for path in package.rglob("*") if path.is_file())
    return {file for file in files if "__pycache__" not in file.parts and file.name[0] != "."}


def test_the_build_fetches_every_file_of_both_models():
    card = SpaceCard.load(PROJECT / ".huggingface" / "README.md").data
    preloaded = dict(line.split() for line in card.preload_from_hub)
    needed = (TAGGER_BASE, BASES[DEFAULT_MODEL][0])
    assert preloaded == dict.fromkeys(needed, ",".join(_BASE_FILES))


def test_the_staged_folder_holds_the_card_the_pins_and_the_package(deploy, tmp_path):
    space = tmp_path / "space"
    deploy.main(["--stage-only", str(space)])
    names = {path.name for path in space.iterdir()}
    assert names == {"README.md", "app.py", "requirements.txt", "training_coach"}
    assert not list(space.rglob("__pycache__"))
    assert files_in(space / "training_coach") == files_in(PROJECT / "training_coach")
    requirements = (space / "requirements.txt").read_text()
    assert (PROJECT / "requirements.txt").read_text() in requirements
    assert "/llama-cpp-python/whl/cpu" in requirements
    card = SpaceCard.load(space / "README.md").data
    assert (card.sdk, card.app_file, card.python_version) == ("gradio", "app.py", "3.11")
    assert f"\ngradio=={card.sdk_version}" in requirements
    deploy.HfApi.assert_not_called()
    with pytest.raises(SystemExit, match="not empty"):
        deploy.main(["--stage-only", str(space)])


def test_the_upload_sends_the_staged_folder(deploy, capsys):
    hub, sent = deploy.HfApi.return_value, []
    hub.create_repo.return_value = RepoUrl("https://huggingface.co/spaces/club/coach")
    hub.upload_folder.side_effect = lambda **call: sent.append(
        (call["repo_id"], call["repo_type"], (call["folder_path"] / "app.py").is_file())
    )
    deploy.main(["club/coach"])
    assert sent == [("club/coach", "space", True)]
    assert capsys.readouterr().out.endswith("/spaces/club/coach\n")
    hub.create_repo.side_effect = HTTPError("401 Unauthorized")
    with pytest.raises(SystemExit, match="hf auth login"):
        deploy.main(["club/coach"])


def test_the_staged_folder_starts_and_parses_on_the_real_model(deploy, tmp_path, free_port):
    space, port = tmp_path / "space", free_port()
    deploy.stage(space)
    variables = {"SYSTEM": "spaces", "SPACE_ID": "club/coach", "CPU_CORES": "2"}
    variables |= {"SPACE_AUTHOR_NAME": "club", "SPACE_REPO_NAME": "coach"}
    variables |= {"GRADIO_SSR_MODE": "true", "TMPDIR": str(tmp_path), "GRADIO_TEMP_DIR": ""}
    variables |= {"GRADIO_SERVER_NAME": "127.0.0.1", "GRADIO_SERVER_PORT": str(port)}
    with subprocess.Popen(
        [sys.executable, "app.py"],
        cwd=space,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            assert any(f"127.0.0.1:{port}" in line for line in server.stdout)
            client = Client(f"http://127.0.0.1:{port}", verbose=False, analytics_enabled=False)
            result = client.predict("Slept 7 hours.", api_name="/parse")
            client.close()
            (uploads,) = tmp_path.glob("training-coach-*")
            server.terminate()
            if sys.platform != "win32":  # There, `terminate` is a kill.
                assert server.wait(90) == 0 and not uploads.exists()
        finally:
            server.kill()
    assert result["record"]["sleep_hours"] == 7
    assert result["usage"]["cache_read_tokens"] > 0  # It was warmed at import.
