"""The second half of an import: the model reads whatever is stored and not yet read."""

import threading
from collections.abc import Generator
from dataclasses import dataclass, replace

from training_coach import pipeline
from training_coach.logs import log_event
from training_coach.models import ParseResult
from training_coach.parser.recipes import Recipe
from training_coach.settings import MAX_TEXT_CHARS
from training_coach.squad.entry import Entry, State
from training_coach.squad.form_headings import without_headings
from training_coach.squad.store import Store, entries

# The store is asked again after this many, so that new messages and new units are noticed.
_MESSAGES_A_ROUND = 200


@dataclass(frozen=True)
class Progress:
    total: int
    done: int = 0
    failed: int = 0
    # Why the latest failure failed.
    cause: str = ""


def count_due(store: Store) -> int:
    return len(entries.due_ids(store))


def parse_due(
    store: Store, cancel: threading.Event | None = None, recipe: Recipe | None = None
) -> Generator[Progress, None, None]:
    """Newest first, each saved as it ends, with those that arrive meanwhile.

    A failure is tried again by the next run. Raises TrainingCoachError, with the messages still
    due, if the model cannot start.
    """
    progress = Progress(count_due(store))
    if not progress.total:
        return
    yield progress
    variant = pipeline.import_variant(recipe=recipe)
    pipeline.warm_up(variant)
    failed: set[int] = set()
    while not (cancel and cancel.is_set()):
        if not (due := [each for each in entries.due_ids(store) if each not in failed]):
            break
        progress = replace(progress, total=progress.done + len(due))
        found = (entries.get(store, each) for each in due[:_MESSAGES_A_ROUND])
        work = {entry.id: _check_in(store, entry) for entry in found if entry}
        results = pipeline.parse_many(list(work.values()), variant, cancel=cancel)
        for result, (message_id, check_in) in zip(results, work.items(), strict=False):
            if result.finish_reason in ("error", "cancelled"):
                failed.add(message_id)
            if result.finish_reason != "cancelled":
                _save(store, message_id, result, check_in)
                progress = _advanced(progress, result)
                yield progress
    log_event("import", due=progress.total, done=progress.done, failed=progress.failed)


def state_after(entry: Entry, result: ParseResult) -> State:
    # Trying again cannot help a text that is too long, so that refusal is final.
    retry = result.finish_reason == "error" and len(entry.words) <= MAX_TEXT_CHARS
    return "failed" if retry else "parsed"


def _check_in(store: Store, entry: Entry) -> pipeline.CheckIn:
    units = entries.units_of(store, entry.id)
    return pipeline.CheckIn(entry.words, units, entry.day, entry.context, entry.cells)


def _save(store: Store, message_id: int, result: ParseResult, read: pipeline.CheckIn) -> None:
    with store.transaction():
        entry = entries.get(store, message_id)
        # Edited, or given other units, while it was being read: it is still due.
        if not entry or _check_in(store, entry) != read:
            return
        state = state_after(entry, result)
        if state != "failed" or not entry.has_reading:  # An earlier reading is better than none.
            entry.take_reading(without_headings(result, entry.words, entry.cells), state)
            entries.update(store, entry)


def _advanced(progress: Progress, result: ParseResult) -> Progress:
    progress = replace(progress, done=progress.done + 1)
    if result.finish_reason != "error":
        return progress
    cause = next((problem.message for problem in result.problems if problem.level == "error"), "")
    return replace(progress, failed=progress.failed + 1, cause=cause)
