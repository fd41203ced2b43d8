"""One date and time, in any of the spellings that phones and spreadsheets use."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone

from training_coach.importers.names import plain_words

# English, German, French, Spanish, Italian, Dutch and Portuguese, by how each name begins.
_MONTHS = (
    "jan|ene|gen", "feb|fev", "mar|maa|mrt|mrz", "apr|avr|abr", "may|mai|mag|mei", "jun|juin|giu",
    "jul|juil|lug", "aug|aou|ago", "sep|set", "oct|okt|ott|out", "nov", "dec|dez|dic",
)  # fmt: skip
_WORD = r"[^\W\d_]{3,10}"
_YEAR = r"(?P<year>\d{4}|\d\d)(?![\d:])"
_NUMERIC = re.compile(
    r"(?<![\d:])(\d{1,4})(?:([./-]) ?(\d{1,2})\2 ?|年 ?(\d{1,2})月 ?)(\d{1,4})(?![\d:])"
)
_NO_YEAR = re.compile(r"(?<![\d:./-])(\d\d?)([./-])(\d\d?)\.?(?![\d:./-])")
_NAMED = (
    re.compile(rf"(?P<year>\d{{4}})[ ./-]+(?P<month>{_WORD})[ ./-]+(?P<day>\d\d?)(?![\d:])"),
    re.compile(
        rf"(?<![\d:])(?P<day>\d\d?)(?:st|nd|rd|th|er)?[ ./-]*(?:of |de )?(?P<month>{_WORD})"
        rf"(?:[ .,/-]*(?:de )?{_YEAR})?"
    ),
    re.compile(
        rf"(?P<month>{_WORD})[ ./-]+(?P<day>\d\d?)(?![\d:])(?:st|nd|rd|th)?(?:[ ,/-]+{_YEAR})?"
    ),
)
_CLOCK = re.compile(r"(?<!\d)(\d\d?)(?:(?:[:.]| ?h ?)(\d\d)(?:[:.](\d\d)([.,]\d+)?)?|(?= ?[ap]m))")
_ZONE = re.compile(
    r"(?:(?:gmt|utc) ?|(?<=[\dm]) ?)([+\u2212-])(\d\d?):?(\d\d)?(?: \(.*\))?$"
    r"|(?<![a-z])(?:z|utc|gmt)$"
)
# Hours from UTC. CST, IST and AST each stand for several zones, so they are not here.
_NAMED_ZONES = {
    "hst": -10, "akst": -9, "akdt": -8, "pst": -8, "pdt": -7, "mst": -7, "mdt": -6, "cdt": -5,
    "est": -5, "edt": -4, "wet": 0, "west": 1, "bst": 1, "cet": 1, "mez": 1, "cest": 2, "mesz": 2,
    "eet": 2, "sast": 2, "eest": 3, "msk": 3, "awst": 8, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9,
    "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13,
}  # fmt: skip
_ZONE_NAME = re.compile(r"[\dm.] \(?(?!at\b)([a-z]{1,3}t|mes?z|msk|[a-z]+/[a-z_]+)\)?$")
_MORNING = re.compile(
    r"(?<![a-z])(?:a\.? ?m|vorm|fm|sa|öö)(?![a-z])|morning|morgens|manhã|mañana|madrugada|nachts"
    r"|上午|早上|清晨|凌晨|午前|오전|ص|π\.?μ"
)
_AFTERNOON = re.compile(
    r"(?<![a-z])(?:p\.? ?m|nachm|em|ch|ös)(?![a-z])|afternoon|evening|mittags|abends|tarde|noite"
    r"|noche|下午|中午|傍晚|晚上|午後|오후|م|μ\.?μ"
)
_EXCEL_DAY_ZERO = datetime(1899, 12, 30)
_LONGEST = 80


@dataclass(frozen=True)
class Stamp:
    """`first` and `second` are day and month: in that order, unless there is a `separator`."""

    first: int
    second: int
    year: int | None
    clock: time
    separator: str = ""
    zone: timezone | None = None
    # As in "7:20 PM EST". It has no `zone` where the name is unknown or ambiguous.
    zone_name: str = ""

    def as_written(self) -> datetime | None:
        """For a stamp that a program wrote, year first."""
        try:
            return datetime.combine(date(self.year or 0, self.second, self.first), self.clock)
        except ValueError:
            return None


def read_stamp(written: str) -> Stamp | None:
    if len(written) > _LONGEST:
        return None
    text = _fold(written)
    if found := _numeric_date(text) or _named_date(text) or _date_without_year(text):
        (first, second, year, separator), match = found
        # Words before the date are a weekday, which could pass for a part of the day.
        before = text[: match.start()] if re.search(r"\d", text[: match.start()]) else ""
        rest = f"{before} {text[match.end() :]}".strip(" ,")
        if year is None and (late_year := re.search(r"(?<= )20\d\d$", rest)):
            year, rest = int(late_year[0]), rest[: late_year.start()].strip()
        zone, rest = _split_zone(rest)
        name = named[1] if not zone and (named := _ZONE_NAME.search(rest)) else ""
        if name in _NAMED_ZONES:
            zone = timezone(timedelta(hours=_NAMED_ZONES[name]))
        if (clock := read_clock(rest)) is not None:
            return Stamp(first, second, year, clock, separator, zone, name)
    return None


def read_date_cell(written: str) -> Stamp | None:
    """In a date column a bare number is a date too: 20260302, Excel's days or Unix time."""
    if compact := re.fullmatch(r"(20\d\d)(\d\d)(\d\d)(?:[T ]?(\d\d)(\d\d)(\d\d)?(Z)?)?", written):
        year, month, day, hour, minute, second, zone = compact.groups("")
        clock = f"{hour or 0}:{minute or '00'}:{second or '00'}{zone}"
        return read_stamp(f"{year}-{month}-{day} {clock}")
    if re.fullmatch(r"[3-6]\d{4}([.,]\d+)?", written):
        seconds = round(float(written.replace(",", ".")) * 86_400)
        moment = _EXCEL_DAY_ZERO + timedelta(seconds=seconds)
        return Stamp(moment.day, moment.month, moment.year, moment.time())
    if re.fullmatch(r"[12]\d{9}(\d{3}|\.\d+)?", written):
        moment = datetime.fromtimestamp(int(written[:10]), UTC)
        return Stamp(moment.day, moment.month, moment.year, moment.time(), zone=UTC)
    return None if re.fullmatch(r"\d+[.,]\d+", written) else read_stamp(written.removeprefix("'"))


def read_clock(written: str) -> time | None:
    """Midnight where there is no digit at all; None where the digits are not a time."""
    text = _fold(written)
    if not (match := _CLOCK.search(text)):
        return None if re.search(r"\d", text) else time()
    words = f"{text[: match.start()]} {text[match.end() :]}"
    hour, minute, second = (int(part or 0) for part in match.groups()[:3])
    if hour > 23 or minute > 59 or second > 59 or re.search(r"\d", words):
        return None
    if hour <= 12:
        if _AFTERNOON.search(words) or ("night" in words and 6 <= hour < 12):
            hour = hour % 12 + 12
        elif _MORNING.search(words) or "night" in words:
            hour %= 12
    return time(hour, minute, second)


_Found = tuple[tuple[int, int, int | None, str], re.Match[str]] | None


def _numeric_date(text: str) -> _Found:
    if not (match := _NUMERIC.search(text)):
        return None
    first, middle, last = match[1], int(match[3] or match[4]), match[5]
    if len(first) == 4:
        return (int(last), middle, int(first), ""), match
    return ((int(first), middle, int(last), match[2] or "/"), match) if len(last) > 1 else None


def _named_date(text: str) -> _Found:
    for pattern in _NAMED:
        for match in pattern.finditer(text):
            word = plain_words(match["month"])
            for month, names in enumerate(_MONTHS, start=1):
                if re.match(names, word):
                    year = int(match["year"]) if match["year"] else None
                    return (int(match["day"]), month, year, ""), match
    return None


def _date_without_year(text: str) -> _Found:
    match = _NO_YEAR.search(text)
    return ((int(match[1]), int(match[3]), None, match[2]), match) if match else None


def _split_zone(text: str) -> tuple[timezone | None, str]:
    match = _ZONE.search(text)
    if not match or int(match[2] or 0) > 14 or not _CLOCK.search(text[: match.start()]):
        return None, text
    offset = timedelta(hours=int(match[2] or 0), minutes=int(match[3] or 0))
    return timezone(offset if match[1] == "+" else -offset), text[: match.start()]


def _fold(text: str) -> str:
    if not text.isascii():
        text = "".join(
            char
            for char in unicodedata.normalize("NFKC", text)
            if unicodedata.category(char) != "Cf"
        )
    return " ".join(text.lower().split())
