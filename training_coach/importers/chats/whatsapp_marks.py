"""What WhatsApp itself writes into an export: attachments, events, edits and deletions."""

import re

# An iPhone puts this mark before whatever the app wrote, in every language.
APP_MARK = "\u200e"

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
_EVENT = re.compile(
    r"end-to-end|ende-zu-ende|extremo a extremo|bout en bout|ponta a ponta|security code"
    r"|\b(?:created|added|removed|joined|changed|pinned|deleted|turned o(?:n|ff)|admin|call"
    r"|is a contact|blocked|waiting for this message|erstellt|hinzugefügt|entfernt|verlassen"
    r"|beigetreten|geändert|gelöscht|\w*anruf|creó|añadió|eliminó|salió|unió|cambió|llamada"
    r"|créé|ajouté|retiré|quitté|rejoint|modifié|supprimé|appel|criou|adicionou|saiu|mudou"
    r"|creato|aggiunto|abbandonato|cambiato|toegevoegd|aangemaakt|gewijzigd)\b|\bleft\.?$",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"(?:this message was deleted|you deleted this message|diese nachricht wurde gelöscht"
    r"|du hast diese nachricht gelöscht|se eliminó este mensaje|ce message a été supprimé"
    r"|mensagem apagada|questo messaggio è stato eliminato|dit bericht is verwijderd"
    r"|missed (?:group )?(?:voice|video) call"
    r"|messages and calls are end-to-end encrypted\.[^\n]*)\.?",
    re.IGNORECASE,
)
_EDITED = re.compile(
    rf" ?{APP_MARK}?<[^<>\n]{{0,30}}(?:edited|bearbeitet|editó|editada|modifié|modificato|bewerkt)"
    r"[^<>\n]{0,20}>\Z",
    re.IGNORECASE,
)


def is_system_text(text: str) -> bool:
    """Text that is not known to be the app's stays a message: a lost one is the worse mistake."""
    if text.startswith(APP_MARK) and "\n" not in text and _EVENT.search(text):
        return not _MEDIA.search(text)
    return bool(_NOTICE.fullmatch(text.lstrip(APP_MARK)))


def is_event(sender: str) -> bool:
    """The colon of `Kim changed the name to "Squad: 2026"` does not end a sender's name."""
    return len(re.findall('["“”„«»]', sender)) % 2 == 1 or " changed the " in sender


def split_media(text: str) -> tuple[str, bool]:
    """The athlete's words, or a label where there are none, and whether a file came with them."""
    text = _EDITED.sub("", text)
    if not (marker := _MEDIA.search(text)):
        text = _unmarked(text)
        return text, bool(_MEDIA_IN_ANY_LANGUAGE.fullmatch(text))
    label = "media omitted" if marker[0] == "null" else _unmarked(marker[0]).strip("<>")
    return _unmarked(_MEDIA.sub("", text)) or f"[{label}]", True


def _unmarked(text: str) -> str:
    return text.replace(APP_MARK, "").strip()
