"""Text files, as editors, shells and spreadsheets save them."""

from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from training_coach.errors import InputError

# The commonest first. A few accents in a list of names fit many code pages equally well.
_ENCODINGS = [
    "utf_8", "cp1252", "cp1250", "mac_roman", "cp850", "cp1251", "cp1253", "cp1254", "cp1255",
    "cp1256", "cp1257", "cp1258", "cp874", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp932",
    "gb18030", "cp949", "cp950",
]  # fmt: skip
_RARITY = 0.004


def text_and_encoding(data: bytes, name: str) -> tuple[str, str]:
    # No threshold, since emoji and shorthand look like damage to the library.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1e3, preemptive_behaviour=False)
    if not matches:
        raise InputError(f"{name} is not text. Save it as UTF-8.")
    best = min(matches, key=_doubt)
    return str(best), min(best.could_be_from_charset, key=_ENCODINGS.index)


def _doubt(match: CharsetMatch) -> float:
    rank = min(map(_ENCODINGS.index, match.could_be_from_charset))
    # Bytes are not valid UTF-8 by chance, except those of UTF-16, with their zeros.
    is_utf_8 = rank == 0 and 0 not in match.raw[:4]
    return -1 if is_utf_8 else match.chaos + _RARITY * rank


def decoded(data: bytes, name: str) -> str:
    return text_and_encoding(data, name)[0]


def read_text(path: Path) -> str:
    try:
        return decoded(path.expanduser().read_bytes(), path.name)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def normalise_line_ends(text: str) -> str:
    # A CSV writer in text mode on Windows doubles the carriage return.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str) -> list[tuple[int, str]]:
    """Those that are not blank, numbered from 1. Not `splitlines`: U+2028 may be in a string."""
    lines = normalise_line_ends(text).split("\n")
    return [(number, line) for number, line in enumerate(lines, 1) if line.strip()]


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    return lines_of(read_text(path))
