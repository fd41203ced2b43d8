"""Files that have been read and not yet stored."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from training_coach.importers import (
    LIMITS,
    Choices,
    FileContents,
    Limits,
    Message,
    Question,
    athlete_key,
    read_messages,
)
from training_coach.squad.export import archive
from training_coach.squad.importing.people import People
from training_coach.squad.store import Store, answers

# A file's name and its bytes, or a label and pasted text.
Source = tuple[str, bytes | str]


@dataclass(frozen=True)
class Plan:
    given: Choices
    # Senders who were once ticked as the coach, and are athletes after all.
    not_coaches: Sequence[str]
    files: list[tuple[str, FileContents]]

    @property
    def questions(self) -> list[Question]:
        asked = {item.key: item for _, file in self.files for item in file.questions}
        return list(asked.values())

    @property
    def skipped(self) -> Counter[str]:
        return sum((file.skipped for _, file in self.files), Counter())

    def messages(self, first: date = date.min, last: date = date.max) -> list[Message]:
        every = (message for _, file in self.files for message in file.messages)
        return [message for message in every if first <= message.sent_at.date() <= last]


def plan_import(
    store: Store,
    sources: Sequence[Source],
    given: Choices,
    limits: Limits = LIMITS,
    not_coaches: Sequence[str] = (),
) -> Plan:
    """Writes nothing. One file that cannot be read refuses them all."""
    unticked = set(map(athlete_key, not_coaches))
    coaches = [name for name in answers.coach_names(store) if athlete_key(name) not in unticked]
    choices = replace(
        given,
        answers=answers.recall(store) | dict(given.answers),
        coach_names=[*coaches, *given.coach_names],
    )
    people, files = People(store), []
    for name, data in sources:
        file = people.placed(read_messages(name, data, choices, limits))
        files.append((name, replace(file, notes=archive.check(file.messages) + file.notes)))
    return Plan(given, not_coaches, files)
