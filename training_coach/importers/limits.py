"""How much one file may hold."""

from dataclasses import dataclass

from training_coach.errors import InputError

MEGABYTE = 1_000_000
_SHORTER = "Export a shorter period, or a chat without its media, or split the file."


@dataclass(frozen=True)
class Limits:
    file_bytes: int
    unzipped_bytes: int
    rows: int
    # WhatsApp allows 65,536, and Excel 32,767 in a cell.
    message_chars: int = 100_000
    columns: int = 500

    @property
    def lines(self) -> int:
        return 10 * self.rows

    @property
    def cells(self) -> int:
        return 40 * self.rows

    def table(self) -> dict[str, str]:
        """Each limit in words, for the docs."""
        return {
            "size": _in_mb(self.file_bytes),
            "size unzipped, also for xlsx and ods": _in_mb(self.unzipped_bytes),
            "rows or messages": f"{self.rows:,}",
            "lines of a chat or a sheet": f"{self.lines:,}",
            "characters in one message or row": f"{self.message_chars:,}",
            "columns": f"{self.columns:,}",
            "cells of a workbook's sheet, empty ones included": f"{self.cells:,}",
        }

    def check_size(self, name: str, size: int) -> None:
        if size > self.file_bytes:
            raise _over(name, _in_mb(self.file_bytes))

    def check_unzipped(self, name: str, size: int) -> None:
        if size > self.unzipped_bytes:
            raise _over(name, f"{_in_mb(self.unzipped_bytes)} when unzipped")

    def check_rows(self, name: str, rows: int) -> None:
        if rows > self.rows:
            raise _over(name, f"{self.rows:,} rows or messages")

    def check_lines(self, name: str, lines: int) -> None:
        """Lines can be counted at once, before any is read."""
        if lines > self.lines:
            raise _over(name, f"{self.lines:,} lines")

    def check_message(self, name: str, chars: int) -> None:
        if chars > self.message_chars:
            limit = f"{self.message_chars:,} characters for one message"
            raise _over(name, limit, "Shorten it or take it out.")

    def check_columns(self, name: str, columns: int) -> None:
        if columns > self.columns:
            raise _over(name, f"{self.columns:,} columns", "Delete those with no check-ins.")

    def check_cells(self, name: str, cells: int) -> None:
        if cells > self.cells:
            fix = "Delete any stray cell far below or beside the rest, or split the sheet."
            raise _over(name, f"{self.cells:,} cells", fix)


def _over(name: str, limit: str, fix: str = _SHORTER) -> InputError:
    return InputError(f"{name} is over the limit of {limit}. {fix}")


def _in_mb(size: int) -> str:
    return f"{size / MEGABYTE:g} MB"


# Two years of daily messages from 250 athletes are 182,500 rows.
LIMITS = Limits(file_bytes=500 * MEGABYTE, unzipped_bytes=200 * MEGABYTE, rows=500_000)
SPACE_LIMITS = Limits(file_bytes=2 * MEGABYTE, unzipped_bytes=10 * MEGABYTE, rows=5_000)
