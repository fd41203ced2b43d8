"""Every setting, read from the environment in one place."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from platformdirs import user_cache_path, user_data_path

from training_coach.errors import SettingError

Units = Literal["metric", "imperial"]
MAX_TEXT_CHARS = 10_000
MAX_PARALLEL = 16

_APP = "training-coach"
_SWITCHES = {"1": True, "true": True, "yes": True, "on": True}
_SWITCHES |= {"0": False, "false": False, "no": False, "off": False}
_Choice = TypeVar("_Choice", bound=str)
_Default = TypeVar("_Default", int, None)


@dataclass(frozen=True)
class Settings:
    """None means "work it out". docs/settings.md describes each variable."""

    home: Path
    cache: Path
    units: Units
    debug: bool
    space: bool
    password: str | None = field(repr=False)

    model: str | None
    model_repo: str | None
    model_file: str | None
    adapter: str | None
    variant: str | None
    tagger: str | None

    max_tokens: int
    n_ctx: int
    parallel: int
    speculate: bool
    n_threads: int | None
    n_threads_batch: int | None
    n_gpu_layers: int | None
    main_gpu: int | None
    split_mode: Literal["layer", "row"]

    server_url: str | None
    server_program: str | None
    server_api_key: str | None = field(repr=False)
    server_timeout_s: int
    # Only a caller turns this off; it has no variable.
    warn_on_truncation: bool = True


def load_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    env = _Environment(environ)
    settings = Settings(
        home=env.folder("TRAINING_COACH_HOME", user_data_path),
        cache=env.folder("TRAINING_COACH_CACHE", user_cache_path),
        units=env.choice("TRAINING_COACH_UNITS", "metric", "imperial"),
        debug=env.switch("TRAINING_COACH_DEBUG", default=False),
        space=env.text("SPACE_ID") is not None,
        password=env.text("TRAINING_COACH_PASSWORD"),
        model=env.text("LLAMA_CPP_MODEL"),
        model_repo=env.text("LLAMA_CPP_MODEL_REPO"),
        model_file=env.text("LLAMA_CPP_MODEL_FILE"),
        adapter=env.text("TRAINING_COACH_ADAPTER"),
        variant=env.text("TRAINING_COACH_VARIANT"),
        tagger=env.text("TRAINING_COACH_TAGGER"),
        max_tokens=env.number("LLAMA_CPP_MAX_TOKENS", 1, 131_072, default=512),
        n_ctx=env.number("LLAMA_CPP_N_CTX", 64, 131_072, default=2048),
        parallel=env.number("LLAMA_CPP_PARALLEL", 1, MAX_PARALLEL, default=8),
        speculate=env.switch("LLAMA_CPP_SPECULATE", default=False),
        n_threads=env.number("LLAMA_CPP_N_THREADS", 1, 512, default=None),
        n_threads_batch=env.number("LLAMA_CPP_N_THREADS_BATCH", 1, 512, default=None),
        n_gpu_layers=env.number("LLAMA_CPP_N_GPU_LAYERS", -1, 9999, default=None),
        main_gpu=env.number("LLAMA_CPP_MAIN_GPU", 0, 15, default=None),
        split_mode=env.choice("LLAMA_CPP_SPLIT_MODE", "layer", "row"),
        server_url=env.text("LLAMA_CPP_SERVER_URL"),
        server_program=env.text("LLAMA_CPP_SERVER_PROGRAM"),
        server_api_key=env.text("LLAMA_CPP_SERVER_API_KEY"),
        server_timeout_s=env.number("LLAMA_CPP_SERVER_TIMEOUT", 1, 3600, default=120),
    )
    if settings.model_repo and not settings.model_file:
        raise SettingError("LLAMA_CPP_MODEL_REPO needs LLAMA_CPP_MODEL_FILE, a GGUF file in it.")
    if settings.model and settings.model_file:
        raise SettingError("Set LLAMA_CPP_MODEL or LLAMA_CPP_MODEL_FILE, not both.")
    if settings.server_url and settings.server_program:
        raise SettingError("Set LLAMA_CPP_SERVER_URL or LLAMA_CPP_SERVER_PROGRAM, not both.")
    return settings


@dataclass(frozen=True)
class _Environment:
    values: Mapping[str, str]

    def text(self, name: str) -> str | None:
        return self.values.get(name, "").strip() or None

    def folder(self, name: str, default: Callable[[str], Path]) -> Path:
        value = self.text(name)
        return Path(value).expanduser().absolute() if value else default(_APP)

    def number(self, name: str, low: int, high: int, *, default: _Default) -> int | _Default:
        if (value := self.text(name)) is None:
            return default
        if not (value.removeprefix("-").isdecimal() and low <= int(value) <= high):
            raise SettingError(f"{name} must be a whole number, {low} to {high}, not {value!r}.")
        return int(value)

    def choice(self, name: str, default: _Choice, other: _Choice) -> _Choice:
        value = self.text(name) or default
        for option in (default, other):
            if value.lower() == option:
                return option
        raise SettingError(f"{name} must be {default} or {other}, not {value!r}.")

    def switch(self, name: str, *, default: bool) -> bool:
        if (value := self.text(name)) is None:
            return default
        if value.lower() not in _SWITCHES:
            raise SettingError(f"{name} must be 1 or 0, not {value!r}.")
        return _SWITCHES[value.lower()]
