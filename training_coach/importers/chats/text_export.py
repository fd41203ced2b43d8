"""Chats as text: WhatsApp's exports, and messages copied from WhatsApp or Telegram."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from training_coach.importers.chats import whatsapp_marks as marks
from training_coach.importers.chats.conversation import ChatLine, add_chat
from training_coach.importers.chats.telegram import unwrap_copied
from training_coach.importers.contents import Message
from training_coach.importers.dates import Moment, Written, settle_dates
from training_coach.importers.intake import Intake
from training_coach.importers.stamps import read_stamp

_LEAD = r"[\s\ufeff\u200e\u200f\u202a-\u202e]*+"
_HEADERS = {
    "brackets": re.compile(rf"{_LEAD}\[(?P<when>[^\[\]]{{8,45}})\]:?\s*(?P<rest>.*)"),
    "dash": re.compile(rf"{_LEAD}(?P<when>\d[^;|\t\"]{{9,44}}?)\s[-–—]\s+(?P<rest>.*)"),
    "telegram": re.compile(r"(?P<sender>[^\[\]:]{1,64}), \[(?P<when>[^\[\]]{8,45})\]:?\s*$"),
}
_SENDER = re.compile(r"(?P<sender>.{1,100}?)[:：](?:\s|$|(?<=\D.)(?!//))(?P<text>.*)")
_TIME_OF_DAY = re.compile(r"\d(?::| h )\d\d|\s\d\d?\.\d\d|^\d\d?\.\d\d,")
# A date, a time and a few words such as "p. m."; not the first cells of a CSV row.
_STAMP_ONLY = re.compile(r"[^,]*(?:,[^,]*\d[^,]*){0,2}")
# A long year, seconds, the time before the date, and words such as "PM".
_TRAITS = [re.compile(trait) for trait in (r"\d{4}", r":\d\d:", r"^\d\d?:", r"[^\W\d]")]


@dataclass
class _Entry:
    when: Written
    # Exports from one phone share this, so their order of day and month is settled together.
    shape: str
    sender: str | None
    lines: list[str]
    attachment: bool
    # How many of `lines` come before the first header that it quotes.
    before_quote: int | None = None

    @property
    def layout(self) -> tuple[object, ...]:
        traits = (bool(trait.search(self.when.text)) for trait in _TRAITS)
        return self.shape, self.when.stamp.year is None, *traits

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


def starts_message(line: str) -> bool:
    entry = _entry(line, 0)
    return entry is not None and entry.sender is not None


def read_chat(lines: list[str], intake: Intake) -> str:
    intake.unit = "line"
    entries = _entries(lines, intake)
    by_shape = defaultdict(list)
    for entry in entries:
        by_shape[entry.shape].append(entry.when)
    moments: dict[int, Moment] = {}
    for shape, dates in by_shape.items():
        moments |= settle_dates(dates, shape, intake)
    groups = _group_names(entries)
    chat, is_group = [], bool(groups)
    for entry in entries:
        place, text = entry.when.place, entry.text
        if marks.is_deletion(text):
            intake.skip("deleted messages", place)
        elif entry.sender in (None, *groups) or marks.is_system_text(text, entry.sender or ""):
            intake.skip("system lines", place)
            is_group = is_group or marks.shows_a_group(text)
        elif text.startswith(marks.FORWARDED) and intake.is_coach(entry.sender or ""):
            intake.skip("what the coach forwarded, as the export does not name its author", place)
        else:
            chat.append(ChatLine(_message(entry, moments.get(place), intake), place))
    add_chat(chat, intake, group=is_group)
    return "Telegram" if entries[0].shape.startswith("telegram") else "WhatsApp"


def _entries(lines: list[str], intake: Intake) -> list[_Entry]:
    """The first message shows how this phone writes a header. Any other header is a quotation."""
    first = next(entry for line in lines if (entry := _entry(line, 0)) and entry.sender)
    layouts = {first.layout}
    entries: list[_Entry] = []
    chars = 0
    for number, line in enumerate(lines, start=1):
        header = _entry(line, number)
        if header and _opens_export(header):  # Several exports were joined.
            layouts.add(header.layout)
        if header and header.layout in layouts:
            intake.count_rows()
            entries.append(header)
            chars = len(header.lines[0])
        elif entries:
            if header and header.sender:
                intake.note("Headers in another layout were kept inside the message above", number)
                entries[-1].before_quote = entries[-1].before_quote or len(entries[-1].lines)
            entries[-1].lines.append(line)
            chars += len(line) + 1
        elif line.strip():
            intake.skip("lines before the first message, which have no sender", number)
        if chars > intake.limits.message_chars:
            intake.check_message(chars, entries[-1].when.place)
    return entries


def _entry(line: str, number: int) -> _Entry | None:
    for style, pattern in _HEADERS.items():
        match = pattern.match(line)
        if not match or not _TIME_OF_DAY.search(when := match["when"]):
            continue
        if not _STAMP_ONLY.fullmatch(when) or not (stamp := read_stamp(when)):
            continue
        sender, text = (match["sender"], "") if style == "telegram" else _split(match["rest"])
        shape = f"{style} {stamp.separator}{',' * (',' in when)}".strip()
        # An iPhone starts an attachment's line with the mark too, whatever its language.
        attachment = line.startswith(marks.APP_MARK + "[") and marks.APP_MARK in text
        return _Entry(Written(number, when, stamp), shape, sender, [text], attachment)
    return None


def _split(rest: str) -> tuple[str | None, str]:
    match = _SENDER.match(rest)
    if not match or marks.is_event(match["sender"], match["text"]):
        return None, rest
    # A tilde marks someone who is not in the phone's contacts.
    return re.sub(rf"^{_LEAD}~", "", match["sender"]), match["text"]


def _opens_export(entry: _Entry) -> bool:
    is_notice = entry.sender is None or entry.lines[0].startswith(marks.APP_MARK)
    return is_notice and marks.tells_of_encryption(entry.lines[0])


def _group_names(entries: list[_Entry]) -> set[str]:
    """An iPhone gives the opening notice to the group, and then all its events, in any language.

    In a chat between two it gives it to the other person, who also writes for themselves.
    """
    names = {entry.sender for entry in entries if entry.sender and _opens_export(entry)}
    return names - {
        entry.sender
        for entry in entries
        if entry.sender in names and (entry.attachment or not marks.is_from_app(entry.text))
    }


def _message(entry: _Entry, moment: Moment | None, intake: Intake) -> Message:
    sent_at = moment.local if moment else intake.undated
    text, media = marks.split_media(entry.text)
    message = Message(
        entry.sender or "",
        sent_at,
        text,
        dated=moment is not None,
        media=media or entry.attachment,
        edited=marks.is_edited(entry.text),
        instant=moment and moment.instant,
        spellings=(f"{entry.when.text}\n{entry.sender}\n{text}",),
    )
    if entry.shape.startswith("telegram"):
        message = unwrap_copied(message)
    elif text.startswith(marks.FORWARDED):
        intake.note("Forwarded messages were put under whoever forwarded them", entry.when.place)
    message = marks.with_leading_media(message)
    # The first release ended a message at any header, and knew neither of the last two steps.
    if entry.before_quote:
        text, _ = marks.split_media("\n".join(entry.lines[: entry.before_quote]).strip())
    released = (moment.released if moment else sent_at), text
    if released == (sent_at, message.text):
        return message
    return replace(message, released_identity=released)
