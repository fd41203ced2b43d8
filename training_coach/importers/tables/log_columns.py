"""Which columns describe a session or a lift, and the question that settles their units."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from training_coach.importers.contents import Question
from training_coach.importers.intake import Intake, shown
from training_coach.importers.tables.headings import core_words, stated_scale
from training_coach.importers.tables.sheet import Column, Sheet

Part = Literal[
    "sport", "status", "duration_min", "distance_km", "rpe", "exercise", "sets", "reps", "load_kg"
]

# What turns a unit into the record's, and how a heading writes it.
UNITS: dict[Part, dict[str, tuple[float, str]]] = {
    "duration_min": {
        "minutes": (1, "mm? ss|min(?:ute)?[sn]?"),
        "hours": (60, "hh? mm(?: ss)?|h|hrs?|hours?|std"),
        "seconds": (1 / 60, "s|sec(?:ond)?s?"),
    },
    "distance_km": {
        "km": (1, "kms?|kilomet(?:er|re)s?"),
        "miles": (1.609344, "mi|miles?"),
        "metres": (0.001, "m|met(?:er|re)s?"),
        "yards": (0.0009144, "yds?|yards?"),
    },
    "load_kg": {"kg": (1, "kgs?"), "lb": (0.45359237, "lbs?|pounds")},
}
# The answer for a column "Time" that is not a duration.
CLOCK = "clock"

_OF = r"(?:(?:session|workout|training|activity|exercise|total|moving|elapsed|actual) ?)*"
# Each is matched without the heading's unit, which may be all that it has: "Minutes".
_HEADINGS: dict[Part, str] = {
    "sport": (
        r"(?:type )?(?:session|workout|training|activity|exercise|sport)(?: type| name)?|type"
        r"|discipline|sportart|einheit"
    ),
    "status": rf"{_OF}(?:status|completed?|done)",
    "duration_min": (
        rf"{_OF}(?:duration|length|time|dauer|duree|duracion|train(?:ed)?)?"
        r"|long (?:session|workout|train(?:ing)?)(?: for)?"
    ),
    "distance_km": rf"{_OF}(?:distance|dist|distanz|strecke|distancia|mileage)?",
    "rpe": rf"{_OF}(?:s?rpe|(?:rate )?perceived (?:exertion|effort)(?: rpe)?)",
    "exercise": r"(?:exercise|lift|movement)(?: name| title)?",
    "sets": r"sets",
    "reps": r"reps|repetitions",
    "load_kg": r"(?:weight|load)?(?: lifted)?",
}
_EFFORT = re.compile(
    rf"{_OF}(?:effort|intensity|exertion|hard(?: session| it| training| workout)?)"
)
_OF_A_SESSION: tuple[Part, ...] = ("sport", "duration_min", "distance_km", "rpe", "status")
_OF_A_LIFT: tuple[Part, ...] = ("exercise", "sets", "reps", "load_kg", "rpe")
_NO_UNIT = re.compile(r"[\d.,]*[1-9][\d.,]*")
# Anything but a likely number of whole minutes, or a time that can be read in only one way.
_UNCLEAR_TIME = re.compile(r"(?:\d|0\d|1[0-2]):\d\d|[1-4]|\d*[.,]\d*[1-9]\d*|[6-9]\d\d|[\d,]{4,}")


@dataclass(frozen=True)
class LogColumn:
    column: Column
    unit: str | None = None


def log_columns(
    columns: list[Column], answers: Mapping[int, str], *, from_watch: bool
) -> dict[Part, LogColumn]:
    """Empty where the headings are not those of a log: one such column alone is too little."""
    lifts = _found(_OF_A_LIFT, columns, answers)
    if "exercise" in lifts and lifts.keys() & {"sets", "reps"}:
        return lifts
    times = [column for column in columns if column.role == "time"]
    parts = _found(_OF_A_SESSION, [it for it in columns if it not in times], answers)
    if parts.keys() & {"distance_km", "rpe"}:
        bare = [it for it in times if core_words(it.heading) == "time"]
        parts = _found(("duration_min",), bare, answers) | parts
    # A watch's daily summary has a distance and minutes too.
    if len(parts.keys() - {"status"}) < 2 or (from_watch and not parts.keys() & {"sport", "rpe"}):
        return {}
    return parts


def ask_for_units(
    parts: dict[Part, LogColumn], dated_to_the_day: bool, sheet: Sheet, intake: Intake
) -> None:
    for part, found in parts.items():
        if found.unit or part not in UNITS:
            continue
        column = found.column
        options = {unit: f"It is in {unit}" for unit in UNITS[part]}
        unclear = _UNCLEAR_TIME if part == "duration_min" else _NO_UNIT
        if column.role == "time" and dated_to_the_day:
            options[CLOCK] = "It is the time of day"
            unclear = re.compile(rf"{unclear.pattern}|(?!00?:|0?[1-3]:\d\d:)(?:[01]?\d|2[0-3]):.*")
        if cell := next(filter(unclear.fullmatch, map(column.cell, sheet.rows)), None):
            question = Question(
                key=sheet.scale_key(column),
                prompt=(
                    f"In {intake.name}, the column {shown(column.heading)} has {shown(cell)}. "
                    f"Which is that: {', '.join(options)}?"
                ),
                options=(*options.items(), ("ignore", "Ignore this column")),
                flag=f'--scale "{column.heading}={next(iter(options))}"',
            )
            intake.ask(question)
        elif part == "duration_min" and any(map(str.isdigit, column.sample)):
            intake.note(f"Numbers in the column {shown(column.heading)} were taken as minutes")


def _found(
    wanted: tuple[Part, ...], columns: list[Column], answers: Mapping[int, str]
) -> dict[Part, LogColumn]:
    parts: dict[Part, LogColumn] = {}
    for column in columns:
        answer = answers.get(column.index)
        for part in wanted:
            units = UNITS.get(part, {})
            if (answer is None or answer in units) and (found := _as_part(part, column)):
                parts.setdefault(part, LogColumn(column, answer or found.unit))
                break
    return parts


def _as_part(part: Part, column: Column) -> LogColumn | None:
    words, unit = core_words(column.heading), None
    for name, (_, written) in UNITS.get(part, {}).items():
        if match := re.search(rf"^(?:{written}) |\b(?:{written})$", words):
            words, unit = (words[: match.start()] + words[match.end() :]).strip(), name
            break
    if part == "rpe":
        # Borg's own scale runs from 6 to 20, and "Effort" may be on any.
        top = (stated_scale(column.heading) or (0, None))[1]
        if top == 10 and _EFFORT.fullmatch(words):
            return LogColumn(column)
        if top not in (None, 10):
            return None
    says_what = part not in UNITS or unit or not re.fullmatch(_OF, words)
    fits = says_what and re.fullmatch(_HEADINGS[part], words)
    return LogColumn(column, unit) if fits else None
