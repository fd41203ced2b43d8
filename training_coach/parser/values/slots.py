"""For each numeric tag, the spans of a text that code can read as its kind of quantity."""

import re
from collections.abc import Callable, Iterator

from training_coach.parser.values import quantities
from training_coach.parser.values.numerals import NUMBER_WORDS
from training_coach.parser.values.schemes import read_schemes

CHUNK = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+|.", re.DOTALL)
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("bed", "wake"), quantities.read_clock),
    **dict.fromkeys(("sleep", "free", "time"), quantities.read_duration),
    **dict.fromkeys(("score", "effort"), quantities.read_score),
    "distance": quantities.read_distance,
    "weight": quantities.read_weight,
    "pulse": quantities.read_pulse,
    "hrv": quantities.read_hrv,
    "sets": read_schemes,
}
# The "10" of "3/10" is no number of its own, but "23:30-6:00" is two times.
_LISTABLE = ("bed", "wake", "sets")

_START = re.compile(
    rf"(?<![\d.,:])(?<!\d[a-z])[\d¼½¾]|(?<=[a-z)][.,:])\d|[~+] ?\d"
    rf"|(?<![a-z])(?:(?:{NUMBER_WORDS}|half|quarter|couple|midnight|noon|marathon|hour|bw|rpe)\b"
    rf"|(?:an? (?:full |whole |good )?(?=hour|hr|half|quarter|couple|hundred|thousand|mile|kilo)"
    rf"|(?:for|with|at|x|@) ?(?=\d|a |{NUMBER_WORDS}))|(?:single|double|triple)s?\b)",
    re.IGNORECASE,
)
_INSIDE_A_NUMBER = re.compile(
    r"(?:\b(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:hundred|thousand)(?: and)?"
    r"|point|half|and a|out of)[ -]"
    r"|\d(?:[-/]| ?x ?)|\b(?:half|of) (?=an))$",
    re.IGNORECASE,
)
_NUMBER_GOES_ON = re.compile(
    rf"[^\W_]|[%°]|(?<!:\d\d)(?<![a-z])[-/]\d"
    rf"|[ -]?(?:x ?\d|(?:hundred|thousand|point|and a half)\b)"
    rf"|(?<=ty)[ -](?:{NUMBER_WORDS})\b",
    re.IGNORECASE,
)
_UNIT_FOLLOWS = re.compile(
    rf"[ -]?(?:{quantities.UNITS}|[ap]m|bpm|ms|sets?|reps?|steps|k?cals?|calories|degrees|watts"
    r"|days?|weeks?|months?|years?|out of|laps|lengths)(?![\w'/]|-[a-z])",
    re.IGNORECASE,
)
_LONGEST_CHARS = 56
_MOST_NUMBERS = {"sets": 9}
_USUAL_MOST_NUMBERS = 3
_REACH_CHARS = 14
_ONE_WORD = re.compile(r"\d\.?\d|(?<=\d)\.\d|[a-wyz]{2}|\d(?:kg|lb)", re.IGNORECASE)
_JOINED = re.compile(
    r"x?\d+(?:\.\d+)?(?:[x@]\d+(?:\.\d+)?)*(?:,\d\d?(?![\d/@]|\.\d| ?(?:x|kg|lb)))*", re.IGNORECASE
)
_STOP = re.compile(r"[;!?]|\.(?!\w)")


def find_slots(text: str, tag: str) -> list[tuple[int, int]]:
    spans = _spans(text, tag, 0, len(text))
    return [(start, end) for start, end in spans if _reads(tag, text[start:end])]


def nearest_slot(text: str, tag: str, start: int, end: int) -> tuple[int, int] | None:
    """The quantity that a model meant by this span, which may hold too much or too little."""

    def likeness(span: tuple[int, int]) -> float:
        shared = min(end, span[1]) - max(start, span[0])
        return shared / (max(end, span[1]) - min(start, span[0]))

    if tag == "sets":
        # Only a model can tell where a scheme ends among spaces; without one, "3x5@80" is whole.
        joined = _JOINED.finditer(text, max(0, start - _REACH_CHARS), end + _REACH_CHARS)
        for first, last in (found.span() for found in joined):
            if first < end and start < last:
                start, end = min(start, first), max(end, last)
    cuts_a_word = _ONE_WORD.match(text, start - 1) or _ONE_WORD.match(text, end - 1)
    if tag == "sets" and not cuts_a_word and _reads(tag, text[start:end]):
        return start, end
    near = _spans(text, tag, max(0, start - _REACH_CHARS), end)
    for span in sorted((s for s in near if s[1] <= end + _REACH_CHARS), key=likeness, reverse=True):
        if likeness(span) > 0 and _reads(tag, text[slice(*span)]):
            return span
    return None


def _reads(tag: str, quote: str) -> bool:
    return _READERS[tag](quote) not in (None, [])


def _spans(text: str, tag: str, first: int, last: int) -> Iterator[tuple[int, int]]:
    """Stretches that start like a quantity, in this range, and do not end in the middle of one."""
    for start in range(first, last):
        if not _START.match(text, start):
            continue
        before = text[max(0, start - _REACH_CHARS) : start]
        if _INSIDE_A_NUMBER.search(before) and not (
            tag in _LISTABLE and before.strip()[-1] in "-/"
        ):
            continue
        numbers_left = _MOST_NUMBERS.get(tag, _USUAL_MOST_NUMBERS)
        for chunk in CHUNK.finditer(text, start):
            end = chunk.end()
            numbers_left -= chunk[0][0].isdigit()
            if end - start > _LONGEST_CHARS or numbers_left < 0 or _STOP.match(text, chunk.start()):
                break
            is_word = chunk[0][-1].isalnum() or chunk[0] in "'#"
            ends_bare = chunk[0][-1].isdigit() or re.fullmatch(NUMBER_WORDS, chunk[0].lower())
            if not is_word or _NUMBER_GOES_ON.match(text, end):
                continue
            if not (ends_bare and _UNIT_FOLLOWS.match(text, end)):
                yield start, end
