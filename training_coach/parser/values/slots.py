"""For each numeric tag, the spans of a text that code can read as its kind of quantity."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from training_coach.parser.values import quantities
from training_coach.parser.values.numerals import NUMBER_WORDS
from training_coach.parser.values.schemes import read_schemes
from training_coach.settings import MAX_PARALLEL

Slots = dict[str, list[tuple[int, int]]]

CHUNK = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+|.", re.DOTALL)
_Readers = list[tuple[Callable[[str], object], tuple[str, ...]]]
_LISTABLE: _Readers = [(quantities.read_clock, ("bed", "wake")), (read_schemes, ("sets",))]
_READERS: _Readers = [
    *_LISTABLE,
    (quantities.read_duration, ("sleep", "free", "time")),
    (quantities.read_distance, ("distance",)),
    (quantities.read_weight, ("weight",)),
    (quantities.read_pulse, ("pulse",)),
    (quantities.read_hrv, ("hrv",)),
    (quantities.read_score, ("score", "effort")),
]
NUMERIC_TAGS = frozenset(tag for _, tags in _READERS for tag in tags)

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
    rf"[ -]?(?:{quantities.UNITS}|[ap]m|bpm|ms|sets?|reps?|steps|cal\w*|degrees|watts|days?|weeks?"
    r"|months?|years?|out of|laps|lengths)(?![\w'/])",
    re.IGNORECASE,
)
_LONGEST_CHARS = 48
_STOP = re.compile(r"[\n;!?]|\.(?!\w)")


# The grammar, the cues and the answer all ask for the same text, with a squad in between.
@lru_cache(maxsize=4 * MAX_PARALLEL)
def find_slots(text: str) -> Slots:
    slots: Slots = {tag: [] for tag in NUMERIC_TAGS}
    for start, end in _spans(text):
        before = text[max(0, start - 14) : start]
        readers = _READERS
        if _INSIDE_A_NUMBER.search(before):
            # The "10" of "3/10" is no number of its own, but "23:30-6:00" is two times.
            readers = _LISTABLE if before.rstrip()[-1] in "-/" else []
        for read, tags in readers:
            if read(text[start:end]) not in (None, []):
                for tag in tags:
                    slots[tag].append((start, end))
    return slots


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Stretches that start like a quantity and do not end in the middle of one."""
    starts = (chunk.start() for chunk in CHUNK.finditer(text))
    for start in (start for start in starts if _START.match(text, start)):
        for chunk in CHUNK.finditer(text, start):
            end = chunk.end()
            if end - start > _LONGEST_CHARS or _STOP.match(text, chunk.start()):
                break
            is_word = chunk[0][-1].isalnum() or chunk[0] in "'#"
            ends_bare = chunk[0][-1].isdigit() or re.fullmatch(NUMBER_WORDS, chunk[0].lower())
            if not is_word or _NUMBER_GOES_ON.match(text, end):
                continue
            if not (ends_bare and _UNIT_FOLLOWS.match(text, end)):
                yield start, end
