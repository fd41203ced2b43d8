"""A log's columns make a session, or a lift, of each row."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from training_coach.importers.intake import Intake, shown
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.log_columns import UNITS, LogColumn, Part
from training_coach.importers.tables.measures import NO_VALUE, rating_number
from training_coach.models import Lift, ParsedCheckIn, Session, Sport, Status
from training_coach.parser.values import quantities, sports

_STATUSES: dict[Status, str] = {
    "done": "done|completed?|yes|true|✓|✔",
    "partial": "partial|partly",
    "missed": "missed|skipped|cancell?ed|no|false",
    "planned": "planned|scheduled",
}
_LONGEST_CELL = 40


@dataclass(frozen=True)
class Log:
    parts: dict[Part, LogColumn]
    from_watch: bool

    def read(self, row: SheetRow, intake: Intake) -> tuple[ParsedCheckIn, set[int]]:
        """The record, and the columns that leave nothing more for the model to read."""
        cells = {part: cell for part, it in self.parts.items() if (cell := it.column.cell(row))}
        sport = _sport(cells.get("sport", "")[:200])
        numbers: dict[str, Any] = {}
        settled: set[Part] = set()
        for part, cell in cells.items():
            if part in ("sport", "exercise", "status"):
                continue
            if (number := _number(part, cell, self.parts[part].unit, sport)) is not None:
                settled.add(part)
                numbers |= {part: number} if number else {}
            elif re.search(r"\d", cell):
                heading = shown(self.parts[part].column.heading)
                intake.note(f"Kept as text: cells of {heading} that are not clear", row.place)
        try:
            if "exercise" in self.parts:
                record = _lift(cells, numbers, settled)
            else:
                record = self._session(cells, sport, numbers, settled)
        except ValidationError:
            intake.note("Kept as text: training with an impossible number", row.place)
            record = ParsedCheckIn()
        return record, {self.parts[part].column.index for part in settled}

    def _session(
        self,
        cells: dict[Part, str],
        sport: Sport | None,
        numbers: dict[str, Any],
        settled: set[Part],
    ) -> ParsedCheckIn:
        name = cells.get("sport", "")
        # A watch also files a sauna or a night's sleep as an activity.
        if self.from_watch and not (sport or "rpe" in numbers):
            if 0 < len(name.split()) <= 3:
                settled.add("sport")
            return ParsedCheckIn()
        status = _status(cells["status"]) if "status" in cells else _status(name) or "done"
        if not numbers or status is None:
            return ParsedCheckIn()
        session = Session(
            sport=sport or "unspecified", status=status, **({} if status == "missed" else numbers)
        )
        settled |= cells.keys() & {"status"}
        if sports.NAMED.fullmatch(name) or sports.IMPLIED.fullmatch(name):
            settled.add("sport")
        return ParsedCheckIn(sessions=[session])


def _lift(cells: dict[Part, str], numbers: dict[str, Any], settled: set[Part]) -> ParsedCheckIn:
    if "exercise" not in cells or not numbers:
        return ParsedCheckIn()
    lift = Lift(exercise=cells["exercise"], **numbers)
    if len(lift.exercise) <= _LONGEST_CELL:
        settled.add("exercise")
    return ParsedCheckIn(lifts=[lift])


@lru_cache(maxsize=1024)
def _sport(cell: str) -> Sport | None:
    match = sports.NAMED.search(cell) or sports.IMPLIED.search(cell)
    return match.lastgroup if match else None  # type: ignore[return-value]


def _status(cell: str) -> Status | None:
    fits = (status for status, words in _STATUSES.items() if re.fullmatch(words, cell.lower()))
    return next(fits, None)


@lru_cache(maxsize=4096)
def _number(part: Part, cell: str, unit: str | None, sport: Sport | None) -> float | None:
    if len(cell) > _LONGEST_CELL:
        return None
    if cell.lower() in NO_VALUE:
        return 0
    cell = unicodedata.normalize("NFKC", cell.replace("½", ".5"))
    if re.fullmatch(r"\d[.,]\d+E[+-]\d\d", cell):
        cell = f"{rating_number(cell):g}"
    if part == "duration_min":
        return _minutes(cell, unit)
    if part not in UNITS:
        return rating_number(cell.removesuffix("/10"))
    read = quantities.read_distance if part == "distance_km" else quantities.read_weight
    if not (amount := read(cell)) or amount.has_unit:
        return amount.value if amount else None
    if sport in ("swim", "row") and amount.value >= 100 and unit != "yards":
        unit = "metres"
    return amount.value * UNITS[part][unit][0] if unit else None


def _minutes(cell: str, unit: str | None) -> float | None:
    if not (time := quantities.read_duration(cell)) or time.low != time.high:
        return None
    if time.could_be_seconds and unit != "hours":
        # Under a heading in minutes, "1:30" is as likely to be a slip for an hour and a half.
        return time.low / 60 if time.low >= 5 * 60 else None
    return time.low if time.has_unit else time.low * UNITS["duration_min"][unit or "minutes"][0]
