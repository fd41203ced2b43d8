"""Several messages become one day's record. The later word stands."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any

from training_coach.squad.entry import Record
from training_coach.squad.store.entries import Note

# Different numbers for one sport within this time are a correction; later, a second session.
_CORRECTION_TIME = timedelta(hours=2)
_SESSION_NUMBERS = ("distance_km", "duration_min", "rpe")
_BACK = {"back", "upper_back", "lower_back"}
_OTHER_SIDE = {"left": "right", "right": "left"}


def merge_days(notes: Sequence[Note]) -> dict[date, Record]:
    return {day: merge_day(list(group)) for day, group in groupby(notes, lambda note: note.day)}


def merge_day(notes: Sequence[Note]) -> Record:
    if len(notes) == 1:
        return notes[0].record
    day: Record = {}
    for note in notes:
        _settle_places(day, note.record)
        for field, value in note.record.items():
            day[field] = _merged(field, day[field], value) if field in day else value
    if "sessions" in day:
        day["sessions"] = merge_sessions(notes)
    return day


def merge_sessions(notes: Sequence[Note]) -> list[Record]:
    """Each session once and dated, however many messages speak of it."""
    told: dict[tuple[str, str], list[tuple[Note, Record]]] = {}
    for note in notes:
        for stated in note.record.get("sessions", []):
            session = {"date": note.day.isoformat()} | stated
            alike = told.setdefault((session["date"], session["sport"]), [])
            for index, (source, earlier) in reversed(list(enumerate(alike))):
                if source is not note and _same_session(earlier, source.sent_at, session, note):
                    alike[index] = note, _updated(earlier, session)
                    break
            else:
                alike.append((note, session))
    return [session for alike in told.values() for _, session in alike]


def same_place(one: Record, other: Record) -> bool:
    """A vaguer name ("knee", "back") is taken to mean the place already spoken of."""
    areas, sides = {one["area"], other["area"]}, {one.get("side"), other.get("side")}
    same_area = len(areas) == 1 or ("back" in areas and areas <= _BACK)
    return same_area and sides != {"left", "right"}


def still_hurting(pain: Record, resolved: Record) -> Record | None:
    """What is left of a pain once a place is resolved: one side of two, all of it, or nothing."""
    if not same_place(pain, resolved):
        return pain
    if pain.get("side") == "both" and resolved.get("side") in _OTHER_SIDE:
        return pain | {"side": _OTHER_SIDE[resolved["side"]]}
    return None


def sharper_place(earlier: Record, later: Record) -> Record:
    """The later report, without losing a side or a part of the back that was named before."""
    area = earlier["area"] if later["area"] == "back" else later["area"]
    side = "both" if earlier.get("side") == "both" else later.get("side") or earlier.get("side")
    return later | {"area": area} | ({"side": side} if side else {})


def _settle_places(day: Record, later: Record) -> None:
    """A place is either hurting or resolved, by whichever was said last."""
    pains, resolved = day.get("pain", []), day.get("resolved", [])
    for place in later.get("resolved", []):
        pains = [left for pain in pains if (left := still_hurting(pain, place))]
    for pain in later.get("pain", []):
        resolved = [place for place in resolved if not same_place(place, pain)]
    for field, places in (("pain", pains), ("resolved", resolved)):
        if places:
            day[field] = places
        elif day.get(field):
            del day[field]


def _merged(field: str, earlier: Any, later: Any) -> Any:
    if field == "ratings":
        return earlier | later
    if field in ("red_flags", "questions", "lifts"):
        return earlier + [item for item in later if item not in earlier]
    if field in ("pain", "soreness", "resolved") and later:
        kept = [old for old in earlier if not any(same_place(old, new) for new in later)]
        return kept + [_restated(earlier, new) for new in later]
    return later


def _restated(earlier: list[Record], later: Record) -> Record:
    old = next((place for place in earlier if same_place(place, later)), None)
    if old is None:
        return later
    # A bare second mention keeps the score; any new judgement replaces the old one whole.
    judged = later.keys() - {"area", "side"}
    return sharper_place(old, later if judged else old | later)


def _same_session(earlier: Record, told_at: datetime, later: Record, note: Note) -> bool:
    if earlier["status"] == "planned":
        return True
    if later["status"] == "planned":
        return False
    differs = any(
        earlier[key] != later[key] for key in _SESSION_NUMBERS if key in earlier and key in later
    )
    return not differs or note.sent_at - told_at <= _CORRECTION_TIME


def _updated(earlier: Record, later: Record) -> Record:
    # A plan's numbers are not those of what was done.
    trained = {earlier["status"], later["status"]} <= {"done", "partial"}
    return earlier | later if trained else later
