"""What one number, with the words around it, can be."""

import re

from training_coach.parser.cues import context
from training_coach.parser.cues.numbers import measure_words as words
from training_coach.parser.cues.numbers.mentions import Mention
from training_coach.parser.values import quantities

_RANGES = {"sleep": (0, 16), "pulse": (25, 130), "hrv": (5, 300), "weight": (35, 450)}
_NIGHT_HOURS = (4, 12)
_MOST_MINUTES_FREE = 300
_UNIT = re.compile(r"bpm|beats|ms|millis", re.IGNORECASE)


def value_of(tag: str, quote: str) -> tuple[float, bool]:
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


def fits(tag: str, mention: Mention) -> bool:
    low, high = _RANGES.get(tag, (0, _MOST_MINUTES_FREE))
    return low <= value_of(tag, mention.quote)[0] <= high


def is_thinkable(text: str, tag: str, mention: Mention) -> bool:
    value, has_unit = value_of(tag, mention.quote)
    if tag in ("pulse", "hrv"):
        return bool(words.TOPIC[tag].search(text)) and value >= _RANGES[tag][0]
    if tag == "free":
        return has_unit or is_named(tag, mention) or _is_bare_minutes(text, mention, value)
    if words.TOPIC[tag].search(text):
        return fits(tag, mention) or is_named(tag, mention)
    if tag == "sleep":
        hours = has_unit or re.search(r"\b(?:hrs|hours)\b", text, re.IGNORECASE)
        return bool(hours) and value >= 2 and fits(tag, mention)
    return fits(tag, mention) and (has_unit or not float(value).is_integer() or value > 50)


def _is_bare_minutes(text: str, mention: Mention, value: float) -> bool:
    about_time = re.search(r"time|min|hour|hr|today|tonight|got|have", text, re.IGNORECASE)
    return bool(about_time and value >= 10 and value % 5 == 0 and fits("free", mention))


def is_named(tag: str, mention: Mention) -> bool:
    has_unit = value_of(tag, mention.quote)[1]
    if tag in ("sleep", "free") and not has_unit and not words.BARE_ENDS.match(mention.after):
        return False
    if words.NAMED_BEFORE[tag].search(mention.earlier[-60:]):
        # In "48 rhr 70 hrv" each name follows its number.
        follows: object = re.search(r"(?:^|, )\d+ (?:rhr|hrv) $", mention.earlier, re.IGNORECASE)
        follows = follows or (
            tag == "sleep" and re.match(r"0\d:[0-5]\d (?:up|to)", mention.quote + mention.after)
        )
        return not follows and (tag != "free" or not words.SESSION.search(mention.before))
    if tag in ("sleep", "free") and not has_unit:
        return False
    name = words.NAMED_AFTER[tag].match(mention.later)
    if not name or any(
        named.search(mention.before) for other, named in words.NAMED_BEFORE.items() if other != tag
    ):
        return False
    return tag == "free" or not re.match(r"[ :=]+\d", mention.later[name.end() :]) or has_unit


def is_ruled_out(text: str, tag: str, mention: Mention) -> bool:
    before, after = mention.before, mention.after
    if context.is_someone_elses(text, mention.start, mention.end) and not re.search(
        r"\b(?:and|so) (?:\w+ ){1,3}$", before
    ):
        return True
    if words.THEIRS_BEFORE.search(before[-36:]) and not re.search(
        r"\b(?:i|me|my)\b", before[-36:], re.I
    ):
        return True
    if mention.is_question and tag != "free" and words.GENERAL_QUESTION.match(mention.earlier):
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
            or (re.search(r"\bwith $", before) and after.startswith(" to spare"))
            or re.fullmatch(r"\d+\.\d+ ?m", mention.quote)
            or re.match(rf"(?: (?!to |for )\w+)? (?:{words.SPORT})\b", after, re.IGNORECASE)
            or re.search(rf"\b(?:{words.SPORT}|did|took)(?: for| in| of| was)?:? $", before, re.I)
            or (words.CLOCK_BEFORE.search(before) and not value_of(tag, mention.quote)[1])
        )
    if words.CHANGE_BEFORE.search(before):
        return True
    nearby = before[-28:] + " | " + after[:14]
    if tag == "weight":
        named = re.search(r"body|weigh(?!t)|scale|morning|my weight", before, re.IGNORECASE)
        return bool(words.LOAD.search(nearby)) and not named
    return tag == "pulse" and not is_named(tag, mention) and bool(words.EXERTION.search(nearby))


def _is_not_a_night(mention: Mention) -> bool:
    before, after = mention.before, mention.after
    if words.NAP_BEFORE.search(before) or words.NAP_AFTER.match(after):
        return True
    if words.AWAKE_BEFORE.search(before) or words.CLOCK_AFTER.match(mention.later):
        return True
    if words.NAMED_AFTER["sleep"].match(after):
        return False
    return bool(
        re.match(rf" (?:of )?(?:{words.SPORT}|shift|drive|deep|rem|awake|to fall)\b", after, re.I)
        or re.search(rf"\b(?:{words.SPORT}|worked|drove)(?: for| in| of| was)?:? $", before, re.I)
    )


def is_implied(text: str, tag: str, mention: Mention) -> bool:
    """Terse wording that names no field, and could mean nothing else."""
    value, has_unit = value_of(tag, mention.quote)
    sentence = f"{mention.earlier} {mention.later}"
    alone = bool(words.ALONE_BEFORE.fullmatch(mention.before))
    if tag == "pulse":
        named = words.PULSE_BEFORE.match(mention.before) or (has_unit and alone)
        return bool(named and value <= 90 and not words.EXERTION.search(text[: mention.end + 25]))
    if not has_unit or tag == "hrv":
        return False
    if tag == "weight":
        return _is_own_weight(text, mention, alone)
    if tag == "free":
        return is_time_in_hand(text, mention, alone)
    got = alone or words.GOT_BEFORE.search(mention.before)
    if words.LAST_NIGHT.search(mention.before + mention.after[:20]):
        rest = words.LAST_NIGHT.sub("", mention.before).replace(" was ", " ").lstrip()
        got = got or words.ALONE_BEFORE.fullmatch(rest) or words.GOT_BEFORE.search(rest)
        return bool(got and value >= 3 and not words.SESSION.search(sentence))
    got = got or words.RUNNING_ON_BEFORE.search(mention.before)
    about_sleep = words.TOPIC["sleep"].search(mention.earlier)
    shortest = 2 if about_sleep and "min" not in mention.quote else _NIGHT_HOURS[0]
    if not (got and words.SHORT_NIGHT_AFTER.match(mention.after)):
        return False
    # The sentence before may have named a session or a journey that took this long.
    by_day = not about_sleep and words.DAYTIME.search(
        text, max(0, mention.start - 50), mention.start
    )
    if by_day or ":" in mention.quote or "today" in mention.before.lower():
        return False
    return shortest <= value <= _NIGHT_HOURS[1]


def _is_own_weight(text: str, mention: Mention, alone: bool) -> bool:
    if words.SELF_BEFORE.search(mention.before) and re.search(
        r"\bi", mention.before, re.IGNORECASE
    ):
        return True
    if re.search(r"\dst|\d st|stone", mention.quote):
        return alone or bool(words.SELF_BEFORE.search(mention.before))
    if alone and re.match(r" this (?:am|morning)| (?:up|down) ", mention.after):
        return not words.LOAD.search(mention.earlier)
    ends = not mention.after.strip(" .") or words.TODAY_AFTER.match(mention.after)
    lifting = words.LOAD.search(text, 0, mention.end + 20)
    return bool((alone or words.SELF_BEFORE.search(mention.before)) and ends and not lifting)


def is_time_in_hand(text: str, mention: Mention, alone: bool) -> bool:
    today = words.TODAY_AFTER.match(mention.after) or re.search(
        r"\b(?:today|tonight)\b", mention.before, re.IGNORECASE
    )
    if have := words.HAVE_BEFORE.search(mention.before):
        if today:
            return True
        ends = not mention.after.strip(" .") or words.LIMIT_AFTER.match(mention.after)
        # "Got 3 hours" may be a short night.
        short = value_of("free", mention.quote)[0] <= 120
        return bool(ends and (short or words.COULD_BEFORE.search(have[0])))
    limit = re.match(r" (?:max|tops|at most|if i'm lucky|if i must)\b", mention.after)
    if not (alone and (today or limit)) or value_of("free", mention.quote)[0] > 150:
        return False
    return (
        not words.SESSION.search(f"{mention.earlier} {mention.later}") and ":" not in mention.quote
    )
