"""The squad as text, a piece at a time. docs/storage.md describes each format."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn
from training_coach.squad import archive, entries, lessons, roster
from training_coach.squad.entry import Record
from training_coach.squad.intervals import wellness
from training_coach.squad.merge import merge_days
from training_coach.squad.roster import Athlete
from training_coach.squad.store import Store

FILE_NAMES = {
    "jsonl": "squad.jsonl",
    "csv": "squad.csv",
    "intervals": "wellness.json",
    "cases": "corrected-cases.jsonl",
    "examples": "corrected-examples.txt",
}
_CSV_COLUMNS = ("athlete", "sent_at", "text", *ParsedCheckIn.model_fields, "state", "corrected")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def export(
    store: Store, kind: str, athlete: Athlete | None = None, notes: list[str] | None = None
) -> Iterator[str]:
    """`kind` is a key of FILE_NAMES. What has to be left out is said in `notes`, by the end."""
    athletes = [athlete] if athlete else roster.athletes(store)
    lines = (line for each in athletes for line in archive.lines(store, each))
    notes = [] if notes is None else notes
    match kind:
        case "jsonl":
            return map(json_line, lines)
        case "csv":
            return _csv(lines)
        case "intervals":
            return _intervals(store, athletes)
        case "cases":
            return map(json_line, lessons.cases(store, athletes, notes))
        case "examples":
            return (f"{line}\n" for line in lessons.examples(store, athletes, notes))
    raise InputError(f"{kind!r} is not a format. Choose from {', '.join(FILE_NAMES)}.")


def json_line(value: object) -> str:
    # Some readers take these three for the end of a line.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    return json.dumps(value, ensure_ascii=False).translate(breaks) + "\n"


def _csv(lines: Iterable[Record]) -> Iterator[str]:
    yield _csv_row(_CSV_COLUMNS)
    for line in lines:
        cells = line | (line["record"] or {}) | {"corrected": " ".join(line["corrections"])}
        yield _csv_row(_cell(cells.get(column)) for column in _CSV_COLUMNS)


def _csv_row(cells: Iterable[str]) -> str:
    row = io.StringIO()
    # With every cell quoted, a spreadsheet that splits at semicolons cannot start one mid-text.
    csv.writer(row, quoting=csv.QUOTE_ALL).writerow(cells)
    return row.getvalue()


def _cell(value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value, ensure_ascii=False)
    risky = value.lstrip().startswith(_FORMULA_STARTS) or value.startswith(("\t", "\r"))
    return f"'{value}" if risky else value


def _intervals(store: Store, athletes: list[Athlete]) -> Iterator[str]:
    if len(athletes) != 1:
        raise InputError(
            "intervals.icu takes one athlete's days at a time. Name one with --athlete."
        )
    written: dict[date, list[str]] = {}
    for entry in entries.between(store, athletes[0].id, date.min, date.max):
        written.setdefault(entry.day, []).append(entry.text)
    days = merge_days(entries.notes_between(store, athletes[0].id, date.min, date.max))
    yield json_line([wellness(day, record, written.get(day, [])) for day, record in days.items()])
