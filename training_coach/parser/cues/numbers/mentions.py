"""A stretch of a message, with the words on either side of it."""

import re
from dataclasses import dataclass

from training_coach.parser.facts import Fact
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.parser.values.slots import find_slots


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def any_of(words: str) -> re.Pattern[str]:
    return pattern(rf"\b(?:{words})\b")


@dataclass(frozen=True)
class Mention:
    """`before` and `after` reach to the ends of the clause; `earlier` and `later`, the sentence."""

    start: int
    end: int
    quote: str
    before: str
    after: str
    earlier: str
    later: str
    is_question: bool

    def fact(self, tag: str) -> Fact:
        return Fact(tag, self.quote, self.start, self.end)


def mention_at(text: str, start: int, end: int) -> Mention:
    clause, sentence = clause_around(text, start, end), sentence_around(text, start, end)
    return Mention(
        start,
        end,
        text[start:end],
        text[clause[0] : start],
        text[end : clause[1]],
        text[sentence[0] : start],
        text[end : sentence[1]],
        text.startswith("?", sentence[1]),
    )


def quantities_in(text: str, tag: str) -> list[Mention]:
    """The longest readable spans, none inside another."""
    found: list[Mention] = []
    for start, end in sorted(find_slots(text)[tag], key=lambda span: (span[0], -span[1])):
        if not found or start >= found[-1].end:
            found.append(mention_at(text, start, end))
    return found
