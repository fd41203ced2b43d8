"""The places that a text names, in lists that share a feeling."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from training_coach.parser.cues.places import place_words as words
from training_coach.parser.values.body import ANY_BODY_WORD, find_area, find_side


@dataclass(frozen=True)
class Mention:
    quote: str
    start: int
    end: int

    @property
    def area(self) -> str | None:
        return find_area(self.quote)

    @property
    def is_plural(self) -> bool:
        is_many = re.search(r"(?<![usi])s$|feet$", self.quote.lower())
        return bool(is_many) and self.area != "achilles"

    @property
    def can_be_injured(self) -> bool:
        """Trouble here is pain. In "quads" or "legs" it is as often plain hard work."""
        if self.area in ("legs", "abdomen", "head", "whole_body"):
            return False
        return self.is_joint or not self.is_plural or find_side(self.quote) in ("left", "right")

    @property
    def is_joint(self) -> bool:
        """Here "sore" means pain."""
        if words.TENDON_OR_BONE.search(self.quote):
            return True
        return self.area in words.JOINTS and not words.MUSCLE_BY_A_JOINT.search(self.quote)


def _slips(word: str) -> Iterator[str]:
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]


_TYPOS = {slip for word in words.OFTEN_MISTYPED.split() for slip in _slips(word)} - words.REAL_WORDS
_TYPOS |= {"bak", "bakc"}
_SOUNDS_ALIKE = re.compile(r"\b(?:my|left|right|both) (heals?|nees?|rists?)\b", re.IGNORECASE)
_WORD = re.compile(r"[a-z]+", re.IGNORECASE)
_LONGEST_CHARS = 80


def find_mentions(text: str) -> list[Mention]:
    mentions: list[Mention] = []
    for start, end in _body_words(text):
        if mentions and start < mentions[-1].end:
            continue
        if tail := words.TAIL.match(text, end):
            end = tail.end()
        if mentions and _is_one_place(text, mentions[-1], start, end):
            start = mentions.pop().start
        elif not (_is_a_place(text, start, end) or _ends_a_list(text, mentions, start, end)):
            continue
        elif lead := words.LEAD.search(text, max(start - 40, 0), start):
            start = lead.start() + (3 if lead[0].lower().startswith("of ") else 0)
            if mentions and start < mentions[-1].end:
                start = mentions.pop().start
        mentions.append(Mention(text[start:end], start, end))
    mentions = [mention for mention in mentions if mention.area]
    pairs = zip([None, *mentions], mentions, strict=False)
    return [mention for last, mention in pairs if not _is_a_landmark(text, last, mention)]


def _is_a_landmark(text: str, last: Mention | None, mention: Mention) -> bool:
    """In "the quad just above my knee" the knee only says where."""
    return bool(last and words.LANDMARK_GAP.fullmatch(text, last.end, mention.start))


def in_lists(text: str, mentions: list[Mention]) -> list[list[Mention]]:
    lists: list[list[Mention]] = []
    for mention in mentions:
        if lists and words.LIST_GAP.fullmatch(text, lists[-1][-1].end, mention.start):
            lists[-1].append(mention)
        else:
            lists.append([mention])
    return lists


def has_another_sense(text: str, start: int, end: int) -> bool:
    idioms = words.IDIOM.finditer(text, max(start - 25, 0), end + 25)
    return bool(
        any(idiom.start() <= start < idiom.end() for idiom in idioms)
        or words.NOT_A_PLACE_AFTER.match(text, end)
        or words.NOT_A_PLACE_BEFORE.search(text, max(start - 20, 0), start)
    )


def _body_words(text: str) -> list[tuple[int, int]]:
    spans = [name.span() for name in ANY_BODY_WORD.finditer(text)]
    typos = [word.span() for word in _WORD.finditer(text) if word[0].lower() in _TYPOS]
    typos += [word.span(1) for word in _SOUNDS_ALIKE.finditer(text)]
    return sorted(spans + typos, key=lambda span: (span[0], -span[1]))


def _is_one_place(text: str, last: Mention, start: int, end: int) -> bool:
    """As in "arch of my right foot" and "ring finger pulley"."""
    if end - last.start > _LONGEST_CHARS:
        return False
    return bool(words.WITHIN.fullmatch(text, last.end, start)) and last.area == find_area(
        text[start:end]
    )


def _ends_a_list(text: str, mentions: list[Mention], start: int, end: int) -> bool:
    """In "soreness in neck and back" the company shows that "back" is a place."""
    return bool(
        mentions
        and text[start:end].lower() in words.AMBIGUOUS - words.NEVER
        and re.fullmatch(r" (?:and|&) (?:the )?", text[mentions[-1].end : start])
        and re.match(r"$|[,.\n]| (?:are|both|all|from|today)\b", text[end:])
    )


def _is_a_place(text: str, start: int, end: int) -> bool:
    name = text[start:end].lower()
    forms = {name, name.removesuffix("s")}
    if has_another_sense(text, start, end):
        return False
    if name in ("leg", "arm") and text[max(start - 8, 0) : start].lower().endswith(
        (", left ", ", right ", "that ", "same ")
    ):
        return not re.match(r" ?(?:$|[,.])", text[end:])  # It gives the side of the place before.
    if forms & words.NEVER:
        return name == "met" and text[max(start - 3, 0) : start] == "th "
    if name not in words.AMBIGUOUS and not forms & {"head", "hand", "back", "ear"}:
        return True
    before = text[max(start - 12, 0) : start]
    if words.OWNED.search(before) and not (name == "back" and before.lower().endswith("right ")):
        return not text.startswith(" of ", end)
    if words.FELT_IN.search(text, max(start - 30, 0), start):
        return not text.startswith(" of ", end)
    if words.AILMENT_AFTER.match(text, end):
        return True
    is_subject = words.SUBJECT_OF_A_FEELING.match(text, end)
    return bool(is_subject and words.OPENS_A_CLAUSE.search(before))
