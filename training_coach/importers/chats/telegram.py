"""Telegram Desktop's JSON export, of one chat or of a whole account."""

from typing import Any

from training_coach.importers.contents import Message
from training_coach.importers.dates import Written, settle_dates
from training_coach.importers.decoding import normalise_line_ends
from training_coach.importers.intake import Intake
from training_coach.importers.stamps import read_date_cell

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

_Object = dict[str, Any]


def telegram_chats(export: _Object) -> list[_Object]:
    """Empty where this is other JSON."""
    account = export.get("chats")
    chats = _objects(account.get("list")) if isinstance(account, dict) else [export]
    return [
        chat
        for chat in chats
        if any({"date", "type"} <= item.keys() for item in _objects(chat.get("messages")))
    ]


def read_telegram(export: _Object, intake: Intake) -> str:
    intake.unit = "message"
    items = []
    for chat in telegram_chats(export):
        messages = _objects(chat["messages"])
        intake.count_rows(len(messages))
        own = _own_account(export, chat, messages, intake)
        items += [(item, own is not None and item.get("from_id") == own) for item in messages]
    dates = [
        Written(number, str(item["date"]), stamp)
        for number, (item, _) in enumerate(items, start=1)
        if (stamp := read_date_cell(str(item.get("date"))))
    ]
    moments = settle_dates(dates, "telegram", intake)
    for number, (item, from_coach) in enumerate(items, start=1):
        if item.get("type") == "service":
            intake.note("Skipped system lines", number)
            continue
        attachment = _attachment(item)
        message = Message(
            str(item.get("from") or item.get("from_id") or ""),
            moments.get(number, intake.undated),
            _text(item.get("text")) or (f"[{attachment}]" if attachment else ""),
            dated=number in moments,
            media=attachment is not None,
        )
        intake.add(message, number, from_coach=from_coach)
    return "Telegram"


def _own_account(
    export: _Object, chat: _Object, messages: list[_Object], intake: Intake
) -> str | None:
    if isinstance(owner := export.get("personal_information"), dict) and "user_id" in owner:
        return f"user{owner['user_id']}"
    if chat.get("type") != "personal_chat":
        return None
    # A chat between two people has the other person's id.
    names = {str(item["from_id"]): str(item.get("from")) for item in messages if "from_id" in item}
    other = names.pop(f"user{chat.get('id')}", None)
    exported_by_coach = other is not None and not intake.is_coach(other)
    return next(iter(names), None) if exported_by_coach else None


def _attachment(item: _Object) -> str | None:
    if label := _MEDIA_TYPES.get(str(item.get("media_type"))):
        return label
    return next((label for key, label in _ATTACHMENTS.items() if item.get(key)), None)


def _text(value: object) -> str:
    """Formatted text is a list of strings and objects."""
    parts = value if isinstance(value, list) else [value]
    pieces = (part.get("text") if isinstance(part, dict) else part for part in parts)
    return normalise_line_ends("".join(str(piece) for piece in pieces if piece is not None)).strip()


def _objects(value: object) -> list[_Object]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
