"""Marked-up training messages. docs/corpus.md describes the form."""

import re
from dataclasses import dataclass
from pathlib import Path

from training_coach.errors import InputError
from training_coach.parser.plain import PlainText
from training_coach.parser.tags import DETAILS, FIELDS, write_answer
from training_coach.text_files import numbered_lines

CORPUS = Path(__file__).parent / "data" / "corpus"
LINE_BREAK = "⏎"
_MARK = re.compile(r"\{([a-z+-]+)(>?) ([^{}]+)\}")


@dataclass(frozen=True)
class Piece:
    """A stretch of a message; without tags it states nothing."""

    text: str
    tags: tuple[str, ...] = ()
    belongs_to_next: bool = False


@dataclass(frozen=True)
class Example:
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def fields(self) -> set[str]:
        return {FIELDS[tag] for piece in self.pieces for tag in piece.tags if tag in FIELDS}

    @property
    def answer(self) -> str:
        return write_answer(self.facts())

    def facts(self) -> list[tuple[str, str]]:
        """Tags and quotes in reading order, each detail straight after what it belongs to."""
        marks = [(tag, piece) for piece in self.pieces for tag in piece.tags]
        groups = {index: [index] for index, (tag, _) in enumerate(marks) if tag in FIELDS}
        for index, (tag, piece) in enumerate(marks):
            if tag in FIELDS:
                continue
            if tag not in DETAILS:
                raise InputError(f"{tag!r} is not a tag")
            search = range(index + 1, len(marks)) if piece.belongs_to_next else range(index)[::-1]
            owner = next((other for other in search if marks[other][0] in DETAILS[tag]), None)
            if owner is None:
                raise InputError(f"the {tag!r} mark has nothing to belong to")
            groups[owner].append(index)
        ordered = [marks[index] for group in groups.values() for index in group]
        return [(tag, " ".join(PlainText(piece.text).text.split())) for tag, piece in ordered]


def read_example(line: str) -> Example:
    line = line.replace(LINE_BREAK, "\n")
    pieces, position = [], 0
    for mark in _MARK.finditer(line):
        pieces.append(Piece(line[position : mark.start()]))
        pieces.append(Piece(mark[3], tuple(mark[1].split("+")), bool(mark[2])))
        position = mark.end()
    example = Example((*pieces, Piece(line[position:])))
    if any(re.search(r"\{[a-z]", piece.text) for piece in example.pieces):
        raise InputError("a mark is not closed, or is inside another")
    example.facts()
    return example


def read_examples(path: Path) -> list[Example]:
    examples = []
    for number, line in numbered_lines(path):
        if not line.startswith("#"):
            try:
                examples.append(read_example(line))
            except InputError as error:
                raise InputError(f"{path.name}, line {number}: {error}.") from error
    return examples


def bundled_examples() -> list[Example]:
    return [example for path in sorted(CORPUS.glob("*.txt")) for example in read_examples(path)]
