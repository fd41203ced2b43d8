"""From the kinds of feeling around a place to its tag."""

import re

from training_coach.parser.body import find_side
from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.mentions import Mention, find_mentions
from training_coach.parser.cues.places.place_words import CONDITION, NO_COMPLAINT
from training_coach.parser.sentences import clause_around, sentence_around

SPINE = ("back", "lower_back", "neck")
OBJECT = re.compile(r"\b(?:in|on|at|of|with|for|to|from|by|about)(?: my| the)? $", re.IGNORECASE)
_IS_SUBJECT = re.compile(
    r"(?:'s| (?:is|was|are|were|has|have|had|feels?|felt|went|still|started|keeps|kept|like))\b",
    re.I,
)
_TURN = re.compile(r"\b(?:but|then|until) (?!i\b|work|my (?!left|right))", re.IGNORECASE)
_ARTICLE = re.compile(r"\ban? $", re.IGNORECASE)
_GUT = re.compile(r"stomach\b|tummy|belly", re.IGNORECASE)


def choose_tag(text: str, place: Mention, own: set[str], later: set[str]) -> str | None:
    """`own` are the feelings in the place's clause, `later` those in the clauses that carry on."""
    sentence = text[slice(*sentence_around(text, place.start, place.end))]
    tag = _tag(place, own, later, sentence)
    if tag == "resolved" and _turns_bad(text, place):
        return "pain"
    return tag or ("pain" if _is_singled_out(text, place, own | later) else None)


def _turns_bad(text: str, place: Mention) -> bool:
    """As in "elbows fine on bench but the left one lit up on dips"."""
    end = sentence_around(text, place.start, place.end)[1]
    turn = _TURN.search(text, place.end, end)
    if not turn or find_mentions(text[place.end : end]):
        return False
    return any(
        feeling.lastgroup in ("pain", "protest")
        and not words.DENIED_BEFORE.search(text, turn.start(), feeling.start())
        for feeling in words.FEELING.finditer(text, turn.end(), min(end, turn.end() + 55))
    )


def _tag(place: Mention, own: set[str], later: set[str], sentence: str) -> str | None:
    is_joint, is_spine = place.is_joint, place.area in SPINE
    hurts = {"pain", "sore", "achy", "protest", "wrecked", "rated"} if is_joint else {"pain"}
    if "no" in own:
        return "resolved" if own & (hurts | {"protest"}) or CONDITION.search(place.quote) else None
    if "remains" in later and own & {"healed", "no pain", "fine"}:
        return "pain"
    if place.area == "abdomen" and _GUT.search(place.quote) and not own & {"pain"}:
        return None  # An upset stomach is illness.
    if (
        is_spine
        and "erector" not in place.quote.lower()
        and "wrecked" in own
        and not own & {"stiff", "sore"}
    ):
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
    return bool(re.search(r"(?<![usi])s$", place.quote.lower())) and not find_side(place.quote)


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
        return None
    if (
        own & {"protest", "rated"}
        and not (place.is_joint or place.area in SPINE)
        and _is_plural(place)
        and place.area != "arm"
    ):
        return None  # Quads that scream are as often sore as hurt.
    if own & {"protest", "rated"} or CONDITION.search(place.quote) or "rated" in later:
        return "pain"
    is_spine = place.area in SPINE
    if (
        "far pain" in own
        or (is_spine and "far wrecked" in own)
        or (place.is_joint and own & {"trend", "hedged", "far protest"})
        or (find_side(place.quote) and "far protest" in own)
    ):
        return "pain"
    return None


def _is_singled_out(text: str, place: Mention, feelings: set[str]) -> bool:
    """People seldom mention a joint, or one side's muscle, but to praise it or to complain."""
    if any(
        kind.startswith(("no", "far no", "fine", "healed", "praise", "predicted"))
        for kind in feelings
    ):
        return False
    if not (place.is_joint or find_side(place.quote) in ("left", "right")) or place.area in (
        "head",
        "legs",
        "hand",
    ):
        return False
    start, end = clause_around(text, place.start, place.end)
    before, after = text[max(start, place.start - 30) : place.start], text[place.end : end]
    if _IS_SUBJECT.match(after) and not OBJECT.search(before):
        return not NO_COMPLAINT.search(" ".join(after.split()[:2])) and not text.startswith(
            "?", end
        )
    return not (
        _is_plural(place)
        or _ARTICLE.search(before)
        or NO_COMPLAINT.search(before + after[:20])
        or (OBJECT.search(before) and not find_side(place.quote))
    )
