"""Levels that are given as numbers."""

import re
from collections.abc import Iterator

from training_coach.parser.cues.levels import words
from training_coach.parser.cues.levels.spelling import Reading, whole
from training_coach.parser.tags import LEVELS
from training_coach.parser.values import quantities

_NAMES = {
    words.SLEEP: "sleep_quality",
    words.ENERGY: "energy",
    words.FATIGUE: "energy",
    words.STRESS: "stress",
    words.MOOD: "mood",
}
_LINK = (
    r"(?: (?:is|was|at|a|an|about|around|maybe|like|today|score|rating|only|probably"
    r"|solid|should be)"
    r"|[^\w,.;\n/|]){0,7}"
)
_VALUE = r"(?:\d\d?(?:\.\d)?|one|two|three|four|five|six|seven|eight|nine|ten)"
_SCALE = r" ?(?:/|out of) ?(?:100?|5|7|ten|five)\b"
_RATED = [
    (name, whole(pattern.replace("<name>", name)))
    for pattern in (
        rf"(?:<name>){_LINK}{_VALUE}(?:{_SCALE})?(?!\d|[.:/-]\d)",
        r"\d\d?/(?:10|5) (?:for )?(?:<name>)(?! ?[:=]? ?\d)",
    )
    for name in _NAMES
]
_FORM_LINES = [
    (
        name,
        whole(rf"(?:{name}) ?\((?P<key>[^()\n]{{1,40}})\)[ :=?-]*(?P<value>\d\d?)(?![\d/:]|\.\d)"),
    )
    for name in _NAMES
]
_TOP = re.compile(r"\b(10|5|7)\b(?: ?=? ?(?:is |being )?(?:(best|great|excellent)|(worst|poor)))?")
_NUMBER_ENDS = re.compile(
    r" ?(?:$|[,.;|/)\n]|mood|stress|sleep|energy|sore|fatigue|motiv|and|rhr|hrv)"
)
_CORRECTED = re.compile(r"[^\n]{0,12}\b(?:no|actually|more like|make that)\b[^\n\d]{0,25}\d\d?/\d")


def read_ratings(text: str) -> Iterator[Reading]:
    for name, pattern in _FORM_LINES:
        for match in pattern.finditer(text):
            top = _TOP.search(match["key"])
            runs_backwards = top and top[2 if name in (words.FATIGUE, words.STRESS) else 3]
            if top and not runs_backwards and int(match["value"]) <= int(top[1]):
                # The rules would read the name and the number as out of 10.
                yield Reading(_tag(name, int(match["value"]) / int(top[1])), *match.span("value"))
    for name, pattern in _RATED:
        for match in pattern.finditer(text):
            rating = quantities.find_rating(match[0])
            if not rating or _CORRECTED.match(text, match.end()):
                continue
            value, scale = rating
            are_hours = name == words.SLEEP and "quality" not in match[0]
            if scale or (not are_hours and _NUMBER_ENDS.match(text, match.end())):
                yield Reading(_tag(name, value / (scale or 10)), *match.span())


def _tag(name: str, share: float) -> str:
    step = 0 if share <= 0.4 else 2 if share >= 0.7 else 1
    return list(LEVELS[_NAMES[name]])[2 - step if name == words.FATIGUE else step]
