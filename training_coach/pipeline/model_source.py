"""From a model's name to a GGUF file on this machine."""

import os
from pathlib import Path

from training_coach.engine import converted_model, hub_file
from training_coach.engine.local.encoder import fastest_weight_type
from training_coach.engine.weights.roberta import WEIGHT_TYPES
from training_coach.errors import LlamaCppRuntimeUnavailableError

BUNDLED_ADAPTER = "bundled"
TAGGER_BASE = "FacebookAI/roberta-base"
DEFAULT_MODEL = "smollm2-360m"
# The publisher's weights, and how they are quantised unless the name ends in ":Q8_0" or the like.
BASES = {
    "smollm2-360m": ("HuggingFaceTB/SmolLM2-360M-Instruct", "Q4_0"),
    "smollm2-135m": ("HuggingFaceTB/SmolLM2-135M-Instruct", "Q8_0"),
    "smollm2-1.7b": ("HuggingFaceTB/SmolLM2-1.7B-Instruct", "Q4_K_M"),
}
_READY_MADE = {"qwen3-1.7b": "hf://unsloth/Qwen3-1.7B-GGUF/Qwen3-1.7B-Q4_K_M.gguf"}
PRESETS = (*BASES, *_READY_MADE)


def local_path(name: str) -> Path:
    """`Path.expanduser` raises for "~typo/x"; this way it is just a file that is not there."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def adapter_path(adapter: str) -> Path:
    bundled = Path(__file__).with_name("adapter.gguf")
    return bundled if adapter == BUNDLED_ADAPTER else local_path(adapter)


def tagger_source(tagger: str) -> tuple[Path, str]:
    """The adapter's file, and the weight type that its name ends in or that suits this CPU."""
    name, _, weight_type = tagger.rpartition(":")
    if weight_type.upper() not in WEIGHT_TYPES:
        name, weight_type = tagger, fastest_weight_type()
    bundled = Path(__file__).with_name("tagger.safetensors")
    return bundled if name == BUNDLED_ADAPTER else local_path(name), weight_type.upper()


def preset_for(repo: str) -> str:
    return next((name for name, base in BASES.items() if base[0] == repo), DEFAULT_MODEL)


def is_convertible(model: str) -> bool:
    return model.partition(":")[0].lower() in BASES


def conversion_of(model: str, merge: str | None) -> tuple[str, str, Path | None]:
    """The repo, the quantisation and the adapter's file, for a convertible model."""
    name, _, quantisation = model.partition(":")
    repo, usual = BASES[name.lower()]
    return repo, quantisation.upper() or usual, adapter_path(merge) if merge else None


def model_path(model: str, cache: Path, merge: str | None = None) -> Path:
    """Downloads and converts on first use. Only a convertible model can `merge` an adapter."""
    if is_convertible(model):
        repo, quantisation, adapter = conversion_of(model, merge)
        return converted_model(repo, quantisation, cache, adapter)
    model = _READY_MADE.get(model.lower(), model)
    if model.startswith("hf://") and len(names := model[5:].split("/", 2)) == 3:
        return hub_file(f"{names[0]}/{names[1]}", names[2])
    path = local_path(model)
    if not path.is_file():
        raise LlamaCppRuntimeUnavailableError(
            f"There is no model file at {path}. Name a GGUF file or one of {', '.join(PRESETS)} "
            "(the setting is LLAMA_CPP_MODEL), or unset it to use the default model."
        )
    return path
