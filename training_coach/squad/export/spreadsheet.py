"""A row of CSV for each message, for Excel and its kin."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any

from training_coach.models import ParsedCheckIn
from training_coach.spreadsheet_cells import guarded

_COLUMNS = (
    "athlete",
    "sent_at",
    "text",
    *ParsedCheckIn.model_fields,
    "state",
    "corrected",
    "media",
)
_TYPED_BY_PEOPLE = ("athlete", "text")


def csv_rows(lines: Iterable[dict[str, Any]]) -> Iterator[str]:
    # Excel takes a file for UTF-8 only if it starts with this mark.
    yield "\ufeff" + csv_row(_COLUMNS)
    for line in lines:
        cells = line | (line["record"] or {}) | {"corrected": " ".join(line["corrections"])}
        cells |= {column: guarded(line[column]) for column in _TYPED_BY_PEOPLE}
        yield csv_row(cells.get(column) for column in _COLUMNS)


def csv_row(values: Iterable[object]) -> str:
    row = io.StringIO()
    # With every cell quoted, a spreadsheet that splits at semicolons cannot start one mid-text.
    csv.writer(row, quoting=csv.QUOTE_ALL).writerow(map(_cell, values))
    return row.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None else json.dumps(value, ensure_ascii=False)
