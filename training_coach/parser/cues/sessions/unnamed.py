"""A distance with no word for its sport, where a pace, kit or the like gives the sport away."""

import re

from training_coach.parser.cues.sessions.mentions import Mention
from training_coach.parser.values.sports import TELLTALES

_DISTANCE = re.compile(
    r"(?<![\w.,:/@-])(?<!x )(?<!last )(?<!first )\d[\d,]{0,5}(?:\.\d\d?)?[ -]?(?:km?|kms|mi|miles?"
    r"|(?<=\d{3})m)\b(?! ?x ?\d)",
    re.IGNORECASE,
)
_MINUTES = re.compile(
    r"(?:^|(?<=[.,] ))[1-9]\d{1,2} ?min(?:ute)?s?\b", re.IGNORECASE | re.MULTILINE
)
# Mileage of a week or a shoe, steps, and races that are only talked about.
_NO_OUTING = re.compile(
    r"\b(?:week(?:ly|s)?|month|year|mileage|steps|drove|drive|goal|sub|pb is|if|should|entered"
    r"|signed|shoes? (?:are|now|have)|on (?:them|these))\b|\?",
    re.IGNORECASE,
)
_REACH_CHARS = 35
_BY_DISTANCE = frozenset({"run", "ride", "swim", "row", "walk", "other"})


def find_unnamed(text: str, named: list[Mention]) -> list[Mention]:
    """The distance, or else the time, stands for the session. With no telltale there is none."""
    sports = {str(sign.lastgroup) for sign in TELLTALES.finditer(text)}
    if not sports or any(word.sport in _BY_DISTANCE for word in named):
        return []
    # Hills, easy miles and a split per mile are a runner's, unless something says otherwise.
    sport = min(sports, key=("row", "ride", "run").index)
    for far in [*_DISTANCE.finditer(text)] or _MINUTES.finditer(text):
        before = re.split(r"[.!?]\s|\n", text[max(0, far.start() - _REACH_CHARS) : far.start()])[-1]
        after = re.split(r"[.!]\s|\n", text[far.end() : far.end() + _REACH_CHARS])[0]
        if not _NO_OUTING.search(f"{before} {after}"):
            return [Mention(sport, *far.span(), is_named=False)]
    return []
