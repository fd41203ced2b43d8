"""A large invented squad, made quickly, for the benchmark."""

import random
from datetime import date, datetime, time, timedelta

from training_coach.squad.entry import Entry
from training_coach.squad.invented import Habits, labelled, ordinary_day
from training_coach.squad.store import Store, entries, roster

_HABITS = Habits("run", 7.5, 50, 70, 68)
# Endings of a message, and how often each comes. No flag is ever handled, so old ones pile up.
_ENDINGS = {
    "": 0.8,
    "{pain Left knee} aches, {score 3/10}.": 0.05,
    "{pain Right shin} is tender.": 0.04,
    "{resolved Left knee} is fine now.": 0.04,
    "{resolved Right shin} is fine now.": 0.04,
    "Bit of a {ill cold}.": 0.015,
    "Should I rest tomorrow?": 0.0145,
    "Felt {faint dizzy} getting up.": 0.0005,
}
_VARIANTS = 12


def fill(store: Store, today: date, athletes: int = 250, days: int = 730) -> int:
    """Give an empty store a message a day from each athlete, and return how many that is.

    Nobody ever says "no pain", which is the slowest case for the list.
    """
    chance = random.Random(0)
    pool = [_entry(ending, today, chance) for ending in _ENDINGS for _ in range(_VARIANTS)]
    weights = [share for share in _ENDINGS.values() for _ in range(_VARIANTS)]
    ids = [roster.enrol(store, f"Athlete {number + 1:03}").id for number in range(athletes)]
    # Day by day, as real messages arrive, so that an athlete's rows lie scattered in the file.
    copies = (
        (index, athlete_id, datetime.combine(today - timedelta(back), time(7)))
        for back in reversed(range(days))
        for athlete_id, index in zip(
            ids, chance.choices(range(len(pool)), weights, k=athletes), strict=True
        )
    )
    entries.insert_copies(store, pool, copies)
    return athletes * days


def _entry(ending: str, today: date, chance: random.Random) -> Entry:
    # A session with no day of its own takes the message's, so one reading serves for any date.
    usual = ordinary_day(_HABITS, chance).replace("Yesterday's", "The")
    entry = labelled(f"{usual} {ending}".strip(), datetime.combine(today, time()))
    for session in entry.read_record.sessions or []:
        session.date = None
    return entry
