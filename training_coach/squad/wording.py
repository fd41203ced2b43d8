"""Days and counts in a coach's words."""

from contextlib import suppress
from datetime import date, datetime

from training_coach.errors import InputError

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_EVENING_HOUR = 17


def read_day(text: str) -> date:
    with suppress(ValueError):
        if 1900 <= (day := date.fromisoformat(text)).year < 3000:
            return day
    raise InputError(f"{text!r} is not a date such as 2026-03-02.")


def day_name(day: date, today: date) -> str:
    if near := {-1: "tomorrow", 0: "today", 1: "yesterday"}.get((today - day).days):
        return near
    return f"{day:%a} {day.day} {day:%b}" + (f" {day.year}" if day.year != today.year else "")


def age(since: datetime, today: date) -> str:
    """How long something has been open; empty on its first day."""
    days = (today - since.date()).days
    if days < 2:
        return "" if days < 1 else "last night" if since.hour >= _EVENING_HOUR else "yesterday"
    if days < len(_ORDINALS):
        return f"{_ORDINALS[days]} day"
    return f"since {day_name(since.date(), today)}"


def quoted(words: str, longest: int = 140) -> str:
    flat = " ".join(words.split())
    return f"“{flat if len(flat) <= longest else flat[: longest - 1] + '…'}”"


def sentence(*parts: str) -> str:
    text = ", ".join(filter(None, parts))
    return text[:1].upper() + text[1:]
