"""The one reader and writer of `{tag words}`. docs/corpus.md describes the form."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from training_coach.errors import InputError
from training_coach.models import Turn
from training_coach.parser.facts import Fact, with_details
from training_coach.parser.passages import MOST_TURNS, Passage, plain_turn
from training_coach.parser.plain import PlainText
from training_coach.parser.tags import DETAILS, FIELDS

_LINE_BREAK = "⏎"
_TURN_ENDS = " ⇒ "
_MARK = re.compile(r"\{([a-z+-]+)(>?) ([^{}]+)\}")
_EARLIER_TURN = re.compile(r"(coach|athlete): (.*?) ?⇒ ?", re.DOTALL)
_RESERVED = re.compile(rf"[{{}}{_LINE_BREAK}⇒]|^# ")


@dataclass(frozen=True)
class Piece:
    """A stretch of a message; without tags it states nothing."""

    text: str
    tags: tuple[str, ...] = ()
    belongs_to_next: bool = False


Pieces = tuple[Piece, ...]


@dataclass(frozen=True)
class Example:
    pieces: Pieces
    earlier: tuple[tuple[Literal["coach", "athlete"], Pieces], ...] = ()

    @property
    def text(self) -> str:
        return _unmarked(self.pieces)

    @property
    def context(self) -> tuple[Turn, ...]:
        return tuple(Turn(role=role, text=_unmarked(pieces)) for role, pieces in self.earlier)

    @property
    def tags(self) -> list[str]:
        turns = [*(pieces for _, pieces in self.earlier), self.pieces]
        return [tag for pieces in turns for piece in pieces for tag in piece.tags]

    def marked(self) -> tuple[Passage, list[Fact]]:
        """The example as a reader sees it, and a mark for each tag, in reading order."""
        turns = tuple(map(plain_turn, self.context[-MOST_TURNS:]))
        passage = Passage(PlainText(self.text).text, 0, turns)
        marks: list[Fact] = []
        text, end = passage.text, -1
        for turn, (_, pieces) in zip(turns, self.earlier[-MOST_TURNS:], strict=True):
            end = text.index("\n", end + 1)
            marks += _marks(pieces, text, end - len(turn.text), end)
        return passage, [*marks, *_marks(self.pieces, text, len(passage.lead), len(text))]

    def facts(self) -> list[Fact]:
        """With spans in the message's plain text."""
        passage, marks = self.marked()
        return passage.placed(with_details(marks))


def read_example(line: str) -> Example:
    line = line.replace(_LINE_BREAK, "\n")
    earlier: list[tuple[Literal["coach", "athlete"], Pieces]] = []
    while turn := _EARLIER_TURN.match(line):
        earlier.append(("coach" if turn[1] == "coach" else "athlete", _pieces(turn[2])))
        line = line[turn.end() :]
    example = Example(_pieces(line), tuple(earlier))
    for tag in example.tags:
        if tag not in FIELDS and tag not in DETAILS:
            raise InputError(f"{tag!r} is not a tag")
        if tag in DETAILS and DETAILS[tag].isdisjoint(example.tags):
            raise InputError(f"the {tag!r} mark has nothing to belong to")
    return example


def write_example(example: Example) -> str:
    if any(_RESERVED.search(text) for text in (example.text, *(t.text for t in example.context))):
        raise InputError("its text has a character that the mark-up reserves")
    turns = [f"{role}: {_written(pieces)}" for role, pieces in example.earlier]
    return re.sub(r"\r\n?|\n", _LINE_BREAK, _TURN_ENDS.join([*turns, _written(example.pieces)]))


def example_of(plain: PlainText, passage: Passage, facts: Sequence[Fact]) -> Example:
    """`facts` index `passage`, which is the whole of `plain` after its earlier turns."""
    marks = [replace(fact, belongs_to_next=False) for fact in facts]
    marks += [replace(d, belongs_to_next=d.end <= f.start) for f in facts for d in f.details]
    earlier, end = [], -1
    for turn in passage.turns:
        end = passage.text.index("\n", end + 1)
        start = end - len(turn.text)
        inside = [(m.start - start, m.end - start, m) for m in marks if start <= m.start < end]
        earlier.append((turn.role, _cut(turn.text, inside)))
    lead = len(passage.lead)
    spans = [(plain.span(m.start - lead, m.end - lead), m) for m in marks if m.start >= lead]
    return Example(_cut(plain.original, [(s.start, s.end, m) for s, m in spans]), tuple(earlier))


def _cut(text: str, marks: list[tuple[int, int, Fact]]) -> Pieces:
    pieces, position = [], 0
    for start, end in sorted({(start, end) for start, end, _ in marks}):
        if start < position:
            raise InputError("two of its values lie in overlapping words")
        here = [mark for *span, mark in marks if span == [start, end]]
        tags = tuple(dict.fromkeys(mark.tag for mark in here))
        to_next = any(mark.belongs_to_next for mark in here)
        pieces += [Piece(text[position:start]), Piece(text[start:end], tags, to_next)]
        position = end
    return (*pieces, Piece(text[position:]))


def _pieces(line: str) -> Pieces:
    pieces, position = [], 0
    for mark in _MARK.finditer(line):
        pieces.append(Piece(line[position : mark.start()]))
        pieces.append(Piece(mark[3], tuple(mark[1].split("+")), bool(mark[2])))
        position = mark.end()
    pieces.append(Piece(line[position:]))
    if any(re.search(r"\{[a-z]", piece.text) for piece in pieces):
        raise InputError("a mark is not closed, or is inside another")
    return tuple(pieces)


def _written(pieces: Pieces) -> str:
    return "".join(
        f"{{{'+'.join(piece.tags)}{'>' * piece.belongs_to_next} {piece.text}}}"
        if piece.tags
        else piece.text
        for piece in pieces
    )


def _unmarked(pieces: Sequence[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def _marks(pieces: Pieces, text: str, first: int, last: int) -> Iterator[Fact]:
    """`text[first:last]` is the end of these pieces' plain text, and as a rule all of it."""
    plain, position = PlainText(_unmarked(pieces)), 0
    shift = last - len(plain.text)
    for piece in pieces:
        start, end = (at + shift for at in plain.find(position, position + len(piece.text)))
        position += len(piece.text)
        for tag in piece.tags if first <= start < end else ():
            yield Fact(tag, text[start:end], start, end, belongs_to_next=piece.belongs_to_next)
