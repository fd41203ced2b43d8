"""Computed prefixes on disk, so that they outlive the process."""

import hashlib
import logging
import os
import struct
import uuid
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from training_coach.engine.contract import EngineError
from training_coach.logs import log_event

_LIMIT_BYTES = 512 * 2**20
_MAGIC = b"TCKV0001"
_HEADER = struct.Struct("<8sII")  # The magic, the number of tokens, the checksum.


@dataclass(frozen=True)
class SequenceState:
    """The KV cache of `tokens`. `identity` names the weights and the library that computed it.

    The last `pending` tokens have been written, but not yet run through the model.
    """

    identity: str
    tokens: tuple[int, ...]
    data: memoryview = field(repr=False)
    pending: int = 0

    @property
    def computed(self) -> tuple[int, ...]:
        return self.tokens[: len(self.tokens) - self.pending]


def common_length(first: Sequence[int], second: Sequence[int]) -> int:
    differences = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


class PrefixStore:
    """A cache only: trouble with the disk is logged, and costs a cold run."""

    def __init__(self, folder: Path, limit_bytes: int = _LIMIT_BYTES) -> None:
        self._folder = folder
        self._limit_bytes = limit_bytes

    def best(
        self, identity: str, tokens: Sequence[int], better_than: int, max_length: int
    ) -> SequenceState | None:
        """The sound entry that shares most with `tokens`, if that is more than `better_than`."""
        entries = [(path, self._tokens(path)) for path in self._folder.glob(f"{identity}-*.kv")]
        entries.sort(key=lambda entry: (-common_length(entry[1], tokens), len(entry[1])))
        for path, stored in entries:
            worth_reading = common_length(stored, tokens) > better_than
            if (
                worth_reading
                and len(stored) <= max_length
                and (state := self._read(path, identity))
            ):
                return state
        return None

    def has(self, identity: str, tokens: tuple[int, ...]) -> bool:
        return self._tokens(self._path(identity, tokens)) == tokens

    def put(self, state: SequenceState) -> None:
        header = _HEADER.pack(_MAGIC, len(state.tokens), _checksum(state)) + _packed(state.tokens)
        size = len(header) + len(state.data)
        if size > self._limit_bytes:
            log_event("prefix_cache_skip", logging.WARNING, bytes=size, limit=self._limit_bytes)
            return
        partial = self._folder / f"{uuid.uuid4().hex}.part"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._shrink_to(self._limit_bytes - size)
            with partial.open("wb") as file:
                file.write(header)
                file.write(state.data)
            partial.replace(self._path(state.identity, state.tokens))
        except OSError as error:
            log_event("prefix_cache_write_failed", logging.WARNING, error=error)
            _remove(partial)

    def discard(self, state: SequenceState) -> None:
        self._drop(self._path(state.identity, state.tokens))

    def clear(self) -> None:
        try:
            for path, _ in self._files():
                path.unlink(missing_ok=True)
        except OSError as error:
            raise EngineError(f"Could not clear {self._folder} ({error}). Delete it.") from error

    def info(self) -> dict[str, int]:
        sizes = [stat.st_size for _, stat in self._files()]
        return {"files": len(sizes), "bytes": sum(sizes), "limit_bytes": self._limit_bytes}

    def _path(self, identity: str, tokens: tuple[int, ...]) -> Path:
        return self._folder / f"{identity}-{hashlib.sha256(_packed(tokens)).hexdigest()[:16]}.kv"

    def _tokens(self, path: Path) -> tuple[int, ...]:
        with suppress(OSError, ValueError, struct.error), path.open("rb") as file:
            return _read_header(file)[0]
        return ()

    def _read(self, path: Path, identity: str) -> SequenceState | None:
        # llama.cpp trusts what it is given, so the checksum has to come first.
        with suppress(OSError, ValueError, struct.error), path.open("rb", buffering=0) as file:
            tokens, checksum = _read_header(file)
            state = SequenceState(identity, tokens, memoryview(file.read()))
            if _checksum(state) == checksum:
                with suppress(OSError):
                    os.utime(path)
                return state
        self._drop(path)
        return None

    def _drop(self, path: Path) -> None:
        log_event("prefix_cache_unusable", logging.WARNING, file=path.name)
        _remove(path)

    def _shrink_to(self, room: int) -> None:
        """The least recently used go first; so, in time, does what a killed writer left."""
        for path, stat in sorted(self._files(), key=lambda file: -file[1].st_mtime_ns):
            room -= stat.st_size
            if room < 0:
                _remove(path)

    def _files(self) -> list[tuple[Path, os.stat_result]]:
        files = []
        for path in (*self._folder.glob("*.kv"), *self._folder.glob("*.part")):
            with suppress(OSError):  # Another process may have removed it.
                files.append((path, path.stat()))
        return files


def _read_header(file: BinaryIO) -> tuple[tuple[int, ...], int]:
    magic, count, checksum = _HEADER.unpack(file.read(_HEADER.size))
    if magic != _MAGIC or 4 * count > os.fstat(file.fileno()).st_size:
        raise ValueError("not a prefix cache file")
    return struct.unpack(f"<{count}i", file.read(4 * count)), checksum


def _packed(tokens: tuple[int, ...]) -> bytes:
    return struct.pack(f"<{len(tokens)}i", *tokens)


def _checksum(state: SequenceState) -> int:
    return zlib.crc32(state.data, zlib.crc32(state.identity.encode() + _packed(state.tokens)))


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
