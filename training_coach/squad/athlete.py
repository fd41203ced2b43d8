"""An athlete, and what the coach knows of them."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from training_coach.settings import Units
from training_coach.squad.wording import day_name

Availability = Literal["full", "modified", "out", "away"]
LONGEST_NOTE = 500


class Standing(BaseModel, frozen=True):
    """What only the coach can say."""

    note: str = ""
    availability: Availability = "full"
    since: date | None = None
    # The last day on which it holds.
    until: date | None = None
    retired: bool = False

    def availability_on(self, day: date) -> Availability:
        holds = (self.since or day) <= day <= (self.until or day)
        return self.availability if holds else "full"

    def in_words(self, day: date) -> str:
        """Such as "Modified until Fri 6 Mar: no hills"; empty where there is nothing to say."""
        if (state := self.availability_on(day)) == "full":
            return self.note
        until = f" until {day_name(self.until, day)}" if self.until else ""
        return ": ".join(filter(None, (f"{state.capitalize()}{until}", self.note)))


class Athlete(BaseModel, frozen=True):
    id: int
    name: str
    # None follows the units setting.
    units: Units | None
    standing: Standing
