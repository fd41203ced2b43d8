"""Sleep quality, energy, stress and mood, where the wording is plain."""

import re

from training_coach.parser.cues.context import is_history, is_someone_elses, is_theirs_now
from training_coach.parser.cues.levels import grades, words
from training_coach.parser.cues.levels.readings import read_levels
from training_coach.parser.cues.levels.spelling import respell
from training_coach.parser.cues.levels.subjects import is_about_the_body
from training_coach.parser.facts import Fact
from training_coach.parser.sentences import clause_around
from training_coach.parser.tags import FIELDS, LEVELS
from training_coach.parser.values.body import BODY_WORD

TAGS = frozenset(tag for levels in LEVELS.values() for tag in levels)

_TOPICS = {
    field: re.compile(
        "|".join(
            [topic]
            + [
                rf"\b(?:{vocabulary[tag]})\b"
                for vocabulary in (words.STATES, words.PHRASES)
                for tag in LEVELS[field]
                if tag in vocabulary
            ]
        )
    )
    for field, topic in words.TOPICS.items()
}
_GRADE = re.compile(
    rf"\b(?:{grades.GOOD}|{grades.MIDDLING}|{grades.BAD}|{grades.HIGH}|{grades.LOW}"
    rf"|{words.SLEPT_BADLY}|{words.SLEPT_WELL}|{words.SLEPT_FAIRLY}|severe|some|a bit)\b|^[\d/]+$"
)
# They name a field, and say nothing of its level.
_NO_JUDGEMENT = re.compile(
    r"(?:(?:i|slept|sleep|feel|feels|felt|feeling|last|night|woke|up|bed|for|about|only|got|of|at"
    r"|the|a|was|is|to|and|like|hours?|hrs?|h|am|pm|energy|mood|today)\b|[\d\W])++"
)
_GREETING = re.compile(r"happy (?:birthday|new|christmas|easter|holidays?|\w+day|to)\b")
# "Knee not happy" is no mood.
_LIMB_BEFORE = re.compile(rf"(?:{BODY_WORD.pattern})(?:'s| is| was| are| were)? $", re.IGNORECASE)
_TEMPER = re.compile(r"(?:not |very |so )*(?:un)?happy|grumpy|cranky|irritable", re.IGNORECASE)
_PROSPECT = re.compile(
    r"\b(?:need|needs|get some|will|ill be|should|would|might|may|when i|whenever|until|before i)"
    r" (?:(?!and |but )\w+ ){0,3}$"
)


def find(text: str) -> list[Fact]:
    spelled = respell(text)
    facts = []
    for reading in read_levels(spelled.text):
        start, end = spelled.source(reading.start, reading.end)
        to_come = _PROSPECT.search(spelled.text, max(0, reading.start - 40), reading.start)
        of_a_limb = _LIMB_BEFORE.search(text, max(0, start - 25), start) and _TEMPER.match(
            text, start
        )
        if reading.tag and not to_come and not of_a_limb and is_theirs_now(text, start, end):
            facts.append(Fact(reading.tag, text[start:end], start, end))
    return facts


def possible_tags(text: str) -> set[str]:
    spelled = respell(text).text
    fields = {field for field, topic in _TOPICS.items() if topic.search(spelled)}
    fields |= {FIELDS[reading.tag] for reading in read_levels(spelled) if reading.tag}
    return {tag for field in fields for tag in LEVELS[field]}


def is_plausible(text: str, fact: Fact) -> bool:
    if is_someone_elses(text, fact.start, fact.end) or is_history(text, fact.start, fact.end):
        return False
    field, spelled = FIELDS[fact.tag], respell(text)
    inside = [i for i, (start, _) in enumerate(spelled.sources) if fact.start <= start < fact.end]
    if not inside:
        return False
    start, end = inside[0], inside[-1] + 1
    if re.search(
        r"\b(?:if|unless|wish|hope|hoping|hopefully) (?:\w+ ){0,4}$", spelled.text[:start]
    ):
        return False
    for reading in read_levels(spelled.text):
        if reading.tag and reading.start < end and start < reading.end:
            return reading.tag == fact.tag
    if field == "energy" and _is_not_their_energy(spelled.text, start, end):
        return False
    return _judges(spelled.text, start, end, field)


def _is_not_their_energy(text: str, start: int, end: int) -> bool:
    return (
        is_about_the_body(text, start, end)
        or bool(re.search(rf"\b(?:{words.BODY})\b", text[start:end]))
        or any(not r.tag and r.start < end and start < r.end for r in read_levels(text))
    )


def _judges(text: str, start: int, end: int, field: str) -> bool:
    quote, topic = text[start:end], _TOPICS[field]
    if _GREETING.match(text, start):
        return False
    if _GRADE.search(quote):
        # A grade alone takes its subject from the words before it, as in a form.
        is_alone = len(quote.split()) <= 3 and not re.search(r"\bfe[el]", quote)
        first = max(0, start - 45) if is_alone else clause_around(text, start, end)[0]
        are_hours = field == "sleep_quality" and quote[0].isdigit() and "/" not in quote
        are_hours = are_hours and "quality" not in text[first:start]
        return bool(topic.search(text, first, end + 10)) and not are_hours
    return bool(topic.search(quote)) and not _NO_JUDGEMENT.fullmatch(quote[:40])
