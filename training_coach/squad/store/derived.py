"""What is worked out from a message when it is written: its keys, and the columns for the list."""

import hashlib
import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from training_coach.errors import InputError
from training_coach.models import Pain, Place
from training_coach.squad.entry import Entry


class PainNews(BaseModel, frozen=True):
    """All that a message says of pain, small enough to lie in an index."""

    pain: list[Pain] | None = None
    resolved: list[Place] | None = None
    marks: dict[str, datetime] | None = None


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:16]


def fingerprint(moment: datetime, text: str) -> bytes:
    """To the minute, since some exports drop seconds."""
    minute = (moment.astimezone(UTC) if moment.tzinfo else moment).isoformat(timespec="minutes")
    return digest(f"{minute} {' '.join(text.split())}")


def columns(entry: Entry) -> dict[str, Any]:
    record = entry.record
    news = PainNews(pain=record.pain, resolved=record.resolved, marks=entry.marks or None)
    about_pain = record.pain is not None or record.resolved is not None
    return {
        "record": record.model_dump_json(),
        "has_words": bool(entry.words.strip()),
        "open_flag": bool(entry.open_flags),
        "pain_news": news.model_dump_json(exclude_none=True) if about_pain else None,
    }


def _stored_fingerprint(sent_at: str, text: str) -> bytes:
    try:
        return fingerprint(datetime.fromisoformat(sent_at), text)
    except (ValueError, TypeError, AttributeError):
        return b""  # A damaged cell must not stop the upgrade of the rest.


def _derive(column: str, present: str | None, *cells: str) -> Any:
    try:
        fields = zip(
            ("reading", "form", "corrections", "marks"), map(json.loads, cells), strict=True
        )
        return columns(Entry(sent_at=datetime.min, text="", **dict(fields)))[column]
    except (ValueError, TypeError, InputError):
        return present


# What migrations can call.
SQL_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "fingerprint": _stored_fingerprint,
    "derive": _derive,
}
