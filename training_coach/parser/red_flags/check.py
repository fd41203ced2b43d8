"""Runs the rules over a message, and keeps what the athlete means."""

from collections.abc import Iterator
from dataclasses import dataclass

from training_coach.models import RedFlag
from training_coach.parser.red_flags import head_and_nerves, heart_and_lungs, other_urgent, self_harm
from training_coach.parser.red_flags.context import Verdict, judge, judge_quote
from training_coach.parser.red_flags.rule import WINDOW, Candidate
from training_coach.parser.red_flags.wording import Wording

_RULES = (*heart_and_lungs.RULES, *head_and_nerves.RULES, *self_harm.RULES, *other_urgent.RULES)


@dataclass(frozen=True)
class FlagHit:
    """A red flag, and the words of the text that raised it."""

    kind: RedFlag
    start: int
    end: int


def find_red_flags(text: str) -> list[FlagHit]:
    """The flags in a `PlainText.text`, in reading order. Hits of one kind never overlap."""
    wording = Wording(text)
    hits = []
    covered: dict[RedFlag, int] = {}
    for found in sorted(_candidates(wording.words), key=lambda found: (found.start, -found.end)):
        if found.start < covered.get(found.kind, 0):
            continue
        if judge(wording.words, found.start, found.turn, found.end) is Verdict.MEANT:
            covered[found.kind] = found.end
            hits.append(FlagHit(found.kind, *wording.in_text(found.start, found.end)))
    return hits


def is_ruled_out(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is clearly denied, another's, supposed, long past or figurative."""
    offset = max(0, start - 2 * WINDOW)
    wording = Wording(text[offset : end + 2 * WINDOW])
    first, last = wording.in_words(start - offset, end - offset)
    if start >= end or first >= last:
        return False
    # The rules know where the symptom begins, which a quote such as "no chest pain" hides.
    verdicts = [
        judge(wording.words, found.start, found.turn, found.end)
        for found in _candidates(wording.words)
        if found.start < last and found.end > first
    ] or [judge_quote(wording.words, first, last)]
    return all(verdict is Verdict.RULED_OUT for verdict in verdicts)


def _candidates(words: str) -> Iterator[Candidate]:
    for rule in _RULES:
        yield from rule.candidates(words)
