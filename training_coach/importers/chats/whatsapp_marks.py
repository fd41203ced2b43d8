"""What WhatsApp itself writes into an export: attachments, events, edits and deletions."""

import re
from dataclasses import replace

from training_coach.importers.contents import Message

# An iPhone puts this mark before whatever the app wrote, in every language.
APP_MARK = "\u200e"
FORWARDED = "[Forwarded]"

_OMITTED = (
    "omitted|weggelassen|ausgeschlossen|omitid[oa]s?|omise?|absente?|omess[oai]|weggelaten"
    "|ocult[oa]|ocultad[oa]|pominięto|utelämnats|udeladt|utelatt|dahil edilmedi|отсутствует"
)
_ATTACHED = "attached|anhang|adjunto|pièce jointe|allegato|bijgevoegd|anexado"
_MEDIA = re.compile(
    rf"""
      ^<(?:[^<>\n]{{0,30}}(?:{_OMITTED})|(?:без\ )?m[eé]di[^<>\n]{{0,30}})>$
    | <(?:{_ATTACHED})\s?:[^<>\n]{{1,200}}>
    | {APP_MARK}<[^<>\n]{{1,200}}\.\w{{2,5}}>
    | {APP_MARK}(?:\w+\ ){{1,3}}(?:{_OMITTED})$
    | ^(?:image|audio|video|video\ note|sticker|gif|document|contact\ card)\ omitted$
    | ^{APP_MARK}?(?:IMG|VID|PTT|AUD|STK|DOC)-[\w-]+\.\w*\ \([^()\n]{{3,30}}\)$
    | ^[^\n]{{1,120}}\.\w{{2,5}}\ \((?:file\ attached|datei\ angehängt|archivo\ adjunto)\)$
    | \Anull\Z  # Android, for something that can be viewed once.
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_MEDIA_IN_ANY_LANGUAGE = re.compile(r"<[^<>\n\d][^<>\n]{2,60}>")
_LEADING_MEDIA = re.compile(
    rf"(?:{re.escape(FORWARDED)}\s*)?<(?P<label>[^<>\n]{{0,30}}(?:{_OMITTED}))>", re.IGNORECASE
)
_ENCRYPTION = "end-to-end|ende-zu-ende|extremo a extremo|bout en bout|ponta a ponta"
_EVENT = re.compile(
    rf"{_ENCRYPTION}|security code|invite link|to join|message timer|disappearing messages"
    r"|this group|group's|chat privacy|business account|^.you\b"
    r"|\b(?:created|added|removed|joined|changed|pinned|deleted|turned o(?:n|ff)|admin|call"
    r"|is a contact|blocked|waiting for this message|erstellt|hinzugefügt|entfernt|verlassen"
    r"|beigetreten|geändert|gelöscht|\w*anruf|creó|añadió|eliminó|salió|unió|cambió|llamada"
    r"|créé|ajouté|retiré|quitté|rejoint|modifié|supprimé|appel|criou|adicionou|saiu|mudou"
    r"|creato|aggiunto|abbandonato|cambiato|toegevoegd|aangemaakt|gewijzigd)\b|\bleft\.?$",
    re.IGNORECASE,
)
_GROUP_EVENT = re.compile(r"\b(?:gr[ou]+p+[eo]?|groep|added|joined|hinzugefügt)\b", re.IGNORECASE)
_DELETION = re.compile(
    r"(?:(?:this message was deleted|you deleted this message)(?: (?:by|as)(?: an)? admin[^\n]*)?"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|se eliminó este mensaje"
    r"|ce message a été supprimé|mensagem apagada|questo messaggio è stato eliminato"
    r"|dit bericht is verwijderd)\.?",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"missed (?:group )?(?:voice|video) call\.?|\[system notification\]"
    r"|messages and calls are end-to-end encrypted\.[^\n]*",
    re.IGNORECASE,
)
_EDITED = re.compile(
    rf" ?{APP_MARK}?<[^<>\n]{{0,30}}(?:edited|bearbeitet|editó|editada|modifié|modificato|bewerkt)"
    r"[^<>\n]{0,20}>\Z",
    re.IGNORECASE,
)


def tells_of_encryption(text: str) -> bool:
    return len(text) < 400 and bool(re.search(_ENCRYPTION, text, re.IGNORECASE))


def shows_a_group(event: str) -> bool:
    return bool(_GROUP_EVENT.search(event))


def is_deletion(text: str) -> bool:
    return bool(_DELETION.fullmatch(text.lstrip(APP_MARK)))


def is_edited(text: str) -> bool:
    return bool(_EDITED.search(text[-100:]))


def is_from_app(text: str) -> bool:
    return text.startswith(APP_MARK) and "\n" not in text and not _MEDIA.search(text)


def is_system_text(text: str, sender: str) -> bool:
    """Text that is not known to be the app's stays a message: a lost one is the worse mistake."""
    if is_from_app(text) and not _LEADING_MEDIA.match(text, 1):
        # An event about someone comes under their name, and begins with it.
        about_sender = _unmarked(text).lstrip("~ \u202f").startswith(f"{sender.strip()} ")
        if about_sender or _EVENT.search(text):
            return True
    return bool(_NOTICE.fullmatch(text.lstrip(APP_MARK)))


def is_event(sender: str, text: str) -> bool:
    """The colon of `Kim created group "Squad: 2026"` does not end a sender's name."""
    inside_quotes = re.search(r'\S \S+ ["“„«][^"“”»]*$', sender) and re.search('["“”»]', text)
    return bool(inside_quotes) or " changed the " in sender or sender.startswith("- [")


def split_media(text: str) -> tuple[str, bool]:
    """The athlete's words, or a label where there are none, and whether a file came with them."""
    text = _EDITED.sub("", text)
    if not (marker := _MEDIA.search(text)):
        text = _unmarked(text)
        return text, bool(_MEDIA_IN_ANY_LANGUAGE.fullmatch(text))
    label = "media omitted" if marker[0] == "null" else _unmarked(marker[0]).strip("<>")
    return _unmarked(_MEDIA.sub("", text)) or f"[{label}]", True


def with_leading_media(message: Message) -> Message:
    """Newer exports put the mark of a file and its caption on one line."""
    if not (mark := _LEADING_MEDIA.match(message.text)):
        return message
    caption = message.text[mark.end() :].strip()
    return replace(message, text=caption or f"[{mark['label']}]", media=True)


def _unmarked(text: str) -> str:
    return text.replace(APP_MARK, "").strip()
