"""HTML from the Jinja templates. Gradio escapes nothing, so all text reaches the page this way."""

import re
from typing import Any

import gradio as gr
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

# gr.HTML is a template engine too, and these are its special characters.
_GRADIO_CHARACTERS = {ord(character): f"&#{ord(character)};" for character in "{$`@"}
# A browser drops NUL, and half a surrogate pair cannot be sent at all.
_UNSHOWABLE = re.compile("[\0\ud800-\udfff]")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


_TEMPLATES = Environment(
    loader=PackageLoader("training_coach.ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["counted"] = counted


def render(name: str, /, **values: object) -> Markup:
    """`name` is a file under templates/. A value is escaped, unless it is `Markup` already."""
    return _for_gradio(_TEMPLATES.get_template(name).render(values))


def piece(macro: str, /, *arguments: object) -> Markup:
    """One macro of templates/pieces.html, such as `piece("notice", "good", "Saved.")`."""
    return _for_gradio(getattr(_TEMPLATES.get_template("pieces.html").module, macro)(*arguments))


def view(body: str = "", **options: Any) -> gr.HTML:
    """An HTML component that only this project's style sheets dress."""
    options.setdefault("js_on_load", None)
    return gr.HTML(str(body), apply_default_css=False, **options)


def _for_gradio(html: str) -> Markup:
    return Markup(_UNSHOWABLE.sub("\ufffd", str(html)).translate(_GRADIO_CHARACTERS))
