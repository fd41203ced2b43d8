"""Sessions: one for each outing, with its stated totals."""

import math
import re
from datetime import date
from typing import Any

from training_coach.models import Sport
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.days import DAY, date_of
from training_coach.parser.rules.units import assumed_unit
from training_coach.parser.sentences import clause_around, nearest, sentence_around
from training_coach.parser.tags import SESSIONS
from training_coach.parser.values.quantities import read_distance, read_duration, read_score
from training_coach.parser.values.sports import NAMED
from training_coach.settings import Units

_ANOTHER = re.compile(r"\b(?:another|second|2nd|again|also|evening|afternoon|pm|later)\b", re.I)
# Slower than this, "1:05" cannot be hours and minutes.
_SLOWEST_KM_PER_HOUR = {"swim": 0.8, "walk": 1.0}
_FASTEST_KM_PER_HOUR = {"run": 38, "ride": 90, "swim": 9, "row": 30, "walk": 17}
_LONGEST_CLOCK_HOURS = 9


def add_session(draft: Draft, fact: Fact, units: Units, sent_on: date) -> None:
    sport, status = SESSIONS[fact.tag]
    named = {word.lastgroup for word in NAMED.finditer(fact.quote)}
    if len(named) == 1:
        sport = SESSIONS[str(named.pop())][0]
    if draft.text.count("~~", 0, fact.start) % 2 and "~~" in draft.text[fact.end :]:
        status = "missed"  # It is struck out.
    day = _day(draft.text, fact)
    when = date_of(day, sent_on, ahead=status == "planned") if day else None
    index = _same_outing(draft, fact, {"sport": sport, "status": status, "date": when})
    if index is None:
        index = draft.add("sessions", {"sport": sport, "status": status}, fact)
    if index is None:
        return
    if day:
        draft.set_detail("sessions", index, "date", when, draft.by_rule(*day.span()))
    if status != "missed":
        _add_totals(draft, index, fact, sport, units)


def _day(text: str, fact: Fact) -> re.Match[str] | None:
    """In the clause, or else leading the sentence."""
    span = fact.start, fact.end
    leading = sentence_around(text, *span)[0], fact.start
    return nearest(DAY, text, span, clause_around(text, *span)) or nearest(DAY, text, span, leading)


def _same_outing(draft: Draft, fact: Fact, new: dict[str, Any]) -> int | None:
    """A second mention adds to the first, unless something tells them apart."""
    if _ANOTHER.search(draft.text, *clause_around(draft.text, fact.start, fact.end)):
        return None
    keys = {"time": "duration_min", "distance": "distance_km", "effort": "rpe"}
    stated = {keys[detail.tag] for detail in fact.details}
    for index, old in enumerate(draft.values.get("sessions", [])):
        alike = (old["sport"], old["status"]) == (new["sport"], new["status"])
        if alike and new["date"] in (None, old.get("date")) and not stated & old.keys():
            return index
    return None


def _add_totals(draft: Draft, index: int, fact: Fact, sport: Sport, units: Units) -> None:
    km = None
    if (far := fact.detail("distance")) and (distance := read_distance(far.quote)):
        km = distance.value
        if not distance.has_unit and sport in ("swim", "row") and km >= 100:
            km /= 1000
        elif not distance.has_unit:
            km *= assumed_unit(draft, f"sessions[{index}].distance_km", far, "distance", units)
        draft.set_detail("sessions", index, "distance_km", km, far)
    if (long := fact.detail("time")) and (time := read_duration(long.quote)):
        minutes = (time.low + time.high) / 2
        hours = minutes / 60
        too_slow = km and km < hours * _SLOWEST_KM_PER_HOUR.get(sport, 3)
        if time.could_be_seconds and (hours > _LONGEST_CLOCK_HOURS or too_slow):
            minutes /= 60
        draft.set_detail("sessions", index, "duration_min", minutes, long)
        if km and km > minutes / 60 * _FASTEST_KM_PER_HOUR.get(sport, math.inf):
            message = f"{km:g} km in {minutes:g} min is faster than anyone can {sport}. Check this."
            draft.warn("implausible", f"sessions[{index}].duration_min", message, long)
    if effort := fact.detail("effort"):
        draft.set_detail("sessions", index, "rpe", read_score(effort.quote), effort)
