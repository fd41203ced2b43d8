"""Recognise a file by its content, and hand it to its reader."""

import re
from itertools import islice
from pathlib import PurePosixPath

from training_coach.errors import InputError
from training_coach.importers import zips
from training_coach.importers.chats.named_lines import name_above, read_named_lines, split_name
from training_coach.importers.chats.text_export import read_chat, starts_message
from training_coach.importers.contents import Choices, FileContents
from training_coach.importers.intake import Intake
from training_coach.importers.json_files import read_json
from training_coach.importers.limits import LIMITS, Limits
from training_coach.importers.tables.delimited import find_separator, split_rows
from training_coach.importers.tables.headings import TITLE_ROWS, known_headings
from training_coach.importers.tables.sheet import admitted, under_header
from training_coach.importers.tables.table import read_table
from training_coach.importers.tables.workbook import check_extent, read_workbook
from training_coach.text_files import normalise_line_ends, text_and_encoding

_ZIP = b"PK\x03\x04", b"PK\x05\x06"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'(?P<comments>(?:\s*+(?:#|//).*\n)*+)\s*+(?:\{\s*["}]|\[\s*[{\]])')
_OTHER_DOCUMENT = re.compile(r"\s*(?:<!doctype|<html|<\?xml|<table|%PDF|\{\\rtf)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_LINES_SEEN = 300
_CHARS_SEEN = 20_000


def read_messages(
    name: str, data: bytes | str, choices: Choices, limits: Limits = LIMITS
) -> FileContents:
    """Read a file's bytes, or pasted text. Raises InputError where it cannot be read."""
    limits.check_size(name, len(data))
    intake = Intake(name, choices, limits)
    if isinstance(data, str):
        return intake.finish(_read_text(data, intake))
    return intake.finish(_read_file(data, intake))


def _read_file(data: bytes, intake: Intake, *, zipped: bool = False) -> str:
    if data.startswith(_OLD_OFFICE):
        return read_workbook(data, intake)
    if not data.startswith(_ZIP):
        return _read_text(_decoded(data, intake), intake)
    with zips.open_zip(data, intake) as opened:
        if zips.is_workbook(opened):
            zips.admit(opened.infolist(), intake)
            check_extent(opened, intake)
            return read_workbook(data, intake)
        if zipped:
            raise InputError(f"{intake.name} is a zip inside a zip. Unzip it first.")
        members = zips.wanted_members(opened, intake)
        zips.admit(members, intake)
        formats = []
        for member in members:
            intake.part = PurePosixPath(member.filename).name if len(members) > 1 else ""
            with opened.open(member) as file:
                formats.append(_read_file(file.read(member.file_size), intake, zipped=True))
        return ", ".join(dict.fromkeys(formats))


def _decoded(data: bytes, intake: Intake) -> str:
    text, intake.encoding = text_and_encoding(data, intake.name)
    sample = text[:4000]
    if len(_CONTROL.findall(sample)) > max(2, len(sample) // 50):
        raise InputError(
            f"{intake.name} is not a chat, a sheet or text. Export the chat again, "
            "or save the sheet as xlsx or CSV."
        )
    if not intake.encoding.startswith("utf"):
        intake.note(f"The file is not UTF-8 and was read as {intake.encoding}; check the names")
    return text


def _read_text(text: str, intake: Intake) -> str:
    # A byte-order mark is also found midway, in files that were joined; Ctrl-Z ends a DOS file.
    text = normalise_line_ends(text).lstrip("\ufeff").replace("\n\ufeff", "\n").rstrip("\x1a\x00")
    if not text or text.isspace():
        raise InputError(f"{intake.name} is empty.")
    if _OTHER_DOCUMENT.match(text):
        raise InputError(
            f"{intake.name} is a web page or a document. Save a sheet as xlsx or CSV; "
            "in Telegram, export as JSON."
        )
    if text.startswith("```"):  # Copied from a page that shows code.
        text = re.sub(r"(?m)^```\w*$", "", text)
    if start := _JSON.match(text):
        if comments := start["comments"]:
            intake.skip("comment lines above the JSON", count=comments.count("\n"))
            text = "\n" * comments.count("\n") + text[len(comments) :]
        return read_json(text, intake)
    intake.limits.check_lines(intake.file_name, text.count("\n"))
    return _read_lines(text.replace("\ufeff", "").split("\n"), intake)


def _read_lines(lines: list[str], intake: Intake) -> str:
    """The surest signs come first, as a cell can hold a chat and a chat can hold commas."""
    top = [line[:_CHARS_SEEN] for line in islice(filter(str.strip, lines), _LINES_SEEN)]
    if not top:
        raise InputError(f"{intake.name} is empty.")
    if name_above(top[0]):
        return read_named_lines(lines, intake)
    chat_from = next((index for index, line in enumerate(top) if starts_message(line)), None)
    separator = find_separator(top)
    if separator and _has_header(top[:chat_from], separator):
        return _read_delimited(lines, separator, intake)
    if chat_from is not None:
        return read_chat(lines, intake)
    named = [index for index, line in enumerate(top) if split_name(line)]
    if named and (not separator or named[0] == 0 or 2 * len(named) >= len(top)):
        return read_named_lines(lines, intake)
    # In prose a space follows each comma.
    if separator and any(re.search(rf"[{separator}][^\s\d]|\t", line) for line in top[:3]):
        return _read_delimited(lines, separator, intake)
    raise InputError(
        f"{intake.name} does not say who wrote what. Give a WhatsApp or Telegram export, a sheet "
        'with a column of names, or lines such as "Sam: slept 7h".'
    )


def _has_header(lines: list[str], separator: str) -> bool:
    for row in islice(split_rows(lines, separator), TITLE_ROWS):
        if known_headings(row.cells) >= 2 and not split_name(row.cells[0].rstrip(": ")):
            return True
    return False


def _read_delimited(lines: list[str], separator: str, intake: Intake) -> str:
    intake.unit = "line"
    rows = [admitted(row, intake) for row in split_rows(lines, separator)]
    read_table(under_header(rows, intake, separator), intake)
    return "TSV" if separator == "\t" else "CSV"
