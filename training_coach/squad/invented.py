"""Invented athletes' days, written in marked-up text so that no model is needed to read them."""

import random
from dataclasses import dataclass
from datetime import datetime

from training_coach.parser.assembly import from_example
from training_coach.parser.markup import read_example
from training_coach.squad.entry import Entry

_SLEEP = ("Slept {{sleep {}}}.", "Morning! {{sleep {}}} of sleep.", "Got {{sleep {}}} last night.")
_FEELINGS = (
    "{fresh Feeling fresh}, {happy keen to train}.",
    "{okay Energy ok}, {calm not stressed}.",
    "{rested Slept well}, {okay energy ok}.",
    "{fresh Energy good}, {neutral mood ok}.",
    "{tired A bit tired} but {happy in a good mood}.",
    "{okay Feel ok}, {sore legs} a bit heavy.",
)


@dataclass(frozen=True)
class Habits:
    sport: str
    sleep: float
    pulse: int
    hrv: int
    weight: float


def ordinary_day(habits: Habits, chance: random.Random) -> str:
    hours, minutes = divmod(round((habits.sleep + chance.gauss(0, 0.4)) * 4) * 15, 60)
    parts = [
        chance.choice(_SLEEP).format(f"{hours}h{minutes or ''}"),
        f"Resting HR {{pulse {round(chance.gauss(habits.pulse, 1.5))}}},",
        f"HRV {{hrv {round(habits.hrv * chance.lognormvariate(0, 0.08))}}}.",
        chance.choice(_FEELINGS),
    ]
    if chance.random() < 0.75:
        parts.append(f"Weight {{weight {chance.gauss(habits.weight, 0.3):.1f} kg}}.")
    if chance.random() < 0.7:
        effort = f", RPE {{effort {chance.randint(3, 8)}}}" if chance.random() < 0.8 else ""
        length = f"{{time {chance.randrange(35, 95, 5)} min}}"
        parts.append(f"Yesterday's {{{habits.sport} {habits.sport}}} was {length}{effort}.")
    return " ".join(parts)


def labelled(marked: str, sent_at: datetime) -> Entry:
    """The marks stand in for the model's answer; the parser's own code does all the rest."""
    example = read_example(marked)
    entry = Entry(sent_at=sent_at, text=example.text)
    entry.take_reading(from_example(example, "metric", entry.day), "parsed")
    return entry
