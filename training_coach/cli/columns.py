"""Rows as aligned columns."""

from collections.abc import Sequence


def print_table(rows: Sequence[Sequence[object]]) -> None:
    cells = [["-" if value is None else str(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for name, *values in cells:
        padded = [value.rjust(width) for value, width in zip(values, widths[1:], strict=True)]
        print("  ".join([name.ljust(widths[0]), *padded]), flush=True)
