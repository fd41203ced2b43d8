"""A message without markup and odd characters, and the way back to its original offsets."""

import html
import re
import unicodedata

from training_coach.models import Span

# With no double quote or backslash left, a quote from the text needs no escaping in JSON.
_SPELLINGS = str.maketrans('"“”„‘’`´\\×–—−', "''''''''/x---")
_PIECE = re.compile(
    r"(?P<line>\r\n?|(?:\\r)?\\n|</?(?:br|p|li|div|tr|ul|ol|h\d)\s?/?>)"
    r"|(?P<markup></?(?:b|i|u|s|em|strong|span|a|td|code)(?:\s[^<>]{0,200})?>"
    r"|\*{2,}|_{2,}|(?<!\d)\*(?! ?\d)|(?<![^\W_])_|_(?![^\W_]))"
    r"|(?P<entity>&(?:#\d{1,5}|amp|lt|gt|quot|apos|nbsp);)"
    r"|.",
    re.DOTALL | re.IGNORECASE,
)


class PlainText:
    """The model and the rules read `text`; `span` finds the same words in what was given."""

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

    def span(self, start: int, end: int) -> Span:
        first, last = self._sources[start][0], self._sources[end - 1][1]
        return Span(quote=self.original[first:last], start=first, end=last)


def _spelling(piece: re.Match[str]) -> str:
    if piece["line"]:
        return "\n"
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
