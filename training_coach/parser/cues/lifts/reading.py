"""Pairs each scheme with the lift that it belongs to."""

import re
from collections.abc import Iterator
from dataclasses import replace

from training_coach.parser.cues.context import is_history, is_someone_elses
from training_coach.parser.cues.lifts.names import LIFT, NOT_A_NAME, NOT_DONE, STILL_TO_DO
from training_coach.parser.cues.lifts.tables import find_tabled
from training_coach.parser.facts import Fact
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.parser.values.schemes import read_schemes
from training_coach.parser.values.slots import find_slots
from training_coach.parser.values.sports import IMPLIED, NAMED

# A scheme is more than a bare number.
NOTATION = re.compile(
    r"[x*] ?\d|\d ?(?:kg|lb|#)|\b(?:sets?|reps?|repetitions|kilos?|pounds|singles?|doubles?"
    r"|triples?"
    r"|times|series)\b|\w (?:for|by|at) \w|\d ?@|\d[-,/ ] ?\d+[-,/ ] ?\d|\d/\d|\d ?x ?[amf]",
    re.IGNORECASE,
)
_INTERVALS = re.compile(r"\d ?x ?(?:\d+ ?(?:m|min|k)\b|[1-9]\d?00\b(?! ?(?:kg|lb|x)))", re.I)
_LEADS_TO_LIFT = re.compile(r" (?:(?:of|on|for|in) )?(?:(?:the|my) )?", re.IGNORECASE)
_LEADS_TO_NUMBER = re.compile(
    r"[ :=@|(-]*(?:(?:was|at|to|up|worked|went|with|of|today|pb|pr|1rm|max|a|new|hit|got)\b[ :]*)*",
    re.I,
)
_UNKNOWN_NAME = re.compile(r"(?:^|[\n,.;:] ?|[->+|] )([a-z][a-z'-]+(?: [a-z'-]+){0,2}):? $", re.I)
_CORRECTION = re.compile(
    r"\b(?:actually|sorry|i mean|make that|no wait|wait no|hang on|no it was)\b", re.I
)
_PLAN_HEADING = re.compile(
    r"\b(?:(?:next \w+|tomorrow|tmrw|plan|goals?)(?: is)?:|(?:plan|goals?) for )(?!.*\bdid\b)", re.I
)
_BLOOD_PRESSURE = re.compile(r"1\d\d/[5-9]\d")
# These are counted, so "50 push ups" is reps where "100 squat" is a load.
_COUNTED = re.compile(r"(?:ups?|chins|dips|burpees|crunches|swings|lunges|air squats)$", re.I)
_WORKED_UP = re.compile(
    r"\b(?:work(?:ed)? up to|kept it (?:to|at)|top set(?: was| of)?|ended (?:up )?(?:at|with))\W*$",
    re.I,
)
_REACH_CHARS = 70
_STORY_CHARS = 200


def find(text: str) -> list[Fact]:
    tabled = find_tabled(text)
    rows = [Fact("", "", lift.start, lift.details[-1].end) for lift in tabled]
    lifts = [Fact("lift", name[0], *name.span()) for name in LIFT.finditer(text)]
    for scheme in _schemes(text, lifts):
        if any(scheme.overlaps(row) for row in rows):
            continue
        owner = _next_lift(text, scheme, lifts) or _last_lift(text, scheme, lifts)
        if not owner or not is_done(text, scheme):
            continue
        if owner.details and _CORRECTION.search(text, owner.details[-1].end, scheme.start):
            owner.details.pop()
        owner.details.append(_in_context(text, scheme, owner))
    told = [lift for lift in lifts if not any(lift.overlaps(row) for row in rows)]
    found = [lift for lift in [*told, *tabled] if lift.details and is_done(text, lift)]
    return sorted(found, key=lambda lift: lift.start)


def _in_context(text: str, scheme: Fact, owner: Fact) -> Fact:
    """Spells out what the neighbours tell: a count, or the load of "185x5, x5, x4"."""
    if scheme.quote.isdigit() and scheme.end <= owner.start and _COUNTED.search(owner.quote):
        return replace(scheme, quote=f"{scheme.quote} reps")
    if owner.details and re.fullmatch(r"x ?\d\d?", scheme.quote):
        last = read_schemes(owner.details[-1].quote)[-1]
        if last.load and last.reps and text[owner.details[-1].end : scheme.start] == ", ":
            return replace(scheme, quote=f"{last.load:g}{last.unit or ''} for {scheme.quote[1:]}")
    return scheme


def is_done(text: str, fact: Fact) -> bool:
    """By the athlete, and lately."""
    span = fact.start, fact.end
    first = max(clause_around(text, *span)[0], fact.start - 40)
    lead = re.split(
        r"\b(?:(?<!i )did|but i did|got(?! to)|hit|managed|today)\b", text[first : fact.start]
    )[-1]
    return not (
        NOT_DONE.search(lead)
        or _PLAN_HEADING.search(text, sentence_around(text, *span)[0], fact.start)
        or STILL_TO_DO.match(text, fact.end)
        or is_someone_elses(text, *span)
        or is_history(text, *span)
    )


def _schemes(text: str, lifts: list[Fact]) -> Iterator[Fact]:
    """The longest readable spans that do not overlap."""
    position = 0
    for start, end in sorted(find_slots(text)["sets"], key=lambda span: (span[0], -span[1])):
        quote = text[start:end]
        if start < position or any(start < lift.end and lift.start < end for lift in lifts):
            continue
        if _is_whole(text, start, end):
            position = end
            yield Fact("sets", quote, start, end)


def _is_whole(text: str, start: int, end: int) -> bool:
    quote = text[start:end]
    dangling = re.search(r"\b(?:and|the|an?|of|on|for|at|with|to|top|per|x|w)$", quote, re.I)
    # In "3x5, 80kg bench" or "100x5, 110" the comma may part two things.
    is_list = len(read_schemes(quote)) > 1 or re.search(r"\d, ?\d+(?:, ?| and )\d", quote)
    parted = not is_list and (
        re.search(r"(?:, | and )\d+(?:\.\d+)?$", quote)
        or (", " in quote and text[end : end + 1] == " " and LIFT.match(text, end + 1))
    )
    return not (dangling or parted or _BLOOD_PRESSURE.match(quote))


def _next_lift(text: str, scheme: Fact, lifts: list[Fact]) -> Fact | None:
    lift = next((lift for lift in lifts if lift.start >= scheme.end), None)
    if not lift or not _LEADS_TO_LIFT.fullmatch(text, scheme.end, lift.start):
        return None
    # In "squat 3x5 bench 3x8" each scheme follows its lift.
    if lift.start - scheme.end == 1 and re.match(r":? \d", text[lift.end :]):
        earlier = [other for other in lifts if other.end <= scheme.start]
        opens_an_item = text[max(0, scheme.start - 2) : scheme.start].endswith((", ", "\n"))
        has_unit = opens_an_item and re.fullmatch(r"[\d.]+ ?(?:kg|lb)s?", scheme.quote)
        if (earlier and not has_unit) or not NOTATION.search(scheme.quote):
            return None
    is_counted = lift.quote.lower().endswith("s") and not lift.quote.lower().endswith("ss")
    if scheme.quote.isdigit() and _COUNTED.search(lift.quote):
        is_numbering = re.search(
            r"(?:day|week|#|set) ?$", text[max(0, scheme.start - 6) : scheme.start], re.I
        )
        return None if is_numbering or lift.start - scheme.end > 1 else lift
    if not NOTATION.search(scheme.quote) and (is_counted or not re.search(r"\d\d", scheme.quote)):
        return None
    return lift


def _last_lift(text: str, scheme: Fact, lifts: list[Fact]) -> Fact | None:
    lift = next((lift for lift in reversed(lifts) if lift.end <= scheme.start), None)
    since = max([lift.end, *(piece.end for piece in lift.details)]) if lift else 0
    if unknown := _unknown_lift(text, scheme, since):
        lifts.append(unknown)
        lifts.sort(key=lambda lift: lift.start)
        return unknown
    is_top_set = _WORKED_UP.search(text, max(0, scheme.start - 24), scheme.start)
    if not lift or scheme.start - since > (_STORY_CHARS if is_top_set else _REACH_CHARS):
        return None
    between = text[since : scheme.start]
    if NAMED.search(between) or IMPLIED.search(between):
        return None
    if lift.quote.lower() == "row" and re.search(
        r"x ?\d{3}|x ?\d+ ?[mk']", text[scheme.start :][:12]
    ):
        return None
    read = read_schemes(scheme.quote)[0]
    is_count = re.fullmatch(r"for \d\d?", scheme.quote) and len(between) < 30
    if re.fullmatch(r"(?:one|1) set", scheme.quote) and len(between) > 12:
        return None
    if scheme.quote.isalpha() and len(between) > 12:  # "Putting the single down"
        return None
    if is_count or (read.reps and NOTATION.search(scheme.quote)):
        return lift
    if not _LEADS_TO_NUMBER.fullmatch(between):
        is_piece = NOTATION.search(scheme.quote) and not re.search(r"[.\n,]", between)
        return lift if is_piece else None
    is_heavy = (read.load or 0) >= 30 and not lift.quote.lower().endswith("ups")
    return lift if NOTATION.search(scheme.quote) or is_heavy or read.rpe else None


def _unknown_lift(text: str, scheme: Fact, since: int) -> Fact | None:
    """A few words of their own, straight before sets, reps and a load."""
    name = _UNKNOWN_NAME.search(text, max(since, scheme.start - 40), scheme.start)
    if not name or any(words.search(name[1]) for words in (NOT_A_NAME, NAMED, IMPLIED)):
        return None
    read = read_schemes(scheme.quote)[0]
    is_lifting = read.unit or (LIFT.search(text) and not _INTERVALS.search(scheme.quote))
    is_scheme = read.reps and (read.sets or read.load) and NOTATION.search(scheme.quote)
    return Fact("lift", name[1], *name.span(1)) if is_lifting and is_scheme else None
