"""Small pieces of HTML that the tabs share. Gradio escapes nothing, so all text passes here.

An argument named `body` or `*_html` is HTML already; every other string is escaped.
"""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

import gradio as gr

Tone = Literal["info", "good", "warning", "danger"]

# static/page.js presses the visible button that has the class tc-shortcut.
SHORTCUT = '<span class="tc-hint tc-keys"><kbd>Ctrl</kbd> or <kbd>⌘</kbd> + <kbd>Enter</kbd></span>'

# gr.HTML is a template engine too, and these are its special characters.
_TEMPLATE_CHARACTERS = {ord(character): f"&#{ord(character)};" for character in "{$`@"}
# A browser drops NUL, and half a surrogate pair cannot be sent at all.
_UNSHOWABLE = re.compile("[\0\ud800-\udfff]")


def escape(text: object) -> str:
    """Safe between tags and inside a quoted attribute."""
    return html.escape(_UNSHOWABLE.sub("\ufffd", str(text))).translate(_TEMPLATE_CHARACTERS)


def view(body: str = "", **options: Any) -> gr.HTML:
    """An HTML component that only this project's style sheet dresses."""
    options.setdefault("js_on_load", None)
    return gr.HTML(body, apply_default_css=False, **options)


@dataclass(frozen=True)
class Mark:
    """`kind` is a CSS class: fact, pain, flag, doubtful or unread."""

    start: int
    end: int
    kind: str
    title: str


def highlight(text: str, marks: Iterable[Mark] = ()) -> str:
    """The whole text, once. Where marks overlap, that stretch takes all their kinds and titles."""
    starting: dict[int, list[Mark]] = defaultdict(list)
    cuts = {0, len(text)}
    for mark in marks:
        if 0 <= mark.start < mark.end <= len(text):
            starting[mark.start].append(mark)
            cuts |= {mark.start, mark.end}
    pieces: list[str] = []
    covering: list[Mark] = []
    for start, end in pairwise(sorted(cuts)):
        covering = [mark for mark in covering if mark.end > start] + starting[start]
        pieces.append(_marked(text[start:end], covering))
    return f'<div class="tc-message" dir="auto">{"".join(pieces)}</div>'


def _marked(words: str, marks: Sequence[Mark]) -> str:
    if not marks:
        return escape(words)
    kinds = " ".join(dict.fromkeys(mark.kind for mark in marks))
    titles = "; ".join(dict.fromkeys(mark.title for mark in marks))
    return f'<mark class="{escape(kinds)}" title="{escape(titles)}">{escape(words)}</mark>'


def notice(tone: Tone, title: str, detail: str = "") -> str:
    role = "alert" if tone == "danger" else "note"
    words = f"<strong>{escape(title)}</strong> {escape(detail)}"
    return f'<div class="tc-notice {tone}" role="{role}">{words}</div>'


def hint(text: str) -> str:
    return f'<p class="tc-hint">{escape(text)}</p>'


def heading(title: str, detail: str) -> str:
    return f'<div class="tc-heading"><h2>{escape(title)}</h2>{hint(detail)}</div>'


def card(title: str, body: str, footer_html: str = "") -> str:
    footer = f"<footer>{footer_html}</footer>" if footer_html else ""
    return (
        f'<section class="tc-card"><h3>{escape(title)}</h3>'
        f'<div class="tc-card-body" tabindex="0">{body}</div>{footer}</section>'
    )


def copy_button(text: str, what: str) -> str:
    return (
        f'<button type="button" class="tc-small" data-copy="{escape(text)}" '
        f'aria-label="Copy {escape(what)}">Copy</button>'
    )


def code(label: str, text: str) -> str:
    """Labelled, in a fixed-width font, with a copy button."""
    wrappable = escape(text).replace(",", ",<wbr>")  # Minified JSON has no spaces to break at.
    return (
        f'<div class="tc-code"><div class="tc-label">{escape(label)}'
        f"{copy_button(text, label.lower())}</div><pre>{wrappable}</pre></div>"
    )


def table(rows: Iterable[Sequence[object]], header: Sequence[str] = ()) -> str:
    """The first cell of each row names it."""
    head = "".join(f'<th scope="col">{escape(title)}</th>' for title in header)
    lines = [f"<thead><tr>{head}</tr></thead>"] if header else []
    for name, *values in rows:
        cells = "".join(f"<td>{escape(value)}</td>" for value in values)
        lines.append(f'<tr><th scope="row">{escape(name)}</th>{cells}</tr>')
    return f'<table class="tc-table">{"".join(lines)}</table>'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
