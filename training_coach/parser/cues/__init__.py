"""What plain wording says without the model: a check on its facts, and a net under it."""

from functools import cache
from typing import Protocol

from training_coach.parser.facts import Fact
from training_coach.parser.tags import FLAGS


class _Subject(Protocol):
    @property
    def TAGS(self) -> frozenset[str]: ...
    def find(self, text: str) -> list[Fact]: ...
    def possible_tags(self, text: str) -> set[str]: ...
    def is_plausible(self, text: str, fact: Fact) -> bool: ...


@cache
def _subjects() -> tuple[_Subject, ...]:
    """Their vocabularies take a second to compile, which an import should not."""
    from training_coach.parser.cues import levels, lifts, numbers, places, sessions

    return numbers, levels, places, sessions, lifts


def possible_tags(text: str) -> set[str]:
    """A red flag can be told in any words, so those tags are always on offer."""
    return set(FLAGS).union(*(subject.possible_tags(text) for subject in _subjects()))


def find_cues(text: str) -> list[Fact]:
    return [fact for subject in _subjects() for fact in subject.find(text)]


def is_plausible(text: str, fact: Fact) -> bool:
    return next(one for one in _subjects() if fact.tag in one.TAGS).is_plausible(text, fact)
