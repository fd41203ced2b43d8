"""The form that corrects a message's record, and the values that come back from it."""

import json
import re
from typing import Any, get_args

from markupsafe import Markup

from training_coach.errors import InputError
from training_coach.fields import LABELS, value_name
from training_coach.models import (
    RED_FLAG_NAMES,
    Area,
    Severity,
    Side,
    Sport,
    Status,
    Topic,
    Trend,
)
from training_coach.scales import WORST_FIRST
from training_coach.squad.entry import Entry
from training_coach.squad.layers import Corrections
from training_coach.ui.live.submitted import Submitted
from training_coach.ui.templating import render

# For each field, either the kind of its input or its choices.
Inputs = dict[str, str | tuple[Any, ...]]

_CLOCK_HOURS = re.compile(r"(\d\d?) ?[:h] ?([0-5]\d)?")
_YES_NO = {True: "yes", False: "no"}
_VALUES: Inputs = {
    "sleep_hours": "hours",
    **WORST_FIRST,
    **dict.fromkeys(("resting_hr_bpm", "hrv_ms", "bodyweight_kg", "time_available_min"), "number"),
    **dict.fromkeys(("illness", "rest_day"), (True, False)),
}
_PLACE: Inputs = {"area": get_args(Area), "side": get_args(Side)}
_LISTS: dict[str, Inputs] = {
    "pain": _PLACE | {"score": "number", "severity": get_args(Severity), "trend": get_args(Trend)},
    "resolved": _PLACE,
    "soreness": _PLACE | {"severity": get_args(Severity)},
    "sessions": {
        "sport": get_args(Sport),
        "status": get_args(Status),
        **dict.fromkeys(("duration_min", "distance_km", "rpe"), "number"),
        "date": "date",
    },
    "lifts": {"exercise": "text", **dict.fromkeys(("sets", "reps", "load_kg", "rpe"), "number")},
    "notes": {"topic": get_args(Topic), "quote": "text"},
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
        labels=LABELS,
        value_name=value_name,
    )


def read_editor(fields: Submitted) -> Corrections:
    """Only what the coach changed: the model may have read the message since the form opened."""
    values = {name: _value(fields.text(name), name, kind) for name, kind in _VALUES.items()}
    for name, inputs in _LISTS.items():
        values[name] = _items(fields, name, inputs) or ([] if fields.text(f"no-{name}") else None)
    values["questions"] = _one_line(fields.text("questions").splitlines()) or None
    values["red_flags"] = sorted(fields.all("red_flags")) or None
    shown = json.loads(fields.text("shown"))
    shown["questions"] = _one_line(shown.get("questions", [])) or None
    shown["red_flags"] = sorted(shown.get("red_flags", [])) or None
    return {name: value for name, value in values.items() if value != shown.get(name)}


def _items(fields: Submitted, name: str, inputs: Inputs) -> list[dict[str, object]]:
    items = []
    for texts in zip(*(fields.all(f"{name}.{key}") for key in inputs), strict=False):
        values = zip(inputs, map(_value, texts, inputs, inputs.values()), strict=True)
        items.append({key: value for key, value in values if value is not None})
    return [item for item in items if item]


def _value(text: str, field: str, kind: str | tuple[Any, ...]) -> object:
    if not (text := text.strip()):
        return None
    if isinstance(kind, tuple):
        return next((item for item in kind if _word(item) == text), text)
    if kind == "hours" and (clock := _CLOCK_HOURS.fullmatch(text)):
        return int(clock[1]) + int(clock[2] or 0) / 60
    try:
        return float(text.replace(",", ".")) if kind in ("number", "hours") else text
    except ValueError:
        raise InputError(f"{LABELS[field].with_unit}: {text!r} is not a number.") from None


def _word(value: Any) -> str:
    return _YES_NO[value] if isinstance(value, bool) else str(value)


def _one_line(texts: list[str]) -> list[str]:
    return [" ".join(text.split()) for text in texts if text.strip()]
