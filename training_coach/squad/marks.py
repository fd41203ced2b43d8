"""The names under which a message keeps what the coach has dealt with. They are stored."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from training_coach.models import Place, RedFlag

READ = "read"
_WORDS = {"flag": "handled", "resolved": "resolved"}


def handled(flag: RedFlag) -> str:
    return f"flag:{flag}"


def done(*subject: object) -> str:
    return ":".join(map(str, ("done", *subject)))


def resolved(place: Place) -> str:
    return f"resolved:{place.area}:{place.side or ''}"


def pain_seen(place: Place) -> str:
    """The coach knows of the pain, which stays open."""
    return f"seen:{place.area}:{place.side or ''}"


def places(marks: Mapping[str, datetime], kind: str) -> Iterator[tuple[Place, datetime]]:
    """Those of the `resolved` or `seen` marks."""
    for mark, when in marks.items():
        if mark.startswith(f"{kind}:"):
            area, _, side = mark.removeprefix(f"{kind}:").partition(":")
            yield Place.model_construct(area=area, side=side or None), when


def after_edit(marks: Mapping[str, datetime]) -> dict[str, datetime]:
    """New words have not been seen, but a handled flag and a resolved pain stay so."""
    return {mark: when for mark, when in marks.items() if word(mark) != "done"}


def word(mark: str) -> str:
    """What its button said: handled, resolved or done."""
    return _WORDS.get(mark.partition(":")[0], "done")
