"""A night given by its bed and wake times, or as no sleep at all."""

from training_coach.parser.cues import context
from training_coach.parser.cues.numbers import measure_words
from training_coach.parser.cues.numbers.mentions import (
    Mention,
    any_of,
    mention_at,
    pattern,
    quantities_in,
)
from training_coach.parser.facts import Fact
from training_coach.parser.values import quantities
from training_coach.parser.values.slots import find_slots

TAGS = frozenset({"bed", "wake", "sleepless"})

_LINK = (
    r"(?:[ :=~@-]|\b(?:at|by|around|about|was|from|time|just|after|before|till?|until|like|not"
    r"|last night|approx|finally|again|went|soundly|well|off|up|for the day|this morning"
    r"|today)\b)*$"
)
_BED = (
    r"bed|bedtime|asleep|sleep|slept|lights? (?:went )?(?:out|off)|turned in|crashed|pillow"
    r"|retired"
    r"|(?:dropped|nodded|drifted|dozed) off|went down|hit the (?:hay|sack)|night was"
)
_WAKE = (
    r"up|woke|woken(?= at| up| by)|wake\w*|waking|awake|alarm|rose"
    r"|out of bed|feet on (?:the )?floor"
)
_BED_BEFORE = pattern(rf"(?<!out of )\b(?:{_BED})\b{_LINK}")
_WAKE_BEFORE = pattern(rf"\b(?:{_WAKE})\b{_LINK}")
_UNTIL = pattern(r" ?(?:-+>?|→|to|till?|'til|until|through to) ?(?:about |around )?")
_NIGHT = any_of(rf"{_BED}|{_WAKE}|night|sl[ep]{{2,}}\w*|kip")
_BROKEN = any_of(
    r"back to sleep|again|tonight|tomorrow|nap\w*|usually|normally|sorry|actually|more like"
)
_NIGHT_HOURS = (2, 13)

_SLEEPLESS = any_of(
    r"(?:did ?n[o']?t|could ?n[o']?t|have ?n[o']?t|never|not) (?:sleep|slept) (?:at all|a wink)"
    r"(?! well| good)|(?:did ?n[o']?t|could ?n[o']?t) get (?:any|a wink of) sleep"
    r"|(?:no|zero) sleep(?= on call| at all| whatsoever| last night|[.,!\n]|$)|(?:pulled"
    r"|did) an all[ -]?nighter"
    r"|not (?:a|one) (?:single )?(?:wink|minute|second)(?: of sleep)|never (?:got to sleep"
    r"|slept)(?=[.,])"
)
_NEARLY = any_of(r"almost|nearly|basically|practically|virtually|next to|like|little (?:to|or)")
_NO_SLEEP = pattern(
    r"(?:\bno|\bnot|n'?t|never|zero|\b0|without|none|nil)\b[^.\n]{0,25}(?:sle+p|wink|kip|shut"
    r"|off\b)"
    r"|sleep\W+(?:none|nil|zero)|sleepless|nighter|(?:up|awake)[^.\n]{0,14}(?:all|whole"
    r"|entire) night"
    r"|(?:all|whole|entire) night (?:up|awake)"
)
_SOME_SLEEP = any_of(r"well|much|great|good|enough|badly|properly|until|till?|brilliantly")


def find(text: str) -> list[Fact]:
    return _clock_times(text) or [
        mention.fact("sleepless")
        for found in _SLEEPLESS.finditer(text)
        if _is_last_night(text, mention := mention_at(text, *found.span()))
        and not _NEARLY.search(mention.before)
        and not _has_hours(text)
    ]


def possible_tags(text: str) -> set[str]:
    tags = {"sleepless"} if _NO_SLEEP.search(text) else set()
    if len(find_slots(text)["bed"]) > 1 and _NIGHT.search(text):
        tags |= {"bed", "wake"}
    return tags


def is_plausible(text: str, fact: Fact) -> bool:
    mention = mention_at(text, fact.start, fact.end)
    if fact.tag != "sleepless":
        if (_WAKE_BEFORE if fact.tag == "bed" else _BED_BEFORE).search(mention.before):
            return False
        about_a_night = _NIGHT.search(mention.earlier + mention.later)
        return bool(about_a_night) and _is_last_night(text, mention)
    nearby = mention.before[-15:] + mention.quote + mention.after[:15]
    return (
        bool(_NO_SLEEP.search(nearby))
        and not _SOME_SLEEP.search(mention.quote + mention.after[:10])
        and _is_last_night(text, mention)
    )


def _has_hours(text: str) -> bool:
    times = (quantities.read_duration(m.quote) for m in quantities_in(text, "sleep"))
    return any(time and time.has_unit and time.low >= 120 for time in times)


def _is_last_night(text: str, mention: Mention) -> bool:
    return context.is_theirs_now(
        text, mention.start, mention.end
    ) and not measure_words.OTHER_VALUE_AFTER.match(mention.after)


def _clock_times(text: str) -> list[Fact]:
    clocks = [m for m in quantities_in(text, "bed") if _is_last_night(text, m)]
    beds = [m for m in clocks if _BED_BEFORE.search(m.before)]
    if not beds:
        return []
    bed = beds[-1]
    wakes = [
        m
        for m in clocks
        if m is not bed
        and (_WAKE_BEFORE.search(m.before) or _UNTIL.fullmatch(text[bed.end : m.start]))
    ]
    wakes = [m for m in wakes if _UNTIL.fullmatch(text[bed.end : m.start])] or wakes
    if len(wakes) != 1:
        return []
    wake = wakes[0]
    if _BROKEN.search(bed.before + text[bed.end : wake.end] + wake.after):
        return []
    start, end = quantities.read_clock(bed.quote), quantities.read_clock(wake.quote)
    if start and end and _NIGHT_HOURS[0] <= quantities.hours_asleep(start, end) <= _NIGHT_HOURS[1]:
        return [bed.fact("bed"), wake.fact("wake")]
    return []
