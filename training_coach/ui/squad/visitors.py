"""What the server keeps for each open page. On a Space that includes the whole squad."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import gradio as gr

from training_coach.errors import InputError, TrainingCoachError
from training_coach.importers import LIMITS, SPACE_LIMITS, Limits
from training_coach.settings import Settings
from training_coach.squad.store import Store, entries
from training_coach.ui.markup import escape
from training_coach.ui.queueing import QUIET
from training_coach.ui.squad.draft import Draft

SPACE_MESSAGES = 200
MESSAGES_A_PAGE = 20
# Short events, apart from the model's place in the queue.
QUICK: dict[str, Any] = {**QUIET, "concurrency_id": "squad", "concurrency_limit": 8}
# A client that never says goodbye must not fill the memory; the longest idle goes first.
_MOST_VISITORS = 200


@dataclass
class Visitor:
    settings: Settings
    sample: Store | None = None
    draft: Draft | None = None
    # None is today, whenever that is.
    chosen_day: date | None = None
    athlete_id: int | None = None
    weeks: int = 4
    messages_shown: int = MESSAGES_A_PAGE
    editing: int | None = None
    # A file's name and text, for the next view to hand to the browser.
    download: tuple[str, bytes] | None = None
    parsing: threading.Lock = field(default_factory=threading.Lock)
    stop: threading.Event = field(default_factory=threading.Event)
    _own: Store | None = None

    @property
    def own(self) -> Store:
        self._own = self._own or Store(None if self.settings.space else self.settings.home)
        return self._own

    @property
    def store(self) -> Store:
        """The squad on show."""
        return self.sample or self.own

    @property
    def showing(self) -> str:
        return "sample" if self.sample else "own"

    @property
    def day(self) -> date:
        return self.chosen_day or date.today()

    @property
    def limits(self) -> Limits:
        return SPACE_LIMITS if self.settings.space else LIMITS

    def show(self, sample: Store | None) -> None:
        if sample is not self.sample:
            self.sample, self.athlete_id, self.editing, self.chosen_day = sample, None, None, None

    def check_room(self, new_messages: int) -> None:
        if self.settings.space and entries.count(self.own) + new_messages > SPACE_MESSAGES:
            raise InputError(
                f"This demo holds up to {SPACE_MESSAGES} messages a visitor. Choose fewer days, "
                "or run Training Coach on your own computer."
            )


_visitors: OrderedDict[str, Visitor] = OrderedDict()
_lock = threading.Lock()


def visitor(settings: Settings, request: gr.Request) -> Visitor:
    if not (session := request.session_hash):
        return Visitor(settings)
    with _lock:
        found = _visitors.setdefault(session, Visitor(settings))
        _visitors.move_to_end(session)
        if len(_visitors) > _MOST_VISITORS:
            _visitors.popitem(last=False)[1].stop.set()
    return found


def leave(request: gr.Request) -> None:
    """Their stores close, and one in memory is gone, once no running handler holds them."""
    with _lock:
        if gone := _visitors.pop(request.session_hash or "", None):
            gone.stop.set()


@contextmanager
def errors_as_toasts() -> Iterator[None]:
    try:
        yield
    except TrainingCoachError as error:
        raise gr.Error(escape(error), title="Not done", print_exception=False) from None
