"""A watch's export has dozens of figures. The few with a field are read, and the rest left out."""

import re
from collections.abc import Callable

from training_coach.importers.names import plain_words
from training_coach.importers.stamps import read_stamp
from training_coach.importers.tables.headings import core_words, is_question
from training_coach.importers.tables.sheet import Column, Sheet

_FIGURES = re.compile(
    r"\b(?:steps|calories|kcal|burn(?:ed)?|(?:day|activity) strain|floors|cadence|body battery"
    r"|(?:sleep|recovery|readiness|activity) score|(?:rem|deep|light) (?:sleep|sws)|rem|asleep"
    r"|awake|in bed|onset|cycle (?:start|end|timezone)|spo2|blood oxygen|respirat\w+|skin temp"
    r"|(?:avg|average|max) (?:hr|heart rate)|minutes \w+ active|sedentary)\b"
)
_TRAINING = re.compile(r"distance|duration|time|minutes|activ|sleep")
_MEASURES = {
    "sleep_minutes": r"(?:asleep (?:duration|time)|(?:time|total) a?sleep) mins?|minutes asleep",
    "sleep_hours": r"(?:asleep (?:duration|time)|(?:time|total) a?sleep) (?:h|hrs?)|hours asleep",
    "sleep": r"total sleep(?: duration| time)?|time asleep",
    "resting_hr_bpm": r"(?:average|avg|lowest) resting (?:hr|heart rate)(?: bpm)?",
    "hrv_ms": r"(?:average|avg|overnight) (?:overnight )?hrv(?: ms)?",
}
_UNITS = re.compile(r"\b(?:utc|gmt|h|hrs?|m|mins?|s|km|mi|bpm|brpm|kcal|ms)\b|(?<=\d)[a-z]{1,3}\b")
_SMALL_RATING = re.compile(r"\d|10")


def is_from_watch(sheet: Sheet) -> bool:
    return sum(bool(_FIGURES.search(plain_words(it.heading))) for it in sheet.columns) >= 2


def watch_measure_of(heading: str) -> str | None:
    words = core_words(heading)
    return next((name for name, names in _MEASURES.items() if re.fullmatch(names, words)), None)


def figure_filter(column: Column) -> Callable[[str], bool] | None:
    """What tells whether one of its cells is left out."""
    if is_question(column.heading):
        return None
    words = plain_words(column.heading)
    return _is_figure if _FIGURES.search(words) or _TRAINING.search(words) else _is_large_figure


def _is_figure(cell: str) -> bool:
    words = re.findall(r"[^\W\d_]{2,}", _UNITS.sub("", cell.lower()))
    return not words or (len(words) <= 3 and read_stamp(cell) is not None and ":" in cell)


def _is_large_figure(cell: str) -> bool:
    """A coach's own form may ask for steps and calories beside "Dizziness"."""
    return _is_figure(cell) and not _SMALL_RATING.fullmatch(cell)
