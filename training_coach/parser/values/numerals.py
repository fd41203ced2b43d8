"""Rewrites the many spellings of a number as plain digits."""

import re
import unicodedata
from functools import lru_cache

from text_to_num import alpha2digit

NUMBER = r"\d{1,7}(?:\.\d{1,6})?"
NUMBER_WORDS = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen"
    "|sixteen|seventeen|eighteen|nineteen|twenty|thirty|forty|fourty|fifty|sixty|seventy|eighty"
    "|ninety|hundred|thousand"
)
_FRACTIONS = {"half": 0.5, "1/2": 0.5, "quarter": 0.25, "1/4": 0.25, "3/4": 0.75, "bit": 0}
_AND_A_FRACTION = re.compile(r"(\d+)(?: and(?: an?)? (half|quarter|bit)|(?: and)? (1/2|[13]/4))\b")
_HAS_WORDS = re.compile(NUMBER_WORDS)


@lru_cache(maxsize=4)  # Each kind of quantity is tried on the same words in turn.
def in_digits(words: str) -> str:
    """Lower case, with "seven and a half", "7½" and "7,5" all as "7.5"."""
    text = " ".join(words.lower().split())
    if _HAS_WORDS.search(text):
        text = re.sub(r"\ba (?=hundred|thousand)", "one ", text.replace("fourty", "forty"))
        text = alpha2digit(text, "en", 0)
    text = re.sub(r"\b3[ -]quarters?\b", "3/4", text)
    text = re.sub(r"(\d*) ?([¼½¾])", lambda m: _sum(m[1], unicodedata.numeric(m[2])), text)
    text = _AND_A_FRACTION.sub(lambda m: _sum(m[1], _FRACTIONS[m[2] or m[3]]), text)
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))(?!\d+ ?x)", "", text)
    text = re.sub(r"(?<![\d,])(\d+),(\d\d?)(?![\d,])", r"\1.\2", text)
    return re.sub(r"^~ ?|(?<=\d)[ -]?ish\b|\+(?= ?[hm]|$)| or so$", "", text).strip()


def weight_in_digits(words: str) -> str:
    """In a weight, "two twenty five" is 225."""
    spoken = r"(?<!of )\b(one|two|three|four|five|six) (?=[a-z]+(?:ty|teen)\b)"
    return in_digits(re.sub(spoken, r"\1 hundred ", words.lower()))


def _sum(whole: str, fraction: float) -> str:
    return f"{float(whole or 0) + fraction:g}"
