"""Seeded changes that make one pass over the corpus differ from the next, labels intact."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from training_coach.parser.tuned_prompt import TUNED_INSTRUCTION
from training_coach.tuning.corpus import Example, Piece

_SHORT_CHARS = 110
_BODY_FIELDS = {"pain", "soreness", "resolved"}
_INSTRUCTION_SENTENCES = (
    "You help a coach read messages from athletes.",
    "Extract what the athlete says about themselves.",
    "Answer in minified JSON.",
    "Quote their own words, and never guess a number.",
    "Be careful: pain and warning signs matter most.",
    "Read the daily check-in below.",
    "Leave out other people, wishes and old history.",
    TUNED_INSTRUCTION,
)


def varied(examples: list[Example], random: Random) -> list[Example]:
    """Every example once, in a new order, some joined into longer messages and some roughened."""
    shuffled = random.sample(examples, len(examples))
    return [_roughened(example, random) for example in _composed(shuffled, random)]


def varied_instruction(random: Random) -> str:
    """Now and then another wording, so that an edited instruction does not derail the adapter."""
    if random.random() < 0.88:
        return TUNED_INSTRUCTION
    return " ".join(random.sample(_INSTRUCTION_SENTENCES, random.randint(1, 5)))


def _composed(examples: list[Example], random: Random) -> list[Example]:
    composed: list[Example] = []
    for example in examples:
        if composed and random.random() < 0.6 and _can_join(composed[-1], example):
            first = composed.pop()
            joint = random.choice([" ", "\n"] if first.text[-1] in ".!?" else [". ", ". ", "\n"])
            example = Example((*first.pieces, Piece(joint), *example.pieces))
        composed.append(example)
    return composed


def _can_join(first: Example, second: Example) -> bool:
    """Two messages on one subject would contradict each other."""
    short = len(first.text) < 2 * _SHORT_CHARS and len(second.text) < _SHORT_CHARS
    return short and not _subjects(first) & _subjects(second)


def _subjects(example: Example) -> set[str]:
    return {"body" if field in _BODY_FIELDS else field.split("_")[0] for field in example.fields}


def _roughened(example: Example, random: Random) -> Example:
    changes: list[tuple[float, Callable[[Piece], str]]] = [
        (0.08, lambda piece: piece.text.lower()),
        (0.05, _without_punctuation),
        (0.06, lambda piece: _mistyped(piece.text, random)),
        (0.30, lambda piece: _other_side(piece.text)),
    ]
    for chance, change in changes:
        if random.random() < chance:
            example = Example(tuple(replace(piece, text=change(piece)) for piece in example.pieces))
    return example


def _without_punctuation(piece: Piece) -> str:
    return piece.text if piece.tags else re.sub(r"[.,;!]+(?= )", "", piece.text)


def _other_side(text: str) -> str:
    sides = r"\b(left|right)(?= (?:knee|calf|hip|shoulder|ankle|foot|wrist|elbow|ham))"
    return re.sub(sides, lambda side: "left" if side[0] == "right" else "right", text)


def _mistyped(text: str, random: Random) -> str:
    def slip(match: re.Match[str]) -> str:
        word = match[0]
        if random.random() > 0.2:
            return word
        at = random.randrange(1, len(word) - 1)
        swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        return random.choice([swapped, word[:at] + word[at + 1 :]])

    return re.sub(r"[A-Za-z]{5,}", slip, text)
