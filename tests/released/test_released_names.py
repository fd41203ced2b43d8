"""The names of release 0.1.0. More may come; none of these may go, nor move in a signature."""

import inspect
import json
import pkgutil
import re
from pathlib import Path

import pytest

from training_coach.cli import main
from training_coach.settings import load_settings

HERE = Path(__file__).parent
NAMES = (HERE / "names.txt").read_text(encoding="utf-8").splitlines()
SHAPES = json.loads((HERE / "shapes.json").read_bytes())
FLAGS = [line.split() for line in NAMES if " " in line]


def parameters(name):
    return inspect.signature(pkgutil.resolve_name(name)).parameters


def test_every_name_argument_and_field_is_there():
    def is_there(line):
        name, _, argument = line.rstrip(")").partition("(")
        try:
            return argument in parameters(name) if argument else pkgutil.resolve_name(name)
        except (ImportError, AttributeError):
            return False

    assert [line for line in NAMES if " " not in line and not is_there(line)] == []


def test_a_released_call_still_binds_its_arguments_to_the_same_names():
    for name, released in SHAPES["signatures"].items():
        now = parameters(name).values()
        positional = [one.name for one in now if one.kind is one.POSITIONAL_OR_KEYWORD]
        named = [one for one in now if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
        required = {one.name for one in named if one.default is one.empty}
        assert positional[: len(released["positional"])] == released["positional"], name
        assert required <= set(released["required"]), name


@pytest.mark.parametrize("command", sorted({command for command, _ in FLAGS}))
def test_every_flag_is_there(command, capsys):
    with pytest.raises(SystemExit) as exit_:
        main([command, "--help"])
    offered = set(re.findall(r"--[\w-]+", capsys.readouterr().out))
    assert exit_.value.code == 0
    assert {flag for owner, flag in FLAGS if owner == command} <= offered


@pytest.mark.parametrize(
    ("variable", "written", "field", "value"),
    [
        ("TRAINING_COACH_HOME", str(HERE), "home", HERE),
        ("TRAINING_COACH_CACHE", str(HERE), "cache", HERE),
        ("TRAINING_COACH_UNITS", "imperial", "units", "imperial"),
        ("TRAINING_COACH_DEBUG", "1", "debug", True),
        ("TRAINING_COACH_PASSWORD", "a phrase", "password", "a phrase"),
        ("TRAINING_COACH_ADAPTER", "mine.gguf", "adapter", "mine.gguf"),
        ("TRAINING_COACH_VARIANT", "b.json", "variant", "b.json"),
        ("SPACE_ID", "club/coach", "space", True),
        ("LLAMA_CPP_MODEL", "smollm2-135m", "model", "smollm2-135m"),
        ("LLAMA_CPP_MODEL_REPO", "club/model", "model_repo", "club/model"),
        ("LLAMA_CPP_MODEL_FILE", "model.gguf", "model_file", "model.gguf"),
        ("LLAMA_CPP_MAX_TOKENS", "9", "max_tokens", 9),
        ("LLAMA_CPP_N_CTX", "99", "n_ctx", 99),
        ("LLAMA_CPP_PARALLEL", "3", "parallel", 3),
        ("LLAMA_CPP_SPECULATE", "1", "speculate", True),
        ("LLAMA_CPP_N_THREADS", "3", "n_threads", 3),
        ("LLAMA_CPP_N_THREADS_BATCH", "3", "n_threads_batch", 3),
        ("LLAMA_CPP_N_GPU_LAYERS", "-1", "n_gpu_layers", -1),
        ("LLAMA_CPP_MAIN_GPU", "1", "main_gpu", 1),
        ("LLAMA_CPP_SPLIT_MODE", "row", "split_mode", "row"),
        ("LLAMA_CPP_SERVER_URL", "http://127.0.0.1", "server_url", "http://127.0.0.1"),
        ("LLAMA_CPP_SERVER_PROGRAM", "llama-server", "server_program", "llama-server"),
        ("LLAMA_CPP_SERVER_API_KEY", "key", "server_api_key", "key"),
        ("LLAMA_CPP_SERVER_TIMEOUT", "9", "server_timeout_s", 9),
    ],
)
def test_every_setting_is_read(variable, written, field, value):
    needed = {"LLAMA_CPP_MODEL_FILE": "model.gguf"} if field == "model_repo" else {}
    assert getattr(load_settings(needed | {variable: written}), field) == value
    assert getattr(load_settings({}), field) != value
