"""A record in a coach's words, pain first."""

from collections.abc import Iterator
from dataclasses import dataclass

from training_coach.fields import amount, place_name, value_name
from training_coach.models import Lift, Pain, ParsedCheckIn, Session, Soreness


@dataclass(frozen=True)
class Phrase:
    """`field` is named as evidence names it."""

    topic: str
    field: str
    words: str
    worrying: bool = False


def phrases(record: ParsedCheckIn) -> list[Phrase]:
    """Everything but the red flags, which are shown apart."""
    return [*_body(record), *_readiness(record), *_training(record)]


def _body(record: ParsedCheckIn) -> Iterator[Phrase]:
    for index, pain in enumerate(record.pain or []):
        yield Phrase("Pain", f"pain[{index}]", _pain(pain), worrying=True)
    if record.pain == []:
        yield Phrase("Pain", "pain", "none, they say")
    for index, place in enumerate(record.resolved or []):
        yield Phrase("Pain", f"resolved[{index}]", f"{place_name(place)} does not hurt now")
    if record.illness is not None:
        words = "feels ill" if record.illness else "not ill"
        yield Phrase("Illness", "illness", words, worrying=record.illness)
    for index, soreness in enumerate(record.soreness or []):
        yield Phrase("Soreness", f"soreness[{index}]", _soreness(soreness))
    if record.soreness == []:
        yield Phrase("Soreness", "soreness", "none, they say")


def _readiness(record: ParsedCheckIn) -> Iterator[Phrase]:
    for topic, field, pattern in (
        ("Sleep", "sleep_hours", "{}"),
        ("Sleep", "sleep_quality", "{} quality"),
        ("Feeling", "energy", "{} energy"),
        ("Feeling", "stress", "{} stress"),
        ("Feeling", "mood", "{} mood"),
        ("Measures", "resting_hr_bpm", "resting heart rate {}"),
        ("Measures", "hrv_ms", "HRV {}"),
        ("Measures", "bodyweight_kg", "weight {}"),
    ):
        if (value := getattr(record, field)) is not None:
            said = value if isinstance(value, str) else amount(field, value)
            yield Phrase(topic, field, pattern.format(said))


def _training(record: ParsedCheckIn) -> Iterator[Phrase]:
    for index, session in enumerate(record.sessions or []):
        yield Phrase("Training", f"sessions[{index}]", _session(session))
    for index, lift in enumerate(record.lifts or []):
        yield Phrase("Lifts", f"lifts[{index}]", _lift(lift))
    if record.rest_day:
        yield Phrase("Today", "rest_day", "rest day")
    if record.time_available_min is not None:
        yield Phrase(
            "Today",
            "time_available_min",
            f"has {amount('time_available_min', record.time_available_min)}",
        )
    for index, note in enumerate(record.notes or []):
        words = f"{note.topic}: “{note.quote}”" if note.quote else note.topic
        yield Phrase("Notes", f"notes[{index}]", words)
    for index, question in enumerate(record.questions or []):
        yield Phrase("They ask", f"questions[{index}]", question)


def _pain(pain: Pain) -> str:
    score = _stated("{}/10", pain.score)
    return _listed(place_name(pain), score, pain.severity, value_name("trend", pain.trend or ""))


def _soreness(soreness: Soreness) -> str:
    return _listed(place_name(soreness), soreness.severity)


def _session(session: Session) -> str:
    status = "" if session.status == "done" else value_name("status", session.status)
    return _listed(
        f"{value_name('sport', session.sport)} {status}".strip(),
        "sport not named" if session.sport == "unspecified" else "",
        amount("distance_km", session.distance_km),
        amount("duration_min", session.duration_min),
        _stated("RPE {}", session.rpe),
        _stated("{0:%a} {0.day} {0:%b}", session.date),
    )


def _lift(lift: Lift) -> str:
    if lift.sets is not None and lift.reps is not None:
        scheme = f"{lift.sets} × {lift.reps}"
    else:
        scheme = _stated("{} sets", lift.sets) or _stated("× {}", lift.reps)
    return _listed(
        lift.exercise, scheme, amount("load_kg", lift.load_kg), _stated("RPE {}", lift.rpe)
    )


def _stated(pattern: str, value: object) -> str:
    return "" if value is None else pattern.format(value)


def _listed(*details: str | None) -> str:
    return ", ".join(filter(None, details))
