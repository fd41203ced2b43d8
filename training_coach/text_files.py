"""Small text files, as editors and shells save them."""

import codecs
from pathlib import Path

from training_coach.errors import InputError


def decoded(data: bytes, name: str) -> str:
    """UTF-8, or the UTF-16 that Windows writes with a byte order mark."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeError as error:
        raise InputError(f"{name} is not UTF-8 text ({error}). Save it as UTF-8.") from error


def read_text(path: Path) -> str:
    try:
        return decoded(path.expanduser().read_bytes(), path.name)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def lines_of(text: str) -> list[tuple[int, str]]:
    """Those that are not blank, numbered from 1. Not `splitlines`: U+2028 may be in a string."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip()]


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    return lines_of(read_text(path))
