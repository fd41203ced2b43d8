"""One line of the list, and the order of its statuses."""

from dataclasses import dataclass
from typing import Literal, get_args

# Most urgent first.
Status = Literal[
    "red_flag", "unread", "illness", "pain", "question", "health", "missed", "unusual",
    "silent", "watch", "away", "fine",
]  # fmt: skip
STATUSES: tuple[Status, ...] = get_args(Status)


@dataclass(frozen=True)
class Reason:
    status: Status
    text: str
    message_id: int | None = None
    # Each is a button: putting that mark on the message settles the reason.
    marks: tuple[str, ...] = ()
    # Within a status, the heavier comes first.
    weight: float = 0

    @property
    def rank(self) -> tuple[int, float]:
        return STATUSES.index(self.status), -self.weight
