"""A message without markup and odd characters, and the way back to its original offsets."""

import html
import re
import unicodedata
from bisect import bisect_left

from training_coach.models import Span
from training_coach.parser.sentences import trimmed

# With no double quote or backslash left, a quote from the text needs no escaping in JSON.
_SPELLINGS = str.maketrans('"“”„‘’`´′\\×–—−', "'''''''''/x---")
_PIECE = re.compile(
    r"(?P<line>\r\n?|(?:\\r)?\\n|</?(?:br|p|li|div|tr|ul|ol|h\d)\s?/?>)"
    r"|(?P<struck></?(?:s|del|strike)>)"
    r"|(?P<markup></?(?:b|i|u|mark|em|strong|span|a|td|code)(?:\s[^<>]{0,200})?>"
    r"|\*{2,}|_{2,}|(?<!\d)\*(?! ?\d)|(?<![^\W_])_|_(?![^\W_]))"
    r"|(?P<entity>&(?:#\d{1,5}|amp|lt|gt|quot|apos|nbsp|[nm]dash|[lr][sd]quo|hellip);)"
    r"|.",
    re.DOTALL | re.IGNORECASE,
)
_QUOTED = re.compile(r'\s*["“][^"“”\s][^"“”]*["”]\s*')


class PlainText:
    """The readers and the rules read `text`; `span` finds the same words in what was given."""

    def __init__(self, original: str) -> None:
        self.original = original
        self._sources: list[tuple[int, int]] = []
        letters: list[str] = []
        for piece in _PIECE.finditer(original):
            for letter in _spelling(piece):
                if letter in " \n" and (not letters or letters[-1] in " \n"):
                    if letters and letter == "\n":
                        letters[-1] = letter
                    continue
                letters.append(letter)
                self._sources.append(piece.span())
        self.text = "".join(letters).rstrip()
        # After a number a closing quotation mark would read as minutes.
        if _QUOTED.fullmatch(original):
            self.text, self._sources = self.text[1:-1].rstrip(), self._sources[1:]

    def span(self, start: int, end: int) -> Span:
        first, last = self._sources[start][0], self._sources[end - 1][1]
        return Span(quote=self.original[first:last], start=first, end=last)

    def find(self, start: int, end: int) -> tuple[int, int]:
        """Where `original[start:end]` is in `text`."""
        first, last = (bisect_left(self._sources, (place,)) for place in (start, end))
        return trimmed(self.text, first, min(last, len(self.text)))


def _spelling(piece: re.Match[str]) -> str:
    if piece["line"]:
        return "\n"
    if piece["struck"]:  # Struck-out training was not done, so the readers must see it.
        return "~~"
    if piece["markup"]:
        return ""
    letter = html.unescape(piece[0]) if piece["entity"] else piece[0]
    if not letter or letter in "\n\v\f\x85\u2028\u2029":
        return "\n"
    kind = unicodedata.category(letter[0])
    if kind == "Cf" or letter == "\ufe0f":
        return ""
    if kind[0] == "Z" or kind in ("Cc", "Cs"):
        return " "
    if kind == "Nd" or "\uff01" <= letter <= "\uff5e":
        letter = str(unicodedata.digit(letter, "")) or unicodedata.normalize("NFKC", letter)
    return letter.translate(_SPELLINGS)
