"""What a request runs on: recipe, model, prompt and adapter."""

from functools import lru_cache
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from training_coach.engine import read_adapter_metadata
from training_coach.errors import InputError
from training_coach.parser.recipes import Recipe, Shot, recipe_defaults
from training_coach.pipeline.model_source import (
    BUNDLED_ADAPTER,
    DEFAULT_MODEL,
    local_path,
    preset_for,
)
from training_coach.settings import Settings, load_settings
from training_coach.text_files import read_text


class Variant(BaseModel):
    """`model` is a preset, a GGUF path or hf://owner/repo/file. None is the recipe's own prompt.

    `tagged` uses only `tagger`, and `prompted` everything else.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    recipe: Recipe = "tuned"
    model: str = Field(default=DEFAULT_MODEL, min_length=1)
    adapter: str | None = BUNDLED_ADAPTER
    adapter_scale: float = Field(default=1.0, allow_inf_nan=False)
    instruction: str | None = None
    examples: tuple[Shot, ...] | None = None
    tagger: str = Field(default=BUNDLED_ADAPTER, min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _prompted_has_no_adapter_unless_named(cls, values: Any) -> Any:
        prompted = isinstance(values, dict) and values.get("recipe") == "prompted"
        return {"adapter": None, **values} if prompted else values

    @property
    def names_a_tagger(self) -> bool:
        return self.tagger != BUNDLED_ADAPTER

    def names_a_model(self, settings: Settings) -> bool:
        on_a_server = bool(settings.server_url or settings.server_program)
        return on_a_server or (self.model, self.adapter) != (DEFAULT_MODEL, BUNDLED_ADAPTER)

    def under(self, recipe: Recipe | None) -> "Variant":
        """An adapter and a prompt belong to their recipe, so they stay behind."""
        if recipe is None or recipe == self.recipe:
            return self
        if recipe not in get_args(Recipe):
            raise InputError(f"The recipe is one of {', '.join(get_args(Recipe))}, not {recipe!r}.")
        if "prompted" not in (recipe, self.recipe):
            return self.model_copy(update={"recipe": recipe})
        return Variant(recipe=recipe, model=self.model, tagger=self.tagger)

    def prompt(self) -> tuple[str, tuple[Shot, ...]]:
        instruction, shots = recipe_defaults(self.recipe)
        return (
            instruction if self.instruction is None else self.instruction,
            shots if self.examples is None else self.examples,
        )


UNTUNED = Variant(recipe="prompted")


def default_variant(settings: Settings | None = None, recipe: Recipe | None = None) -> Variant:
    """What the settings name, under `recipe` if one is given."""
    settings = settings or load_settings()
    if settings.variant:
        variant = load_variant(Path(settings.variant))
    elif recipe == "tagged":
        variant = Variant()
    else:
        variant = _named_by(settings)
    if settings.tagger:
        variant = variant.model_copy(update={"tagger": settings.tagger})
    return variant.under(recipe)


def import_variant(settings: Settings | None = None, recipe: Recipe | None = None) -> Variant:
    """The tagger alone, unless a setting names a model, adapter, variant or server."""
    settings = settings or load_settings()
    named = settings.variant or settings.server_url or settings.server_program
    named = named or settings.model or settings.model_file or settings.adapter
    return default_variant(settings, recipe or (None if named else "tagged"))


def _named_by(settings: Settings) -> Variant:
    model = settings.model or settings.model_file
    if settings.model_repo:
        model = f"hf://{settings.model_repo}/{settings.model_file}"
    if settings.adapter:
        return Variant(model=model or _base_of(settings.adapter), adapter=settings.adapter)
    return Variant(recipe="prompted", model=model) if model else Variant()


def load_variant(path: Path) -> Variant:
    try:
        return Variant.model_validate_json(read_text(Path(path)))
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{key}: " for key in first["loc"])
        raise InputError(f"{Path(path).name} is not a variant ({where}{first['msg']}).") from error


@lru_cache(maxsize=4)
def _base_of(adapter: str) -> str:
    return preset_for(read_adapter_metadata(local_path(adapter))["base"])
