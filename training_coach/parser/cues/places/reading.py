"""What the words around each place say about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.mentions import Mention, find_mentions, in_lists
from training_coach.parser.cues.places.signs import is_a_cue, signs_at
from training_coach.parser.cues.places.verdict import OBJECT, SPINE, choose_tag
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.settings import MAX_PARALLEL

Span = tuple[int, int]

_JOIN = re.compile(
    r"\b(?:and|with|plus|while|because|as|then|now|except|bar|apart from)\b|[&+|(]", re.I
)
# What may stand between a feeling and the place after it: "pain in my knee", "sore: quads".
_LEADS_TO_A_PLACE = re.compile(
    r"(?: \w+)?? (?:in|on|at|around|behind|under|through|down|across|from|along|of|near|inside"
    r"|into)(?: (?:the|my|both|that|a))? |(?:(?<=issue)|(?<=issues)|(?<=problem)|(?<=problems)"
    r"|(?<=trouble)|(?<=pain))(?: at all)? with(?: the| my)? |(?: (?:my|the|a|up my|old|areas?"
    r"|today|spots?))?[ :=?-]+",
    re.IGNORECASE,
)
_NEXT_CLAUSE = re.compile(r"[^.!?,;\n]+")
_ZERO = re.compile(r"(?<![\d.])(?:0|zero) ?(?:/|out of) ?(?:10|ten)", re.IGNORECASE)
_RATED = re.compile(r"\w ?(?:/|out of) ?(?:10|ten)\b", re.IGNORECASE)
_REMAINS = re.compile(
    r"\W*(?:but|though) (?:it\S* )?(?:still there|not (?:on|when|with)|comes back)", re.I
)
# "The calf that was hurting last week gives me no trouble."
_OVER = re.compile(
    r" (?:that|which|i)\b.{5,60}?\b(?:no (?:trouble|pain|longer)|fine|gone|quiet|didn't|doesn't)\b"
    r"| from (?:last|the other) \w+ (?:is|was|feels) (?:all )?(?:good|fine|ok)",
    re.I,
)
# "Doesn't hurt as much" still hurts.
_LESSER = re.compile(r" (?:as|too|that|so|very) (?:much|bad(?:ly)?)\b", re.IGNORECASE)
# "Sore from Monday, mostly the glutes."
_NARROWED = re.compile(
    r"\b(?:mostly|mainly|especially|esp\.?|particularly) (?:in )?(?:my |the )?$", re.IGNORECASE
)
_COMPLAINTS = frozenset({"pain", "sore", "stiff", "achy"})
# "Knees didn't hurt. Wrist did though."
_ECHO = re.compile(r" (?:did|does|do)(?:,? though| tho)?(?= *(?:$|[.!\n]))", re.IGNORECASE)
_IN_PASSING = re.compile(r"\bwith (?:my|the) $", re.IGNORECASE)
_WENT = re.compile(
    r"(?:'s| has| just)? (?:went|gone)\b(?= *(?:$|[,.!]|on |again|during|in |when))", re.I
)
_BARE_SCORE = re.compile(
    r"\b(?:an?|say|(?<!since )(?<!at )about|dull|steady) \d(?= ?(?:$|[,.;]|now|today|on |by |at "
    r"|when ))",
    re.IGNORECASE,
)
_WORDS_TO_A_FEELING = 9
_WORDS_TO_A_FIGURE = 5
_WORDS_TO_PRAISE = 4


@dataclass(frozen=True)
class Reading:
    """`tag` is None where the words do not say. Details stand before `reach`."""

    place: Mention
    tag: str | None
    reach: int
    feelings: frozenset[str]


@lru_cache(maxsize=MAX_PARALLEL)
def read_places(text: str) -> tuple[Reading, ...]:
    text = words.FIGURE.sub(lambda figure: "_" * len(figure[0]), text)
    lists = [part for whole in in_lists(text, find_mentions(text)) for part in _split(text, whole)]
    readings: list[Reading] = []
    for index, places in enumerate(lists):
        floor = lists[index - 1][-1].end if index else 0
        reach = _claimed_from(text, lists[index + 1][0]) if lists[index + 1 :] else len(text)
        reach = max(reach, places[-1].end)
        own = _before(text, places[0], floor) | _after(text, places[-1], reach)
        if is_a_cue(text, floor, places[0]):
            own -= {"stiff"}
        own |= signs_at(text, places[0])
        if readings and readings[-1].tag == "resolved" and _ECHO.match(text, places[-1].end):
            own.add("pain")
        is_in_passing = not own and _IN_PASSING.search(text, 0, places[0].start)
        later = set() if is_in_passing else _later(text, places[-1], reach)
        for place in places:
            tag = choose_tag(text, place, own, later, reach)
            readings.append(Reading(place, tag, reach, frozenset(own | later)))
    return tuple(readings)


def _split(text: str, places: list[Mention]) -> list[list[Mention]]:
    """In "sore quads, knee hurts" the places only seem to be a list."""
    if len(places) == 1:
        return [places]
    gaps = [text[a.end : b.start] for a, b in zip(places, places[1:], strict=False)]  # noqa: RUF007
    commas = [index for index, gap in enumerate(gaps) if "," in gap]
    is_taken = _claimed_from(text, places[0]) < places[0].start or (
        commas and OBJECT.search(text, 0, places[0].start)
    )
    if not (is_taken and _after(text, places[-1], len(text))):
        return [places]
    cut = (commas[-1] if commas else len(gaps) - 1) + 1
    return [places[:cut], places[cut:]]


def _claimed_from(text: str, place: Mention) -> int:
    """Where the feeling that leads straight to this place starts; else the place's own start."""
    start = max(clause_around(text, place.start, place.end)[0], place.start - 45)
    feelings = list(words.FEELING.finditer(text, start, place.start))
    if not feelings or not _LEADS_TO_A_PLACE.fullmatch(text, feelings[-1].end(), place.start):
        return place.start
    # In "quads sore calves tight", with no commas, "sore" is the quads'.
    earlier = find_mentions(text[start : feelings[-1].start()])
    if earlier and not _JOIN.search(text, start + earlier[-1].end, feelings[-1].start()):
        has_own = words.FEELING.search(text, start + earlier[-1].end, feelings[-1].start())
        if not has_own or feelings[-1].end() + 1 == place.start:
            return place.start
    return feelings[-1].start()


def _before(text: str, place: Mention, floor: int) -> set[str]:
    clause = clause_around(text, place.start, place.end)[0]
    claimed = _claimed_from(text, place)
    start = max(floor, clause)
    joins = [join.end() for join in _JOIN.finditer(text, start, claimed)]
    if claimed < place.start:
        start = max([start, claimed - 14, *joins])
        kinds = set(_kinds(text, (start, place.start), max([floor, clause, *joins])))
        return kinds - {"fine", "healed"}
    if re.search(
        r"\b(?:no|zero|without|neither)(?: more)? $", text[start : place.start], re.IGNORECASE
    ):
        return {"no"}
    if narrowed := _NARROWED.search(text, max(start, place.start - 30), place.start):
        first = sentence_around(text, place.start, place.end)[0]
        return set(_kinds(text, (first, narrowed.start()), first)) & _COMPLAINTS
    if floor > clause:
        return set()
    near = (max([start, place.start - 40, *joins]), place.start)
    return {f"far {kind}" for kind in _kinds(text, near, start)}


def _after(text: str, place: Mention, reach: int) -> set[str]:
    end = min(reach, clause_around(text, place.start, place.end)[1])
    if text.startswith((" - ", "? "), place.end) and (
        answer := _NEXT_CLAUSE.search(text, place.end)
    ):
        end = min(reach, answer.end())
    kinds: set[str] = set()
    for feeling in words.FEELING.finditer(text, place.end, end):
        kind, gap = _kind(text, feeling, place.end), text[place.end : feeling.start()]
        most = (
            _WORDS_TO_A_FEELING if feeling.lastgroup in ("pain", "healed") else _WORDS_TO_A_FIGURE
        )
        if len(gap.split()) <= (_WORDS_TO_PRAISE if kind == "fine" else most) and not (
            kinds and re.search(r"\b(?:i|i'm|im|sleep|energy|mood|legs)\b", gap, re.IGNORECASE)
        ):
            kinds.add(kind)
    if _ZERO.search(text, place.end, end):
        return {"no pain"}
    if place.area in SPINE and _WENT.match(text, place.end):
        return {"protest"}
    if _OVER.match(text, place.end, end):
        kinds.add("over")
    near = text[place.end : min(end, place.end + 30)]
    if _RATED.search(near) or _BARE_SCORE.search(near):
        kinds.add("rated")
    if words.TREND.search(text, place.end, min(end, place.end + 25)):
        kinds.add("trend")
    return kinds


def _later(text: str, place: Mention, reach: int) -> set[str]:
    """Feelings in the next clauses, while they have no subject but "it"."""
    start = clause_around(text, place.start, place.end)[1]
    sentence_end = sentence_around(text, place.start, place.end)[1]
    kinds: set[str] = set()
    for count, clause in enumerate(_NEXT_CLAUSE.finditer(text, start, max(start, reach))):
        lead = words.CARRIES_ON.match(text, *clause.span())
        says_it = re.match(r"\W*(?:(?:but|and|now) )?(?:it|its|they|still)\b", clause[0], re.I)
        runs_into_a_place = clause.end() == reach < len(text) and not says_it
        if count > 2 or (clause.start() > sentence_end and not says_it) or not lead:
            break
        feeling = words.FEELING.search(text, *clause.span())
        if feeling and feeling.start() <= lead.end() and not runs_into_a_place:
            kinds.update(_kinds(text, clause.span(), clause.start()))
        if _REMAINS.match(clause[0]):
            kinds.add("remains")
        is_rated = _RATED.match(text, lead.end()) or _BARE_SCORE.search(clause[0][:18])
        if is_rated and not _ZERO.search(clause[0]):
            kinds.add("rated")
    return kinds


def _kinds(text: str, span: Span, floor: int) -> Iterator[str]:
    # Lookaheads must see past the span.
    for feeling in words.FEELING.finditer(text, span[0], span[1] + 12):
        if feeling.end() <= span[1]:
            yield _kind(text, feeling, floor)


def _kind(text: str, feeling: re.Match[str], floor: int) -> str:
    kind = feeling.lastgroup or ""
    before = text[max(floor, feeling.start() - 40) : feeling.start()]
    if kind in ("fine", "healed"):
        around = before[-18:] + text[feeling.end() : feeling.end() + 7]
        if words.HEDGE.search(around.replace("n't", " not")):
            return "hedged"
    elif words.DENIED_BEFORE.search(before) or words.DENIED_AFTER.match(text, feeling.end()):
        return kind if _LESSER.match(text, feeling.end()) else f"no {kind}"
    return "predicted" if words.PREDICTED.search(before[-25:]) else kind
