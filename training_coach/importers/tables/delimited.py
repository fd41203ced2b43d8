"""CSV and its kin, split into rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from training_coach.importers.tables.headings import TITLE_ROWS, known_headings

_SEPARATORS = "\t;,|"


class SheetRow(NamedTuple):
    place: int
    cells: list[str]


def find_separator(lines: list[str]) -> str | None:
    """The one that shows the most known headings, else the one that cuts rows most evenly."""
    scores = {separator: _score(lines, separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if any(scores[best]) else None


def split_rows(lines: list[str], separator: str) -> Iterator[SheetRow]:
    """Rows with something in them, each with the number of its first line."""
    text = "\n".join(lines)
    positions = [0, *accumulate(len(line) + 1 for line in lines)]
    start = 0
    while start < len(lines):
        offset = start
        source = (lines[index] + "\n" for index in range(offset, len(lines)))
        reader = csv.reader(source, delimiter=separator, strict=True)
        try:
            for cells in reader:
                if any(cell.startswith(' "') for cell in cells):
                    break
                if any(map(str.strip, cells)):
                    yield SheetRow(start + 1, cells)
                start = offset + reader.line_num
            else:
                return
        except csv.Error:
            pass
        cells, length = _split_loosely(text, positions[start], separator)
        if any(map(str.strip, cells)):
            yield SheetRow(start + 1, cells)
        start += length


def _split_loosely(text: str, position: int, separator: str) -> tuple[list[str], int]:
    """One row and its number of lines, taking a quote that does not wrap a cell for text.

    The csv module would drop such quotes, or let one swallow the rows below it.
    """
    end = f"{re.escape(separator)}\n"
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+([{end}]|\Z)|([^{end}]*)([{end}]|\Z)')
    cells = []
    for match in cell.finditer(text, position):
        cells.append(match[3] if match[1] is None else match[1].replace('""', '"'))
        if (match[2] or match[4]) != separator:
            break
    return cells, 1 + sum(cell.count("\n") for cell in cells)


def _score(lines: list[str], separator: str) -> tuple[int, int]:
    rows = [row.cells for row in islice(split_rows(lines, separator), TITLE_ROWS)]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    even_rows = max(widths.values(), default=0)
    return max(map(known_headings, rows), default=0), even_rows * (2 * even_rows > len(rows))
