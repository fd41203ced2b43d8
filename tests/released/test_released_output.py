"""What release 0.1.0 gave to programs: JSON keys, statuses, routes and exit statuses.

shapes.json was taken from that release. New keys and statuses are welcome beside its own.
"""

import json
from pathlib import Path

import httpx
import pytest

from training_coach.cli import main
from training_coach.engine import EngineOptions, LocalBackend, ServerBackend
from training_coach.models import ParseResult
from training_coach.parser_llama_cpp import llama_cpp_runtime_config
from training_coach.ui import build_page, start_model

SHAPES = json.loads(Path(__file__).with_name("shapes.json").read_bytes())
DAY = "2026-03-20"
# An athlete for each status, named after it: the message, and what the model finds in it.
MESSAGES = {
    "red_flag": ("I fainted", "[]"),
    "illness": ("I have a fever", '["ill fever"]'),
    "pain": ("knee hurts 3/10", '["pain knee","score 3"]'),
    "question": ("Can I swim tomorrow?", "[]"),
    "missed": ("skipped my run", '["run-missed run"]'),
    "unusual": ("resting HR 80", '["pulse 80"]'),
    "watch": ("cut my run short", '["run-partial run"]'),
    "fine": ("slept 7h", '["sleep 7h"]'),
    "unread": ("<Media omitted>", "[]"),
}


def keys(value, path=""):
    """Every key's path, as `timing.total_ms`. A list's items share its path."""
    if isinstance(value, list):
        return {key for item in value for key in keys(item, path)}
    if not isinstance(value, dict):
        return set()
    return {
        key for name, item in value.items() for key in {path + name, *keys(item, f"{path}{name}.")}
    }


def assert_released(name, value):
    assert set(SHAPES["keys"][name]) - keys(value) == set()


@pytest.fixture
def run(scripted_model, capfd, tmp_path, monkeypatch):
    """Runs a command that must succeed, and gives the JSON values that it printed."""
    monkeypatch.chdir(tmp_path)
    scripted_model.answers = dict(MESSAGES.values()) | {"resting HR 50": '["pulse 50"]'}

    def printed(command):
        assert main(command.split()) == 0
        output = capfd.readouterr().out
        return [
            json.loads(text) for text in ([output] if command == "info" else output.splitlines())
        ]

    return printed


def test_parse_eval_and_info(run):
    case = {"text": "slept 7h", "expected": {"sleep_hours": 7}}
    Path("cases.jsonl").write_text(json.dumps(case), encoding="utf-8")
    Path("b.json").write_text('{"recipe":"tuned","adapter_scale":1}', encoding="utf-8")
    assert_released("parse", run("parse --jsonl cases.jsonl"))
    assert_released("eval", run("eval cases.jsonl --json"))
    assert_released("eval --against", run("eval cases.jsonl --json --against b.json"))
    assert_released("info", run("info"))


def test_import_today_and_export(run):
    lines = [f"20/03/2026, 07:00 - {name}: {text}" for name, (text, _) in MESSAGES.items()]
    earlier = [f"{day:02}/03/2026, 07:00 - unusual: resting HR 50" for day in range(1, 20)]
    earlier.append("19/03/2026, 07:30 - silent: slept 7h")
    Path("chat.txt").write_text("\n".join(earlier + lines), encoding="utf-8")
    assert_released("import --dry-run", run("import chat.txt --dry-run"))
    run("import chat.txt")
    today = run(f"today --date {DAY} --json")
    assert_released("today", today)
    assert {row["athlete"]: row["status"] for row in today} == {
        status: status for status in (*MESSAGES, "silent")
    }
    exported = run("export --format jsonl")
    assert_released("export", exported)
    assert {line["state"] for line in exported} == {"parsed"}
    assert_released("intervals", run("export --format intervals --athlete fine"))
    run("export --format cases")
    run("export --format examples")


def test_the_engines_and_the_runtime_config(tmp_path):
    options = EngineOptions(tmp_path)
    assert_released("local engine", LocalBackend(tmp_path / "model.gguf", options).info())
    assert_released("server engine", ServerBackend("http://127.0.0.1", options).info())
    assert_released("runtime config", llama_cpp_runtime_config())


def choices(schema):
    """The words that each field of each model may hold."""
    found = {}
    for model, definition in {"ParseResult": schema, **schema["$defs"]}.items():
        for field, about in definition.get("properties", {}).items():
            for option in about.get("anyOf", [about]):
                if words := option.get("items", option).get("enum"):
                    found[f"{model}.{field}"] = words
    return found


def test_every_word_that_a_field_could_hold_is_still_allowed():
    now = choices(ParseResult.model_json_schema())
    for field, words in SHAPES["choices"].items():
        assert set(words) <= set(now[field]), field


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["parse", "slept 7h"], 0),
        (["today"], 0),
        (["--version"], 0),
        (["parse", " "], 1),
        (["import", "absent.txt"], 1),
        (["export", "--athlete", "Nobody"], 1),
        (["import"], 2),
        (["today", "--date", "soon"], 2),
        (["export", "--format", "scroll"], 2),
    ],
)
def test_exit_statuses(run, arguments, status):
    try:
        assert main(arguments) == status
    except SystemExit as exit_:
        assert exit_.code == status


def test_an_interrupted_command_exits_with_130(monkeypatch):
    class Interrupted:
        def __getattr__(self, _name):
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", Interrupted())
    assert main(["parse", "-"]) == 130


def test_the_page_and_its_parse_route(run, monkeypatch):
    for name in ("GRADIO_SERVER_NAME", "GRADIO_SERVER_PORT", "GRADIO_SHARE"):
        monkeypatch.delenv(name, raising=False)
    page = build_page(start_model())
    page.launch(prevent_thread_lock=True)
    try:
        with httpx.Client(base_url=page.local_url, timeout=90, trust_env=False) as client:
            assert client.get("/").is_success
            sent = client.post("/gradio_api/call/parse", json={"data": ["slept 7h"]}).json()
            events = client.get(f"/gradio_api/call/parse/{sent['event_id']}").text
    finally:
        page.close(verbose=False)
    assert_released("parse", json.loads(events.partition("event: complete\ndata: ")[2]))
