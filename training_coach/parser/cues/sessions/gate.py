"""What the model may say about sessions."""

import re
from typing import get_args

from rapidfuzz.distance import OSA

from training_coach.models import Sport
from training_coach.parser.cues.context import is_history
from training_coach.parser.cues.sessions import wording as says
from training_coach.parser.cues.sessions.mentions import belongs_to_another
from training_coach.parser.cues.sessions.senses import has_another_sense
from training_coach.parser.cues.sessions.status import setting_of, status_of
from training_coach.parser.facts import Fact
from training_coach.parser.tags import SESSIONS
from training_coach.parser.values.sports import HINTED, IMPLIED, NAMED, TELLTALES

_OFTEN_MISTYPED: dict[Sport, tuple[str, ...]] = {
    "run": ("running", "jogging", "treadmill", "intervals"),
    "ride": ("cycling", "cycled", "bicycle"),
    "swim": ("swimming",),
    "strength": ("weights", "strength"),
    "walk": ("walked",),
    "mobility": ("stretching", "mobility", "pilates"),
    "team": ("football", "basketball", "volleyball", "practice"),
}
# Words such as "race", "class" and "training" fit every sport.
_ANY_SPORT = re.compile(
    r"\b(?:rac(?:e|ed|ing)|training|practi[cs]e|class|intervals|time trial|laps|workout"
    r"|hill reps)\b",
    re.I,
)
_SIGNS = {
    "partial": re.compile(
        r"\b(?:only|half\w*|short\w*|early|stop\w*|cut|bail\w*|quit|gave up|left|lasted|instead"
        r"|of the"
        r"|abandon\w*|abort\w*|dnf\w*|pulled|dropped|called|before|home|off|finish\w*|part\w*|but"
        r"|then|until|bin\w*|plan\w*|meant|supposed|ended|turned|retired|out of|of \d+|into"
        r"|over after|could ?n'?t|gave)\b",
        re.IGNORECASE,
    ),
    "missed": re.compile(
        r"n'?t\b|❌|\b(?:no|not|never|nope|miss\w*|skip\w*|cancel\w*|off|bail\w*|scrap\w*|bin\w*"
        r"|ditch\w*"
        r"|meant|supposed|instead|through|out|forgot|fell|sack\w*|can+ed|postponed|closed|shut"
        r"|swap\w*"
        r"|dns|zero|fail\w*|drop\w*|but|blew|moved|lost|overslept|should|nothing|without|bagged"
        r"|wait)\b",
        re.IGNORECASE,
    ),
}


def possible_tags(text: str) -> set[str]:
    sports = _sports_in(text) | (set(get_args(Sport)) if _ANY_SPORT.search(text) else set())
    return {
        tag
        for tag, (sport, status) in SESSIONS.items()
        if sport in sports and (status not in _SIGNS or _SIGNS[status].search(text))
    }


def is_plausible(text: str, fact: Fact) -> bool:
    sport, status = SESSIONS[fact.tag]
    span = fact.start, fact.end
    words = [*NAMED.finditer(text, *span)] or [*IMPLIED.finditer(text, *span)]
    if words:
        if all(has_another_sense(text, *word.span()) for word in words):
            return False
    elif sport not in _sports_in(fact.quote) and not _ANY_SPORT.search(fact.quote):
        return False
    if belongs_to_another(text, *span) or is_history(text, *span):
        return False
    at = setting_of(text, *span, [])
    if says.HABIT.match(at.after) or says.SUPPOSED.search(at.before[-20:]):
        return False
    if status in _SIGNS:
        return bool(_SIGNS[status].search(text, max(0, fact.start - 80), fact.end + 160))
    read = status_of(at)
    if status == "planned":
        return read != "missed" and not says.PAST_VERB.fullmatch(fact.quote)
    return read not in ("missed", "planned") and not (read is None and _is_only_talk(at.before))


def _is_only_talk(before: str) -> bool:
    return bool(says.UNCERTAIN.search(before) and not says.OCCASION.search(before))


def _sports_in(text: str) -> set[str]:
    sports = {
        str(word.lastgroup)
        for words in (NAMED, IMPLIED, HINTED, TELLTALES)
        for word in words.finditer(text)
    }
    long_words = re.findall(r"[a-z]{5,}", text.lower())
    return sports | {
        sport
        for sport, names in _OFTEN_MISTYPED.items()
        for name in names
        if any(word[0] == name[0] and OSA.distance(word, name) == 1 for word in long_words)
    }
