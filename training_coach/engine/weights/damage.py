"""Signs that a model file is damaged. llama.cpp would load it, and answer nonsense."""

import zlib
from contextlib import suppress
from pathlib import Path

# Longer than the rows of zeros that pad a vocabulary.
_STRETCH_BYTES = 8 * 2**20
_SAMPLE_BYTES = 4096


def has_blank_stretch(path: Path) -> bool:
    """What a failed disk or a broken copy leaves. Any 16 MiB of zeros is found, by sampling."""
    with path.open("rb") as file:
        for start in range(0, path.stat().st_size, _STRETCH_BYTES):
            file.seek(start)
            if not any(file.read(_SAMPLE_BYTES)):
                file.seek(start)
                if file.read(_STRETCH_BYTES).count(0) == _STRETCH_BYTES:
                    return True
    return False


def seal_of(path: Path) -> Path:
    return path.with_suffix(".seal")


def seal(path: Path, checksum: int) -> None:
    with suppress(OSError):  # A folder that has become read-only costs only time.
        seal_of(path).write_text(f"{checksum} {_stamp(path)}", encoding="ascii")


def is_intact(path: Path) -> bool:
    """Reads the whole file only where its size or its time has changed since it was sealed."""
    if has_blank_stretch(path):
        return False
    try:
        checksum, stamp = seal_of(path).read_text(encoding="ascii").split()
    except (OSError, ValueError):
        return True  # Release 0.1.0 left no seal.
    if stamp != _stamp(path):
        if str(now := checksum_of(path)) != checksum:
            return False
        seal(path, now)
    return True


def checksum_of(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_STRETCH_BYTES):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _stamp(path: Path) -> str:
    stat = path.stat()
    return f"{stat.st_size}:{stat.st_mtime_ns}"
