"""What the words around each place say about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from training_coach.parser.body import find_side
from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.mentions import Mention, find_mentions, in_lists
from training_coach.parser.cues.places.place_words import CONDITION, NO_COMPLAINT
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.settings import MAX_PARALLEL

Span = tuple[int, int]

_JOIN = re.compile(
    r"\b(?:and|with|plus|while|because|as|then|now|except|bar|apart from)\b|[&+|(]", re.I
)
# What may stand between a feeling and the place after it: "pain in my knee", "sore: quads".
_LEADS_TO_A_PLACE = re.compile(
    r"(?: \w+)?? (?:in|on|at|around|behind|under|through|down|across|from|along|of|near|inside|into)"
    r"(?: (?:the|my|both|that|a))? |(?: (?:my|the|a|up my|old|areas?|today|spots?))?[ :=?-]+",
    re.IGNORECASE,
)
_NEXT_CLAUSE = re.compile(r"[^.!?,;\n]+")
_OBJECT = re.compile(r"\b(?:in|on|at|of|with|for|to|from|by|about)(?: my| the)? $", re.IGNORECASE)
_ZERO = re.compile(r"(?<![\d.])(?:0|zero) ?(?:/|out of) ?(?:10|ten)", re.IGNORECASE)
_RATED = re.compile(r"\w ?(?:/|out of) ?(?:10|ten)\b", re.IGNORECASE)
_IS_SUBJECT = re.compile(
    r"(?:'s| (?:is|was|are|were|has|have|had|feels?|felt|went|still|started|keeps|kept|like))\b",
    re.I,
)
_REMAINS = re.compile(
    r"\W*(?:but|though) (?:it\S* )?(?:still there|not (?:on|when|with)|comes back)", re.I
)
# "The calf that was hurting last week gives me no trouble."
_OVER = re.compile(
    r" (?:that|which|i)\b.{5,60}?\b(?:no (?:trouble|pain|longer)|fine|gone|quiet|didn't|doesn't)\b",
    re.I,
)
_ARTICLE = re.compile(r"\ban? $", re.IGNORECASE)
_BARE_SCORE = re.compile(
    r"\b(?:an?|say|about|dull|steady) \d(?= ?(?:$|[,.;]|now|today|on |by |at |when ))", re.I
)
_SPINE = ("back", "lower_back", "neck")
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
    readings = []
    for index, places in enumerate(lists):
        floor = lists[index - 1][-1].end if index else 0
        reach = _claimed_from(text, lists[index + 1][0]) if lists[index + 1 :] else len(text)
        reach = max(reach, places[-1].end)
        own = _before(text, places[0], floor) | _after(text, places[-1], reach)
        later = _later(text, places[-1], reach)
        for place in places:
            sentence = text[slice(*sentence_around(text, place.start, place.end))]
            tag = _tag(place, own, later, sentence)
            if not tag and _is_singled_out(text, place, own | later):
                tag = "pain"
            readings.append(Reading(place, tag, reach, frozenset(own | later)))
    return tuple(readings)


def _is_singled_out(text: str, place: Mention, feelings: set[str]) -> bool:
    """People seldom mention a joint, or one side's muscle, but to praise it or to complain."""
    if any(kind.startswith(("no", "far no", "fine", "healed", "predicted")) for kind in feelings):
        return False
    if not (place.is_joint or find_side(place.quote) in ("left", "right")) or place.area in (
        "head",
        "legs",
    ):
        return False
    start, end = clause_around(text, place.start, place.end)
    before, after = text[max(start, place.start - 30) : place.start], text[place.end : end]
    if _IS_SUBJECT.match(after) and not _OBJECT.search(before):
        return not NO_COMPLAINT.search(" ".join(after.split()[:2])) and not text.startswith(
            "?", end
        )
    return not (
        _is_plural(place)
        or _ARTICLE.search(before)
        or NO_COMPLAINT.search(before + after[:20])
        or (_OBJECT.search(before) and not find_side(place.quote))
    )


def _split(text: str, places: list[Mention]) -> list[list[Mention]]:
    """In "sore quads, knee hurts" the places only seem to be a list."""
    if len(places) == 1:
        return [places]
    gaps = [text[a.end : b.start] for a, b in zip(places, places[1:], strict=False)]  # noqa: RUF007
    commas = [index for index, gap in enumerate(gaps) if "," in gap]
    is_taken = _claimed_from(text, places[0]) < places[0].start or (
        commas and _OBJECT.search(text, 0, places[0].start)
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
    if re.search(r"\b(?:no|zero|without)(?: more)? $", text[start : place.start], re.IGNORECASE):
        return {"no"}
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
    kinds = set()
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
        runs_into_a_place = clause.end() == reach < len(text)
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
        return f"no {kind}"
    return "predicted" if words.PREDICTED.search(before[-25:]) else kind


def _tag(place: Mention, own: set[str], later: set[str], sentence: str) -> str | None:
    is_joint, is_spine = place.is_joint, place.area in _SPINE
    hurts = {"pain", "sore", "achy", "protest", "wrecked", "rated"} if is_joint else {"pain"}
    if "no" in own:
        return "resolved" if own & (hurts | {"protest"}) or CONDITION.search(place.quote) else None
    if "remains" in later and own & {"healed", "no pain", "fine"}:
        return "pain"
    if is_spine and "wrecked" in own and not own & {"stiff", "sore"}:
        return None
    if "healed" in own and not (own | later) & {"stiff"} and not later & hurts:
        return "resolved" if place.area != "legs" else None
    if own & {"stiff"} and not own & {"pain", "sore", "achy"} and not later & {"pain"}:
        return "sore"
    if "over" in own and not later & hurts:
        return "resolved" if place.area != "legs" else None
    if own & hurts or (later & (hurts - {"wrecked"}) and (own or is_joint or "pain" in later)):
        return "pain"
    if own & {"sore", "achy", "wrecked"}:
        return "sore"
    if own & {"no pain", "no protest"} or (is_joint and "no sore" in own):
        return "sore" if later & {"stiff", "sore"} else "resolved" if place.area != "legs" else None
    if "fine" in own:
        was_hurt = is_joint or is_spine
        is_over = place.area != "legs" and words.PAIN_OVER.search(sentence)
        return "resolved" if was_hurt or is_over or "no pain" in later else None
    return _guess(place, own, later)


def _is_plural(place: Mention) -> bool:
    return bool(re.search(r"(?<![us])s$", place.quote.lower())) and not find_side(place.quote)


def _guess(place: Mention, own: set[str], later: set[str]) -> str | None:
    """With no plain word for it."""
    if "predicted" in own:
        return None
    if later & {"no pain", "healed"}:
        return "resolved" if place.is_joint else None
    if place.area == "legs":
        return None
    if later & {"stiff"} or (not place.is_joint and later & {"sore"}):
        return "sore"
    if place.area == "abdomen" and not CONDITION.search(place.quote):
        return None  # A dodgy stomach is illness.
    if (
        own & {"protest", "rated"}
        and not (place.is_joint or place.area in _SPINE)
        and _is_plural(place)
    ):
        return None  # Quads that scream are as often sore as hurt.
    if own & {"protest", "rated"} or CONDITION.search(place.quote) or "rated" in later:
        return "pain"
    is_spine = place.area in _SPINE
    if (
        "far pain" in own
        or (is_spine and "far wrecked" in own)
        or (place.is_joint and own & {"trend", "hedged", "far protest"})
    ):
        return "pain"
    return None
