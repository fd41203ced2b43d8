"""Several messages become one day's record. The later word stands."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from training_coach.models import ParsedCheckIn, Place, Session, Side, stated
from training_coach.squad.layers import same_place
from training_coach.squad.store.reports import Report

# Different numbers for one sport within this time are a correction; later, a second session.
_CORRECTION_TIME = timedelta(hours=2)
_SESSION_NUMBERS = ("distance_km", "duration_min", "rpe")
_OTHER_SIDE: dict[Side | None, Side] = {"left": "right", "right": "left"}

_Placed = TypeVar("_Placed", bound=Place)


class Told(NamedTuple):
    """A session, with its day and the message that spoke of it last."""

    session: Session
    day: date
    report: Report


def merge_days(reports: Sequence[Report]) -> dict[date, ParsedCheckIn]:
    return {day: _merge_day(list(group)) for day, group in groupby(reports, lambda each: each.day)}


def merge_sessions(reports: Sequence[Report]) -> list[Told]:
    """Each session once, however many messages speak of it."""
    told: dict[tuple[date, str], list[Told]] = {}
    for report in reports:
        for session in report.record.sessions or []:
            later = Told(session, session.date or report.day, report)
            alike = told.setdefault((later.day, session.sport), [])
            for index, earlier in reversed(list(enumerate(alike))):
                if earlier.report is not report and _same_session(earlier, later):
                    alike[index] = later._replace(session=_updated(earlier.session, session))
                    break
            else:
                alike.append(later)
    return [each for alike in told.values() for each in alike]


def still_hurting(pain: _Placed, resolved: Place) -> _Placed | None:
    """What is left of a pain once a place is resolved: one side of two, all of it, or nothing."""
    if not same_place(pain, resolved):
        return pain
    if pain.side == "both" and resolved.side in _OTHER_SIDE:
        return pain.model_copy(update={"side": _OTHER_SIDE[resolved.side]})
    return None


def restated(earlier: _Placed, later: _Placed, *, same_day: bool) -> _Placed:
    """The later report, without losing a side or a part of the back that was named before."""
    area = earlier.area if later.area == "back" else later.area
    side = "both" if earlier.side == "both" else later.side or earlier.side
    # A bare second mention on one day keeps the score; any new judgement replaces the old whole.
    kept = earlier if same_day and stated(later).keys() <= {"area", "side"} else later
    if (area, side) == (kept.area, kept.side):
        return kept
    return kept.model_copy(update={"area": area, "side": side})


def _merge_day(reports: Sequence[Report]) -> ParsedCheckIn:
    if len(reports) == 1:
        return reports[0].record
    day: dict[str, Any] = {}
    for report in reports:
        _settle_places(day, report.record)
        for field, value in stated(report.record).items():
            day[field] = _merged(field, day[field], value) if field in day else value
    if "sessions" in day:
        day["sessions"] = [
            told.session.model_copy(update={"date": told.day}) for told in merge_sessions(reports)
        ]
    return ParsedCheckIn(**day)


def _settle_places(day: dict[str, Any], later: ParsedCheckIn) -> None:
    """A place is either hurting or resolved, by whichever was said last."""
    pains, resolved = day.get("pain", []), day.get("resolved", [])
    for place in later.resolved or []:
        pains = [left for pain in pains if (left := still_hurting(pain, place))]
    for pain in later.pain or []:
        resolved = [place for place in resolved if not same_place(place, pain)]
    for field, places in (("pain", pains), ("resolved", resolved)):
        if places:
            day[field] = places
        elif day.get(field):
            del day[field]


def _merged(field: str, earlier: Any, later: Any) -> Any:
    if field == "ratings":
        return earlier | later
    if field in ("red_flags", "questions", "lifts", "notes"):
        return earlier + [item for item in later if item not in earlier]
    if field in ("pain", "soreness", "resolved") and later:
        places = [old for old in earlier if not any(same_place(old, new) for new in later)]
        for new in later:
            old = next((place for place in earlier if same_place(place, new)), None)
            places.append(restated(old, new, same_day=True) if old else new)
        return places
    return later


def _same_session(earlier: Told, later: Told) -> bool:
    if "planned" in (earlier.session.status, later.session.status):
        return earlier.session.status == "planned"
    sources = {earlier.report.sessions_by, later.report.sessions_by}
    if sources == {"form"}:
        return False  # Each row of a log is a session.
    old, new = (
        {key: value for key, value in stated(told.session).items() if key in _SESSION_NUMBERS}
        for told in (earlier, later)
    )
    soon = later.report.sent_at - earlier.report.sent_at <= _CORRECTION_TIME
    if old and old == new and earlier.report.day == later.report.day:
        # Nothing is added or corrected, so hours later, or by the coach's hand, it is a second one.
        return "coach" not in sources and (soon or "form" in sources)
    return soon or all(old[key] == new[key] for key in old.keys() & new.keys())


def _updated(earlier: Session, later: Session) -> Session:
    # A plan's numbers are not those of what was done.
    trained = {earlier.status, later.status} <= {"done", "partial"}
    return earlier.model_copy(update=stated(later)) if trained else later
