"""What the squad's commands share: its file, and the two output streams."""

import os
import sys
from collections.abc import Iterable

from training_coach.errors import InputError
from training_coach.settings import load_settings
from training_coach.squad.export import json_line
from training_coach.squad.store import FILE_NAME, Store


def open_squad(*, writing: bool = False) -> Store:
    """Only a command that writes creates the file."""
    home = load_settings().home
    return Store(home) if writing or (home / FILE_NAME).exists() else Store()


def write_json(values: Iterable[object]) -> None:
    write(map(json_line, values))


def write(pieces: Iterable[str]) -> None:
    """As UTF-8 with its own line endings, whatever the platform's habits."""
    try:
        sys.stdout.buffer.writelines(piece.encode() for piece in pieces)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        # Or Python would try the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise InputError(f"The output is incomplete: {error.strerror}.") from error


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)


def printable(text: str) -> str:
    """An athlete's words must not be able to move the cursor or recolour the terminal."""
    return "".join(char if char >= " " and not "\x7f" <= char <= "\x9f" else " " for char in text)
