"""Every stretch of a respelled message that reads as a level, whoever it is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from training_coach.parser import quantities
from training_coach.parser.cues.levels import grades, words
from training_coach.parser.cues.levels.grades import ADVERBS, BAD, GOOD, HIGH, LOW, MIDDLING
from training_coach.parser.sentences import clause_around
from training_coach.parser.tags import FIELDS, LEVELS


@dataclass(frozen=True)
class Reading:
    """One without a tag has the words of a level, but states none."""

    tag: str | None
    start: int
    end: int


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})(?![a-z])")


def _steps(low: str, middle: str, high: str) -> str:
    return rf"(?:(?P<middle>{middle})|(?P<low>{low})|(?P<high>{high}))"


_NOT = rf"(?:{grades.NOT}) {grades.UNDER_NOT}"
_DENIED = re.compile(rf"\b(?:{_NOT}|(?:no|without|nor) (?:real |more )?)$")
_SLIGHT = re.compile(rf"\b(?:{grades.SLIGHTLY}) (?:more |work |life )?$")
_WHOLLY = re.compile(r"at all|remotely|least|even")
_LINK = (
    r"(?: (?:is|are|was|were|has|have|been|feels?|felt|feeling|seems?|today|this morning|this week"
    r"|last night|lately|itself|wise|quality|back to|now|at work|remains|stayed|a(?= solid)))"
    r"{0,4} ?[:=,-]? ?"
)
_HOURS = r"(?:[\d.,:-]+|five|six|seven|eight|nine|ten|four) ?(?:h|hrs?|hours?)(?: ?\d\d)?"
_NOT_A_GRADE = (
    r"(?! (?:\d|for (?:about |around )?a? ?(?:run|ride)|over|under|past|into|before|after \d|thanks"
    r"|morning|luck|run|ride|session|workout|news|day|week|back|knee|legs|hours|night\b|to go))"
)
# A name, the field that it grades, and its grades from the lowest level up.
_SCALES = [
    (
        words.SLEEP,
        "sleep_quality",
        _steps(
            f"{BAD}|{words.SLEPT_BADLY}",
            f"{MIDDLING}|{words.SLEPT_FAIRLY}",
            f"{GOOD}|{words.SLEPT_WELL}|the best",
        ),
    ),
    (
        words.ENERGY,
        "energy",
        _steps(
            f"{BAD}|{LOW}|flat|down|dipping|crashed|shot",
            f"{MIDDLING}|meh|decent|steady|grand|holding up",
            f"{GOOD}|{HIGH}|{grades.MUCH}|strong|the best",
        ),
    ),
    (words.FATIGUE, "energy", _steps(f"{HIGH}|{BAD}|severe|heavy|{grades.MUCH}", MIDDLING, LOW)),
    (
        words.STRESS,
        "stress",
        _steps(
            f"{LOW}|no(?= ?(?:[,.\n]|$))",
            f"{MIDDLING}|manageable|some|mild|slight|a bit(?! [a-z])|a little(?! [a-z])",
            f"{HIGH}|{BAD}|{grades.MUCH}|mental|insane|crazy|unreal|extreme|major|severe|intense",
        ),
    ),
    (
        words.MOOD,
        "mood",
        _steps(
            f"{BAD}|{LOW}|foul|down|flat|dark|black|sour",
            f"{MIDDLING}|steady|stable|level|meh",
            f"{GOOD}|{HIGH}|{grades.MUCH}|positive|(?:the )?best(?: of)?|strong",
        ),
    ),
]
_GRADED = [
    (field, _whole(pattern))
    for name, field, steps in _SCALES
    for pattern in (
        rf"(?:{name}){_LINK}(?P<denied>{_NOT})?{ADVERBS}{steps}{_NOT_A_GRADE}",
        rf"{steps} (?:sort of |quality )?(?!slept|sleeping)(?:{name})"
        r"(?! ?[:=]| (?:gels?|bars?|drinks?|schedule|habits?|hygiene|score|on the))",
    )
]
_SLEEP_STEPS = _SCALES[0][2]
_GRADED += [
    (
        "sleep_quality",
        _whole(
            rf"{_SLEEP_STEPS}(?<!\bgood)(?<!\bwell) night(?! (?:out|at|with|of (?!sleep)|shift))"
        ),
    ),
    (
        "sleep_quality",
        _whole(
            rf"(?:slept|sleep:?) (?:\w+ )?{_HOURS},? (?:but |and |\(|- )?(?:it was |quality:? )?"
            rf"(?P<denied>{_NOT})?{ADVERBS}{_SLEEP_STEPS}(?= ?(?:[,.;)\n]|$|quality))"
        ),
    ),
]
_RATED = [
    (
        field,
        name == words.FATIGUE,
        _whole(
            rf"(?:{name})(?: (?:is|was|at|a|an|about|around|maybe|like|today|score|rating|only)"
            r"|[ :=(-]){0,6}(?P<value>\d\d?(?:\.\d)?|one|two|three|four|five|six|seven|eight|nine|ten)"
            r"(?P<scale> ?(?:/|out of) ?(?:10|5|7|ten|five)\b)?(?!\d|[.:/-]\d)"
        ),
    )
    for name, field, _ in _SCALES
]
_RATED_BEFORE = [
    (field, name == words.FATIGUE, _whole(rf"\d\d?/(?:10|5) (?:for )?(?:{name})(?! ?[:=]?\s?\d)"))
    for name, field, _ in _SCALES
]
_BARE_NUMBER_ENDS = re.compile(
    r" ?(?:$|[,.;|/\n]|(?:mood|stress|sleep|energy|sore|fatigue|and)\w*)"
)
_FEELS = _whole(
    rf"(?:feel|feeling|felt) (?P<denied>not {grades.UNDER_NOT})?(?:too |that |half )?{ADVERBS}"
    + _steps(BAD, f"{MIDDLING}|decent|grand|shabby", f"{GOOD}|{words.FELT_WELL}")
    + r"(?! (?:about|for|to|that|on|in the|through|throughout|during|until|at the|with|off)\b)"
)
# What may open a clause whose subject is the athlete.
_OPENING = (
    r"(?:^|\b(?:i|im|ive|am|and|but|so|now|today|morning|woke up|otherwise|overall)\b|[:(-]) ?"
    rf"(?:(?:am|was|have|had|been|do|did|feel|feeling|felt|woke|up|physically|mentally|bit|a"
    rf"|{grades.NOT}|exactly|too|that|{grades.VERY}|{grades.SLIGHTLY}) ){{0,6}}$"
)
_ABOUT_THEM = re.compile(_OPENING)
_SAYS_SO = re.compile(r"\b(?:i|im|ive|feel|feeling|felt|woke)\b")
_STATE_ENDS = re.compile(
    r" ?(?:$|[^\w ]|(?:today|this|and|but|now|after|from|all|as|af|tbh|lately|again|though|tho"
    r"|at all|about|because|since|still|overall|honestly|lol)\b)"
)
_CLAUSE_ENDS = re.compile(r" ?(?:$|[,.!;\n]|(?:today|this morning|after|and|as|af)\b)")
_BODY = _whole(words.BODY)
_BODY_FOLLOWS = re.compile(rf" (?:in (?:the|my) |out )?(?:{words.BODY})\b")
_TRAINING = _whole(
    r"it|that|they|everything|pace|weights?|sets?|reps?|squats?|bench|deadlifts?|press|lifts?|form"
    r"|run|ride|swim|session|workout|stride|bar|intervals?|miles?|water|bike|shoes?|\d+\w*"
)
_STATES = [(tag, _whole(pattern)) for tag, pattern in words.STATES.items()]
_LOOSE_STATES = [(tag, _whole(pattern)) for tag, pattern in words.LOOSE_STATES.items()]
_PHRASES = [(tag, _whole(pattern)) for tag, pattern in words.PHRASES.items()]
_OPPOSITES = {"fresh": "tired", "stressed": "calm", "happy": "down", "calm": "tense"}


def read_levels(text: str) -> list[Reading]:
    """Where two overlap, the surer kind stands."""
    kept: list[Reading] = []
    for reader in (_ratings, _phrases, _graded, _states, _feelings):
        for new in reader(text):
            if not any(new.start < old.end and old.start < new.end for old in kept):
                kept.append(new)
    return sorted(kept, key=lambda reading: reading.start)


def is_about_the_body(text: str, start: int, end: int) -> bool:
    """Tired legs are soreness, and a knee that feels good says nothing of energy."""
    lead = _lead(text, start)
    last = max((part.end() for part in _BODY.finditer(lead)), default=None)
    if last is not None and len(lead[last:].split()) <= 4:
        return not re.search(r"\b(?:i|im|ive)\b|\band (?:feeling |so )", lead[last:])
    return bool(_BODY_FOLLOWS.match(text, end))


def _lead(text: str, start: int) -> str:
    return text[clause_around(text, start, start + 1)[0] : start]


def _denial(text: str, start: int) -> re.Match[str] | None:
    return _DENIED.search(text, max(0, start - 45), start)


def _ratings(text: str) -> Iterator[Reading]:
    if not re.search(r"\d|out of", text):
        return
    for field, flipped, pattern in (*_RATED, *_RATED_BEFORE):
        for match in pattern.finditer(text):
            if not (rating := quantities.find_rating(match[0])):
                continue
            value, scale = rating
            are_hours = field == "sleep_quality" and "quality" not in match[0]
            if scale is None and (are_hours or not _BARE_NUMBER_ENDS.match(text, match.end())):
                continue
            share = value / (scale or 10)
            step = 0 if share <= 0.4 else 2 if share >= 0.7 else 1
            yield Reading(list(LEVELS[field])[2 - step if flipped else step], *match.span())


def _phrases(text: str) -> Iterator[Reading]:
    for tag, pattern in _PHRASES:
        for match in pattern.finditer(text):
            denied = _denial(text, match.start()) and tag != "calm"
            elsewhere = FIELDS[tag] == "energy" and is_about_the_body(text, *match.span())
            yield Reading(None if denied or elsewhere else tag, *match.span())


def _step(text: str, match: re.Match[str], field: str) -> Reading:
    step = 1 if match["middle"] else 0 if match["low"] else 2
    denial = _denial(text, match.start())
    if denial or match.groupdict().get("denied"):
        # "Not bad" is middling, but "not good" and "not ok" are bad.
        step = (1, 0, 0)[step]
    return Reading(list(LEVELS[field])[step], (denial or match).start(), match.end())


def _graded(text: str) -> Iterator[Reading]:
    found = [(field, match) for field, pattern in _GRADED for match in pattern.finditer(text)]
    # In "sleep good energy low" and "good sleep low energy" alike, the pairs start at the left.
    for field, match in sorted(found, key=lambda pair: (pair[1].start(), -pair[1].end())):
        if not re.search(r"[a-z], ", match[0]) or re.search(r"\d", match[0]):
            yield _step(text, match, field)
    for match in _whole(words.STRESS).finditer(text):
        if slight := _SLIGHT.search(text, max(0, match.start() - 25), match.start()):
            yield Reading("tense", slight.start(), match.end())


def _states(text: str) -> Iterator[Reading]:
    for tag, pattern in _STATES:
        for match in pattern.finditer(text):
            yield _state(text, match, tag)
    for tag, pattern in _LOOSE_STATES:
        for match in pattern.finditer(text):
            if _describes_them(text, match):
                yield _state(text, match, tag)


def _describes_them(text: str, match: re.Match[str]) -> bool:
    lead = _lead(text, match.start())
    opening = _ABOUT_THEM.search(lead)
    if not opening or _TRAINING.search(lead):
        return False
    if _SAYS_SO.search(opening[0]):
        return bool(_STATE_ENDS.match(text, match.end()))
    is_bare_word = match[0] in (
        "low",
        "down",
        "flat",
        "sharp",
        "weak",
        "empty",
        "positive",
        "tense",
    )
    has_own_clause = opening.start() == 0 and not is_bare_word
    return has_own_clause and bool(_CLAUSE_ENDS.match(text, match.end()))


def _state(text: str, match: re.Match[str], tag: str) -> Reading:
    start, end = match.span()
    if tag in ("tired", "fresh", "calm", "stressed") and is_about_the_body(text, start, end):
        return Reading(None, start, end)
    if denial := _denial(text, start):
        if tag == "tired":
            wholly = _WHOLLY.search(text, denial.start(), end + 14)
            return Reading("fresh" if wholly else "okay", denial.start(), end)
        return Reading(_OPPOSITES.get(tag), denial.start(), end)
    if tag == "stressed":
        if slight := _SLIGHT.search(text, max(0, start - 25), start):
            return Reading("tense", slight.start(), end)
        if re.fullmatch(words.LOOSE_STATES[tag], match[0]):
            return Reading(None, start, end)
    return Reading(tag, start, end)


def _feelings(text: str) -> Iterator[Reading]:
    for match in _FEELS.finditer(text):
        lead = _lead(text, match.start())
        opening = _ABOUT_THEM.search(lead)
        theirs = opening and (opening.start() == 0 or not _TRAINING.search(lead))
        if not (theirs or re.search(r"\b(?:i|im) $", lead)) or is_about_the_body(
            text, *match.span()
        ):
            yield Reading(None, *match.span())
        elif not match["low"] or _denial(text, match.start()):
            # To feel awful may be illness or mood as well as tiredness.
            yield _step(text, match, "energy")
