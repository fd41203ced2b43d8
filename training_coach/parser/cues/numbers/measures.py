"""Hours slept, resting pulse, HRV, body weight and the time free for training."""

import re

from training_coach.parser import quantities
from training_coach.parser.cues import context
from training_coach.parser.cues.numbers import measure_words as words
from training_coach.parser.cues.numbers.mentions import Mention, mention_at, quantities_in
from training_coach.parser.facts import Fact
from training_coach.parser.slots import find_slots

_IN_ORDER = ("sleep", "pulse", "hrv", "weight", "free")
TAGS = frozenset(_IN_ORDER)

_RANGES = {"sleep": (0, 16), "pulse": (25, 130), "hrv": (5, 300), "weight": (35, 450)}
_NIGHT_HOURS = (4, 12)
_MOST_MINUTES_FREE = 300
_CORRECTION_REACH_CHARS = 75
_UNIT = re.compile(r"bpm|beats|ms|millis", re.IGNORECASE)


def find(text: str) -> list[Fact]:
    facts: list[Fact] = []
    for tag in _IN_ORDER:
        taken = {fact.start for fact in facts}
        found = [m for m in quantities_in(text, tag) if m.start not in taken and _fits(tag, m)]
        allowed = [m for m in found if not _is_ruled_out(text, tag, m)]
        stated = [m for m in allowed if _is_named(tag, m)]
        stated = stated or [m for m in allowed if _is_implied(text, tag, m)]
        if stated:
            last = _corrected(text, tag, stated[0], found)
            # Two values and no correction between them: the model may tell which is meant.
            if last and all(m.start <= last.start or m.quote == last.quote for m in stated):
                facts.append(last.fact(tag))
    return facts


def possible_tags(text: str) -> set[str]:
    return {
        tag
        for tag in TAGS
        if any(_is_thinkable(text, tag, mention_at(text, *span)) for span in find_slots(text)[tag])
    }


def is_plausible(text: str, fact: Fact) -> bool:
    mention = mention_at(text, fact.start, fact.end)
    if not _is_thinkable(text, fact.tag, mention):
        return False
    if any(_is_named(tag, mention) for tag in TAGS - {fact.tag}):
        return _is_named(fact.tag, mention)
    return not _is_ruled_out(text, fact.tag, mention)


def _value(tag: str, quote: str) -> tuple[float, bool]:
    """Hours for sleep and minutes for free time, and whether a unit was written."""
    if tag in ("sleep", "free"):
        if not (time := quantities.read_duration(quote)):
            return -1, False
        return time.low / (60 if tag == "sleep" and time.has_unit else 1), time.has_unit
    if tag == "weight":
        weight = quantities.read_weight(quote)
        return (weight.value, weight.has_unit) if weight else (-1, False)
    count = quantities.read_pulse(quote) if tag == "pulse" else quantities.read_hrv(quote)
    return count or -1, bool(_UNIT.search(quote))


def _fits(tag: str, mention: Mention) -> bool:
    low, high = _RANGES.get(tag, (0, _MOST_MINUTES_FREE))
    return low <= _value(tag, mention.quote)[0] <= high


def _is_thinkable(text: str, tag: str, mention: Mention) -> bool:
    value, has_unit = _value(tag, mention.quote)
    if tag in ("pulse", "hrv"):
        return bool(words.TOPIC[tag].search(text)) and value >= _RANGES[tag][0]
    if tag == "free":
        return has_unit or _is_named(tag, mention) or _is_bare_minutes(text, mention, value)
    if words.TOPIC[tag].search(text):
        return _fits(tag, mention) or _is_named(tag, mention)
    if tag == "sleep":
        return has_unit and value >= 2 and _fits(tag, mention)
    return _fits(tag, mention) and (has_unit or not float(value).is_integer() or value > 50)


def _is_bare_minutes(text: str, mention: Mention, value: float) -> bool:
    about_time = re.search(r"time|min|hour|hr|today|tonight|got|have", text, re.IGNORECASE)
    return bool(about_time and value >= 10 and value % 5 == 0 and _fits("free", mention))


def _is_named(tag: str, mention: Mention) -> bool:
    has_unit = _value(tag, mention.quote)[1]
    if tag in ("sleep", "free") and not has_unit and not words.BARE_ENDS.match(mention.after):
        return False
    if words.NAMED_BEFORE[tag].search(mention.earlier[-60:]):
        # In "48 rhr 70 hrv" each name follows its number.
        follows = re.search(r"(?:^|, )\d+ (?:rhr|hrv) $", mention.earlier, re.IGNORECASE)
        return not follows and (tag != "free" or not words.SESSION.search(mention.before))
    if tag in ("sleep", "free") and not has_unit:
        return False
    name = words.NAMED_AFTER[tag].match(mention.later)
    if not name or any(
        named.search(mention.before) for other, named in words.NAMED_BEFORE.items() if other != tag
    ):
        return False
    return tag == "free" or not re.match(r"[ :=]+\d", mention.later[name.end() :]) or has_unit


def _is_ruled_out(text: str, tag: str, mention: Mention) -> bool:
    before, after = mention.before, mention.after
    if context.is_someone_elses(text, mention.start, mention.end) and not re.search(
        r"\b(?:and|so) (?:\w+ ){1,3}$", before
    ):
        return True
    other_value = words.OTHER_VALUE_BEFORE.search(before)
    if other_value and not (tag == "hrv" and re.match("av", other_value[0], re.IGNORECASE)):
        return True
    if words.OTHER_VALUE_AFTER.match(after) and not (tag == "free" and after.startswith(" later")):
        return True
    if context.is_history(text, mention.start, mention.end):
        return True
    if tag == "sleep":
        return _is_not_a_night(mention)
    if tag == "free":
        return bool(
            words.NOT_TRAINING_AFTER.match(after)
            or re.match(rf"(?: \w+)? (?:{words.SPORT})\b", after, re.IGNORECASE)
            or re.search(rf"\b(?:{words.SPORT}|did|took)(?: for| in| of| was)?:? $", before, re.I)
            or (words.CLOCK_BEFORE.search(before) and not _value(tag, mention.quote)[1])
        )
    if words.CHANGE_BEFORE.search(before):
        return True
    nearby = before[-28:] + " | " + after[:14]
    if tag == "weight":
        named = re.search(r"body|weigh(?!t)|scale|morning|my weight", before, re.IGNORECASE)
        return bool(words.LOAD.search(nearby)) and not named
    return tag == "pulse" and not _is_named(tag, mention) and bool(words.EXERTION.search(nearby))


def _is_not_a_night(mention: Mention) -> bool:
    before, after = mention.before, mention.after
    if words.NAP.search(before[-22:]) or words.NAP_AFTER.match(after):
        return True
    if words.AWAKE_BEFORE.search(before) or words.CLOCK_AFTER.match(mention.later):
        return True
    if words.NAMED_AFTER["sleep"].match(after):
        return False
    return bool(
        re.match(rf" (?:of )?(?:{words.SPORT}|shift|drive|deep|rem|awake|to fall)\b", after, re.I)
        or re.search(rf"\b(?:{words.SPORT}|worked|drove)(?: for| in| of| was)?:? $", before, re.I)
    )


def _is_implied(text: str, tag: str, mention: Mention) -> bool:
    """Terse wording that names no field, and could mean nothing else."""
    value, has_unit = _value(tag, mention.quote)
    sentence = f"{mention.earlier} {mention.later}"
    alone = bool(words.ALONE_BEFORE.fullmatch(mention.before))
    if tag == "pulse":
        named = words.PULSE_BEFORE.match(mention.before) or (has_unit and alone)
        return bool(named and value <= 90 and not words.EXERTION.search(text[: mention.end + 25]))
    if not has_unit or tag == "hrv":
        return False
    if tag == "weight":
        ends = not mention.after.strip(" .") or words.TODAY_AFTER.match(mention.after)
        return bool(alone and ends and not words.LOAD.search(text[: mention.end + 20]))
    if tag == "free":
        return _is_time_in_hand(text, mention, alone)
    got = alone or words.GOT_BEFORE.search(mention.before)
    if words.LAST_NIGHT.search(mention.before + mention.after[:20]):
        rest = words.LAST_NIGHT.sub("", mention.before).replace(" was ", " ").lstrip()
        got = got or words.ALONE_BEFORE.fullmatch(rest) or words.GOT_BEFORE.search(rest)
        return bool(got and value >= 3 and not words.SESSION.search(sentence))
    ends = re.match(
        r"\W*$| (?:and|or so|only|flat|straight|solid|at best|bc|because)\b", mention.after
    )
    if not (got and ends and _NIGHT_HOURS[0] <= value <= _NIGHT_HOURS[1]):
        return False
    return not words.SESSION.search(mention.earlier) and not (
        ":" in mention.quote or "today" in mention.before.lower()
    )


def _is_time_in_hand(text: str, mention: Mention, alone: bool) -> bool:
    today = words.TODAY_AFTER.match(mention.after) or re.search(
        r"\b(?:today|tonight)\b", mention.before, re.IGNORECASE
    )
    if have := words.HAVE_BEFORE.search(mention.before):
        if today:
            return True
        ends = not mention.after.strip(" .") or words.LIMIT_AFTER.match(mention.after)
        # "Got 3 hours" may be a short night.
        short = _value("free", mention.quote)[0] <= 120
        return bool(ends and (short or words.COULD_BEFORE.search(have[0])))
    limit = re.match(r" (?:max|tops|at most)\b", mention.after)
    if not (alone and (today or limit)) or _value("free", mention.quote)[0] > 180:
        return False
    return (
        not words.SESSION.search(f"{mention.earlier} {mention.later}") and ":" not in mention.quote
    )


def _corrected(text: str, tag: str, first: Mention, found: list[Mention]) -> Mention | None:
    """The last word on a value, or None where a correction follows that cannot be read."""
    last = first
    for mention in (m for m in found if m.start > first.start):
        between = text[last.end : mention.start]
        named = _is_named(tag, mention)
        if not words.CORRECTION.search(between + mention.after[:10]):
            continue
        if _is_ruled_out(text, tag, mention):
            continue
        if not named:
            if any(_is_named(other, mention) for other in TAGS - {tag}):
                continue
            topics = (topic for other, topic in words.TOPIC.items() if other != tag)
            if words.OTHER_FIELD.search(between) or any(t.search(between) for t in topics):
                continue
            if tag == "sleep" and _is_time_in_hand(text, mention, alone=True):
                continue
            if not _value(tag, mention.quote)[1] and (
                not words.BARE_ENDS.match(mention.after) or words.CLOCK_BEFORE.search(between)
            ):
                continue
            if len(between) > _CORRECTION_REACH_CHARS or not words.CORRECTED_BEFORE.search(between):
                return None
        last = mention
    return last
