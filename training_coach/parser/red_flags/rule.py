"""A rule pairs vocabularies. Patterns match `Wording.words`, and only ever whole words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

# Every look around a match is cut to this many characters, which keeps the check linear.
WINDOW = 130
_GAP = r" (?:(?!(?:not|no|never|but|and|without) )\w+ ){0,3}?"
# "(?! on| in)" excepts those words, not "one" and "intervals" as well.
_NOT_BEFORE = re.compile(r"\(\?!( (?:[^()]|\([^()]*\))*)\)")


def any_of(phrases: str) -> str:
    """Joins patterns separated by ", " or a line break.

    " ~ " stands for up to three words, and a backslash at the end of a line continues it.
    """
    unwrapped = re.sub(r"\\\n *", "", phrases)
    listed = (phrase.strip() for phrase in re.split(r"\n|, ", unwrapped))
    return f"(?:{'|'.join(filter(None, listed))})".replace(" ~ ", _GAP)


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Compiled at first use: most patterns are never needed for an ordinary message."""
    whole_words = _NOT_BEFORE.sub(r"(?!(?:\1)(?: |$))", pattern)
    return re.compile(f" (?:{whole_words})(?= |$)")


def says(pattern: str, words: str) -> bool:
    return compiled(pattern).search(words) is not None


def opens(pattern: str, words: str) -> bool:
    return compiled(pattern).match(words) is not None


BODY_PART = any_of("""
    head, neck, shoulders?, arms?, elbows?, wrists?, hands?, fingers?, chest, pecs?, abs, stomach
    belly, hips?, groin, glutes?, quads?, thighs?, hamstrings?, hammys?, hammies, knees?, shins?
    calf, calves, achilles, ankles?, foot, feet, toes?, legs?, (?:my|lower|upper) back, lats?, traps
    triceps?, biceps?, delts?, forearms?, heels?, throat
""")
_NEW_SUBJECT = any_of("[.?], but, though, fine, ok, okay, normal, good, great, clear")
# After a pause, only words like these still speak of the same part of the body.
_CARRIES_ON = r"[,] (?:it|its|like|feels?|felt|a|sort|kind|kinda|all|really|very|and its?|now its?)"


@dataclass(frozen=True)
class Candidate:
    """Words that would raise a flag; `turn` is where the later half of a pair begins."""

    start: int
    turn: int
    end: int

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and self.end > start


@dataclass(frozen=True)
class Rule:
    """`words` raise the flag, where these hold too.

    `near` is within `reach` words on either side, and speaks of the same thing.
    `given` is somewhere close by, in any sentence, and `unless` is not.
    """

    words: str
    near: str = ""
    reach: int = 5
    given: str = ""
    unless: str = ""

    def candidates(self, words: str) -> Iterator[Candidate]:
        for match in compiled(self.words).finditer(words):
            start, end = match.start() + 1, match.end()
            around = words[max(0, start - WINDOW) : end + WINDOW]
            if self.given and not says(self.given, around):
                continue
            if self.near:
                found = list(self._pairs(words, start, end))
            else:
                found = [Candidate(start, start, end)]
            if found and not (self.unless and says(self.unless, around)):
                yield from found

    def _pairs(self, words: str, start: int, end: int) -> Iterator[Candidate]:
        near = compiled(self.near)
        earlier = list(near.finditer(words, max(0, start - WINDOW), start))
        if earlier and self._joins(words[earlier[-1].end() : start], across_pause=False):
            yield Candidate(earlier[-1].start() + 1, start, end)
        later = near.search(words, end, end + WINDOW)
        if later and self._joins(words[end : later.end()], later[0], across_pause=True):
            yield Candidate(start, later.start() + 1, later.end())

    def _joins(self, stretch: str, partner: str = "", *, across_pause: bool) -> bool:
        gap = stretch.removesuffix(partner)
        if len(gap.split()) > self.reach or says(_NEW_SUBJECT, gap):
            return False
        if "," in gap and not (across_pause and gap.count(",") == 1 and says(_CARRIES_ON, stretch)):
            return False
        # "chest and arm hurt" is one complaint; "chest day left my arm hurting" is not.
        return not says(BODY_PART, gap) or says(f"and (?:my |left |right )*{BODY_PART}", gap[:20])
