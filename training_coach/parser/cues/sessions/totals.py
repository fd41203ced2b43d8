"""The time, distance and effort that a text states for whole sessions."""

import re
from collections.abc import Iterator

from training_coach.parser.cues.sessions.mentions import Mention
from training_coach.parser.facts import Fact
from training_coach.parser.quantities import read_distance, read_duration, read_score
from training_coach.parser.slots import find_slots

_KINDS = (
    r"easy|ez|steady|hard|long|short|slow|fast|quick|light|gentle|brisk|recovery|tempo|threshold"
    r"|trail|road|gravel|hilly|flat|indoor|outdoor|endurance|z\d|zone \d|morning|evening|lunch\w*"
    r"|club|group|social|progression|base|aerobic|sea|lake|open water|hot|power|dog|beach|hill"
    r"|mountain|stationary|exercise|treadmill|pool|hip|heavy|solid|nice|good|decent|relaxed|state"
)
# Between a number and the sport after it: "40 min easy spin", "an hour on the turbo".
_LEADS_TO_SPORT = re.compile(
    rf"[ -]*(?:(?:{_KINDS}|of|on|in|at|the|my|a|an|total|planned|doing|playing)\b[ -]*){{0,5}}",
    re.I,
)
_PLAIN_WORDS = re.compile(
    rf"(?:[\W\d]|\b(?:{_KINDS}|for|in|of|on|at|the|a|an|it|its|it's|i|we|that|this|was|is|were|and|but|so"
    r"|about|around|roughly|approx\w*|just|only|maybe|probably|like|nearly|almost|over|under|all|some"
    r"|total|overall|altogether|time|duration|distance|dist|moving|took|me|did|done|got|managed|went"
    r"|covered|lasted|came|to|out|ended|up|doing|being|finished|session|sesh|class|workout|training"
    r"|practice|match|game|today|todays|yesterday|tonight|tomorrow|tmrw|last night|afternoon|am|pm"
    r"|\w+day|mon|tue|wed|thu|fri|sat|sun|again|anyway|as|planned|stopped|after|cut|short|bailed"
    r"|had|stop|quit|called|actually|more|sorry|no|mean|make|rpe|effort|hr|avg|bpm|km|k|mi|pace"
    r"|felt|great|fine|ok|well|full|whole|exactly|played|test|machine|work|min|mins|usual)\b)*+",
    re.IGNORECASE,
)
_NOT_AFTER = re.compile(
    r"(?:\b(?:slept|sleep|sleeping|kip|bed|naps?|napped|awake|every|each|first|last|final|next"
    r"|opening|within|until|till|by|since|pace|splits?|avg|average|averaging|incl\w*|with|w/"
    r"|warm.?up|cool.?down|wu|cd|have|i've got|free|available|spare|instead of|than|pb|pr|sub"
    r"|from|between|week|weekly|month|mileage|drove|drive|worked|elevation|gain|vert|rest|waited"
    r"|meant to \w+|supposed to \w+|plan (?:was|said)|of the(?: planned)?|of a planned|out of|not)"
    r"[ :]*(?:for |about |of |only |just |around |like |was |is |a |the )*|[x@/] ?|\d ?x ?\(?)$",
    re.IGNORECASE,
)
_NOT_BEFORE = re.compile(
    r" ?(?:/(?! )|x ?\d)|[ -]*(?:of |in |a |an |at |the )?(?:\w+ (?=sleep))?(?:sleep|kip|bed|nap|ago"
    r"|later|earlier|before|after(?! work| lunch| dinner| school)|into|in(?=\s*(?:[,.]|$|and|when|i\b))"
    r"|pace|per|splits?|reps?|repeats|intervals|efforts?|rounds?|warm.?(?:up|down)|cool.?down|wu|cd"
    r"|rest|recover(?:y|ies)(?! (?:run|jog|ride|spin|swim))|free|available|spare|to (?:train|go|spare|play)"
    r"|left|late|away|from home|drive|shift|climb\w*(?<!ing)|of climbing|elev\w+|vert|gain|ascent|up\b"
    r"|faster|slower|quicker|off|mark|point|week|this (?:week|month)|for the (?:week|month)"
    r"|pb|pr|window|each|break|of (?:it|that|which))\b",
    re.IGNORECASE,
)
_EFFORT_BEFORE = re.compile(
    r"\b(?:s?rpe|effort|exertion|intensity|difficulty)(?:[ :=~@-]|\b(?:was|is|of|about|around|a|an"
    r"|maybe|like|level|at|probably|felt|overall|solid|roughly|say|i'd)\b)*$",
    re.IGNORECASE,
)
_EFFORT_AFTER = re.compile(r" (?:for )?(?:rpe|effort)\b(?![ :]*\d)", re.IGNORECASE)
_RATED = re.compile(r"\b(?:felt like|call it|give it|rate it|honestly|solid) an? $", re.IGNORECASE)
_SCHEME = re.compile(r"\d ?x ?\d[^,.\n]*$|\d ?(?:kg|lbs?)\b[^,.\n]*$", re.IGNORECASE)
_BOUNDARY = re.compile(r"[,;.!?](?= )|[\n(]| - ")
_CORRECTION = re.compile(r"actually|sorry|i mean|make that|more like|\bno\b|honest|wait", re.I)
_OUTCOME = re.compile(r"\b(?:only|stop\w*|after|cut|bailed|managed|did|quit|called|lasted)\b", re.I)
_REACH_CHARS = 130


def find_totals(text: str, mentions: list[Mention]) -> Iterator[tuple[Mention, Fact]]:
    """Each total with the mention that it belongs to."""
    position = 0
    for number in _numbers(text):
        owner = _next_owner(text, number, mentions) or _last_owner(text, number, mentions, position)
        position = number.end
        if owner and (total := _as_total(text, number, owner.sport)):
            yield owner, total


def replaces(text: str, old: Fact, new: Fact, *, cut_short: bool) -> bool:
    """A correction, or what was done in place of what was meant."""
    between = text[old.end : new.start]
    return bool(_CORRECTION.search(between) or (cut_short and _OUTCOME.search(between)))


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


def _is_marked(text: str, number: Fact) -> bool:
    """Its unit or its label says what it measures."""
    if number.tag == "time":
        return bool((time := read_duration(number.quote)) and time.has_unit)
    if number.tag == "distance":
        far = read_distance(number.quote)
        return bool(far and far.has_unit and "marathon" not in number.quote.lower())
    before = text[max(0, number.start - 40) : number.start]
    labelled = _EFFORT_BEFORE.search(before) or _EFFORT_AFTER.match(text, number.end)
    rated = _RATED.search(before) and "10" in number.quote
    return bool(labelled or rated) and (read_score(number.quote) or 0) <= 10


def _next_owner(text: str, number: Fact, mentions: list[Mention]) -> Mention | None:
    following = next((word for word in mentions if word.start >= number.end), None)
    if not following or number.tag == "effort":
        return None
    if not _LEADS_TO_SPORT.fullmatch(text, number.end, following.start):
        return None
    # In "run 5k swim 1k" each number follows its sport.
    glued = any(text[word.end : number.start] in (" ", ": ") for word in mentions)
    return None if glued and following.start - number.end <= 1 else following


def _last_owner(text: str, number: Fact, mentions: list[Mention], position: int) -> Mention | None:
    owner = next((word for word in reversed(mentions) if word.end <= number.start), None)
    if not owner or number.start - owner.end > _REACH_CHARS:
        return None
    if number.tag == "effort":
        is_a_lifts = owner.sport == "strength" and _SCHEME.search(text, owner.end, number.start)
        return None if is_a_lifts else owner
    pieces = _BOUNDARY.split(text[owner.end : number.start])
    lead = pieces[-1]
    if position > max(owner.end, number.start - len(lead)):
        lead = text[position : number.start]
    if _PLAIN_WORDS.fullmatch(lead):
        return owner
    in_clause = len(pieces) == 1 and len(lead) < 50
    return owner if in_clause and re.search(r"(?:for|about|was|did|\d\w*) $", lead) else None


def _as_total(text: str, number: Fact, sport: str) -> Fact | None:
    if number.tag == "effort":
        return number
    before = text[max(0, number.start - 30) : number.start]
    if _NOT_AFTER.search(before) or _NOT_BEFORE.match(text, number.end):
        return None
    tag = number.tag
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


def _is_session_time(quote: str, before: str, sport: str) -> bool:
    time = read_duration(quote)
    if not time:
        return False
    if time.could_be_seconds:
        is_clock = re.search(r"\b(?:at|for the|day|tomorrow|tonight) $", before, re.IGNORECASE)
        hours = int(quote.partition(":")[0])
        return not is_clock and (before.endswith(" in ") or not 4 <= hours < 15)
    # A long stretch in a clause of its own is more often a night's sleep.
    is_apart = re.search(r"[,.;\n] ?(?:\w+ )?$", before)
    return not (time.low >= 270 and ((is_apart and sport != "walk") or sport == "strength"))
