"""The one way to cut a message into what a reader takes in one go."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from training_coach.errors import InputError
from training_coach.models import Cell, Turn
from training_coach.parser.facts import Fact
from training_coach.parser.plain import PlainText
from training_coach.parser.sentences import sentences, trimmed
from training_coach.parser.tags import NUMERIC_TAGS, PLACES

# About the longest message that the readers were trained on. Bytes, as no token is shorter.
PASSAGE_BYTES = 800
# Sentences that are this short together are read together: "Rode 2h. RPE 7."
_SHORT_CHARS = 40
MOST_TURNS = 4
# Of a longer turn only the end is read, which is where its question is.
TURN_CHARS = 200
_CUTS = (re.compile(r"[.!?]\s"), re.compile(r"\n"), re.compile(r"[;,] "), re.compile(" "))
# With no word to say what they measure they hold no fact, and they cost a token for each character.
_BARE_NUMBERS = re.compile(r"[\d\s.,:;/|+-]+")


@dataclass(frozen=True)
class Passage:
    """`body` is the message's plain text from `start` on; `turns` are what it may answer."""

    body: str
    start: int = 0
    turns: tuple[Turn, ...] = ()

    @property
    def lead(self) -> str:
        lines = [f"{turn.role.capitalize()}: {turn.text}\n" for turn in self.turns]
        return "".join([*lines, "Reply: "]) if lines else ""

    @property
    def text(self) -> str:
        return self.lead + self.body

    def by_sentence(self) -> list["Passage"]:
        """For an untuned model, which overlooks much of a longer text. A reply stays whole."""
        if self.turns:
            return [self]
        spans: list[tuple[int, int]] = []
        for start, end in sentences(self.body):
            is_short = spans and end - spans[-1][0] <= _SHORT_CHARS
            spans.append((spans.pop()[0] if is_short else start, end))
        return [Passage(self.body[start:end], self.start + start) for start, end in spans]

    def placed(self, facts: Sequence[Fact]) -> list[Fact]:
        """With spans in the message itself. An earlier turn gives a subject, never a number."""
        lead, placed = self.lead, []
        for fact in facts:
            if fact.start >= len(lead):
                shift = self.start - len(lead)
                moved = replace(fact, start=fact.start + shift, end=fact.end + shift)
            elif fact.tag in NUMERIC_TAGS:
                continue
            else:
                start, end = next(sentences(self.body))
                asked = lead.split("\n")[lead.count("\n", 0, fact.start)]
                moved = replace(fact, start=self.start + start, end=self.start + end, asked=asked)
                # "The ankle" of one turn is the "left ankle" of another.
                sided = rf"(?i)\b(?:left|right|l|r) {re.escape(fact.quote)}"
                if fact.tag in PLACES and len(fuller := re.findall(sided, lead)) == 1:
                    moved.quote = fuller[0]
            placed.append(replace(moved, details=self.placed(fact.details)))
        return placed


def passages(
    plain: PlainText,
    context: Sequence[Turn] = (),
    cells: Sequence[Cell] = (),
    most_bytes: int | None = PASSAGE_BYTES,
) -> list[Passage]:
    """Each cell of a form answers its heading; any other message answers its context.

    Without `most_bytes`, no answer is cut for its length.
    """
    answers: list[tuple[tuple[int, int], tuple[Turn, ...]]] = [
        (plain.find(cell.start, cell.end), (Turn(role="coach", text=cell.heading),))
        for cell in cells
    ]
    found: list[Passage] = []
    for span, earlier in answers or [((0, len(plain.text)), tuple(context))]:
        turns = tuple(turn for turn in map(plain_turn, earlier[-MOST_TURNS:]) if turn.text)
        for start, end in _parts(plain.text, *span, most_bytes or 4 * len(plain.text)):
            if turns or not found or not _BARE_NUMBERS.fullmatch(plain.text, start, end):
                found.append(Passage(plain.text[start:end], start, turns))
            turns = ()
    return found


def read_context(turns: object) -> tuple[Turn, ...]:
    """Turns as a caller or a line of JSON gives them."""
    try:
        return TypeAdapter(tuple[Turn, ...]).validate_python(turns) if turns else ()
    except ValidationError as error:
        raise InputError(
            'The context must be a list of turns, each {"role": "coach" or "athlete", "text": ...}.'
        ) from error


def plain_turn(turn: Turn) -> Turn:
    text = PlainText(turn.text[-10 * TURN_CHARS :]).text.replace("\n", " ")
    if len(text) > TURN_CHARS:
        text = text[-TURN_CHARS:].split(" ", 1)[-1]
    return Turn(role=turn.role, text=text)


def _parts(text: str, start: int, last: int, most_bytes: int) -> Iterator[tuple[int, int]]:
    """Cuts between sentences where it can."""
    while start < last:
        room = text[start : min(last, start + most_bytes)].encode()[:most_bytes]
        end = start + len(room.decode(errors="ignore"))
        if end < last:
            cuts = (list(cut.finditer(text, (2 * start + end) // 3, end)) for cut in _CUTS)
            end = next((found[-1].end() for found in cuts if found), end)
        if text[start:end].strip():
            yield trimmed(text, start, end)
        start = end
