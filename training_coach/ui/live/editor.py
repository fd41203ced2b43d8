"""The form that corrects a message's record, and the values that come back from it."""

import json
import re
from typing import Any, get_args

from markupsafe import Markup

from training_coach.errors import InputError
from training_coach.models import (
    RED_FLAG_NAMES,
    Area,
    Level,
    Severity,
    Side,
    Sport,
    Status,
    Topic,
    Trend,
)
from training_coach.squad.entry import Entry
from training_coach.squad.layers import Corrections
from training_coach.ui.live.fields import Fields
from training_coach.ui.templating import render

# For each value: its label, and either the kind of its input or its choices.
Inputs = dict[str, tuple[str, str | tuple[Any, ...]]]

_CLOCK_HOURS = re.compile(r"(\d\d?) ?[:h] ?([0-5]\d)?")
_YES_NO = {True: "yes", False: "no"}
_VALUES: Inputs = {
    "sleep_hours": ("Sleep (h)", "hours"),
    "sleep_quality": ("Sleep quality", ("poor", "ok", "good")),
    "energy": ("Energy", get_args(Level)),
    "stress": ("Stress", get_args(Level)),
    "mood": ("Mood", ("low", "neutral", "good")),
    "resting_hr_bpm": ("Resting HR", "number"),
    "hrv_ms": ("HRV (ms)", "number"),
    "bodyweight_kg": ("Weight (kg)", "number"),
    "time_available_min": ("Has time (min)", "number"),
    "illness": ("Ill", (True, False)),
    "rest_day": ("Rest day", (True, False)),
}
_PLACE: Inputs = {"area": ("Area", get_args(Area)), "side": ("Side", get_args(Side))}
_SEVERITY: Inputs = {"severity": ("Severity", get_args(Severity))}
_RPE: Inputs = {"rpe": ("RPE", "number")}
_LISTS: dict[str, tuple[str, Inputs]] = {
    "pain": (
        "Pain",
        _PLACE
        | {"score": ("Score (0–10)", "number"), **_SEVERITY, "trend": ("Trend", get_args(Trend))},
    ),
    "resolved": ("No longer hurts", _PLACE),
    "soreness": ("Soreness", _PLACE | _SEVERITY),
    "sessions": (
        "Sessions",
        {
            "sport": ("Sport", get_args(Sport)),
            "status": ("Status", get_args(Status)),
            "duration_min": ("Minutes", "number"),
            "distance_km": ("Distance (km)", "number"),
            **_RPE,
            "date": ("Day", "date"),
        },
    ),
    "lifts": (
        "Lifts",
        {
            "exercise": ("Exercise", "text"),
            "sets": ("Sets", "number"),
            "reps": ("Reps", "number"),
            "load_kg": ("Load (kg)", "number"),
            **_RPE,
        },
    ),
    "notes": ("Notes", {"topic": ("Topic", get_args(Topic)), "quote": ("Their words", "text")}),
}
_DENIABLE = ("pain", "soreness")


def render_editor(entry: Entry) -> Markup:
    record = entry.record.model_dump(mode="json")
    return render(
        "live/editor.html",
        message_id=entry.id,
        record=record,
        questions="\n".join(_one_line(record.get("questions", []))),
        values=_VALUES,
        lists=_LISTS,
        deniable=_DENIABLE,
        flags=RED_FLAG_NAMES,
        word=_word,
    )


def read_editor(fields: Fields) -> Corrections:
    """Only what the coach changed: the model may have read the message since the form opened."""
    values = {name: _value(fields.text(name), *spec) for name, spec in _VALUES.items()}
    for name, (_, inputs) in _LISTS.items():
        values[name] = _items(fields, name, inputs) or ([] if fields.text(f"no-{name}") else None)
    values["questions"] = _one_line(fields.text("questions").splitlines()) or None
    values["red_flags"] = sorted(fields.all("red_flags")) or None
    shown = json.loads(fields.text("shown"))
    shown["questions"] = _one_line(shown.get("questions", [])) or None
    shown["red_flags"] = sorted(shown.get("red_flags", [])) or None
    return {name: value for name, value in values.items() if value != shown.get(name)}


def _items(fields: Fields, name: str, inputs: Inputs) -> list[dict[str, object]]:
    items = []
    for texts in zip(*(fields.all(f"{name}.{key}") for key in inputs), strict=False):
        values = zip(inputs, map(_value, texts, *zip(*inputs.values(), strict=True)), strict=True)
        items.append({key: value for key, value in values if value is not None})
    return [item for item in items if item]


def _value(text: str, label: str, kind: str | tuple[Any, ...]) -> object:
    if not (text := text.strip()):
        return None
    if isinstance(kind, tuple):
        return next((item for item in kind if _word(item) == text), text)
    if kind == "hours" and (clock := _CLOCK_HOURS.fullmatch(text)):
        return int(clock[1]) + int(clock[2] or 0) / 60
    try:
        return float(text.replace(",", ".")) if kind in ("number", "hours") else text
    except ValueError:
        raise InputError(f"{label}: {text!r} is not a number.") from None


def _word(value: Any) -> str:
    return _YES_NO[value] if isinstance(value, bool) else str(value)


def _one_line(texts: list[str]) -> list[str]:
    return [" ".join(text.split()) for text in texts if text.strip()]
