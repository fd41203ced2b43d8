"""Which converted models are still needed."""

from collections.abc import Iterator
from pathlib import Path

from training_coach.engine.weights.model_cache import ModelCache
from training_coach.engine.weights.model_files import model_name, tagger_name
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.errors import TrainingCoachError
from training_coach.logs import log_event
from training_coach.pipeline.backends import Weights
from training_coach.pipeline.model_source import conversion_of, is_convertible, tagger_source
from training_coach.pipeline.variant import Variant, default_variant, load_variant
from training_coach.settings import Settings


def prune_models(settings: Settings, *, dry_run: bool) -> dict[Path, int]:
    """Keeps those of the bundled adapters, of the settings, and of the Lab's saved variants."""
    used = {*_needs(Variant(), settings), *_needs(default_variant(settings), settings)}
    for path in (settings.home / "variants").glob("*.json"):
        try:
            used.update(_needs(load_variant(path), settings))
        except TrainingCoachError as error:
            log_event("variant_cannot_run", file=path.name, error=error)
    return ModelCache(settings.cache).prune(used, dry_run=dry_run)


def _needs(variant: Variant, settings: Settings) -> Iterator[str]:
    if variant.recipe != "prompted":
        adapter, weight_type = tagger_source(variant.tagger)
        yield tagger_name(TaggerFile.read(adapter), weight_type)
    if variant.recipe != "tagged" and is_convertible(variant.model):
        yield model_name(*conversion_of(variant.model, Weights.of(variant, settings).merged))
