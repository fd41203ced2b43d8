"""What WhatsApp itself writes into an export: attachments, events, edits and deletions."""

import re

# An iPhone puts this mark before whatever the app wrote, in every language.
APP_MARK = "\u200e"

_OMITTED = (
    "omitted|weggelassen|ausgeschlossen|omitid[oa]s?|omise?|absente?|omess[oai]|weggelaten"
    "|ocult[oa]|ocultad[oa]|pominięto|utelämnats|udeladt|utelatt|dahil edilmedi|отсутствует"
)
_ATTACHED = "attached|anhang|adjunto|pièce jointe|allegato|bijgevoegd|anexado"
_EXTENSIONS = "jpe?g|png|webp|opus|ogg|m4a|mp[34]|aac|pdf|docx?|xlsx?|csv|txt|vcf|gpx|fit"
_MEDIA = re.compile(
    rf"""
      ^<[^<>\n\d][^<>\n]{{2,60}}>$                           # <Media omitted>, in any language
    | <(?:{_ATTACHED})\s?:[^<>\n]{{1,200}}>
    | {APP_MARK}<[^<>\n]{{1,200}}\.\w{{2,5}}>
    | {APP_MARK}[^\n{APP_MARK}]{{0,30}}(?:{_OMITTED})$
    | ^(?:image|audio|video|video\ note|sticker|gif|document|contact\ card)\ omitted$
    | ^[^\n]{{1,120}}\.(?:{_EXTENSIONS})
        \ \([^()\n\d]{{3,30}}\)$                             # IMG-1.jpg (file attached)
    | \Anull\Z                                               # Android: something to view once
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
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
        return not has_media(text)
    return bool(_NOTICE.fullmatch(text.lstrip(APP_MARK)))


def is_event(sender: str) -> bool:
    """The colon of `Kim changed the name to "Squad: 2026"` does not end a sender's name."""
    return len(re.findall('["“”„«»]', sender)) % 2 == 1 or " changed the " in sender


def has_media(text: str) -> bool:
    return bool(_MEDIA.search(text))


def as_written(text: str) -> str:
    return _EDITED.sub("", text).replace(APP_MARK, "").strip()
