"""The tagger's marks, from what its heads say of each token."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from training_coach.parser.facts import Fact
from training_coach.parser.readers.labels import SPAN_HEADS, Offsets, columns
from training_coach.parser.readers.spans import matter, on_the_words
from training_coach.parser.tags import FIELDS, NUMERIC_TAGS, PLACES, SESSIONS

# Less likely than this, not even the writer's agreement would make a fact of it.
_LEAST = 0.05
# A span's edges are where its probability falls to this share of its peak.
_EDGE = 0.45
_Table = NDArray[np.floating]


def tagger_marks(
    text: str, offsets: Offsets, logits: _Table, heads: Mapping[str, Sequence[str]]
) -> list[Fact]:
    """Every likely mark with its probability, in reading order. The thresholds come later."""
    said = {head: _softmax(logits[:, part]) for head, part in columns(heads).items()}
    marks = []
    for head in SPAN_HEADS:
        begins = said.get(f"{head} begins")
        for tokens in _spans(said[head], heads[head], begins, offsets):
            peaks = said[head][tokens, 1:]
            label = 1 + int(peaks.sum(axis=0).argmax())
            tag, likely = heads[head][label], float(said[head][tokens, label].max())
            if tag in SESSIONS:
                statuses = said["status"][tokens].mean(axis=0)
                status = heads["status"][int(statuses.argmax())]
                tag = next(name for name, pair in SESSIONS.items() if pair == (tag, status))
                likely *= float(statuses.max())
            to_next = head == "detail" and bool(said["belongs to next"][tokens, 1].mean() > 0.5)
            start, end = offsets[tokens[0]][0], offsets[tokens[-1]][1]
            mark = Fact(tag, "", start, end, likely, belongs_to_next=to_next)
            if likely >= _LEAST and (placed := on_the_words(mark, text)):
                marks.append(placed)
    return _pooled(_each_once(marks))


def _softmax(logits: _Table) -> _Table:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _spans(
    chances: _Table, labels: Sequence[str], begins: _Table | None, offsets: Offsets
) -> Iterator[list[int]]:
    """Runs of tokens about one subject, cut where a new span begins."""
    marked, best = 1 - chances[:, 0], 1 + chances[:, 1:].argmax(axis=1)
    tokens = [token for token, (start, end) in enumerate(offsets) if start < end]

    def subject(token: int) -> str | None:
        label = labels[best[token]]
        field = "places" if label in PLACES else FIELDS.get(label, label)
        return None if marked[token] < _LEAST else label if label in NUMERIC_TAGS else field

    for about, group in groupby(tokens, subject):
        runs: list[list[int]] = []
        for token in group if about else ():
            # A lift's name runs on until something else is said.
            is_new = begins is not None and begins[token, 1] > 0.5 and about != "lifts"
            if not runs or is_new:
                runs.append([])
            runs[-1].append(token)
        for run in runs:
            edge = _EDGE * marked[run].max()
            inner = [index for index, token in enumerate(run) if marked[token] >= edge]
            yield run[inner[0] : inner[-1] + 1]


def _each_once(marks: list[Fact]) -> list[Fact]:
    """Two spans may have grown into the same word or quantity."""
    kept: list[Fact] = []
    for mark in sorted(marks, key=lambda mark: -mark.confidence):
        if not any(mark.overlaps(other) and _role(mark) == _role(other) for other in kept):
            kept.append(mark)
    return kept


def _role(mark: Fact) -> str:
    """A number has one meaning."""
    return "number" if mark.tag in NUMERIC_TAGS else FIELDS.get(mark.tag, mark.tag)


def _pooled(likeliest_first: list[Fact]) -> list[Fact]:
    """The tagger marks a fact once, so where two wordings state it, each gets only a share."""
    best: dict[object, Fact] = {}
    marks = [replace(mark) for mark in likeliest_first]
    for mark in marks:
        if (first := best.setdefault(matter(mark), mark)) is not mark:
            first.confidence += (1 - first.confidence) * mark.confidence
    return sorted(marks, key=lambda mark: mark.start)
