"""What a request runs on: recipe, model, prompt and adapter."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from training_coach.engine import read_adapter_metadata
from training_coach.errors import InputError
from training_coach.parser.recipes import Recipe, Shot, recipe_defaults
from training_coach.pipeline.model_source import BUNDLED_ADAPTER, DEFAULT_MODEL, preset_for
from training_coach.settings import Settings, load_settings
from training_coach.text_files import read_text


class Variant(BaseModel):
    """`model` is a preset, a GGUF path or hf://owner/repo/file. None is the recipe's own prompt."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    recipe: Recipe = "tuned"
    model: str = Field(default=DEFAULT_MODEL, min_length=1)
    adapter: str | None = BUNDLED_ADAPTER
    adapter_scale: float = Field(default=1.0, allow_inf_nan=False)
    instruction: str | None = None
    examples: tuple[Shot, ...] | None = None

    @model_validator(mode="before")
    @classmethod
    def _prompted_has_no_adapter_unless_named(cls, values: Any) -> Any:
        prompted = isinstance(values, dict) and values.get("recipe") == "prompted"
        return {"adapter": None, **values} if prompted else values

    def prompt(self) -> tuple[str, tuple[Shot, ...]]:
        instruction, shots = recipe_defaults(self.recipe)
        return (
            instruction if self.instruction is None else self.instruction,
            shots if self.examples is None else self.examples,
        )


UNTUNED = Variant(recipe="prompted")


def default_variant(settings: Settings | None = None) -> Variant:
    settings = settings or load_settings()
    if settings.variant:
        return load_variant(Path(settings.variant))
    model = settings.model or settings.model_file
    if settings.model_repo:
        model = f"hf://{settings.model_repo}/{settings.model_file}"
    if settings.adapter:
        return Variant(model=model or _base_of(settings.adapter), adapter=settings.adapter)
    return Variant(recipe="prompted", model=model) if model else Variant()


def import_variant(settings: Settings | None = None) -> Variant:
    """What imports run on."""
    return default_variant(settings)


def load_variant(path: Path) -> Variant:
    try:
        return Variant.model_validate_json(read_text(Path(path)))
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{key}: " for key in first["loc"])
        raise InputError(f"{Path(path).name} is not a variant ({where}{first['msg']}).") from error


@lru_cache(maxsize=4)
def _base_of(adapter: str) -> str:
    return preset_for(read_adapter_metadata(Path(adapter).expanduser())["base"])
