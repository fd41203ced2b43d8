"""An HTML component whose buttons call the server, and the frame around what it shows."""

import base64
import gzip
import secrets
from collections.abc import Callable
from pathlib import Path

import gradio as gr

from training_coach.errors import TrainingCoachError
from training_coach.ui.markup import notice, view
from training_coach.ui.squad.visitors import Visitor

_SCRIPT = Path(__file__).with_name("squad.js").read_text(encoding="utf-8")


def live_view(elem_id: str) -> gr.HTML:
    """It fires `submit` for an action, and `apply` for one that gives the model work."""
    return view(elem_id=elem_id, html_template="<div></div>", js_on_load=_SCRIPT)


def drawn(render: Callable[[Visitor], str], visitor: Visitor) -> str:
    try:
        body = render(visitor)
    except TrainingCoachError as error:
        body = notice("danger", "The squad cannot be shown.", str(error))
    return (
        f'<div class="sq" data-squad="{visitor.showing}">{body}{_download(visitor)}</div>'
        if body
        else ""
    )


def _download(visitor: Visitor) -> str:
    """Sent inside the page, so that no copy of an export lies in the server's files."""
    if not visitor.download:
        return ""
    (name, data), visitor.download = visitor.download, None
    packed = base64.b64encode(gzip.compress(data, 3)).decode()
    return f'<a hidden id="file-{secrets.token_hex(4)}" download="{name}" data-gzip="{packed}"></a>'
