"""What the server keeps for each open page. On a Space that includes the whole squad."""

import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

import gradio as gr
from markupsafe import escape

from training_coach.errors import InputError, TrainingCoachError
from training_coach.importers import LIMITS, SPACE_LIMITS, Limits
from training_coach.settings import Settings
from training_coach.squad.importing import Imported
from training_coach.squad.importing.pending_import import PendingImport
from training_coach.squad.store import FILE_NAME, Store, entries, roster
from training_coach.ui.queueing import QUIET

SPACE_MESSAGES = 200
# How long a Space keeps the squad of a visitor whose connection has gone.
KEPT_MINUTES = 10
MESSAGES_A_PAGE = 20
# Short events, apart from the model's place in the queue.
QUICK: dict[str, Any] = {**QUIET, "concurrency_id": "squad", "concurrency_limit": 8}
# A client that never says goodbye must not fill the memory; the longest idle goes first.
_MOST_VISITORS = 200


class Undo(NamedTuple):
    """What was just done and to whom, and the action that takes it back."""

    words: str
    action: str
    values: dict[str, object]


@dataclass
class Visitor:
    settings: Settings
    sample: Store | None = None
    draft: PendingImport | None = None
    # The latest import, until the coach has seen what it brought.
    receipt: tuple[Imported, PendingImport] | None = None
    undo: Undo | None = None
    week_grid: bool = False
    # None is today, whenever that is.
    chosen_day: date | None = None
    athlete_id: int | None = None
    weeks: int = 4
    messages_shown: int = MESSAGES_A_PAGE
    # A message's id, and whether to correct or to move it.
    editing: tuple[int, str] | None = None
    # A file's name and text, for the next view to hand to the browser.
    download: tuple[str, bytes] | None = None
    importing: threading.Lock = field(default_factory=threading.Lock)
    parsing: threading.Lock = field(default_factory=threading.Lock)
    stop: threading.Event = field(default_factory=threading.Event)
    # On a Space the browser's tab keeps this, and gets the squad back with it after a reload.
    token: str = field(default_factory=secrets.token_urlsafe)
    lost_squad: bool = False
    seen_at: float = 0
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
        """Tells apart the squads whose ids a page might hold."""
        return "sample" if self.sample else self.token if self.settings.space else "own"

    @property
    def has_squad(self) -> bool:
        """Asking creates no file."""
        is_there = self._own if self.settings.space else (self.settings.home / FILE_NAME).exists()
        return bool(is_there and roster.athletes(self.own))

    @property
    def day(self) -> date:
        return self.chosen_day or date.today()

    @property
    def limits(self) -> Limits:
        return SPACE_LIMITS if self.settings.space else LIMITS

    def show(self, sample: Store | None) -> None:
        if sample is not self.sample:
            self.sample, self.athlete_id, self.editing, self.chosen_day = sample, None, None, None

    def has_room(self, count_new: Callable[[], int]) -> bool:
        return not self.settings.space or entries.count(self.own) + count_new() <= SPACE_MESSAGES

    def check_room(self, count_new: Callable[[], int]) -> None:
        if not self.has_room(count_new):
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
        found.seen_at = time.monotonic()
        _visitors.move_to_end(session)
        if len(_visitors) > _MOST_VISITORS:
            _visitors.popitem(last=False)[1].stop.set()
    return found


def come_back(token: str, request: gr.Request) -> bool:
    """Give a reloaded page the visitor that it had, if they are still here."""
    with _lock:
        for known in _visitors.values():
            if secrets.compare_digest(known.token.encode(), token.encode(errors="replace")):
                _visitors[request.session_hash or ""] = known
                return True
    return False


def leave(session: str, forget: Callable[[], object]) -> None:
    """Their stores close, and one in memory is gone, once no running handler holds them.

    A dropped connection looks the same as a closed page, so a squad in memory waits a while.
    """
    if known := _visitors.get(session):
        known.stop.set()
        known.seen_at = time.monotonic()
    _expire(session, forget)


def _expire(session: str, forget: Callable[[], object]) -> None:
    known = _visitors.get(session)
    waits = known and known.settings.space and known.has_squad
    if known and waits and (left := known.seen_at + KEPT_MINUTES * 60 - time.monotonic()) > 0:
        timer = threading.Timer(left, _expire, (session, forget))
        timer.daemon = True
        timer.start()
        return
    with _lock:
        _visitors.pop(session, None)
    forget()


@contextmanager
def errors_as_toasts() -> Iterator[None]:
    try:
        yield
    except TrainingCoachError as error:
        raise gr.Error(str(escape(str(error))), print_exception=False) from None
