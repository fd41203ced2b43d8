"""How much one file may hold."""

from dataclasses import dataclass

from training_coach.errors import InputError

MEGABYTE = 1_000_000
_LINES_PER_ROW = 10
_FIX = "Export a shorter period, or a chat without its media, or split the file."


@dataclass(frozen=True)
class Limits:
    file_bytes: int
    unzipped_bytes: int
    rows: int

    def check_size(self, name: str, size: int) -> None:
        if size > self.file_bytes:
            raise InputError(f"{name} is over the limit of {_in_mb(self.file_bytes)}. {_FIX}")

    def check_unzipped(self, name: str, size: int) -> None:
        if size > self.unzipped_bytes:
            limit = _in_mb(self.unzipped_bytes)
            raise InputError(f"{name} is over the limit of {limit} when unzipped. {_FIX}")

    def check_rows(self, name: str, rows: int) -> None:
        if rows > self.rows:
            raise InputError(f"{name} is over the limit of {self.rows:,} rows or messages. {_FIX}")

    def check_lines(self, name: str, lines: int) -> None:
        """Lines can be counted at once, before any is read."""
        if lines > (limit := self.rows * _LINES_PER_ROW):
            raise InputError(f"{name} is over the limit of {limit:,} lines. {_FIX}")


def _in_mb(size: int) -> str:
    return f"{size / MEGABYTE:g} MB"


# Two years of daily messages from 250 athletes are 182,500 rows.
LIMITS = Limits(file_bytes=500 * MEGABYTE, unzipped_bytes=500 * MEGABYTE, rows=500_000)
SPACE_LIMITS = Limits(file_bytes=2 * MEGABYTE, unzipped_bytes=10 * MEGABYTE, rows=5_000)
