"""The folder of converted models: each is made once, checked at each use, and can be pruned."""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from training_coach.engine.library import llama, return_freed_memory
from training_coach.engine.weights.damage import checksum_of, is_intact, seal, seal_of
from training_coach.errors import LlamaCppRuntimeUnavailableError
from training_coach.logs import log_event

_WORKSHOP = ".unfinished"
# A repo with its owner, a weight type, and perhaps an adapter's digest.
_CONVERTED_NAME = re.compile(r".+--.+-(F16|F32|I?Q\d\w+)(-[0-9a-f]+)?\.gguf")


class ModelCache:
    def __init__(self, cache: Path) -> None:
        self._folder = cache / "models"

    def get(self, name: str, build: Callable[[Path], None]) -> Path:
        """Builds it where it is missing or damaged."""
        target = self._path(name)
        with self._explained():
            if not _is_usable(target):
                with self._locked():
                    if not _is_usable(target):
                        self._make(target, build)
        return target

    def prune(self, used: Collection[str], *, dry_run: bool) -> dict[Path, int]:
        """Deletes the others, and gives their sizes. A file that someone else put here stays."""
        if not self._folder.is_dir():
            return {}
        with self._explained(), self._locked():
            ours = {p for p in self._folder.iterdir() if _CONVERTED_NAME.fullmatch(p.name)}
            unused = ours - set(map(self._path, used)) | set(self._folder.glob(f"{_WORKSHOP}/*"))
            sizes = {path: path.stat().st_size for path in sorted(unused)}
            for path in () if dry_run else unused:
                path.unlink()
                seal_of(path).unlink(missing_ok=True)
        return sizes

    def _path(self, name: str) -> Path:
        return self._folder / (re.sub(r"[^\w.-]", "--", name) + ".gguf")

    def _make(self, target: Path, build: Callable[[Path], None]) -> None:
        llama()  # A missing library should be found out before the download, not after it.
        if target.is_file():
            print(f"The model file {target} is damaged. Making it again.", file=sys.stderr)
        started = time.perf_counter()
        made = self._folder / _WORKSHOP / "model.gguf"
        shutil.rmtree(made.parent, ignore_errors=True)
        made.parent.mkdir()
        try:
            build(made)
            # The name says that the file is whole, so its bytes must reach the disk first.
            with made.open("rb+") as file:
                os.fsync(file.fileno())
            seal(made, checksum_of(made))
            seal_of(made).replace(seal_of(target))
            made.replace(target)
        finally:
            shutil.rmtree(made.parent, ignore_errors=True)
            return_freed_memory()
        log_event("model_converted", file=target.name, ms=(time.perf_counter() - started) * 1000)

    def _locked(self) -> FileLock:
        """One lock for the folder, so that whatever a killed run left there is safe to remove."""
        self._folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self._folder / ".lock")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise LlamaCppRuntimeUnavailableError(
                f"Could not use the models in {self._folder} ({error}). Free some disk space, "
                "or set TRAINING_COACH_CACHE to a folder that can be written."
            ) from error


def _is_usable(path: Path) -> bool:
    return path.is_file() and is_intact(path)
