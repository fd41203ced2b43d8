"""The form that corrects a message's record, and the values that come back from it."""

import json
from typing import Any, get_args

from training_coach.errors import InputError
from training_coach.models import RED_FLAG_NAMES, Area, Level, Severity, Side, Sport, Status, Trend
from training_coach.squad.entry import Entry, Record
from training_coach.ui.markup import escape
from training_coach.ui.squad.controls import Fields, button, checkbox, field, select

# For each value: its label, and either the kind of its input or its choices.
Inputs = dict[str, tuple[str, str | tuple[Any, ...]]]

_YES_NO = {True: "yes", False: "no"}
_VALUES: Inputs = {
    "sleep_hours": ("Sleep (h)", "number"),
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
}
_DENIABLE = ("pain", "soreness")


def render_editor(entry: Entry) -> str:
    record = entry.record
    flags = "".join(
        checkbox(name, "red_flags", flag, checked=flag in record.get("red_flags", []))
        for flag, name in RED_FLAG_NAMES.items()
    )
    questions = escape("\n".join(_one_line(record.get("questions", []))))
    return (
        f'<form class="sq-editor" autocomplete="off" data-keep="{entry.id}">'
        f'<input type="hidden" name="shown" value="{escape(json.dumps(record))}">'
        f'<div class="sq-inputs">{_inputs(_VALUES, record, "")}</div>'
        + "".join(_list(name, record.get(name)) for name in _LISTS)
        + f'<fieldset class="sq-ticks"><legend>Red flags</legend>{flags}</fieldset>'
        '<label class="sq-field"><span>Questions for you, one a line</span>'
        f'<textarea name="questions" rows="1">{questions}</textarea></label><div class="sq-bar">'
        + button("Save correction", "correct", kind="primary", message=entry.id)
        + f"{button('Cancel', 'cancel_edit')}</div></form>"
    )


def read_editor(fields: Fields) -> Record:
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


def _inputs(inputs: Inputs, values: Record, prefix: str) -> str:
    parts = []
    for name, (label, kind) in inputs.items():
        if isinstance(kind, str):
            parts.append(field(label, prefix + name, values.get(name), kind))
        else:
            options = [("", "–"), *((_word(item), _word(item).replace("_", " ")) for item in kind)]
            parts.append(select(label, prefix + name, options, _word(values.get(name, ""))))
    return "".join(parts)


def _list(name: str, items: list[Record] | None) -> str:
    title, inputs = _LISTS[name]

    def row(item: Record) -> str:
        remove = '<button type="button" class="sq-button" data-remove>Remove</button>'
        return f'<div class="sq-inputs">{_inputs(inputs, item, f"{name}.")}{remove}</div>'

    add = (
        f'<button type="button" class="sq-button" data-add aria-label="Add to {title}">Add</button>'
    )
    none = checkbox("They say none", f"no-{name}", "yes", checked=items == [])
    return (
        f'<div class="sq-items" role="group" aria-label="{title}"><div class="sq-bar">'
        f"<strong>{title}</strong>{add}{none if name in _DENIABLE else ''}</div>"
        f"{''.join(map(row, items or []))}<template>{row({})}</template></div>"
    )


def _items(fields: Fields, name: str, inputs: Inputs) -> list[Record]:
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
    try:
        return float(text.replace(",", ".")) if kind == "number" else text
    except ValueError:
        raise InputError(f"{label}: {text!r} is not a number.") from None


def _word(value: Any) -> str:
    return _YES_NO[value] if isinstance(value, bool) else str(value)


def _one_line(texts: list[str]) -> list[str]:
    return [" ".join(text.split()) for text in texts if text.strip()]
