"""Sentences and clauses."""

import re
from collections.abc import Iterator

_SENTENCE_END = re.compile(r"[.!?]+(?= |$)|\n")
_CLAUSE_END = re.compile(r"[.!?,]+(?= |$)|[\n;]| - | (?=(?:but|though|although|whereas|so) )")
# Keeps the work for one fact bounded in a text with no punctuation.
_REACH_CHARS = 120


def sentences(text: str) -> Iterator[tuple[int, int]]:
    return _stretches(_SENTENCE_END, text)


def clauses(text: str) -> Iterator[tuple[int, int]]:
    for start, end in _stretches(_CLAUSE_END, text):
        if words := text[start:end].rstrip(".,;!?- "):
            yield start, start + len(words)


def clause_around(text: str, start: int, end: int) -> tuple[int, int]:
    return _around(_CLAUSE_END, text, start, end)


def sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    return _around(_SENTENCE_END, text, start, end)


def nearest(
    pattern: re.Pattern[str], text: str, span: tuple[int, int], within: tuple[int, int]
) -> re.Match[str] | None:
    found = pattern.finditer(text, *within)
    return min(found, key=lambda m: max(m.start() - span[1], span[0] - m.end()), default=None)


def _stretches(boundary: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in [*(mark.end() for mark in boundary.finditer(text)), len(text)]:
        if text[start:end].strip():
            yield trimmed(text, start, end)
        start = end


def _around(boundary: re.Pattern[str], text: str, start: int, end: int) -> tuple[int, int]:
    first, last = max(0, start - _REACH_CHARS), min(len(text), end + _REACH_CHARS)
    before = [mark.end() for mark in boundary.finditer(text, first, last) if mark.end() <= start]
    after = boundary.search(text, end, last)
    return trimmed(text, before[-1] if before else first, after.start() if after else last)


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    words = text[start:end]
    return start + len(words) - len(words.lstrip()), start + len(words.rstrip())
