"""The places where a text speaks of a sport."""

import re
from dataclasses import dataclass

from training_coach.parser.cues.context import is_history, is_someone_elses
from training_coach.parser.cues.sessions.senses import has_another_sense
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.parser.values.sports import IMPLIED, NAMED

# What joins two words for one session: "bike ride", "yoga at the gym".
_COMPOUND = re.compile(r"[ -]|(?: \w+)? (?:at|in|on) (?:the|my) (?:\w+ )?", re.IGNORECASE)
# Workouts that any sport has.
_ANY_SPORT = re.compile(r"tempo|intervals|track|hill .*|practi.e|match|game|spun|climbed", re.I)
_NOT_RUNNING = re.compile(
    r"\d ?w\b|watts|ftp|\brpm|\bspm|/500|cadence|squat|bench|bar speed|\d-\d-\d\b", re.IGNORECASE
)
_LIFTING = re.compile(r"\b(?:squat|bench|deadlift|press|curl|ohp|chin)", re.IGNORECASE)
_ON_AN_ERG = re.compile(r"\d ?(?:m|k|km|min\w*|cals?)\b|\d:\d\d|erg|warm|easy|steady", re.I)

_TOGETHER = re.compile(r"\b(?:took|taking|take|me|us|and i|the dog walk)\b|\bdog $", re.IGNORECASE)
_OTHERS_SENTENCE = re.compile(r"s?he (?:slept|ran|did)\b(?!.*\b(?:i|we|me|my)\b)", re.IGNORECASE)
# Only a capital inside a sentence marks a name: "and Dan ran".
_BY_NAME = re.compile(
    r"(?<!with )(?<!\w and )(?<=[a-z] )(?!\w+day|Mon|Tue|Wed|Thu|Fri|Sat|Sun"
    r"|Then)[A-Z][a-z]+ (?:ran|rode|swam)$"
)


@dataclass(frozen=True)
class Mention:
    sport: str
    start: int
    end: int
    is_named: bool


def find_mentions(text: str) -> list[Mention]:
    named = _matches(NAMED, text)
    implied = [word for word in _matches(IMPLIED, text) if _stands_alone(text, word, named)]
    mentions: list[Mention] = []
    for word in sorted([*named, *implied], key=lambda word: word.start):
        if not (mentions and _COMPOUND.fullmatch(text, mentions[-1].end, word.start)):
            mentions.append(word)
        elif text[mentions[-1].start : mentions[-1].end].lower() == "gym":
            mentions[-1] = word
    return [
        word
        for word in mentions
        if not belongs_to_another(text, word.start, word.end)
        and not is_history(text, word.start, word.end)
    ]


def belongs_to_another(text: str, start: int, end: int) -> bool:
    lead = text[clause_around(text, start, end)[0] : start]
    if _OTHERS_SENTENCE.match(text, sentence_around(text, start, end)[0], start):
        return True
    if _BY_NAME.search(f"{lead}{text[start:end]}"):
        return True
    return is_someone_elses(text, start, end) and not _TOGETHER.search(lead)


def _matches(lexicon: re.Pattern[str], text: str) -> list[Mention]:
    return [
        Mention(str(word.lastgroup), *word.span(), is_named=lexicon is NAMED)
        for word in lexicon.finditer(text)
        if not has_another_sense(text, *word.span()) and not _is_a_barbell_row(text, word)
    ]


def _is_a_barbell_row(text: str, word: re.Match[str]) -> bool:
    """Among other lifts, with no distance or time of its own."""
    near = text[max(0, word.start() - 20) : word.end() + 20]
    return word[0].lower() == "row" and bool(_LIFTING.search(text)) and not _ON_AN_ERG.search(near)


def _stands_alone(text: str, word: Mention, named: list[Mention]) -> bool:
    if _ANY_SPORT.fullmatch(text, word.start, word.end):
        if _NOT_RUNNING.search(text):
            return False
        first, last = sentence_around(text, word.start, word.end)
        rivals = [other for other in named if other.sport != word.sport]
        if any(first <= other.start < last for other in rivals):
            return False
    first, last = clause_around(text, word.start, word.end)
    return not any(
        first <= other.start < last
        and not re.search(
            r"\b(?:and|then)\b|\+", text[min(word.end, other.end) : max(word.start, other.start)]
        )
        for other in named
    )
