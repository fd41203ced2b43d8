"""GGUF files made from a publisher's weights, once, and kept in the cache folder."""

import ctypes
import os
import re
import shutil
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import FileLock

from training_coach.engine.contract import EngineError
from training_coach.engine.hardware import default_threads
from training_coach.engine.library import last_error, llama, return_freed_memory
from training_coach.engine.weights.adapter_file import (
    adapter_digest,
    check_base,
    read_adapter_metadata,
    read_adapter_weights,
)
from training_coach.engine.weights.conversion import convert
from training_coach.engine.weights.hub import base_snapshot, hub_file
from training_coach.engine.weights.roberta import WEIGHT_TYPES, convert_roberta
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.engine.weights.tensor_layout import BASE_KEY, MERGED_KEY
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.logs import log_event

__all__ = ["base_snapshot", "converted_model", "converted_tagger", "hub_file"]

QUANTISATIONS = ("F16", "Q8_0", "Q6_K", "Q5_K_M", "Q5_0", "Q4_K_M", "Q4_0", "IQ4_NL")
_QUANTISER_BUFFER_BYTES = 32 * 2**20


def converted_model(repo: str, quantisation: str, cache: Path, merge: Path | None = None) -> Path:
    """`repo` as a GGUF file, with the adapter `merge` added to its weights before quantising."""
    if quantisation not in QUANTISATIONS:
        raise EngineError(f"Quantise to one of {', '.join(QUANTISATIONS)}, not {quantisation!r}.")
    merged = f"-{adapter_digest(merge)}" if merge else ""
    return _kept(
        cache, f"{repo}-{quantisation}{merged}", partial(_build, repo, quantisation, merge)
    )


def converted_tagger(tagger: TaggerFile, weight_type: str, cache: Path) -> Path:
    """The tagger's base as a GGUF file, with its changes added to its weights."""
    if weight_type not in WEIGHT_TYPES:
        raise EngineError(f"A tagger's weights are {', '.join(WEIGHT_TYPES)}, not {weight_type!r}.")

    def build(target: Path) -> None:
        snapshot = base_snapshot(tagger.base)
        try:
            convert_roberta(snapshot, target, tagger.changes, weight_type)
        except (ValueError, KeyError) as error:
            raise LlamaCppRuntimeUnavailableError(
                f"Could not convert {tagger.base} ({error}). "
                f"If the download is damaged, delete {snapshot.parents[1]}."
            ) from error

    return _kept(cache, f"{tagger.base}-{weight_type}-{tagger.digest}", build)


def _kept(cache: Path, name: str, build: Callable[[Path], None]) -> Path:
    target = cache / "models" / (re.sub(r"[^\w.-]", "--", name) + ".gguf")
    if target.is_file():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # One lock for the folder, so that whatever a killed run left there is safe to remove.
        with FileLock(target.with_name(".lock")):
            if not target.is_file():
                _make(target, build)
    except OSError as error:
        raise LlamaCppRuntimeUnavailableError(
            f"Could not write the model to {target.parent} ({error}). "
            "Free some disk space, or set TRAINING_COACH_CACHE to a folder that can be written."
        ) from error
    return target


def _make(target: Path, build: Callable[[Path], None]) -> None:
    llama()  # A missing library should be found out before the download, not after it.
    started = time.perf_counter()
    made = target.with_name(".unfinished") / "model.gguf"
    shutil.rmtree(made.parent, ignore_errors=True)
    made.parent.mkdir()
    try:
        build(made)
        # The name is the only sign that the file is whole, so its bytes must reach the disk first.
        with made.open("rb+") as file:
            os.fsync(file.fileno())
        made.replace(target)
    finally:
        shutil.rmtree(made.parent, ignore_errors=True)
        return_freed_memory()
    log_event("model_converted", file=target.name, ms=(time.perf_counter() - started) * 1000)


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
    snapshot = base_snapshot(repo)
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
