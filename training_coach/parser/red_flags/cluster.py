"""A flag that no one phrase states: words of several classes, close together in any order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from training_coach.parser.red_flags.context import judge
from training_coach.parser.red_flags.rule import (
    BODY_PART,
    WINDOW,
    Candidate,
    any_of,
    compiled,
    opens,
    says,
)
from training_coach.parser.red_flags.verdict import Verdict
from training_coach.parser.red_flags.vocabulary import IS

# In characters: how far a sign may be from the subject, and how far and still be quoted with it.
_REACH = 95
_QUOTED = 45
# A sign counts in any form, so that "twinge" stands for "twinged" too.
_ENDING = "(?:s|e?d|ing|y|ish|ness)?"
_WELL = any_of(r"""
    fine, ok, okay, normal, clear\w*, good, great, alright, easy, smooth, controlled, steady
    relaxed, intact, better, strong, healthy, perfect, calm, happy, settled, comfortable
    behav(?:ed|ing)
""")
_IS_WELL = rf"(?:and \w+ )?{IS}(?:both )?{_WELL}(?! until| till| then)"
_PAUSE = re.compile(r" (?:[,.?]|but|and)(?= )")
_STOP = re.compile(r" [.?](?= )")


@dataclass(frozen=True)
class Cluster:
    """`subject` raises the flag where each of `signs` is close by and meant, and `unless` is not.

    The first sign is in the subject's sentence unless `spreads`; the others may be outside it.
    Where `describes`, the first sign must not be said of another part of the body.
    With no signs, whatever is said of the subject raises the flag, except that it is well.
    """

    subject: str
    signs: tuple[str, ...] = ()
    unless: str = ""
    spreads: bool = False
    describes: bool = False

    def candidates(self, words: str) -> Iterator[Candidate]:
        """Only those that are meant: evidence this loose must never rule a model's flag out."""
        for match in compiled(f"(?:{self.subject})s?").finditer(words):
            start, end = match.start() + 1, match.end()
            first = self._sign(0, words, start, end) if self.signs else _predicate(words, end)
            if first is None or opens(_IS_WELL, words[end : end + WINDOW]):
                continue
            if not all(self._sign(index, words, start, end) for index in range(1, len(self.signs))):
                continue
            if self.unless and says(self.unless, words[max(0, start - WINDOW) : end + WINDOW]):
                continue
            subject = Candidate(start, start, end)
            if judge(words, subject) is Verdict.MEANT:
                yield _quote(words, subject, first)

    def _sign(self, index: int, words: str, start: int, end: int) -> Candidate | None:
        # Cut at a space, or the stump of a word could pass for a sign.
        limit = words.find(" ", end + _REACH)
        found = compiled(f"(?:{self.signs[index]}){_ENDING}").finditer(
            words, max(0, start - _REACH), len(words) if limit < 0 else limit
        )
        for match in sorted(found, key=lambda match: abs(match.start() - start)):
            sign = Candidate(match.start() + 1, match.start() + 1, match.end())
            if sign.overlaps(start, end):
                continue
            gap = words[min(end, sign.end) : max(start, sign.start)]
            if index == 0 and not self.spreads and _STOP.search(gap):
                continue
            if index == 0 and self.describes and _is_elsewhere(words, sign, gap):
                continue
            if judge(words, sign) is Verdict.MEANT:
                return sign
        return None


def _predicate(words: str, end: int) -> Candidate | None:
    said = compiled(r"\w+(?: \w+){1,6}").match(words, end)
    if said is None or says(f"{_WELL}|no|not", said[0]):
        return None
    return Candidate(end + 1, end + 1, said.end())


def _is_elsewhere(words: str, sign: Candidate, gap: str) -> bool:
    if not _PAUSE.search(gap):
        return says(BODY_PART, gap)
    before = _PAUSE.split(words[max(0, sign.start - _QUOTED) : sign.start])[-1]
    after = _PAUSE.split(words[sign.end : sign.end + _QUOTED])[0]
    return says(BODY_PART, before + " ".join(after.split(" ")[:4]))


def _quote(words: str, subject: Candidate, sign: Candidate) -> Candidate:
    earlier, later = sorted((subject, sign), key=lambda part: part.start)
    gap = words[earlier.end : later.start]
    if len(gap) > _QUOTED or _STOP.search(gap):
        return subject
    return Candidate(earlier.start, later.start, later.end)
