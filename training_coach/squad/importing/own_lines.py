"""The coach's own lines, each kept once however it is edited."""

from collections.abc import Sequence
from typing import NamedTuple

from training_coach.squad.entry import GROUP, Said
from training_coach.squad.store import Store, coach_lines, roster
from training_coach.squad.store.derived import fingerprint


class Addressed(NamedTuple):
    athlete: str
    line: Said
    spelling: bytes | None = None


class OwnLines:
    """For one import."""

    def __init__(self, store: Store, import_id: int) -> None:
        self._store, self._import_id = store, import_id
        self.added = 0
        self.replaced_texts: set[str] = set()

    def keep(self, lines: Sequence[Addressed], in_file: set[bytes]) -> None:
        """`in_file` has the fingerprints of all the lines that came with these."""
        with self._store.transaction():
            for name, line, spelling in lines:
                athlete = roster.find(self._store, name)
                if athlete and not coach_lines.meet_again(self._store, athlete.id, line, spelling):
                    self._add(athlete.id, line, spelling, in_file)

    def _add(self, athlete_id: int, line: Said, spelling: bytes | None, kept: set[bytes]) -> None:
        """Only a later version replaces a line, so an older export never brings one back."""
        versions = (
            old
            for old in coach_lines.between(self._store, athlete_id, line.day, line.day)
            if (old.edited_at or line.edited_at)
            and _place(old) == _place(line)
            and fingerprint(old.sent_at, old.text) not in kept
        )
        old = next(versions, None)
        if old and old.edited_at and not (line.edited_at and line.edited_at >= old.edited_at):
            return
        coach_lines.add(self._store, athlete_id, line, self._import_id, spelling, old)
        self.added += 1
        if old:
            self.replaced_texts.add(old.text)


def fingerprints(lines: Sequence[Addressed]) -> set[bytes]:
    return {fingerprint(each.line.sent_at, each.line.text) for each in lines}


def _place(line: Said) -> tuple[int, int, str]:
    return line.sent_at.hour, line.sent_at.minute, (line.chat or "").removesuffix(GROUP)
