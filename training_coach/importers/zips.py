"""Zip files, which are read in memory and never unpacked to disk."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import PurePosixPath

from training_coach.errors import InputError
from training_coach.importers.intake import Intake

_READABLE = (".txt", ".csv", ".tsv", ".json", ".jsonl", ".xlsx", ".xls", ".ods")
# `zipfile` unpacks the other methods with no bound on their size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_CHAT = re.compile(r"_chat\.txt|.*whatsapp.*\.txt|result\.json", re.IGNORECASE)


@contextmanager
def open_zip(data: bytes, intake: Intake) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise InputError(f"{intake.name} is damaged or cut short. Export it again.") from error


def is_workbook(archive: zipfile.ZipFile) -> bool:
    return any(name.startswith("xl/") or name == "content.xml" for name in archive.namelist())


def admit(members: list[zipfile.ZipInfo], intake: Intake) -> None:
    """Before anything is unzipped: `zipfile` never gives more than the size that is declared."""
    intake.count_unzipped(sum(member.file_size for member in members))
    if any(member.flag_bits & 1 or member.compress_type not in _METHODS for member in members):
        raise InputError(
            f"{intake.name} has a password or is packed in an unusual way. "
            "Unzip it, and import what is inside."
        )


def wanted_members(archive: zipfile.ZipFile, intake: Intake) -> list[zipfile.ZipInfo]:
    """The chat alone where there is one, since the other files are its attachments."""
    files = {
        member: PurePosixPath(member.filename)
        for member in archive.infolist()
        if not member.is_dir() and not re.search(r"(^|/)(__MACOSX/|\.[^./])", member.filename)
    }
    wanted = [member for member, path in files.items() if _CHAT.fullmatch(path.name)]
    wanted = wanted or [
        member for member, path in files.items() if path.suffix.lower() in _READABLE
    ]
    if not wanted:
        raise InputError(
            f"{intake.name} holds no chat or sheet. Export the chat again, "
            "or save the sheet as xlsx or CSV."
        )
    if others := len(files) - len(wanted):
        intake.skip("other files in the zip, such as photos", count=others)
    return wanted
