"""Runs the rules over a message, and keeps what the athlete means."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from training_coach.models import RedFlag
from training_coach.parser.red_flags.context import judge, judge_quote
from training_coach.parser.red_flags.kinds import CLUSTERS, RULES
from training_coach.parser.red_flags.rule import WINDOW, Candidate, Rule
from training_coach.parser.red_flags.verdict import Verdict
from training_coach.parser.red_flags.wording import Wording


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
    for kind, rules in RULES.items():
        covered = 0
        stated = _candidates(rules, wording.words)
        meant = [found for found in stated if judge(wording.words, found) is Verdict.MEANT]
        # Clusters are looser than rules, so they speak only where the rules found nothing.
        for found in meant or islice(_implied(kind, wording.words, stated), 1):
            if found.start >= covered:
                covered = found.end
                hits.append(FlagHit(kind, *wording.in_text(found.start, found.end)))
    return sorted(hits, key=lambda hit: hit.start)


def is_ruled_out(text: str, start: int, end: int) -> bool:
    """Whether `text[start:end]` is clearly denied, another's, supposed, long past or figurative."""
    offset = max(0, start - 2 * WINDOW)
    wording = Wording(text[offset : end + 2 * WINDOW])
    first, last = wording.in_words(start - offset, end - offset)
    if start >= end or first >= last:
        return False
    # The rules know where the symptom begins, which a quote such as "no chest pain" hides.
    verdicts = []
    for kind, rules in RULES.items():
        stated = _candidates(rules, wording.words)
        if any(found.overlaps(first, last) for found in _implied(kind, wording.words, stated)):
            return False
        verdicts += [judge(wording.words, found) for found in stated if found.overlaps(first, last)]
    verdicts = verdicts or [judge_quote(wording.words, first, last)]
    return all(verdict is Verdict.RULED_OUT for verdict in verdicts)


def _candidates(rules: Iterable[Rule], words: str) -> list[Candidate]:
    found = (candidate for rule in rules for candidate in rule.candidates(words))
    return sorted(found, key=lambda candidate: (candidate.start, -candidate.end))


def _implied(kind: RedFlag, words: str, stated: list[Candidate]) -> Iterator[Candidate]:
    """What the clusters find in words that no rule has read already."""
    for cluster in CLUSTERS[kind]:
        for found in cluster.candidates(words):
            if not any(other.overlaps(found.start, found.end) for other in stated):
                yield found
