"""Why an athlete needs attention, one rule a function. docs/squad.md lists them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from training_coach.models import RED_FLAG_ADVICE, RED_FLAG_NAMES
from training_coach.parser.wording import place_name
from training_coach.squad.entry import READ_MARK, Entry, Record, flag_mark, resolved_mark
from training_coach.squad.triage.baseline import WATCHED, normal_range
from training_coach.squad.triage.pains import Episode
from training_coach.squad.triage.trends import values_of
from training_coach.squad.wording import day_name, days_running, quoted, sentence

# Most urgent first.
Status = Literal[
    "red_flag", "unread", "illness", "pain", "question", "missed", "unusual",
    "silent", "watch", "fine",
]  # fmt: skip
_SPORTS = {"team": "team session", "other": "session", "strength": "strength session"}


@dataclass(frozen=True)
class Reason:
    status: Status
    text: str
    message_id: int | None = None
    # Putting this mark on that message settles the reason.
    mark: str | None = None


def red_flags(entry: Entry, day: date) -> Iterator[Reason]:
    for flag in entry.open_flags:
        words = quoted(entry.flags[flag]) if entry.flags[flag] else ""
        text = sentence(f"red flag: {RED_FLAG_NAMES[flag]}", words, _when(entry.day, day))
        yield Reason("red_flag", f"{text}. {RED_FLAG_ADVICE}", entry.id, flag_mark(flag))


def unread(entry: Entry, day: date) -> Iterator[Reason]:
    if READ_MARK not in entry.marks and (cause := _why_unread(entry)):
        when = f" ({_when(entry.day, day)})" if entry.day != day else ""
        yield Reason("unread", f"Read this yourself{when}: {cause}", entry.id, READ_MARK)


def doubts(entry: Entry) -> Iterator[Reason]:
    """Too slight to outrank anything, but enough that the athlete is not called fine."""
    for flag in entry.flags:
        if flag not in entry.open_flags:
            yield Reason("watch", f"Handled: {RED_FLAG_NAMES[flag]}")
    if entry.has_reading and entry.reading.not_read and READ_MARK not in entry.marks:
        words = " … ".join(span.quote for span in entry.reading.not_read)
        yield Reason("watch", f"Not read: {quoted(words)}", entry.id, READ_MARK)


def pain(episode: Episode, day: date) -> Reason:
    place, mark = place_name(episode.place), resolved_mark(episode.place)
    place = "pain with no place named" if episode.place.area == "other" else f"pain: {place}"
    if episode.last_reported < day:
        text = sentence(f"open {place}", f"last mentioned {day_name(episode.last_reported, day)}")
        return Reason("watch", text, episode.message_id, mark)
    if episode.began == day:
        history = "new today"
    elif episode.days_running > 1:
        history = days_running(episode.days_running)
    else:
        history = f"open since {day_name(episode.began, day)}"
    easing = episode.trend == "better" and episode.began < day
    text = sentence(place, history, episode.trend or "", _how_bad(episode))
    return Reason("watch" if easing else "pain", text, episode.message_id, mark)


def stated(record: Record, day: date) -> Iterator[Reason]:
    if record.get("illness"):
        yield Reason("illness", "Reports illness")
    for question in record.get("questions", []):
        yield Reason("question", f"Asks {quoted(question)}")
    for session in record.get("sessions", []):
        sport = _SPORTS.get(session["sport"], session["sport"])
        when = _when(date.fromisoformat(session.get("date") or day.isoformat()), day)
        if session["status"] == "missed":
            yield Reason("missed", sentence(f"missed session: {sport}", when))
        elif session["status"] == "partial":
            yield Reason("watch", sentence(f"cut short: {sport}", when))


def from_yesterday(days: Mapping[date, Record], day: date) -> Iterator[Reason]:
    """An evening's message arrives after the coach's morning look, and must not slip past."""
    yesterday, today = days.get(day - timedelta(1), {}), days.get(day, {})
    if yesterday.get("illness") and "illness" not in today:
        yield Reason("watch", "Reported illness yesterday")
    for question in yesterday.get("questions", []):
        if question not in today.get("questions", []):
            yield Reason("watch", f"Asked yesterday {quoted(question)}")


def unusual(days: Mapping[date, Record], day: date) -> Iterator[Reason]:
    for measure in WATCHED:
        values = values_of(measure, days)
        normal = normal_range(measure, values, day) if day in values else None
        if normal and not normal.holds(values[day]):
            side = "above" if values[day] > normal.usual else "below"
            usual = round(normal.usual, 1 if measure.unit == "h" else None)
            value = f"{measure.name} {values[day]:g} {measure.unit}"
            yield Reason("unusual", f"{value}, far {side} their usual {usual:g}")


def silence(last_day: date | None, day: date) -> Reason:
    last = f"last wrote {day_name(last_day, day)}" if last_day else ""
    return Reason("silent", sentence("no message today", last))


def _why_unread(entry: Entry) -> str | None:
    for problem in entry.reading.problems:
        field = (problem.field or "").partition("[")[0]
        if problem.level == "error" and field not in entry.corrections:
            return problem.message
    if entry.state in ("waiting", "failed"):
        return "the model has not read it yet"
    if entry.reading.finish_reason == "length":
        return "the model's answer was cut off"
    for problem in entry.reading.problems:
        if "English" in problem.message:
            return problem.message
    return "a voice note, photo or file" if entry.media else None


def _how_bad(episode: Episode) -> str:
    score, before = episode.latest.get("score"), episode.before("score")
    if score is None:
        return str(episode.latest.get("severity", ""))
    return f"{score:g}/10" + (f" (was {before}/10)" if before not in (None, score) else "")


def _when(then: date, day: date) -> str:
    return "" if then == day else day_name(then, day)
