"""The coach's corrections, as cases for `eval` and as examples for `tune`."""

from collections.abc import Iterator, Sequence
from typing import Any

from training_coach.errors import InputError
from training_coach.models import stated
from training_coach.parser.marking import corrected_example
from training_coach.parser.markup import write_example
from training_coach.settings import load_settings
from training_coach.squad.athlete import Athlete
from training_coach.squad.entry import Entry
from training_coach.squad.store import Store, entries


def cases(store: Store, athletes: Sequence[Athlete], notes: list[str]) -> Iterator[dict[str, Any]]:
    """Without names or a form's columns: only what the model read, and should have found."""
    for athlete, entry in _corrected(store, athletes, notes):
        expected = entry.corrected(entry.read_record).model_dump(mode="json")
        given = {"units": athlete.units, "context": [turn.model_dump() for turn in entry.context]}
        case = {"text": entry.words, "labels": 2, "expected": expected}
        yield case | {key: value for key, value in given.items() if value}


def examples(store: Store, athletes: Sequence[Athlete], notes: list[str]) -> Iterator[str]:
    for athlete, entry in _corrected(store, athletes, notes):
        try:
            right = entry.corrected(entry.read_record)
            units = athlete.units or load_settings().units
            yield write_example(
                corrected_example(entry.words, entry.context, entry.reading, right, units)
            )
        except InputError as error:
            notes.append(_left_out(athlete, entry, str(error)))


def _corrected(
    store: Store, athletes: Sequence[Athlete], notes: list[str]
) -> Iterator[tuple[Athlete, Entry]]:
    for athlete in athletes:
        for entry in entries.corrected(store, athlete.id):
            if not (entry.has_reading and entry.words.strip()):
                notes.append(_left_out(athlete, entry, "the model has not read it"))
            elif entry.corrections.keys() & stated(entry.form).keys():
                notes.append(
                    _left_out(athlete, entry, "the corrected value is from a form's column")
                )
            else:
                yield athlete, entry


def _left_out(athlete: Athlete, entry: Entry, why: str) -> str:
    return f"Left out {athlete.name}'s message of {entry.sent_at:%Y-%m-%d %H:%M}: {why}."
