"""GGUF files made from a publisher's weights, once, and kept in the cache folder."""

import ctypes
import os
import sys
from functools import partial
from pathlib import Path

from training_coach.engine.contract import EngineError
from training_coach.engine.hardware import default_threads
from training_coach.engine.library import last_error, llama
from training_coach.engine.weights.adapter_file import (
    adapter_digest,
    check_base,
    read_adapter_metadata,
    read_adapter_weights,
)
from training_coach.engine.weights.conversion import convert
from training_coach.engine.weights.damage import has_blank_stretch
from training_coach.engine.weights.hub import WEIGHTS_FILE, base_snapshot, hub_file
from training_coach.engine.weights.model_cache import ModelCache
from training_coach.engine.weights.roberta import WEIGHT_TYPES, convert_roberta
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.engine.weights.tensor_layout import BASE_KEY, MERGED_KEY
from training_coach.errors import LlamaCppRuntimeUnavailableError

__all__ = ["base_snapshot", "converted_model", "converted_tagger", "hub_file"]

QUANTISATIONS = ("F16", "Q8_0", "Q6_K", "Q5_K_M", "Q5_0", "Q4_K_M", "Q4_0", "IQ4_NL")
_QUANTISER_BUFFER_BYTES = 32 * 2**20


def converted_model(repo: str, quantisation: str, cache: Path, merge: Path | None = None) -> Path:
    """`repo` as a GGUF file, with the adapter `merge` added to its weights before quantising."""
    if quantisation not in QUANTISATIONS:
        raise EngineError(f"Quantise to one of {', '.join(QUANTISATIONS)}, not {quantisation!r}.")
    build = partial(_build, repo, quantisation, merge)
    return ModelCache(cache).get(model_name(repo, quantisation, merge), build)


def converted_tagger(tagger: TaggerFile, weight_type: str, cache: Path) -> Path:
    """The tagger's base as a GGUF file, with its changes added to its weights."""
    if weight_type not in WEIGHT_TYPES:
        raise EngineError(f"A tagger's weights are {', '.join(WEIGHT_TYPES)}, not {weight_type!r}.")

    def build(target: Path) -> None:
        snapshot = _sound_snapshot(tagger.base)
        try:
            convert_roberta(snapshot, target, tagger.changes, weight_type)
        except (ValueError, KeyError) as error:
            raise LlamaCppRuntimeUnavailableError(
                f"Could not convert {tagger.base} ({error}). "
                f"If the download is damaged, delete {snapshot.parents[1]}."
            ) from error

    return ModelCache(cache).get(tagger_name(tagger, weight_type), build)


def model_name(repo: str, quantisation: str, merge: Path | None) -> str:
    return f"{repo}-{quantisation}" + (f"-{adapter_digest(merge)}" if merge else "")


def tagger_name(tagger: TaggerFile, weight_type: str) -> str:
    return f"{tagger.base}-{weight_type}-{tagger.digest}"


def _sound_snapshot(repo: str) -> Path:
    """Damage here would pass unseen into the converted file."""
    snapshot = base_snapshot(repo)
    if has_blank_stretch(snapshot / WEIGHTS_FILE):
        raise LlamaCppRuntimeUnavailableError(
            f"The download of {repo} is damaged. Delete {snapshot.parents[1]} to fetch it again."
        )
    return snapshot


def _build(repo: str, quantisation: str, merge: Path | None, target: Path) -> None:
    whole = target.with_name("whole.gguf")
    _convert(repo, merge, whole)
    _quantise(whole, quantisation, target)


def _convert(repo: str, merge: Path | None, target: Path) -> None:
    metadata = {"general.name": repo.rpartition("/")[2], BASE_KEY: repo}
    changes = {}
    if merge:
        check_base(merge, read_adapter_metadata(merge)["base"], repo)
        changes = read_adapter_weights(merge)
        metadata[MERGED_KEY] = adapter_digest(merge)
    snapshot = _sound_snapshot(repo)
    try:
        convert(snapshot, target, metadata, changes)
    except (ValueError, KeyError) as error:
        raise LlamaCppRuntimeUnavailableError(
            f"Could not convert {repo} ({error}). Only SmolLM2-Instruct models are converted: for "
            f"another, name a GGUF file. If the download is damaged, delete {snapshot.parents[1]}."
        ) from error


def _quantise(source: Path, quantisation: str, target: Path) -> None:
    print(f"Quantising the model to {quantisation}.", file=sys.stderr)
    library = llama()
    params = library.llama_model_quantize_default_params()
    params.ftype = getattr(library, f"LLAMA_FTYPE_MOSTLY_{quantisation}")
    params.nthread = default_threads()
    params.max_buf_size = _QUANTISER_BUFFER_BYTES
    if library.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(params)):
        raise OSError(last_error())
