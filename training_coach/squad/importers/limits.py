"""How much one file may hold."""

from dataclasses import dataclass

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Limits:
    file_bytes: int
    unzipped_bytes: int
    rows: int


LIMITS = Limits(file_bytes=500 * MEGABYTE, unzipped_bytes=500 * MEGABYTE, rows=500_000)
SPACE_LIMITS = Limits(file_bytes=2 * MEGABYTE, unzipped_bytes=10 * MEGABYTE, rows=5_000)
