"""A long run of the model, as updates for the page."""

import threading
from collections.abc import Iterator

from training_coach.errors import TrainingCoachError
from training_coach.squad.parsing import Progress, parse_due
from training_coach.squad.store import Store
from training_coach.ui.templating import counted, piece, render

_REFRESH_S = 0.7


class ReadingJob:
    """On a thread of its own, so that drawing the list never holds up the model."""

    def __init__(self, store: Store, stop: threading.Event) -> None:
        self.progress = Progress(0)
        self._store, self._stop = store, stop
        self._error: TrainingCoachError | None = None
        self._thread = threading.Thread(target=self._run, name="squad-import", daemon=True)

    def follow(self) -> Iterator[Progress]:
        """Until the end. Closing this stops the model."""
        self._thread.start()
        try:
            while self._thread.is_alive():
                yield self.progress
                self._thread.join(_REFRESH_S)
        finally:
            if self._thread.is_alive():
                self._stop.set()

    def outcome(self) -> str:
        done, failed, total = self.progress.done, self.progress.failed, self.progress.total
        if self._error:
            kept = "The messages are stored, and checked for red flags."
            return piece("notice", "danger", "They could not be read.", f"{self._error} {kept}")
        if failed:
            return piece(
                "notice",
                "warning",
                f"{counted(failed, 'message')} could not be read.",
                self.progress.cause,
            )
        if done < total:
            return piece(
                "notice", "warning", f"Stopped after {done:,} of {total:,}.", "The rest are stored."
            )
        return ""

    def _run(self) -> None:
        try:
            for progress in parse_due(self._store, self._stop):
                self.progress = progress
        except TrainingCoachError as error:
            self._error = error


def progress_bar(progress: Progress) -> str:
    return str(render("live/progress.html", progress=progress))
