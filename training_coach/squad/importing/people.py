"""Which athlete each sender of a file is, and whose messages are to stay out."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count
from typing import TypeVar

from training_coach.importers import CoachLine, FileContents, Message, athlete_key
from training_coach.squad.store import Store, roster, upkeep

_Line = TypeVar("_Line", Message, CoachLine)
_NUMBERED = re.compile(r" \(\d+\)$")


class People:
    """A person is their id where the format has one, and otherwise their name."""

    def __init__(self, store: Store) -> None:
        self._names = roster.senders(store)
        self._find = cache(lambda name: roster.find(store, name))
        self._erased_at = cache(lambda known_as: upkeep.erased_at(store, known_as))

    def placed(self, file: FileContents) -> FileContents:
        """The same file under the squad's names, with what is left out counted."""
        skipped, messages = Counter[str](), []
        for message in map(self._named, file.messages):
            if message.stored is None and (cause := self._cause_to_skip(message)):
                skipped[cause] += 1
            else:
                messages.append(message)
        lines = [
            line for line in map(self._named, file.coach_lines) if not self._cause_to_skip(line)
        ]
        notes = [f"Skipped {cause}: {number:,}." for cause, number in skipped.items()]
        return replace(
            file,
            messages=messages,
            coach_lines=lines,
            skipped=file.skipped + skipped,
            notes=file.notes + notes,
        )

    def _named(self, line: _Line) -> _Line:
        if not line.sender_id:
            return line
        if line.sender_id not in self._names:
            self._names[line.sender_id] = self._free_name(line.athlete)
        return replace(line, athlete=self._names[line.sender_id])

    def _free_name(self, name: str) -> str:
        """An athlete who has no id yet is taken to be this sender. One with another id is not."""
        taken = set(map(athlete_key, self._names.values()))
        athlete = self._find(name)
        if athlete_key(athlete.name if athlete else name) not in taken:
            return athlete.name if athlete else name
        numbered = (f"{_NUMBERED.sub('', name)} ({number})" for number in count(2))
        return next(
            new for new in numbered if athlete_key(new) not in taken and not self._find(new)
        )

    def _cause_to_skip(self, line: Message | CoachLine) -> str | None:
        if (athlete := self._find(line.athlete)) and athlete.standing.retired:
            return f"messages from {athlete.name}, who is retired"
        if isinstance(line, Message) and not line.dated:
            return None
        for known_as in filter(None, (line.sender_id, athlete_key(line.athlete))):
            if (erased := self._erased_at(known_as)) and line.sent_at <= erased:
                return f"what {line.athlete} wrote before you deleted them"
        return None
