"""What every reader gives: a tag, a span and a probability."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from training_coach.parser.tags import DETAILS, FIELDS


@dataclass
class Fact:
    """`start` and `end` index a passage, and the message's plain text once it is placed there.

    Where an earlier turn named the subject, `asked` is that turn and `quote` is from it, while the
    span is the words that answered.
    """

    tag: str
    quote: str
    start: int
    end: int
    confidence: float = 1.0
    details: list["Fact"] = field(default_factory=list)
    belongs_to_next: bool = False
    asked: str = ""
    from_model: bool = True
    disputed: bool = False

    def overlaps(self, other: "Fact") -> bool:
        return self.start < other.end and other.start < self.end

    def detail(self, tag: str) -> "Fact | None":
        """The likeliest; of equals the last, since the last word stands."""
        found = (fact for fact in reversed(self.details) if fact.tag == tag)
        return max(found, key=lambda fact: fact.confidence, default=None)


def flattened(facts: Iterable[Fact]) -> list[Fact]:
    return [part for fact in facts for part in (fact, *fact.details)]


def owner_of(detail: Fact, facts: Iterable[Fact]) -> Fact | None:
    """The nearest fact of its kind on the side that it points to. `facts` are in reading order."""
    owners = [fact for fact in facts if fact.tag in DETAILS[detail.tag]]
    before = [fact for fact in owners if fact.start <= detail.start]
    after = owners[len(before) :]
    if before and before[-1].overlaps(detail):
        return before[-1]
    sides = after[:1] + before[-1:] if detail.belongs_to_next else before[-1:] + after[:1]
    return next(iter(sides), None)


def with_details(marks: Iterable[Fact]) -> list[Fact]:
    """Each detail moved under its owner, in reading order. One with no owner is left out."""
    ordered = sorted(marks, key=lambda mark: mark.start)
    facts = [replace(mark, details=[]) for mark in ordered if mark.tag in FIELDS]
    for mark in ordered:
        if mark.tag in DETAILS and (owner := owner_of(mark, facts)):
            owner.details.append(mark)
    return facts
