"""An HTML component whose buttons call the server, and the frame around what it shows."""

import base64
import gzip
import secrets
from collections.abc import Callable
from datetime import date
from pathlib import Path

import gradio as gr
from markupsafe import Markup

from training_coach.errors import TrainingCoachError
from training_coach.squad import marks, wording
from training_coach.squad.triage import Status
from training_coach.ui.live.visitors import KEPT_MINUTES, SPACE_MESSAGES, Visitor
from training_coach.ui.templating import counted, render, view

_SCRIPT = Path(__file__).with_name("live.js").read_text(encoding="utf-8")
_BADGES: dict[Status, str] = {
    "red_flag": "Red flag",
    "unread": "Not read",
    "illness": "Illness",
    "pain": "Pain",
    "question": "Question",
    "health": "Health",
    "missed": "Missed",
    "unusual": "Unusual",
    "silent": "Silent",
    "watch": "Watch",
    "away": "Away",
    "fine": "Fine",
}


def live_view(elem_id: str) -> gr.HTML:
    """It fires `submit` for an action, and `apply` for one that gives the model work."""
    return view(elem_id=elem_id, html_template="<div></div>", js_on_load=_SCRIPT)


def fill(template: str, visitor: Visitor, **values: object) -> Markup:
    """With what all of these tabs' templates use."""
    return render(
        template,
        visitor=visitor,
        today=date.today(),
        badges=_BADGES,
        counted=counted,
        day_name=wording.day_name,
        mark_word=marks.word,
        space_messages=SPACE_MESSAGES,
        kept_minutes=KEPT_MINUTES,
        **values,
    )


def drawn(draw: Callable[[Visitor], str], visitor: Visitor) -> str:
    try:
        body, trouble = draw(visitor), ""
    except TrainingCoachError as error:
        body, trouble = "", str(error)
    if not (body or trouble):
        return ""
    download, visitor.download = visitor.download, None
    # Sent inside the page, so that no copy of an export lies in the server's files.
    file = download and {
        "id": f"file-{secrets.token_hex(4)}",
        "download": download[0],
        "data-gzip": base64.b64encode(gzip.compress(download[1], 3)).decode(),
    }
    return str(fill("live/frame.html", visitor, body=body, trouble=trouble, file=file))
