"""Uploaded files are taken into memory and deleted at once."""

from contextlib import suppress
from pathlib import Path

from training_coach.errors import InputError
from training_coach.importers import Limits
from training_coach.squad.importing import Source


def take_uploads(names: list[str], folder: str, limits: Limits) -> list[Source]:
    """All of them are deleted, also where one is refused."""
    paths = [Path(name).resolve() for name in names]
    uploads = [path for path in paths if path.is_relative_to(Path(folder).resolve())]
    try:
        if uploads != paths:
            raise InputError("Only uploaded files can be imported here.")
        for path in uploads:
            limits.check_size(path.name, path.stat().st_size)
        return [(path.name, path.read_bytes()) for path in uploads]
    except OSError as error:
        raise InputError(f"The upload could not be read: {error.strerror}. Try again.") from error
    finally:
        for path in uploads:
            with suppress(OSError):
                path.unlink(missing_ok=True)
                path.parent.rmdir()
