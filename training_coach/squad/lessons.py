"""The coach's corrections, as cases for `eval` and as examples for `tune`."""

from collections.abc import Iterator, Sequence

from training_coach.settings import load_settings
from training_coach.squad.entry import Entry, Record
from training_coach.squad.marking import UntiedError, mark_up
from training_coach.squad.store import Store, entries
from training_coach.squad.store.roster import Athlete


def cases(store: Store, athletes: Sequence[Athlete], notes: list[str]) -> Iterator[Record]:
    """Without names or a form's columns: only what the model read, and should have found."""
    for athlete, entry in _corrected(store, athletes, notes):
        case = {"text": entry.words, "expected": entry.corrected(entry.read_record)}
        yield case | ({"units": athlete.units} if athlete.units else {})


def examples(store: Store, athletes: Sequence[Athlete], notes: list[str]) -> Iterator[str]:
    for athlete, entry in _corrected(store, athletes, notes):
        try:
            yield mark_up(entry, athlete.units or load_settings().units)
        except UntiedError as error:
            notes.append(_left_out(athlete, entry, str(error)))


def _corrected(
    store: Store, athletes: Sequence[Athlete], notes: list[str]
) -> Iterator[tuple[Athlete, Entry]]:
    for athlete in athletes:
        for entry in entries.find(store, "athlete_id = ? AND corrections != '{}'", athlete.id):
            if not (entry.has_reading and entry.words.strip()):
                notes.append(_left_out(athlete, entry, "the model has not read it"))
            elif entry.corrections.keys() & entry.form.keys():
                notes.append(
                    _left_out(athlete, entry, "the corrected value is from a form's column")
                )
            else:
                yield athlete, entry


def _left_out(athlete: Athlete, entry: Entry, why: str) -> str:
    return f"Left out {athlete.name}'s message of {entry.sent_at:%Y-%m-%d %H:%M}: {why}."
