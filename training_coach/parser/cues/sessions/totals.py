"""The time, distance and effort that a text states for whole sessions."""

import re
from collections.abc import Iterator

from training_coach.parser.cues.sessions import number_wording as says
from training_coach.parser.cues.sessions.mentions import Mention
from training_coach.parser.facts import Fact
from training_coach.parser.values.quantities import read_distance, read_duration, read_score
from training_coach.parser.values.slots import find_slots

_REACH_CHARS = 130
_LONG_MINUTES = 270


def find_totals(text: str, mentions: list[Mention]) -> Iterator[tuple[Mention, Fact]]:
    """Each total with the mention that it belongs to."""
    position = 0
    for number in sorted([*_numbers(text), *_bare(text, mentions)], key=lambda one: one.start):
        itself = next((word for word in mentions if word.start == number.start), None)
        following = itself or _next_owner(text, number, mentions)
        owner = following or _last_owner(text, number, mentions, position)
        owner = owner or _opening_owner(text, number, mentions)
        position = number.end
        if owner and (total := _as_total(text, number, owner)):
            yield owner, total


def replaces(text: str, old: Fact, new: Fact, *, cut_short: bool) -> bool:
    """A correction, or what was done in place of what was meant."""
    between = text[old.end : new.start]
    return bool(says.CORRECTION.search(between) or (cut_short and says.OUTCOME.search(between)))


def _numbers(text: str) -> Iterator[Fact]:
    slots = find_slots(text)
    found = [
        Fact(tag, text[start:end], start, end)
        for tag in ("effort", "time", "distance")
        for start, end in slots[tag]
    ]
    position = 0
    for number in sorted(found, key=lambda number: (number.start, -number.end)):
        if number.start >= position and _is_marked(text, number):
            position = number.end
            yield number


def _bare(text: str, mentions: list[Mention]) -> Iterator[Fact]:
    """Numbers without a unit that the sport explains: "swam 1500", "ran 8 today"."""
    for word in mentions:
        pattern = says.BARE_DISTANCE.get(
            word.sport if word.sport == "swim" else text[word.start : word.end].lower()
        )
        if pattern and (found := pattern.match(text, word.end)):
            yield Fact("distance", found[1], *found.span(1))


def _is_marked(text: str, number: Fact) -> bool:
    """Its unit or its label says what it measures."""
    if number.tag == "time":
        if says.RUNS_ON.search(number.quote):
            return False
        return bool((time := read_duration(number.quote)) and time.has_unit)
    if number.tag == "distance":
        far = read_distance(number.quote)
        return bool(far and far.has_unit and "marathon" not in number.quote.lower())
    before = text[max(0, number.start - 40) : number.start]
    labelled = says.EFFORT_BEFORE.search(before) or says.EFFORT_AFTER.match(text, number.end)
    rated = says.RATED.search(before) and not says.OTHER_RATING.search(before)
    # "Run 10k, 52 min, 7/10"
    listed = says.AFTER_A_TOTAL.search(before) and says.ALONE.match(text, number.start)
    return bool(labelled or rated or listed) and (read_score(number.quote) or 0) <= 10


def _next_owner(text: str, number: Fact, mentions: list[Mention]) -> Mention | None:
    following = next((word for word in mentions if word.start >= number.end), None)
    if not following or number.tag == "effort":
        return None
    if re.fullmatch(r"\d\d ?m pool", text[number.start : following.end], re.IGNORECASE):
        return None
    if number.tag == "distance" and following.sport in ("strength", "mobility"):
        return None
    if not says.LEADS_TO_SPORT.fullmatch(text, number.end, following.start):
        return None
    # In "run 5k swim 1k" each number follows its sport.
    glued = any(text[word.end : number.start] in (" ", ": ") for word in mentions)
    return None if glued and following.start - number.end <= 1 else following


def _last_owner(text: str, number: Fact, mentions: list[Mention], position: int) -> Mention | None:
    owner = next((word for word in reversed(mentions) if word.end <= number.start), None)
    if not owner or number.start - owner.end > _REACH_CHARS:
        return None
    if number.tag == "effort":
        is_a_lifts = owner.sport == "strength" and says.SCHEME.search(text, owner.end, number.start)
        return None if is_a_lifts else owner
    pieces = says.BOUNDARY.split(text[owner.end : number.start])
    lead = pieces[-1]
    if position > max(owner.end, number.start - len(lead)):
        lead = text[position : number.start]
    if says.PLAIN_WORDS.fullmatch(lead):
        return owner
    if len(pieces) > 1 or len(lead) > 70:
        return None
    # In the sport's own clause a number is its total, unless it marks a point on the way.
    is_led = says.LEADS_TO_A_TOTAL.search(lead)
    return owner if is_led or not says.ON_THE_WAY.search(lead) else None


def _opening_owner(text: str, number: Fact, mentions: list[Mention]) -> Mention | None:
    """Totals that come first, as in "7 miles, 62 min. Ran easy"."""
    first = mentions[0]
    if number.tag == "effort" or not number.end < first.start < number.end + _REACH_CHARS:
        return None
    is_near = first.start < number.end + 25
    if (
        number.tag == "distance"
        and is_near
        and says.PLAIN_WORDS.fullmatch(text, number.end, first.start)
    ):
        return first
    is_heading = says.FIGURES.fullmatch(text, 0, number.start) and says.ENDS_AN_ITEM.match(
        text, number.end
    )
    has_a_distance = number.tag == "distance" or re.search(r"\d ?(?:k|mi)", text[: number.start])
    return first if is_heading and has_a_distance and first.sport in ("run", "ride") else None


def _as_total(text: str, number: Fact, owner: Mention) -> Fact | None:
    if number.tag == "effort":
        return number
    before = text[max(0, number.start - 30) : number.start]
    if _is_something_else(text, number, owner):
        return None
    tag, sport = number.tag, owner.sport
    if metres := re.fullmatch(r"([\d,]+) ?m", number.quote):
        is_far = int(metres[1].replace(",", "")) >= (100 if sport in ("swim", "row") else 200)
        tag = "distance" if is_far else "time"
        if (sport, tag) in (("run", "time"), ("ride", "distance"), ("walk", "distance")):
            return None
    if (number.start, number.end) not in find_slots(text)[tag]:
        return None
    if tag == "distance" and sport in ("strength", "mobility"):
        return None
    if tag == "time" and not _is_session_time(number.quote, before, sport):
        return None
    return Fact(tag, number.quote, number.start, number.end)


def _is_something_else(text: str, number: Fact, owner: Mention) -> bool:
    before = text[max(0, number.start - 30) : number.start]
    # The warm-up or the fast part of a workout is not its total.
    if says.IN_PARTS.search(before):
        return True
    if says.TIME_TO_SPARE.search(before) and not text.startswith((" in", " done"), number.end):
        return number.tag == "time" and number.start > owner.end
    if says.THEN_REPEATS.match(text, max(number.end, owner.end)):
        return True
    if says.A_WAY_IN.match(text, number.end):
        return True
    if number.end <= owner.start and owner.start - number.end < 25:
        is_clock = re.fullmatch(r"(?:[3-9]|1\d|2[0-3]):\d\d", number.quote)
        return bool(says.PART_OF.search(before) or is_clock)
    if text[owner.end : number.start] == " for " and text.startswith(" last night", number.end):
        return False
    # Among repeats, a bare "3:12" is one of them.
    is_split = re.fullmatch(r"\d:\d\d(?:\.\d)?", number.quote) and re.search(r"\d ?x ?\d", text)
    return bool(
        is_split or says.NOT_AFTER.search(before) or says.NOT_BEFORE.match(text, number.end)
    )


def _is_session_time(quote: str, before: str, sport: str) -> bool:
    time = read_duration(quote)
    if not time:
        return False
    if time.could_be_seconds:
        is_clock = re.search(r"\b(?:at|for the|day|tomorrow|tonight) $", before, re.IGNORECASE)
        hours = int(quote.partition(":")[0])
        is_split = sport == "row" and hours < 3 and not before.endswith(" in ")
        return not (is_clock or is_split) and (before.endswith(" in ") or not 4 <= hours < 15)
    if re.search(r"recovery(?: time)?:? $", before, re.IGNORECASE) and time.low >= _LONG_MINUTES:
        return False  # A watch's advice.
    # A long stretch in a clause of its own is more often a night's sleep.
    is_apart = re.search(r"(?<!km)(?<!\dk)(?<!miles)[,.;\n] ?(?:\w+ )?$", before)
    return time.low < _LONG_MINUTES or not (is_apart or sport == "strength")
