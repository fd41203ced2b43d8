"""The day's numbers, illness and rest days, read from plain wording."""

from training_coach.parser.cues.numbers import measures, nights, statements
from training_coach.parser.facts import Fact

TAGS = measures.TAGS | nights.TAGS | statements.TAGS


def find(text: str) -> list[Fact]:
    facts = measures.find(text)
    if not any(fact.tag == "sleep" for fact in facts):
        facts += nights.find(text)
    return sorted(facts + statements.find(text), key=lambda fact: fact.start)


def possible_tags(text: str) -> set[str]:
    return (
        measures.possible_tags(text) | nights.possible_tags(text) | statements.possible_tags(text)
    )


def is_plausible(text: str, fact: Fact) -> bool:
    if fact.tag in measures.TAGS:
        return measures.is_plausible(text, fact)
    if fact.tag in nights.TAGS:
        return nights.is_plausible(text, fact)
    return statements.is_plausible(text, fact)
