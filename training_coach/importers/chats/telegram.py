"""Telegram Desktop's JSON export, of one chat or of a whole account, and its copied text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from training_coach.importers.chats.conversation import ChatLine, add_chat
from training_coach.importers.contents import Message
from training_coach.importers.dates import Moment, Written, settle_dates
from training_coach.importers.intake import Intake
from training_coach.importers.stamps import read_date_cell
from training_coach.text_files import normalise_line_ends

_MEDIA_TYPES = {
    "voice_message": "voice note",
    "video_message": "video",
    "video_file": "video",
    "audio_file": "audio",
    "animation": "GIF",
    "sticker": "sticker",
}
_ATTACHMENTS = {
    "photo": "photo",
    "file": "file",
    "media_type": "file",
    "poll": "poll",
    "location_information": "location",
    "contact_information": "contact",
}
_BOOKKEEPING = re.compile(r"id|type|(?:date|from|text|edited|reply|forwarded|reactions).*")
_NOT_WITH_PEOPLE = re.compile(r"bot_chat|.*channel|replies|verification_codes")
_TELEGRAM_ITSELF = "user777000"
# An export does not say which members of a group are bots, but their names do.
_BOT_NAME = re.compile(r".*(?:[\w ]Bot|[ _]bot)")
_COPIED_MARK = re.compile(
    r"\[(?:Forwarded from (?P<author>[^\n]{1,100})|In reply to [^\n]{1,100}| ?(?P<media>Photo"
    r"|Album|Video(?: message| file)?|Voice message|GIF|File ?:[^\n]{1,200}?) ?)\](?:\n|\Z)"
)

_Object = dict[str, Any]


def telegram_chats(export: _Object) -> list[_Object]:
    """Empty where this is other JSON."""
    return [
        chat
        for chat in (_listed(export, "chats") if "chats" in export else [export])
        if any(
            "type" in item and item.keys() & {"date", "date_unixtime"}
            for item in _objects(chat.get("messages"))
        )
    ]


def read_telegram(export: _Object, intake: Intake) -> str:
    intake.unit = "message"
    chats = telegram_chats(export)
    items = [item for chat in chats for item in _objects(chat["messages"])]
    intake.count_rows(len(items))
    dates = [
        Written(place, written, stamp)
        for place, item in enumerate(items, start=1)
        if (stamp := read_date_cell(written := str(item.get("date") or item.get("date_unixtime"))))
    ]
    moments = settle_dates(dates, "telegram", intake)
    bots = {f"user{chat.get('id')}" for chat in chats if chat.get("type") == "bot_chat"}
    place = 0
    for chat in chats:
        coach, lines = _own_account(export, chat, intake), []
        for item in _objects(chat["messages"]):
            place += 1
            line = _line(item, chat, place, moments.get(place), intake)
            if cause := _cause_to_skip(item, chat, line.message, bots):
                intake.skip(cause, place)
            else:
                lines.append(replace(line, from_coach=True) if line.person == coach else line)
        is_direct = chat.get("type") == "personal_chat"
        partner = f"user{chat.get('id')}" if is_direct and coach else None
        add_chat(lines, intake, group="group" in str(chat.get("type")), partner=partner)
    if left := sum(len(_objects(chat.get("messages"))) for chat in _listed(export, "left_chats")):
        intake.skip("messages in chats that you have left", count=left)
    return "Telegram"


def unwrap_copied(message: Message) -> Message:
    """Copied text has a line in brackets above a message that is forwarded or has a file."""
    while mark := _COPIED_MARK.match(message.text):
        rest = message.text[mark.end() :].strip()
        media = message.media or bool(mark["media"])
        message = replace(message, athlete=mark["author"] or message.athlete, media=media)
        if not rest:
            break
        message = replace(message, text=rest)
    return message


def _own_account(export: _Object, chat: _Object, intake: Intake) -> str | None:
    if isinstance(owner := export.get("personal_information"), dict) and "user_id" in owner:
        return f"user{owner['user_id']}"
    if chat.get("type") != "personal_chat":
        return None
    # A chat between two people has the other person's id and name.
    names = {_id(item.get("from_id")): str(item.get("from")) for item in _objects(chat["messages"])}
    names.pop(None, None)
    other = names.pop(f"user{chat.get('id')}", chat.get("name"))
    if len(names) != 1 or not other or other in names.values() or intake.is_coach(str(other)):
        return None
    return next(iter(names))


def _cause_to_skip(item: _Object, chat: _Object, message: Message, bots: set[str]) -> str | None:
    sender = message.sender_id or ""
    if item.get("type") == "service" or sender == _TELEGRAM_ITSELF:
        return "system lines"
    if _NOT_WITH_PEOPLE.fullmatch(str(chat.get("type"))) or sender in bots:
        return "messages of bots and channels"
    if sender.startswith(("channel", "chat")):
        return "messages in the name of a group or a channel"
    if _BOT_NAME.fullmatch(message.athlete[-100:]):
        return f"messages from {message.athlete[-100:]}, taken for a bot"
    return None


def _line(
    item: _Object, chat: _Object, place: int, moment: Moment | None, intake: Intake
) -> ChatLine:
    # A forwarded message belongs to its author.
    sender = "forwarded_from" if "forwarded_from" in item else "from"
    text, attachment = _text(item.get("text")), _attachment(item)
    if not text:
        text = "\n".join(_texts_within(item.get("rich_message"))).strip()
    if not (text or attachment or all(map(_BOOKKEEPING.fullmatch, item))):
        attachment = "a message that only Telegram can show"
    edited = read_date_cell(str(item.get("edited_unixtime") or item.get("edited")))
    message = Message(
        str(item.get(sender) or item.get(f"{sender}_id") or ""),
        moment.local if moment else intake.undated,
        text or (f"[{attachment}]" if attachment else ""),
        dated=moment is not None,
        media=attachment is not None,
        source_id=_message_id(chat, item.get("id")),
        chat_id=str(chat.get("id", "")),
        sender_id=_id(item.get(f"{sender}_id")),
        edited=edited is not None,
        edited_at=edited.as_written() if edited else None,
        instant=_instant(item.get("date_unixtime")) or (moment and moment.instant),
    )
    # A reply may quote a message of another chat, whose ids are not this one's.
    answered = None if "reply_to_peer_id" in item else item.get("reply_to_message_id")
    mentions = (_id(part.get("user_id")) for part in _objects(item.get("text")))
    return ChatLine(
        message, place, reply_to=_message_id(chat, answered), mentions=(*filter(None, mentions),)
    )


def _message_id(chat: _Object, number: object) -> str | None:
    """Each chat counts from 1."""
    return None if number is None else f"{chat.get('id', '')}:{number}"


def _id(value: object) -> str | None:
    """Old exports give a bare number."""
    return f"user{value}" if isinstance(value, int) else str(value) if value else None


def _instant(seconds: object) -> datetime | None:
    is_time = re.fullmatch(r"[0-9]{10}", str(seconds))
    return datetime.fromtimestamp(int(str(seconds)), UTC) if is_time else None


def _attachment(item: _Object) -> str | None:
    if label := _MEDIA_TYPES.get(str(item.get("media_type"))):
        return label
    return next((label for key, label in _ATTACHMENTS.items() if item.get(key)), None)


def _text(value: object) -> str:
    """Formatted text is a list of strings and objects."""
    parts = value if isinstance(value, list) else [value]
    pieces = (part.get("text") if isinstance(part, dict) else part for part in parts)
    return normalise_line_ends("".join(str(piece) for piece in pieces if piece is not None)).strip()


def _texts_within(value: object, is_text: bool = False) -> Iterator[str]:
    """The words of a rich message, a block to a line, however its blocks are nested."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _texts_within(inner, key in ("text", "texts"))
    elif isinstance(value, list):
        found = [text for inner in value for text in _texts_within(inner, is_text)]
        yield from ["".join(found)] if is_text else found
    elif is_text and isinstance(value, str):
        yield normalise_line_ends(value)


def _listed(export: _Object, key: str) -> list[_Object]:
    return _objects(export[key].get("list")) if isinstance(export.get(key), dict) else []


def _objects(value: object) -> list[_Object]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
