"""What the coach has said about their files, so that nothing is asked twice."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from training_coach.importers import Choices, athlete_key
from training_coach.squad.store.database import Store

_COACH = "coach:"


def recall(store: Store, given: Choices) -> Choices:
    """`given`, filled out with what is remembered."""
    known = dict(map(tuple, store.rows("SELECT key, value FROM answers")))
    coaches = [name for key, name in known.items() if key.startswith(_COACH)]
    return replace(
        given, answers=known | dict(given.answers), coach_names=[*coaches, *given.coach_names]
    )


def remember(store: Store, answers: Mapping[str, str], coach_names: Iterable[str] = ()) -> None:
    coaches = {_COACH + athlete_key(name): name for name in coach_names}
    store.run_many("REPLACE INTO answers VALUES (?, ?)", [*answers.items(), *coaches.items()])


def forget(store: Store) -> None:
    store.rows("DELETE FROM answers")
