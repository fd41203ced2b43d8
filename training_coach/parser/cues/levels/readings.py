"""Every stretch of a respelled message that reads as a level, whoever it is about."""

import re
from collections.abc import Iterator

from training_coach.parser.cues.levels import grades, words
from training_coach.parser.cues.levels.grades import ADVERBS, BAD, GOOD, HIGH, LOW, MIDDLING
from training_coach.parser.cues.levels.ratings import read_ratings
from training_coach.parser.cues.levels.spelling import Reading, whole
from training_coach.parser.cues.levels.subjects import (
    describes_them,
    is_about_a_thing,
    is_about_the_body,
    is_their_feeling,
)
from training_coach.parser.tags import FIELDS, LEVELS


def _steps(low: str, middle: str, high: str) -> str:
    return rf"(?:(?P<middle>{middle})|(?P<low>{low})|(?P<high>{high}))"


_NOT = rf"(?:{grades.NOT}) {grades.UNDER_NOT}"
_DENIED = re.compile(rf"\b(?:{_NOT}|(?:no|without|nor) (?:real |more )?)$")
_SLIGHT = re.compile(rf"\b(?:{grades.SLIGHTLY}) (?:more |work |life )?$")
_HEDGE_FOLLOWS = re.compile(r",? (?:but )?(?:only |just )?a (?:little|bit|touch)(?! [a-z])")
_COMPARED = re.compile(r"\b(?:less|like being|than) $")
_SECOND_THOUGHT = re.compile(
    r",? (?:but )?(?:not|wasnt) (?:the )?(?:worst|bad|terrible|awful|great)"
)
_WHOLLY = re.compile(r"at all|remotely|least|even")
_LINK = (
    r"(?: (?:is|are|was|were|has|have|been|feels?|felt|feeling|seems?|today|this morning|this week"
    r"|last night|lately|just|itself|wise|quality|back to|now|at work|remains|stayed"
    r"|a solid(?= [a-z]))){0,4}(?: ?[^\w\s.;!|/'\"]){0,2} ?"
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
            f"{LOW}|barely there|under control|no(?= ?(?:[,.\n]|$))",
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
    (field, whole(pattern))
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
        whole(rf"(?<![a-z] )quality{_LINK}(?P<denied>{_NOT})?{ADVERBS}{_SLEEP_STEPS}(?! [a-z])"),
    ),
    (
        "sleep_quality",
        whole(rf"{_SLEEP_STEPS}(?<!\bgood)(?<!\bwell) night(?! (?:out|at|of (?!sleep)|shift))"),
    ),
    (
        "sleep_quality",
        whole(
            rf"(?:slept|sleep:?) (?:\w+ )?(?:{_HOURS}|[\d.:]+),? (?:but |and |\("
            rf"|- )?(?:it was |quality:? )?"
            rf"(?P<denied>{_NOT})?{ADVERBS}{_SLEEP_STEPS}(?= ?(?:[,.;)\n]|$|quality))"
        ),
    ),
]
_FEELS = whole(
    rf"(?:feel|feeling|felt) (?P<denied>not {grades.UNDER_NOT})?(?:too |that |half )?{ADVERBS}"
    + _steps(f"{BAD}|shabby", f"{MIDDLING}|decent|grand", f"{GOOD}|{words.FELT_WELL}")
)
_OF_A_SESSION = re.compile(
    r" (?:about|for (?!now)|to|that|on|in the|through|throughout|during|until|at the (?!moment)|off"
    r"|the (?:whole|first|last|entire)|doing|going|out there|up to|at \d|\w+ing)\b"
)
_STATES = [(tag, whole(pattern)) for tag, pattern in words.STATES.items()]
_LOOSE_STATES = [(tag, whole(pattern)) for tag, pattern in words.LOOSE_STATES.items()]
_PHRASES = [(tag, whole(pattern)) for tag, pattern in words.PHRASES.items()]
_OPPOSITES = {"fresh": "tired", "stressed": "calm", "happy": "down", "calm": "tense"}


def read_levels(text: str) -> list[Reading]:
    """Where two overlap, the surer kind stands."""
    kept: list[Reading] = []
    for reader in (read_ratings, _phrases, _graded, _states, _feelings):
        for new in reader(text):
            if not any(new.start < old.end and old.start < new.end for old in kept):
                kept.append(new)
    return sorted(kept, key=lambda reading: reading.start)


def _denial(text: str, start: int) -> re.Match[str] | None:
    return _DENIED.search(text, max(0, start - 45), start)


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
        step = 1 if _SECOND_THOUGHT.match(text, match.end()) else (1, 0, 0)[step]
        if match["low"] and text.startswith(" at all", match.end()):
            step = 2
    return Reading(list(LEVELS[field])[step], (denial or match).start(), match.end())


def _graded(text: str) -> Iterator[Reading]:
    found = [(field, match) for field, pattern in _GRADED for match in pattern.finditer(text)]
    # In "sleep good energy low" and "good sleep low energy" alike, the pairs start at the left.
    for field, match in sorted(found, key=lambda pair: (pair[1].start(), -pair[1].end())):
        if match[0].startswith("quality") and not re.search("sle+p", text[: match.start()]):
            continue
        if not re.search(r"[a-z], ", match[0]) or re.search(r"\d", match[0]):
            yield _step(text, match, field)
    for match in whole(words.STRESS).finditer(text):
        if slight := _SLIGHT.search(text, max(0, match.start() - 25), match.start()):
            yield Reading("tense", slight.start(), match.end())


def _states(text: str) -> Iterator[Reading]:
    for tag, pattern in _STATES:
        for match in pattern.finditer(text):
            yield _state(text, match, tag)
    for tag, pattern in _LOOSE_STATES:
        for match in pattern.finditer(text):
            if describes_them(text, *match.span()):
                yield _state(text, match, tag)


def _state(text: str, match: re.Match[str], tag: str) -> Reading:
    start, end = match.span()
    if is_about_the_body(text, start, end) or is_about_a_thing(text, start):
        return Reading(None, start, end)
    if denial := _denial(text, start):
        if tag == "tired":
            wholly = _WHOLLY.search(text, denial.start(), end + 14)
            return Reading("fresh" if wholly else "okay", denial.start(), end)
        if match[0] in ("buzzing", "proud", "positive"):
            return Reading(None, start, end)
        return Reading(_OPPOSITES.get(tag), denial.start(), end)
    if _COMPARED.search(text, max(0, start - 12), start):
        return Reading(None, start, end)
    if tag == "stressed":
        if slight := _SLIGHT.search(text, max(0, start - 25), start):
            return Reading("tense", slight.start(), end)
        if hedge := _HEDGE_FOLLOWS.match(text, end):
            return Reading("tense", start, hedge.end())
        if re.fullmatch(words.LOOSE_STATES[tag], match[0]):
            return Reading(None, start, end)
    return Reading(tag, start, end)


def _feelings(text: str) -> Iterator[Reading]:
    for match in _FEELS.finditer(text):
        if not is_their_feeling(text, *match.span()):
            yield Reading(None, *match.span())
        elif _OF_A_SESSION.match(text, match.end()):
            continue
        elif not match["low"] or match["denied"] or _denial(text, match.start()):
            # To feel awful may be illness or mood as well as tiredness.
            yield _step(text, match, "energy")
