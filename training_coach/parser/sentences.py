"""Sentences, clauses, and the parts of a long message."""

import re
from collections.abc import Iterator

_SENTENCE_END = re.compile(r"[.!?]+(?= |$)|\n")
_CLAUSE_END = re.compile(r"[.!?,]+(?= |$)|[\n;]| - | (?=(?:but|though|although|whereas|so) )")
# Keeps the work for one fact bounded in a text with no punctuation.
_REACH_CHARS = 120
_CUTS = (re.compile(r"[.!?]\s|\n"), re.compile(r"[;,] "), re.compile(" "))


def sentences(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in [*(mark.end() for mark in _SENTENCE_END.finditer(text)), len(text)]:
        if text[start:end].strip():
            yield _trimmed(text, start, end)
        start = end


def clause_around(text: str, start: int, end: int) -> tuple[int, int]:
    return _around(_CLAUSE_END, text, start, end)


def sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    return _around(_SENTENCE_END, text, start, end)


def nearest(
    pattern: re.Pattern[str], text: str, span: tuple[int, int], within: tuple[int, int]
) -> re.Match[str] | None:
    found = pattern.finditer(text, *within)
    return min(found, key=lambda m: max(m.start() - span[1], span[0] - m.end()), default=None)


def split_into_parts(text: str, most_bytes: int) -> list[tuple[int, int]]:
    """Cuts between sentences where it can. Bytes, because no token is shorter than one."""
    parts, start = [], 0
    while start < len(text):
        fits = text[start : start + most_bytes].encode()[:most_bytes].decode(errors="ignore")
        end = start + len(fits)
        if end < len(text):
            cuts = (list(cut.finditer(text, start + len(fits) // 3, end)) for cut in _CUTS)
            end = next((found[-1].end() for found in cuts if found), end)
        if text[start:end].strip():
            parts.append(_trimmed(text, start, end))
        start = end
    return parts


def _around(boundary: re.Pattern[str], text: str, start: int, end: int) -> tuple[int, int]:
    first, last = max(0, start - _REACH_CHARS), min(len(text), end + _REACH_CHARS)
    before = [mark.end() for mark in boundary.finditer(text, first, last) if mark.end() <= start]
    after = boundary.search(text, end, last)
    return _trimmed(text, before[-1] if before else first, after.start() if after else last)


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    words = text[start:end]
    return start + len(words) - len(words.lstrip()), start + len(words.rstrip())
