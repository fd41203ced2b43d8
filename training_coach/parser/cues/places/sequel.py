"""Pain told after its place, in a later clause or sentence that names no other."""

import re

from training_coach.parser.cues.context import is_theirs_now
from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.mentions import Mention
from training_coach.parser.sentences import clause_around, sentence_around

_REACH_CHARS = 200
_TURN = re.compile(
    r"\b(?:but|then|until|till|however|though|except|only|now|after\w*|later)\b(?! work| my (?!left"
    r"|right))",
    re.IGNORECASE,
)
_FINE_SO_FAR = re.compile(r"\b(?:fine|ok(?:ay)?|good) (?:on|for|during|at first|early)\b", re.I)
_REFERS_BACK = re.compile(
    r"(?:\b(?:it|its|it's|they|they're|one|still|the|that|some|a|same|got|started)\b"
    r"(?: [\w']+){0,3} |^\W*(?:\w+ )?)$",
    re.IGNORECASE,
)
_IT = re.compile(r"\b(?:it|its|it's|they|one)\b(?: [\w']+){0,3} $", re.IGNORECASE)
_OF_A_BODY = re.compile(r"pain|hurt|ach|twing|nigg|sw[eo]l|stab|throb|discomf|shoot", re.I)
# These are said of a workout or a day as often as of a place.
_OF_ANYTHING = re.compile(
    r"bad|worse|hell|mad|nast|murder|misery|issue|problem|trouble|hat|pissed|annoyed|upset|kicked"
    r"|not |killing|kills|sharp$|being|raw|fit|split|pop|pull|catch|talking|grab|.* it$|crying"
    r"|grind|fe[el]\w* off|was off|a mess|.*n'?t ",
    re.IGNORECASE,
)
_FELT_AGAIN = re.compile(
    r"\b(?:(?:could|can|still|started to|began to|did) feel (?:it|that|the same)|felt it(?! was)"
    r"|(?:sets?|lit|lights?|flared|aggravat\w+|irritat\w+) it(?: off| up)?"
    r"|(?:only|just) (?:after(?:wards?)?|when)(?= *(?:$|[.,]| i\b)))",
    re.IGNORECASE,
)


def hurts_later(text: str, place: Mention, reach: int, *, was_fine: bool) -> bool:
    """A place that `was_fine` needs a turn, as in "fine on bench but it lit up on dips"."""
    start, end = place.end, min(reach, place.end + _REACH_CHARS)
    if reach < len(text):  # The clause of the next place is about that place.
        end = min(end, max(start, clause_around(text, reach, reach)[0]))
    if was_fine:
        turn = _TURN.search(text, start, end)
        if not (limit := _FINE_SO_FAR.search(text, start, min(end, start + 35)) or turn):
            return False
        start = limit.end()
    sentence_end = sentence_around(text, place.start, place.end)[1]
    found = [*words.FEELING.finditer(text, start, end), *_FELT_AGAIN.finditer(text, start, end)]
    return any(_is_of_the_place(text, said, sentence_end) for said in found)


def _is_of_the_place(text: str, said: re.Match[str], sentence_end: int) -> bool:
    before = text[clause_around(text, *said.span())[0] : said.start()]
    if (
        words.DENIED_BEFORE.search(before)
        or words.DENIED_AFTER.match(text, said.end())
        or words.PREDICTED.search(before[-25:])
        or not is_theirs_now(text, *said.span())
    ):
        return False
    if said.lastgroup is None:
        return True
    if said.lastgroup not in ("pain", "protest"):
        return False
    if said.start() < sentence_end:
        return bool(_IT.search(before)) or not _OF_ANYTHING.match(said[0])
    refers_back = _REFERS_BACK if _OF_A_BODY.match(said[0]) else _IT
    return bool(refers_back.search(before)) and not _OF_ANYTHING.match(said[0])
