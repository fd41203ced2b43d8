"""The values that live.js sends to the server with an action's name."""

from typing import Any, get_args

from training_coach.errors import InputError


class Submitted:
    """A name can have several values, as in any form."""

    def __init__(self, pairs: Any) -> None:
        self._pairs = [(str(name), str(value)) for name, value in pairs]

    def all(self, name: str) -> list[str]:
        return [value for key, value in self._pairs if key == name]

    def text(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def choice(self, name: str, literal: Any) -> Any:
        """One of the type's values, or None."""
        return next((value for value in get_args(literal) if value == self.text(name)), None)

    def number(self, name: str) -> int:
        return whole_number(self.text(name))


def whole_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 18):
        raise InputError("Choose from the list first.")
    return int(text)
