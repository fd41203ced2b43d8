import os
import stat
from pathlib import Path

import httpx
import pytest

from training_coach.errors import SettingError
from training_coach.settings import load_settings
from training_coach.ui import build_page, private_page, start_model
from training_coach.ui.access import check_access
from training_coach.ui.page import masthead
from training_coach.ui.warm_up import WarmUp

pytestmark = pytest.mark.usefixtures("scripted_model")


@pytest.fixture(autouse=True)
def no_gradio_variables(monkeypatch):
    for name in ("GRADIO_SERVER_NAME", "GRADIO_SHARE"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("host", [None, "127.0.0.1", "localhost", "[::1]"])
def test_loopback_needs_no_password(host):
    assert check_access(load_settings({}), host) == (host or "127.0.0.1", False)


@pytest.mark.parametrize(
    ("name", "value"), [("GRADIO_SERVER_NAME", "0.0.0.0"), ("GRADIO_SHARE", "True")]
)
def test_other_machines_need_a_password_except_on_a_space(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingError, match="TRAINING_COACH_PASSWORD"):
        start_model()
    with_password = check_access(load_settings({"TRAINING_COACH_PASSWORD": "x"}))
    assert with_password in [("0.0.0.0", False), ("127.0.0.1", True)]
    assert check_access(load_settings({"SPACE_ID": "a/b"}))[1] is False


def test_the_arguments_of_launch_are_checked_too(monkeypatch):
    monkeypatch.setattr("gradio.Blocks.launch", lambda *_, **__: pytest.fail("It launched."))
    page = build_page(WarmUp())
    for options in ({"server_name": "0.0.0.0"}, {"share": True}):
        with pytest.raises(SettingError, match="TRAINING_COACH_PASSWORD"):
            page.launch(**options)


def test_a_password_guards_the_page_and_the_api(serve_page):
    page = serve_page(TRAINING_COACH_PASSWORD="blåbär")
    with httpx.Client(base_url=page.local_url, timeout=60) as visitor:

        def call():
            return visitor.post("gradio_api/call/parse", json={"data": ["hi"]}).status_code

        assert visitor.post("login", data={"username": "a", "password": "no"}).is_error
        assert call() == visitor.get("config").status_code == 401
        assert visitor.post("login", data={"username": "", "password": ""}).status_code == 400
        for name in ("a", ""):
            assert visitor.post("login", data={"username": name, "password": "blåbär"}).is_success
            assert call() == 200
            visitor.get("logout?all_session=false")
            assert call() == 401


def test_a_machine_too_busy_to_answer_at_once_still_starts(serve_page, monkeypatch):
    monkeypatch.setattr("gradio.networking.url_ok", lambda url: False)
    assert httpx.get(serve_page().local_url, timeout=60).is_success


def test_the_page_serves_and_keeps_no_more_than_it_must(serve_page, monkeypatch, tmp_path):
    monkeypatch.setattr(private_page, "MAX_UPLOAD_MB", 1)
    monkeypatch.delenv("GRADIO_TEMP_DIR", raising=False)
    home, cache = tmp_path / "data", tmp_path / "cache"
    for folder in (home, cache, tmp_path / "open"):
        folder.mkdir(exist_ok=True)
        (folder / "notes.txt").write_text("knee")
    page = serve_page(
        TRAINING_COACH_HOME=str(home),
        TRAINING_COACH_CACHE=str(cache),
        GRADIO_ALLOWED_PATHS=str(tmp_path),
        GRADIO_ANALYTICS_ENABLED="True",
    )
    with httpx.Client(base_url=page.local_url, timeout=60) as visitor:
        config = visitor.get("config").json()
        assert not config["analytics_enabled"] and not config["run_history"]
        assert visitor.get("monitoring").is_error
        assert visitor.get("config", headers={"Host": "other.example"}).status_code == 400
        for name, status in (("open", 200), ("data", 403), ("cache", 403)):
            assert visitor.get(f"gradio_api/file={tmp_path}/{name}/notes.txt").status_code == status
        assert visitor.post("gradio_api/run/parse", json={"data": ["hi"]}).is_error  # No queue.
        too_big = visitor.post("gradio_api/upload", files={"files": ("a.txt", b"x" * 2**21)})
        assert too_big.status_code == 413
        (upload,) = visitor.post("gradio_api/upload", files={"files": ("a.txt", b"x")}).json()
    if os.name == "posix":
        assert stat.S_IMODE(Path(os.environ["GRADIO_TEMP_DIR"]).stat().st_mode) == 0o700
    assert Path(upload).is_file()
    with pytest.raises(SettingError, match="GRADIO_SERVER_PORT"):
        build_page(WarmUp()).launch(server_port=page.server_port, prevent_thread_lock=True)
    page.close(verbose=False)
    assert not Path(upload).exists()


def test_the_masthead_says_where_the_text_goes(monkeypatch):
    assert "stay on this machine" in masthead(load_settings({}))
    on_a_space = masthead(load_settings({"SPACE_ID": "a/b"}))
    assert "nothing is kept" in on_a_space and "stay on this machine" not in on_a_space
    monkeypatch.setattr("training_coach.pipeline.text_leaves_machine", lambda: True)
    with_a_server = masthead(load_settings({}))
    assert "leaves this machine" in with_a_server and "stay on this machine" not in with_a_server
