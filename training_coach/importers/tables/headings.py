"""What a column's heading says about it, in English and the larger European languages."""

import re
from typing import Literal

from training_coach.importers.names import plain_words

TITLE_ROWS = 30

Role = Literal["athlete", "first name", "last name", "date", "time", "text", "bookkeeping"]

NOT_CONTENT = ("bookkeeping", "date", "athlete", "first name", "last name")

_PERSON = r"(?:athlete|player|runner|swimmer|rider|rower|client|member|student|sender|user)"
_ROLES: dict[Role, str] = {
    "first name": r"(?:your )?(?:first|given) ?name|vorname|prenom|voornaam",
    "last name": r"(?:your )?(?:(?:last|family) ?name|surname)|nachname|apellidos?|achternaam",
    "athlete": (
        rf"(?:(?:what is|what s|select|choose|enter) )?(?:your |dein |{_PERSON} ?(?:s )?)?"
        rf"(?:full ?)?name(?: first and last)?|(?:name of )?{_PERSON}s?|from|who|who are you"
        r"|author|person|athlet(?:in)?|atleta|sportler(?:in)?|spieler(?:in)?|joueur|jugador"
        r"|nom|nombre|nome|naam|namn|navn"
    ),
    "date": (
        r"(?:(?:today s|check ?in|entry|submission) )?date(?: (?:and )?time| sent)?(?: utc)?"
        r"(?: [dmy]+ [dmy]+ [dmy]+)?|datetime|time ?stamp|day|when|(?:sent|submitted|created)"
        r"(?: ?at| on)?|completion time|datum|zeitstempel|fecha|marca temporal|data|horodateur"
        r"|tijdstempel|carimbo de data hora|informazioni cronologiche|dato"
    ),
    "time": r"time(?: sent| of day)?|uhrzeit|zeit|heure|hora|ora|tijd",
    "text": (
        r"(?:(?:your|any|other|daily|athlete) )*(?:text|messages?|check ?ins?|notes?|comments?)"
        r"|how (?:are you|do you feel)(?: feeling| doing)?(?: today)?|anything else|body"
        r"|nachricht|notizen|kommentar|mensaje|comentarios?|notas|commentaires?|bericht"
    ),
    "bookkeeping": (
        rf"(?:response |row |message |{_PERSON} )?id|e ?mail(?: address)?|start time|index"
        r"|last modified time|phone(?: number)?|unnamed \d+|row"
    ),
}
# The first that matches stands. A heading must be only about this: "weight lifted" is not.
_MEASURES = {
    "sleep_quality": r"sleep quality|quality sleep|well (?:sleep|slept)|schlafqualitat",
    "sleep_hours": (
        r"(?:sleep|slept|schlaf) (?:duration |time )?(?:hours?|hrs?|h|std)|sleep duration"
        r"|(?:hours?|hrs?|long) (?:sleep|slept)|schlafdauer|schlafstunden"
    ),
    "sleep_minutes": r"sleep (?:duration |time )?min(?:ute)?s?",
    "sleep_seconds": r"sleep (?:duration |time )?sec(?:ond)?s?",
    "sleep": r"sleep|slept|schlaf",
    "resting_hr_bpm": r"(?:(?:resting|rest|waking) (?:hr|heart rate|pulse)|rhr|ruhepuls)(?: bpm)?",
    "hrv_ms": r"(?:hrv|heart rate variability|rmssd)(?: rmssd| hrv)?(?: ms)?",
    "bodyweight_kg": r"(?:(?:body ?)?(?:weight|mass)|bw|gewicht|poids|peso) kgs?",
    "bodyweight_lb": r"(?:(?:body ?)?(?:weight|mass)|bw) (?:lbs?|pounds)",
    "bodyweight": r"(?:body ?)?weight|body mass|bw|gewicht|poids|peso",
    "time_available_min": r"time available min(?:ute)?s?|minutes available",
    "energy": r"energy|energie|energia|energetic|freshness",
    "fatigue": r"fatigued?|tired(?:ness)?|mudigkeit|fatiga",
    "stress": r"stress(?:ed)?|estres",
    "mood": r"mood|motivation|motivated|stimmung|humeur",
    "soreness": r"(?:muscles? )?sore(?:ness)?(?: muscles)?|doms|muskelkater",
    "pain": r"pain|schmerz(?:en)?|douleur|dolor",
}
_RATED = ("sleep", "energy", "fatigue", "stress", "mood")
_FILLER = re.compile(
    r"\b(?:how|many|much|what|is|was|are|did|do|you|your|the|of|in|on|a|get|feel|last|night|this"
    r"|morning|today|s|current|overall|general|level|levels|rating|scale|from|to|out|any|would|\d+)\b"
)
# "(1 = very good, 7 = very bad)" explains a scale, where "(kg)" is a part of the heading.
_LEGEND = re.compile(r"[(\[][^()\[\]]*\d[^()\[\]]*[)\]]|\b\d+ ?=.*")
# "slept 7" and "energy 7/10" are check-ins, where "Energy 1-10" is a heading.
_READING = re.compile(r"^\D*\d+(?:[.,/]\d+)?\D*$")
_STATED_SCALE = re.compile(r"\b([016])\s*(?:-|–|to|=\D+)\s*(\d{1,3})\b")
_FREE_TEXT = re.compile(r"(?:\w+ )?(?:update|entry|diary|journal|log|description|feedback|remarks)")
_PERSON_ID = re.compile(rf"(?:{_PERSON}|from) id")
_LONGEST = 200


def role_of(heading: str) -> Role | None:
    words = plain_words(heading[:_LONGEST])
    return next((role for role, names in _ROLES.items() if re.fullmatch(names, words)), None)


def core_words(heading: str) -> str:
    """What is asked about, without the words of the question."""
    words = plain_words(_LEGEND.sub("", heading[:_LONGEST]))
    return " ".join(_FILLER.sub("", words).split()).removeprefix("rate ")


def stated_scale(heading: str) -> tuple[int, int] | None:
    stated = _STATED_SCALE.search(heading)
    return (int(stated[1]), int(stated[2])) if stated and int(stated[1]) < int(stated[2]) else None


def is_question(heading: str) -> bool:
    return "?" in heading or heading.lower().startswith("how ") or bool(stated_scale(heading))


def is_free_text(heading: str) -> bool:
    return bool(_FREE_TEXT.fullmatch(plain_words(heading[:_LONGEST])))


def is_person_id(heading: str) -> bool:
    return bool(_PERSON_ID.fullmatch(plain_words(heading[:_LONGEST])))


def measure_of(heading: str) -> str | None:
    words = core_words(heading)
    return next((name for name, names in _MEASURES.items() if re.fullmatch(names, words)), None)


def rating_in(heading: str) -> str | None:
    """The one thing that a wordy question rates. Loose, since the coach confirms each rating."""
    words = plain_words(heading[:_LONGEST])
    found = [name for name in _RATED if re.search(rf"\b(?:{_MEASURES[name]})\b", words)]
    return found[0] if len(found) == 1 else None


def known_headings(cells: list[str]) -> int:
    """How much a row looks like the header. A title has only one cell."""
    filled = [cell for cell in cells[:100] if cell.strip()]
    if len(filled) < 2:
        return 0
    return sum(
        bool(role_of(cell) or (measure_of(cell) and not _READING.search(cell))) for cell in filled
    )
