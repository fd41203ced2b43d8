"""A message in one spelling, so that a pattern needs to name each word only once."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache

_TOKEN = re.compile(
    r"(?P<cant>(?:can ?not|could not|no can|not able to|unable to|impossible to)\b)"
    r"|(?P<not>(?:do|does|did|is|was|are|were|have|has|had) not\b(?! able to))"
    r"|(?P<word>\d+(?:[.,:]\d+)+|[^\W_]+(?:'[^\W_]+)*|[&+])"
    r"|(?P<stop>[.!;\n][.!;\s]*)"
    r"|(?P<mark>[?:/]|=)"
    r"|(?P<pause>(?<= )-|-(?= )|[^\w\s'-]+)",
    re.IGNORECASE,
)
_LONGEST_WORD = 30
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# Any other long word in "-in" has dropped its "g".
_ENDS_IN_IN = re.compile("(?:[aeo]in|cousin|noggin|within|ventolin|vitamin|aspirin)$")
_VARIANTS = {
    "cant": "couldnt cannae canny canna cnt cudnt couldny couldnae carnt",
    "not": "dont didnt doesnt isnt wasnt arent werent havent hasnt hadnt aint dinnae didnae dnt",
    "no": "nae",
    "my": "ma mah mi",
    "heart": "hart hearts",
    "and": "& + n nd",
    ":": "=",
    "myself": "meself maself mysel masel myslef",
    "head": "heid haed hed hedd",
    "pain": "pian pane payn painn paiin",
    "hurts": "hruts hurst hurtz",
    "faint": "fiant",
    "hit": "hti",
    "back": "bak bakc",
    "chest": "cheast chezt chests",
    "losing": "loosing",
    "dizzy": "dizzie dissy dizzi dizy",
    "dizziness": "dizzyness dizyness diziness",
    "breath": "breaf breeth",
    "breathe": "breave brethe",
    "woozy": "woosy woozey woozie whoosy",
    "tingling": "tingeling tingleing",
    "wheezing": "weezing wheazing whizzing",
    "wheezy": "weezy wheezey",
    "numb": "num nump nubm nmub nmb nunb numm numbb",
    "weight": "wieght",
    "concussion": "concushion concusion",
    "palpitations": "palps palpatation palpatations palpations palpitaions",
    "tomorrow": "tmrw tmr tomoz tomorow tommorow tommorrow",
    "color": "colour coloured colored colours",
}
# Slips of the finger in these words are mended, unless the slip is itself a word.
_MENDED = (
    "chest heart tight tightness pressure painful squeezing crushing palpitations fluttering "
    "dizzy dizziness fainted fainting lightheaded collapsed consciousness unconscious vertigo "
    "concussion concussed helmet forehead breath breathe breathing breathless wheezing gasping "
    "numbness tingling tingly needles fingers suicide suicidal overdose myself swollen urine "
    "laxatives confused disoriented starving purging smacked whacked banged cracked knocked "
    "passed blacked spinning everything headache headbutt heartbeat irregular inhaler "
    "sensation feeling tingles blurry temple sternum crutches calories vomiting swelling drooping "
    "squeezed weakness paralysed blackout purpose anymore vision pounding skipping"
)
# "My throat's closing" has lost its apostrophe by now.
_TAKES_IS = (
    "asthma ticker helmet lid foot face throat breathing room everything vision mouth life world"
)
_WORDS = (
    "heat hear hearth hears chess cheat tit tights panted feinted feinting gaping needless staring "
    "paused backed blocked wacked finger needle breathy confuse collapse concuss tangling crashing "
    "felling fueling feeding peeling reeling dropping dripping selling smelling spelling swilling "
    "dwelling crunches clutches sipping slipping shipping skimping ponding sounding founding tempe "
    "tingle inhale inhaled breaths breathed breather breathes breaching wreathing spanning "
    "snacked smashed stacked smacker wracked crackled cranked cracker crammed knocker "
    "blanked blacker blanket starting starring staving carving puring purring cruising "
    "crusting brushing gassing rasping singers gingers fingering noodles mingling "
    "singling jingling tinkling tingled painted tainted sainted painting confuses pounds "
    "squeeze tangles tinges"
)


class Wording:
    """`words` is lower case, with no apostrophes and a space on both sides of every token.

    A sentence ends with "." or "?", and any lesser pause is ",".
    """

    def __init__(self, text: str) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._places: list[int] = []
        tokens, place = [], 1
        for match in _TOKEN.finditer(text):
            tokens.append(token := _spelling(match))
            self._starts.append(match.start())
            self._ends.append(match.end())
            self._places.append(place)
            place += len(token) + 1
        self._places.append(place)
        self.words = f" {' '.join(tokens)} "

    def in_text(self, start: int, end: int) -> tuple[int, int]:
        first, after = bisect_left(self._places, start), bisect_left(self._places, end)
        return self._starts[first], self._ends[after - 1]

    def in_words(self, start: int, end: int) -> tuple[int, int]:
        """The whole tokens that a span of the text touches; start >= end if there are none."""
        first, after = bisect_right(self._ends, start), bisect_left(self._starts, end)
        return self._places[first], self._places[after] - 1


def _spelling(match: re.Match[str]) -> str:
    if match.lastgroup in ("word", "mark"):
        word = match[0][:_LONGEST_WORD].lower().replace("'", "")
        if len(word) > 5 and word.endswith("in") and not _ENDS_IN_IN.search(word):
            word += "g"
        return _spellings().get(word, word)
    return {"cant": "cant", "not": "not", "stop": "."}.get(match.lastgroup or "", ",")


@cache
def _spellings() -> dict[str, str]:
    mended = _MENDED.split()
    real = {*mended, *_WORDS.split()}
    slips = {slip: word for word in mended for slip in _slips(word) if slip not in real}
    slips |= {f"{word}s": word for word in _TAKES_IS.split()}
    return slips | {other: word for word, others in _VARIANTS.items() for other in others.split()}


def _slips(word: str) -> Iterator[str]:
    for index in range(1, len(word)):
        start, letter, rest = word[:index], word[index], word[index + 1 :]
        yield start + rest
        yield start + letter * 2 + rest
        yield start + rest[:1] + letter + rest[1:]
        if len(word) > 7:
            yield from (start + key + rest for key in _neighbours(letter))
        if letter in "aeiou" and len(word) > 6:
            yield from (start + vowel + rest for vowel in "aeiou")


def _neighbours(letter: str) -> str:
    row = next(row for row in _KEYBOARD if letter in row)
    place = row.index(letter)
    return row[max(0, place - 1) : place] + row[place + 1 : place + 2]
