"""The squad as text, a piece at a time. docs/storage.md describes each format."""

import json
from collections.abc import Iterator

from training_coach.errors import InputError
from training_coach.squad import lessons
from training_coach.squad.athlete import Athlete
from training_coach.squad.export import archive
from training_coach.squad.export.intervals import wellness_csv, wellness_days
from training_coach.squad.export.spreadsheet import csv_rows
from training_coach.squad.store import Store, roster

FILE_NAMES = {
    "jsonl": "squad.jsonl",
    "csv": "squad.csv",
    "intervals": "wellness.json",
    "intervals-csv": "wellness.csv",
    "cases": "corrected-cases.jsonl",
    "examples": "corrected-examples.txt",
}


def export(
    store: Store, kind: str, athlete: Athlete | None = None, notes: list[str] | None = None
) -> Iterator[str]:
    """`kind` is a key of FILE_NAMES. What has to be left out is said in `notes`, by the end."""
    athletes = [athlete] if athlete else roster.athletes(store)
    notes = [] if notes is None else notes
    match kind:
        case "jsonl":
            return map(json_line, archive.lines(store, athletes))
        case "csv":
            return csv_rows(store, athletes)
        case "intervals":
            return map(json_line, [wellness_days(store, athletes)])
        case "intervals-csv":
            return wellness_csv(wellness_days(store, athletes))
        case "cases":
            return map(json_line, lessons.cases(store, athletes, notes))
        case "examples":
            return (f"{line}\n" for line in lessons.examples(store, athletes, notes))
    raise InputError(f"{kind!r} is not a format. Choose from {', '.join(FILE_NAMES)}.")


def json_line(value: object) -> str:
    # Some readers take these three for the end of a line.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    return json.dumps(value, ensure_ascii=False).translate(breaks) + "\n"
