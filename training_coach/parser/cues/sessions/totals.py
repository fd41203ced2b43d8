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
    r"|shoulder|incline|mountain|stationary|exercise|treadmill|pool|hip|heavy|solid|nice|good"
    r"|decent|relaxed|state"
)
# Between a number and the sport after it: "40 min easy spin", "an hour on the turbo".
_LEADS_TO_SPORT = re.compile(
    rf"[ -]*(?:(?:{_KINDS}|of|on|in|at|the|my|a|an|total|planned|doing|playing)\b[ -]*){{0,5}}",
    re.I,
)
_PLAIN_WORDS = re.compile(
    rf"(?:[\W\d]|\b(?:{_KINDS}|for|in|of|on|at|the|a|an|it|its|it's|i|we|that|this|was|is|were"
    rf"|and|but|so"
    r"|about|around|roughly|approx\w*|just|only|maybe|probably|like|nearly|almost|over|under|all"
    r"|some"
    r"|total|overall|altogether|time|duration|distance|dist|moving|took|me|did|done|got|managed"
    r"|went"
    r"|covered|lasted|came|to|out|ended|up|doing|being|finished|session|sesh|class|workout|training"
    r"|practice|match|game|today|todays|yesterday|tonight|tomorrow|tmrw|last night|afternoon|am|pm"
    r"|\w+day|mon|tue|wed|thu|fri|sat|sun|again|anyway|as|planned|stopped|after|cut|short|bailed"
    r"|had|stop|quit|called|actually|more|sorry|no|mean|make|rpe|effort|hr|avg|bpm|km|k|mi|pace"
    r"|felt|great|fine|ok|well|full|whole|exactly|played|test|machine|work|min|mins|usual|doubles"
    r"|singles|commute|home|still|where|early"
    r"|abandoned|completed|gps|monitor|strava|garmin|turned|back|starts|off|gave|plug|says|watch"
    r"|said|should|come|wait|with|round trip|which|then)\b)*+",
    re.IGNORECASE,
)
_NOT_AFTER = re.compile(
    r"(?:\b(?:slept|sleep|sleeping|kip|bed|naps?|napped|awake|every|each|first|last|final|next"
    r"|opening|within|until|till|by|since|pace|splits?|avg|average|averaging|incl\w*|with|w/"
    r"|warm.?up|cool.?down|wu|cd|have|i've got|free|available|spare|instead of|than|pb|pr|sub"
    r"|splits? were"
    r"|from|between|week|weekly|month|mileage|drove|drive|worked|elevation|gain|vert|rest|waited"
    r"|through|halfway in|again at"
    r"|meant to \w+|supposed to \w+|plan (?:was|said)|of the(?: planned)?|of a planned|out of|not)"
    r"[ :]*(?:for |about |of |only |just |around |like |was |is |a |the )*|[x@/] ?|\d ?x ?\(?)$",
    re.IGNORECASE,
)
_PART_OF = re.compile(
    r"(?:\b(?:slept|sleep:?|first|last|final|every|planned|instead of(?: the)?) |[x@/] ?)$", re.I
)
_NOT_BEFORE = re.compile(
    r" ?(?:/(?! )|x ?\d)|[ -]*(?:of |in |a |an |at |the )?(?:\w+ (?=sleep))?(?:sleep|kip|bed|nap"
    r"|ago"
    r"|later|earlier|before(?! work| lunch| dinner| school| breakfast)"
    r"|last night(?<=[sh] last night)|if that|after(?! work| lunch| dinner| school| class"
    r"| breakfast)|into|in(?=\s*(?:[,.]|$|and|when|i\b))"
    r"|pace|per|splits?|reps?|repeats|intervals|efforts?|rounds?|warm.?(?:up|down)|cool.?down|wu|cd"
    r"|rest|recover(?:y|ies)(?! (?:run|jog|ride|spin|swim))|free|available|spare|to (?:train|go"
    r"|spare|play)"
    r"|left|late|away|from home|drive|shift|climb\w*(?<!ing)|of climbing|elev\w+|vert|gain|ascent"
    r"|up\b"
    r"|faster|slower|quicker|off|mark|point|limit|week|this (?:week|month)|for the (?:week|month)"
    r"|pb|pr|window|each|break|of (?:it|that|which))\b",
    re.IGNORECASE,
)
_EFFORT_BEFORE = re.compile(
    r"\b(?:s?rpe|effort|exertion|intensity|difficulty)(?:[ :=~@-]|\b(?:was|is|of|about|around|a|an"
    r"|maybe|like|level|at|probably|felt|overall|solid|roughly|say|i'd)\b)*$",
    re.IGNORECASE,
)
_EFFORT_AFTER = re.compile(r" (?:for )?(?:rpe|effort)\b(?![ :]*\d)", re.IGNORECASE)
_RATED = re.compile(r"\b(?:felt like|call it|rate it|gave that|honestly) an? $", re.IGNORECASE)
_OTHER_RATING = re.compile(
    r"pain|hurt|sore|ach|swo|tight|sleep|slept|energy|stress|mood|nigg", re.I
)
_AFTER_A_TOTAL = re.compile(r"\d ?(?:mins?|minutes|km?|'|h|hrs?|miles), $", re.IGNORECASE)
_ALONE = re.compile(r"\d(?:/10| out of 10)(?=[.,\n]|$)")
_THEN = r"(?=[,.](?!\d)|\n|$| (?:in \d|today|yesterday|easy|this morning|total))"
_BARE_DISTANCE = {
    "swim": re.compile(rf":? ([1-5]\d[05]0|[4-9][05]0){_THEN}"),
    "ran": re.compile(rf" (\d\d?(?:\.\d+)?){_THEN}"),
}
_IN_PARTS = re.compile(r"\d ?(?:mi|k|km|min)? (?:up|wu|warm.?up)[,+ ]+$", re.IGNORECASE)
_THEN_REPEATS = re.compile(r"(?: jog| easy)?,? (?:then|\+) \d+ ?x ?\d{3}", re.IGNORECASE)
_SCHEME = re.compile(r"\d ?x ?\d[^,.\n]*$|\d ?(?:kg|lbs?)\b[^,.\n]*$", re.IGNORECASE)
_BOUNDARY = re.compile(r"[,;.!?](?= )|[\n(]| - ")
_CORRECTION = re.compile(r"actually|sorry|i mean|make that|more like|\bno\b|honest|wait|nope", re.I)
_OUTCOME = re.compile(
    r"\b(?:only|stop\w*|after|cut|bailed|managed|did|quit|called|lasted|gave|left|ended|plug)\b",
    re.I,
)
_REACH_CHARS = 130
_LONG_MINUTES = 270


def find_totals(text: str, mentions: list[Mention]) -> Iterator[tuple[Mention, Fact]]:
    """Each total with the mention that it belongs to."""
    position = 0
    for number in sorted([*_numbers(text), *_bare(text, mentions)], key=lambda one: one.start):
        following = _next_owner(text, number, mentions)
        owner = following or _last_owner(text, number, mentions, position)
        owner = owner or _opening_owner(text, number, mentions)
        position = number.end
        if owner and (total := _as_total(text, number, owner)):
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


def _bare(text: str, mentions: list[Mention]) -> Iterator[Fact]:
    """Numbers without a unit that the sport explains: "swam 1500", "ran 8 today"."""
    for word in mentions:
        pattern = _BARE_DISTANCE.get(
            word.sport if word.sport == "swim" else text[word.start : word.end].lower()
        )
        if pattern and (found := pattern.match(text, word.end)):
            yield Fact("distance", found[1], *found.span(1))


def _is_marked(text: str, number: Fact) -> bool:
    """Its unit or its label says what it measures."""
    if number.tag == "time":
        return bool((time := read_duration(number.quote)) and time.has_unit)
    if number.tag == "distance":
        far = read_distance(number.quote)
        return bool(far and far.has_unit and "marathon" not in number.quote.lower())
    before = text[max(0, number.start - 40) : number.start]
    labelled = _EFFORT_BEFORE.search(before) or _EFFORT_AFTER.match(text, number.end)
    rated = _RATED.search(before) and not _OTHER_RATING.search(before)
    # "Run 10k, 52 min, 7/10"
    rated = rated or (_AFTER_A_TOTAL.search(before) and _ALONE.match(text, number.start))
    return bool(labelled or rated) and (read_score(number.quote) or 0) <= 10


def _next_owner(text: str, number: Fact, mentions: list[Mention]) -> Mention | None:
    following = next((word for word in mentions if word.start >= number.end), None)
    if not following or number.tag == "effort":
        return None
    if number.tag == "distance" and following.sport in ("strength", "mobility"):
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
    in_clause = len(pieces) == 1 and len(lead) < 70
    return (
        owner
        if in_clause
        and re.search(
            r"(?:for|about|was|did|after|the full|(?:up|out|stopped|it) at|\d\w*) $", lead
        )
        else None
    )


def _opening_owner(text: str, number: Fact, mentions: list[Mention]) -> Mention | None:
    """A distance that comes first, as in "7 miles, ran easy"."""
    if number.tag != "distance" or not number.end < mentions[0].start < number.end + 25:
        return None
    return mentions[0] if _PLAIN_WORDS.fullmatch(text, number.end, mentions[0].start) else None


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
    if _IN_PARTS.search(text, owner.start, number.start):
        return True
    if _THEN_REPEATS.match(text, max(number.end, owner.end)):
        return True
    if number.end <= owner.start:
        return bool(_PART_OF.search(before) or re.fullmatch(r"(?:[3-9]|\d\d):\d\d", number.quote))
    # Among repeats, a bare "3:12" is one of them.
    is_split = re.fullmatch(r"\d:\d\d(?:\.\d)?", number.quote) and re.search(r"\d ?x ?\d", text)
    return bool(is_split or _NOT_AFTER.search(before) or _NOT_BEFORE.match(text, number.end))


def _is_session_time(quote: str, before: str, sport: str) -> bool:
    time = read_duration(quote)
    if not time:
        return False
    if time.could_be_seconds:
        is_clock = re.search(r"\b(?:at|for the|day|tomorrow|tonight) $", before, re.IGNORECASE)
        hours = int(quote.partition(":")[0])
        return not is_clock and (before.endswith(" in ") or not 4 <= hours < 15)
    # A long stretch in a clause of its own is more often a night's sleep.
    is_apart = re.search(r"(?<!km)(?<!\dk)(?<!miles)[,.;\n] ?(?:\w+ )?$", before)
    return time.low < _LONG_MINUTES or not (is_apart or sport == "strength")
