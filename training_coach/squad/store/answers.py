"""What the coach has said about their files, so that nothing is asked twice."""

import re
from collections.abc import Iterable, Mapping

from training_coach.importers import athlete_key
from training_coach.squad.store.database import Store

_COACH = "coach:"


def recall(store: Store) -> dict[str, str]:
    return dict(map(tuple, store.rows("SELECT key, value FROM answers")))


def coach_names(store: Store) -> list[str]:
    return [name for key, name in recall(store).items() if key.startswith(_COACH)]


def remember(store: Store, answers: Mapping[str, str], coaches: Iterable[str] = ()) -> None:
    named = {_COACH + athlete_key(name): name for name in coaches}
    store.run_many("REPLACE INTO answers VALUES (?, ?)", [*answers.items(), *named.items()])


def forget_coaches(store: Store, names: Iterable[str]) -> None:
    _forget(store, (_COACH + athlete_key(name) for name in names))


def forget_about(store: Store, names: Iterable[str]) -> None:
    """An answer about a file can name an athlete. The worst of forgetting it is a question."""
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(re.escape(athlete_key(n)) for n in names)})(?!\w)")
    about = {key: value for key, value in recall(store).items() if not key.startswith(_COACH)}
    _forget(store, (key for key in about if mention.search(athlete_key(f"{key} {about[key]}"))))


def forget_all(store: Store) -> None:
    with store.transaction():
        store.rows("DELETE FROM answers")
        store.rows("DELETE FROM erased")


def _forget(store: Store, keys: Iterable[str]) -> None:
    store.run_many("DELETE FROM answers WHERE key = ?", [(key,) for key in keys])
