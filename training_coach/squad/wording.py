"""Days and counts in a coach's words."""

from contextlib import suppress
from datetime import date

from training_coach.errors import InputError

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_LONGEST_QUOTE = 140


def read_day(text: str) -> date:
    with suppress(ValueError):
        if 1900 <= (day := date.fromisoformat(text)).year < 3000:
            return day
    raise InputError(f"{text!r} is not a date such as 2026-03-02.")


def day_name(day: date, today: date) -> str:
    if near := {0: "today", 1: "yesterday"}.get((today - day).days):
        return near
    return f"{day:%a} {day.day} {day:%b}" + (f" {day.year}" if day.year != today.year else "")


def days_running(days: int) -> str:
    return (
        f"{_ORDINALS[days - 1]} day running" if days <= len(_ORDINALS) else f"{days} days running"
    )


def quoted(words: str) -> str:
    flat = " ".join(words.split())
    return f"“{flat if len(flat) <= _LONGEST_QUOTE else flat[: _LONGEST_QUOTE - 1] + '…'}”"


def sentence(*parts: str) -> str:
    text = ", ".join(filter(None, parts))
    return text[:1].upper() + text[1:]
