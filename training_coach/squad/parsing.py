"""The second half of an import: the model reads whatever is stored and not yet read."""

import threading
from collections.abc import Generator
from dataclasses import dataclass, replace

from training_coach import pipeline
from training_coach.logs import log_event
from training_coach.models import ParseResult
from training_coach.settings import MAX_TEXT_CHARS, Units
from training_coach.squad.entry import Entry, State
from training_coach.squad.store import Store, entries

_DUE = "state != 'parsed'"
# The store is asked again after this many, so that a deleted athlete or new units are noticed.
_MESSAGES_A_ROUND = 200


@dataclass(frozen=True)
class Progress:
    total: int
    done: int = 0
    failed: int = 0
    # Why the latest failure failed.
    cause: str = ""


def count_due(store: Store) -> int:
    return entries.count(store, _DUE)


def parse_due(
    store: Store, cancel: threading.Event | None = None
) -> Generator[Progress, None, None]:
    """Newest first, each saved as it ends. A failure is tried again by the next run.

    Raises TrainingCoachError, with the messages still due, if the model cannot start.
    """
    due = [
        row["id"]
        for row in store.rows(f"SELECT id FROM messages WHERE {_DUE} ORDER BY sent_at DESC")
    ]
    progress = Progress(len(due))
    if not due:
        return
    yield progress
    pipeline.warm_up()
    for start in range(0, len(due), _MESSAGES_A_ROUND):
        if cancel and cancel.is_set():
            break
        work = _check_ins(store, due[start : start + _MESSAGES_A_ROUND])
        results = pipeline.parse_many(list(work.values()), cancel=cancel)
        for result, (message_id, check_in) in zip(results, work.items(), strict=False):
            if result.finish_reason != "cancelled":
                _save(store, message_id, result, check_in.units)
                progress = _advanced(progress, result)
                yield progress
    log_event("import", due=progress.total, done=progress.done, failed=progress.failed)


def state_after(entry: Entry, result: ParseResult) -> State:
    # Trying again cannot help a text that is too long, so that refusal is final.
    retry = result.finish_reason == "error" and len(entry.words) <= MAX_TEXT_CHARS
    return "failed" if retry else "parsed"


def _check_ins(store: Store, ids: list[int]) -> dict[int, pipeline.CheckIn]:
    work = {}
    for message_id in ids:
        for entry in entries.find(store, f"id = ? AND {_DUE}", message_id):
            work[message_id] = pipeline.CheckIn(entry.words, _units(store, message_id), entry.day)
    return work


def _units(store: Store, message_id: int) -> Units | None:
    query = "SELECT units FROM athletes WHERE id = (SELECT athlete_id FROM messages WHERE id = ?)"
    return next((row["units"] for row in store.rows(query, message_id)), None)


def _save(store: Store, message_id: int, result: ParseResult, units: Units | None) -> None:
    with store.transaction():
        for entry in entries.find(store, "id = ?", message_id):
            state = state_after(entry, result)
            if state == "failed" and entry.has_reading:
                continue  # The earlier reading is better than none.
            if state == "parsed" and units != _units(store, message_id):
                state = "stale"
            entry.take_reading(result, state)
            entries.update(store, entry)


def _advanced(progress: Progress, result: ParseResult) -> Progress:
    progress = replace(progress, done=progress.done + 1)
    if result.finish_reason != "error":
        return progress
    cause = next((problem.message for problem in result.problems if problem.level == "error"), "")
    return replace(progress, failed=progress.failed + 1, cause=cause)
