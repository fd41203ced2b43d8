"""Chats as text: WhatsApp's exports, and messages copied from WhatsApp or Telegram."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from training_coach.importers.chats import whatsapp_marks as marks
from training_coach.importers.contents import Message
from training_coach.importers.dates import Written, settle_dates
from training_coach.importers.intake import Intake
from training_coach.importers.stamps import read_stamp

_LEAD = r"[\s\ufeff\u200e\u200f\u202a-\u202e]*+"
_LAYOUTS = {
    "brackets": re.compile(rf"{_LEAD}\[(?P<when>[^\[\]]{{8,45}})\]:?\s*(?P<rest>.*)"),
    "dash": re.compile(rf"{_LEAD}(?P<when>\d[^;|\t\"]{{9,44}}?)\s[-–—]\s+(?P<rest>.*)"),
    "telegram": re.compile(r"(?P<sender>[^\[\]:]{1,64}), \[(?P<when>[^\[\]]{8,45})\]\s*$"),
}
_SENDER = re.compile(r"(?P<sender>.{1,100}?)[:：](?:\s|$|(?<=\D.)(?!//))(?P<text>.*)")
_TIME_OF_DAY = re.compile(r"\d(?::| h )\d\d|\s\d\d?\.\d\d|^\d\d?\.\d\d,")
# A date, a time and a few words such as "p. m."; not the first cells of a CSV row.
_STAMP_ONLY = re.compile(r"[^,]*(?:,[^,]*\d[^,]*){0,2}")


@dataclass
class _Entry:
    when: Written
    # Exports from one phone share this, so their order of day and month is settled together.
    shape: str
    sender: str | None
    lines: list[str]
    attachment: bool


def starts_message(line: str) -> bool:
    entry = _entry(line, 0)
    return entry is not None and entry.sender is not None


def read_chat(lines: list[str], intake: Intake) -> str:
    intake.unit = "line"
    entries = _entries(lines, intake)
    by_shape = defaultdict(list)
    for entry in entries:
        by_shape[entry.shape].append(entry.when)
    moments: dict[int, datetime] = {}
    for shape, dates in by_shape.items():
        moments |= settle_dates(dates, shape, intake)
    for entry in entries:
        _add(entry, moments.get(entry.when.place), intake)
    return "Telegram" if entries[0].shape.startswith("telegram") else "WhatsApp"


def _entries(lines: list[str], intake: Intake) -> list[_Entry]:
    headers: dict[int, _Entry] = {}
    for number, line in enumerate(lines, start=1):
        if entry := _entry(line, number):
            intake.count_rows()
            headers[number] = entry
    # "2/3/26 7:00 - long run" inside a message is not a system line unless the phone writes so.
    shapes = {entry.shape for entry in headers.values() if entry.sender is not None}
    entries: list[_Entry] = []
    for number, line in enumerate(lines, start=1):
        if (entry := headers.get(number)) and entry.shape in shapes:
            entries.append(entry)
        elif entries:
            entries[-1].lines.append(line)
        elif line.strip():
            intake.note("Skipped lines before the first message, which have no sender", number)
    return entries


def _entry(line: str, number: int) -> _Entry | None:
    for layout, pattern in _LAYOUTS.items():
        match = pattern.match(line)
        if not match or not _TIME_OF_DAY.search(when := match["when"]):
            continue
        if not _STAMP_ONLY.fullmatch(when) or not (stamp := read_stamp(when)):
            continue
        sender, text = (match["sender"], "") if layout == "telegram" else _split(match["rest"])
        shape = f"{layout} {stamp.separator}{',' * (',' in when)}".strip()
        # An iPhone starts an attachment's line with the mark too, whatever its language.
        attachment = line.startswith(marks.APP_MARK + "[") and marks.APP_MARK in text
        return _Entry(Written(number, when, stamp), shape, sender, [text], attachment)
    return None


def _split(rest: str) -> tuple[str | None, str]:
    match = _SENDER.match(rest)
    if not match or marks.is_event(match["sender"]):
        return None, rest
    # A tilde marks someone who is not in the phone's contacts.
    return re.sub(rf"^{_LEAD}~", "", match["sender"]), match["text"]


def _add(entry: _Entry, sent_at: datetime | None, intake: Intake) -> None:
    text = "\n".join(entry.lines).strip()
    if entry.sender is None or marks.is_system_text(text):
        intake.note("Skipped system lines", entry.when.place)
        return
    written, media = marks.split_media(text)
    message = Message(
        entry.sender,
        sent_at or intake.undated,
        written,
        dated=sent_at is not None,
        media=media or entry.attachment,
    )
    intake.add(message, entry.when.place)
