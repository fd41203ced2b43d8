"""A message in one spelling, so that vocabularies need no typos, capitals or apostrophes."""

import re
from dataclasses import dataclass
from functools import lru_cache

_KEY_WORDS = (
    "exhausted knackered shattered stressed stressful energy energetic motivation motivated "
    "unmotivated miserable irritable frustrated anxious overwhelmed lethargic sluggish terrible "
    "terribly horrible rubbish restless amazing brilliant excellent fantastic average alright "
    "neutral moderate slightly absolutely fatigue fatigued delighted excited annoyed depressed "
    "relaxed refreshed bothered feeling really quality dreadful drained nervous little pretty"
)
_BY_EAR = {
    "slept": "slpt sleeped sleept slep slet sleft selpt slepted kipped",
    "sleep": "slp sleeep selep slepp seep sleap kip zzz shuteye",
    "tired": "tierd tird tiered tiired tirred tyred tirde",
    "stress": "stres sress strees stess",
    "feel": "fel feal feeel",
    "feeling": "feelin felling fealing",
    "good": "gud goood godd",
    "great": "gr8 graet grate grt greaat",
    "ok": "okay okk okey oki okish okayish alright alrigt alrite awright aight allright",
    "happy": "hapy happpy hppy",
    "awful": "awfull aweful awfl",
    "energy": "nrg enegry engery",
    "very": "v vv verry vry",
    "a bit": "abit",
    "not": "nae",
    "cant": "cannot cannae",
    "didnt": "didnae dint",
    "mood": "moood",
    "well": "wel",
    "night": "nite nigth",
}
# Real words that are one slip from a key word.
_REAL = frozenset({"rally", "petty", "exited", "relayed", "feeing"})
_WORD = re.compile(r"[A-Za-z][A-Za-z'’]*(?:8\b)?")
_FIELD_IS = re.compile(r"(sleep|energy|mood|stress|motivation|fatigue|everything|work|life)'s")


def _slips(word: str) -> set[str]:
    """A letter dropped, doubled, or swapped with the next."""
    return {
        slip
        for i in range(1, len(word))
        for slip in (
            word[:i] + word[i + 1 :],
            word[:i] + word[i] + word[i:],
            word[:i] + word[i + 1 : i + 2] + word[i] + word[i + 2 :],
        )
    }


_SPELLINGS = {
    **{slip: word for word in _KEY_WORDS.split() for slip in _slips(word) - _REAL},
    **{word: word for word in _KEY_WORDS.split()},
    **{slip: word for word, slips in _BY_EAR.items() for slip in slips.split()},
    "nackered": "knackered",
}


@dataclass(frozen=True)
class Spelled:
    """`sources` has, for each character of `text`, the span of the message that it stands for."""

    text: str
    sources: tuple[tuple[int, int], ...]

    def source(self, start: int, end: int) -> tuple[int, int]:
        return self.sources[start][0], self.sources[end - 1][1]


@lru_cache(maxsize=16)
def respell(text: str) -> Spelled:
    pieces: list[str] = []
    sources: list[tuple[int, int]] = []
    at = 0
    for match in _WORD.finditer(text):
        word = match[0].lower().replace("’", "'")
        word = word[:-2] + " is" if _FIELD_IS.fullmatch(word) else word.replace("'", "")
        word = _SPELLINGS.get(word, word)
        pieces += [text[at : match.start()], word]
        sources += [(i, i + 1) for i in range(at, match.start())] + [match.span()] * len(word)
        at = match.end()
    sources += [(i, i + 1) for i in range(at, len(text))]
    return Spelled("".join(pieces) + text[at:], tuple(sources))


@dataclass(frozen=True)
class Reading:
    """One without a tag has the words of a level, but states none."""

    tag: str | None
    start: int
    end: int


def whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})(?![a-z])")
