"""Seeded changes that make one pass over the corpus differ from the next, labels intact."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from random import Random

from training_coach.parser.markup import Example, Piece, Pieces
from training_coach.parser.tags import FIELDS

_SHORT_CHARS = 100
_JOINED_SHARE = 0.3
_WITH_OTHER_TALK_SHARE = 0.06
_DATED_SHARE = 0.08
_DATE_LINES = ("%Y-%m-%d", "* %Y-%m-%d:", "## %d %B %Y", "### %b %d, %Y", "%a %d/%m", "%m/%d/%y:")
_GREETED_SHARE = 0.08
_GREETINGS = ("Hi", "hi", "Hey", "hey", "Morning", "Hello", "Thanks", "ok")
_GREETED = ("coach", "Coach", "Ana", "Dev", "tom", "Marit", "boss", "all")
_BODY_FIELDS = {"pain", "soreness", "resolved"}
_INTERRUPTIONS = ("... ", " .. ", " 😬 ", " 😅 ", " 🙈 ", "\n", " - ")


def varied(examples: list[Example], random: Random) -> list[Example]:
    """Every example once, in a new order, some joined, set in a chat or roughened."""
    shuffled = random.sample(examples, len(examples))
    # Turns that their own reply leaves unmarked state nothing for another message either.
    other_talk = [
        example.earlier
        for example in examples
        if example.earlier and not any(p.tags for _, turn in example.earlier for p in turn)
    ]
    changed = []
    for example in _composed(shuffled, random):
        if other_talk and _stands_alone(example) and random.random() < _WITH_OTHER_TALK_SHARE:
            example = replace(example, earlier=random.choice(other_talk))
        pieces = _roughened(example.pieces, random)
        if not example.earlier and random.random() < _DATED_SHARE:
            pieces = (_date_line(random), *pieces)
        elif _stands_alone(example) and random.random() < _GREETED_SHARE:
            # With no comma after it, the name reads like the sentence's subject.
            pieces = (Piece(f"{random.choice(_GREETINGS)} {random.choice(_GREETED)} "), *pieces)
        changed.append(replace(example, pieces=pieces))
    return changed


def _date_line(random: Random) -> Piece:
    """A diary's entry often begins with its date, which must not make it old history."""
    day = date(2012, 1, 1) + timedelta(random.randrange(6000))
    return Piece(f"{day:{random.choice(_DATE_LINES)}}\n")


def _stands_alone(example: Example) -> bool:
    return not example.earlier and bool(example.tags) and len(example.text.split()) > 3


def _composed(examples: list[Example], random: Random) -> list[Example]:
    composed: list[Example] = []
    for example in examples:
        if composed and random.random() < _JOINED_SHARE and _can_join(composed[-1], example):
            first = composed.pop()
            joint = random.choice([" ", "\n"] if first.text[-1] in ".!?" else [". ", ". ", "\n"])
            example = replace(first, pieces=(*first.pieces, Piece(joint), *example.pieces))
        composed.append(example)
    return composed


def _can_join(first: Example, second: Example) -> bool:
    """Two messages on one subject would contradict each other."""
    short = len(first.text) < 2 * _SHORT_CHARS and len(second.text) < _SHORT_CHARS
    return short and not second.earlier and not _subjects(first) & _subjects(second)


def _subjects(example: Example) -> set[str]:
    fields = {FIELDS[tag] for tag in example.tags if tag in FIELDS}
    return {"body" if field in _BODY_FIELDS else field.split("_")[0] for field in fields}


def _roughened(pieces: Pieces, random: Random) -> Pieces:
    def at_spaces(text: str, chance: float, choices: tuple[str, ...]) -> str:
        return re.sub(
            " ", lambda _: random.choice(choices) if random.random() < chance else " ", text
        )

    changes: list[tuple[float, Callable[[Piece], str]]] = [
        (0.08, lambda piece: piece.text.lower()),
        (0.02, lambda piece: piece.text.title() if len(piece.text) < 30 else piece.text),
        (0.01, lambda piece: piece.text.upper()),
        (0.05, _without_punctuation),
        (0.06, lambda piece: _mistyped(piece.text, random)),
        (0.30, lambda piece: _other_side(piece.text)),
        (0.07, lambda piece: at_spaces(piece.text, 0.09, ("\n",))),  # As in a wrapped log.
        (0.03, lambda piece: at_spaces(piece.text, 0.09, _INTERRUPTIONS)),
    ]
    for chance, change in changes:
        if random.random() < chance:
            pieces = tuple(replace(piece, text=change(piece)) for piece in pieces)
    return (Piece('"'), *pieces, Piece('"')) if random.random() < 0.01 else pieces


def _without_punctuation(piece: Piece) -> str:
    return piece.text if piece.tags else re.sub(r"[.,;!]+(?= )", "", piece.text)


def _other_side(text: str) -> str:
    sides = r"\b(left|right)(?= (?:knee|calf|hip|shoulder|ankle|foot|wrist|elbow|ham))"
    return re.sub(sides, lambda side: "left" if side[0] == "right" else "right", text)


def _mistyped(text: str, random: Random) -> str:
    def slip(match: re.Match[str]) -> str:
        word = match[0]
        if random.random() > 0.15:
            return word
        at = random.randrange(1, len(word) - 1)
        swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        return random.choice([swapped, word[:at] + word[at + 1 :]])

    return re.sub(r"[A-Za-z]{5,}", slip, text)
