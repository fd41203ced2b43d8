"""A row of CSV for each message."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from typing import Any

from training_coach.models import ParsedCheckIn

_CSV_COLUMNS = ("athlete", "sent_at", "text", *ParsedCheckIn.model_fields, "state", "corrected")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_rows(lines: Iterable[dict[str, Any]]) -> Iterator[str]:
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
