"""What a back end needs to know of the settings."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Literal, Self

from training_coach.settings import Settings


@dataclass(frozen=True)
class EngineOptions:
    """Each field is the setting of the same name. None leaves it to the device plan."""

    cache: Path
    n_ctx: int = 2048
    parallel: int = 8
    speculate: bool = False
    n_threads: int | None = None
    n_threads_batch: int | None = None
    n_gpu_layers: int | None = None
    main_gpu: int | None = None
    split_mode: Literal["layer", "row"] = "layer"
    server_api_key: str | None = field(default=None, repr=False)
    server_timeout_s: float = 120

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        return cls(**{option.name: getattr(settings, option.name) for option in fields(cls)})
