"""Buttons and fields that squad.js sends to the server, as an action's name and its values."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from training_coach.errors import InputError
from training_coach.ui.markup import escape

Options = Iterable[tuple[object, str]]


class Fields:
    """What came back: a name can have several values, as in any form."""

    def __init__(self, pairs: Any) -> None:
        self._pairs = [(str(name), str(value)) for name, value in pairs]

    def all(self, name: str) -> list[str]:
        return [value for key, value in self._pairs if key == name]

    def text(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def number(self, name: str) -> int:
        return whole_number(self.text(name))


def whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 18):
        raise InputError("Choose from the list first.")
    return int(text)


def button(
    label: str,
    action: str,
    *,
    kind: str = "",
    confirm: str = "",
    model: bool = False,
    title: str = "",
    **values: object,
) -> str:
    """It sends its `values` and its form's fields. With `model`, due messages are read next."""
    pairs = [
        (name, str(item))
        for name, value in values.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    return (
        f'<button type="button" class="sq-button {kind}" data-action="{action}" '
        f'data-values="{escape(json.dumps(pairs))}"'
        + (f' data-confirm="{escape(confirm)}"' if confirm else "")
        + (f' aria-label="{escape(title)}" title="{escape(title)}"' if title else "")
        + f"{' data-model' if model else ''}>{escape(label)}</button>"
    )


def select(label: str, name: str, options: Options, chosen: object = "") -> str:
    items = "".join(
        f'<option value="{escape(value)}"{" selected" if value == chosen else ""}>'
        f"{escape(words)}</option>"
        for value, words in options
    )
    return _labelled(
        label, f'<select name="{escape(name)}" aria-label="{escape(label)}">{items}</select>'
    )


def field(label: str, name: str, value: object, kind: str = "text") -> str:
    # A number input would send an empty value for "7,5", and the coach would never know.
    typed = 'type="text" inputmode="decimal"' if kind == "number" else f'type="{kind}"'
    shown = "" if value is None else value
    return _labelled(label, f'<input {typed} name="{escape(name)}" value="{escape(shown)}">')


def checkbox(label: str, name: str, value: str, *, checked: bool) -> str:
    box = f'<input type="checkbox" name="{name}" value="{escape(value)}"{" checked" * checked}>'
    return f'<label class="sq-tick">{box}{escape(label)}</label>'


def form(parts_html: Sequence[str], *, on_change: str = "", kind: str = "sq-bar") -> str:
    change = f' data-change="{on_change}"' if on_change else ""
    return f'<form class="{kind}" autocomplete="off"{change}>{"".join(parts_html)}</form>'


def fold(key: str, title: str, body: str) -> str:
    """squad.js keeps it open, by its key, when the view is drawn again."""
    summary = f"<summary>{escape(title)}</summary>"
    return f'<details class="sq-fold" data-key="{key}">{summary}{body}</details>'


def _labelled(label: str, control_html: str) -> str:
    return f'<label class="sq-field"><span>{escape(label)}</span>{control_html}</label>'
