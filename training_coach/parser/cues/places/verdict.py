"""From the kinds of feeling around a place to its tag."""

import re

from training_coach.parser.cues.places import feeling_words as words
from training_coach.parser.cues.places.mentions import Mention
from training_coach.parser.cues.places.place_words import CONDITION, NO_COMPLAINT
from training_coach.parser.cues.places.sequel import hurts_later
from training_coach.parser.cues.places.signs import is_about_form
from training_coach.parser.sentences import clause_around, sentence_around
from training_coach.parser.values.body import find_side

SPINE = ("back", "lower_back", "neck")
OBJECT = re.compile(r"\b(?:in|on|at|of|with|for|to|from|by|about)(?: my| the)? $", re.IGNORECASE)
_IS_SUBJECT = re.compile(
    r"(?:'s| (?:is|was|are|were|has|have|had|feels?|felt|went|still|started|keeps|kept|like))\b",
    re.I,
)
_DAMAGED = re.compile(
    r"f[u*]+c?k|buggered|busted|screwed|on fire|wrecked|ruined|destroyed", re.IGNORECASE
)
_ARTICLE = re.compile(r"\ban? $", re.IGNORECASE)
_GUT = re.compile(r"stomach\b|tummy|belly", re.IGNORECASE)


def choose_tag(text: str, place: Mention, own: set[str], later: set[str], reach: int) -> str | None:
    """`own` are the feelings in the place's clause, `later` those in the clauses that carry on."""
    sentence = text[slice(*sentence_around(text, place.start, place.end))]
    tag = _tag(place, own, later, sentence)
    if tag == "resolved" or (not tag and "fine" in own and place.can_be_injured):
        return "pain" if hurts_later(text, place, reach, was_fine=True) else tag
    if tag or is_about_form(text, place) or own & {"no", "predicted"}:
        return tag
    if place.can_be_injured and hurts_later(text, place, reach, was_fine="praise" in own):
        return "pain"
    return "pain" if _is_singled_out(text, place, own | later) else None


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
        and not own & {"stiff", "sore", "pain", "protest", "sign"}
    ):
        return "pain" if _DAMAGED.search(sentence) else None
    is_one_muscle = place.can_be_injured and not place.is_plural
    is_milder = own & {"healed", "sore", "achy", "over", "stiff"}
    if is_one_muscle and "wrecked" in own and own & {"protest", "sign"} and not is_milder:
        return "pain"
    if "healed" in own and not (own | later) & {"stiff"} and not later & hurts:
        return "resolved" if place.area != "legs" else None
    if own & {"stiff"} and not own & {"pain", "sore", "achy"} and not later & {"pain", "rated"}:
        return "sore"
    if "over" in own and not later & hurts:
        return "resolved" if place.area != "legs" else None
    if own & hurts or (later & (hurts - {"wrecked"}) and (own or is_joint or "pain" in later)):
        return "pain"
    if own & {"sore", "achy", "wrecked"}:
        return "sore"
    if own & {"no pain", "no protest"} or (is_joint and "no sore" in own):
        return "sore" if later & {"stiff", "sore"} else "resolved" if place.area != "legs" else None
    if "fine" in own and "sign" not in own:
        was_hurt = is_joint or is_spine
        is_over = place.area != "legs" and words.PAIN_OVER.search(sentence)
        return "resolved" if was_hurt or is_over or "no pain" in later else None
    return _guess(place, own, later)


def _guess(place: Mention, own: set[str], later: set[str]) -> str | None:
    """With no plain word for it."""
    if "predicted" in own:
        return None
    if later & {"no pain", "healed"}:
        return "resolved" if place.is_joint else None
    if "beaten" in own and place.area not in ("head", "abdomen"):
        return "pain" if place.can_be_injured else "sore"
    if place.area == "legs":
        return None
    if later & {"stiff"} or (not place.is_joint and later & {"sore"}):
        return "sore"
    if place.area == "abdomen" and not CONDITION.search(place.quote):
        return None
    if (
        own & {"protest", "rated"}
        and not (place.is_joint or place.area in SPINE)
        and not place.can_be_injured
        and place.is_plural
        and place.area != "arm"
    ):
        return None  # Quads that scream are as often sore as hurt.
    if own & {"protest", "rated"} or CONDITION.search(place.quote) or "rated" in later:
        return "pain"
    is_spine = place.area in SPINE
    if (
        "far pain" in own
        or (is_spine and "far wrecked" in own)
        or (place.can_be_injured and "sign" in own)
        or (place.is_joint and own & {"trend", "hedged", "far protest"})
        or (place.can_be_injured and "hedged" in own)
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
        opening = " ".join(after.split()[:2])
        is_movement = place.is_plural and re.match(r"were \w+ing", opening)
        return not (NO_COMPLAINT.search(opening) or is_movement or text.startswith("?", end))
    return not (
        (place.is_plural and not find_side(place.quote))
        or _ARTICLE.search(before)
        or NO_COMPLAINT.search(before + after[:20])
        or (OBJECT.search(before) and not find_side(place.quote))
    )
