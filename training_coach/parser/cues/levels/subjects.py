"""Whether words describe the athlete, or a limb, a lift or a thing."""

import re

from training_coach.parser.cues.levels import grades, words
from training_coach.parser.cues.levels.spelling import whole
from training_coach.parser.sentences import clause_around

_FILLERS = (
    r"(?:(?:am|is|are|was|were|have|has|had|been|do|did|feels?|feeling|felt|woke|up|physically"
    rf"|mentally|bit|a|exactly|too|that|getting|gets|got|{grades.NOT}|{grades.VERY}"
    rf"|{grades.SLIGHTLY}) ){{0,6}}"
)
# What may open a clause whose subject is the athlete.
_OPENING = re.compile(
    r"(?:^|\b(?:i|im|ive|and|but|so|now|today|morning|woke up|otherwise|overall|yeah)\b"
    rf"|[^\w ]) ?{_FILLERS}$"
)
_SAYS_SO = re.compile(r"\b(?:i|im|ive|feel|feeling|felt|woke)\b")
_ME = re.compile(rf"\b(?:i|im|ive) {_FILLERS}$")
_STATE_ENDS = re.compile(
    r" ?(?:$|[^\w -]|-(?![a-z])|(?:today|this|and|but|now|after|from|all|as|af|tbh|lately|again"
    r"|though|tho|at all|about|because|since|still|overall|honestly|lol|otherwise|of myself)\b)"
)
_CLAUSE_ENDS = re.compile(r" ?(?:$|[,.!;\n]|(?:today|this \w+|after|and|as|af|now|about)\b)")
_NEEDS_A_SUBJECT = whole(r"low|down|sharp|weak|empty|positive|tense|toast|snappy|smiling")
_BODY = whole(words.BODY)
_BODY_FOLLOWS = re.compile(rf" (?:in (?:the|my) |out )?(?:{words.BODY})\b")
_TRAINING = whole(words.TRAINING)
_THING = re.compile(rf"\b(?:{words.TRAINING}|{words.ONLOOKERS}) (?:\w+ly )?{_FILLERS}$")
# "Squat 100x5, felt good" is said of the set.
_AFTER_A_SET = re.compile(r"\d ?[x@] ?\d+(?:\.\d+)? ?(?:kg|lbs?)?[ ,(-]+$")
_AFTER_A_NUMBER = re.compile(r"\d(?:h|hrs?| hours)? $")


def is_about_the_body(text: str, start: int, end: int) -> bool:
    """Tired legs are soreness, and a knee that feels good says nothing of energy."""
    lead = _lead(text, start)
    last = max((part.end() for part in _BODY.finditer(lead)), default=None)
    if last is not None and len(lead[last:].split()) <= 4:
        return not re.search(r"\b(?:i|im|ive|sore|tight|stiff|aching|hurts?)\b", lead[last:])
    return bool(_BODY_FOLLOWS.match(text, end))


def is_about_a_thing(text: str, start: int) -> bool:
    """As in "cleans were sluggish" and "physio happy"."""
    thing = _THING.search(_lead(text, start))
    return bool(thing and "feeling" not in thing[0] and not _ME.search(_lead(text, start)))


def describes_them(text: str, start: int, end: int) -> bool:
    """For words like "flat" and "low", which are said of anything."""
    lead = _lead(text, start)
    opening = _OPENING.search(lead)
    if _ME.search(lead) or re.search(rf"\bfeeling {_FILLERS}$", lead):
        return bool(_STATE_ENDS.match(text, end))
    if not opening or _TRAINING.search(lead):
        return False
    if _SAYS_SO.search(opening[0]):
        return bool(_STATE_ENDS.match(text, end))
    has_own_clause = opening.start() == 0 and not _NEEDS_A_SUBJECT.match(text, start)
    is_bare_flat = text[start:end] in ("flat", "calm") and lead in ("", "dead ", "pretty ", "very ")
    return has_own_clause and not is_bare_flat and bool(_CLAUSE_ENDS.match(text, end))


def is_their_feeling(text: str, start: int, end: int) -> bool:
    lead = _lead(text, start)
    if _ME.search(lead):
        return True
    if is_about_the_body(text, start, end):
        return False
    if text.startswith("felt", start) and _AFTER_A_SET.search(text, max(0, start - 20), start):
        return False
    if text.startswith("feeling", start) and _AFTER_A_NUMBER.search(lead):
        return True
    opening = _OPENING.search(lead)
    return bool(opening and (opening.start() == 0 or not _TRAINING.search(lead)))


def _lead(text: str, start: int) -> str:
    return text[clause_around(text, start, start + 1)[0] : start]
