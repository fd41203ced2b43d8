"""What the models' marks have in common: where exactly they lie, and what they are about."""

from dataclasses import replace

from training_coach.parser.facts import Fact
from training_coach.parser.sentences import trimmed
from training_coach.parser.tags import NUMERIC_TAGS, PLACES
from training_coach.parser.values.body import find_area
from training_coach.parser.values.slots import nearest_slot

_PUNCTUATION = ".,;:!?()[]'*~-/ \n"


def on_the_words(mark: Fact, text: str) -> Fact | None:
    """Grown to whole words, or moved to the quantity there. None where there is neither."""
    start, end = trimmed(text, mark.start, mark.end)
    if mark.tag in NUMERIC_TAGS:
        start, end = nearest_slot(text, mark.tag, start, end) or (0, 0)
    elif words := text[start:end].strip(_PUNCTUATION):
        start = text.index(words, start)
        end = start + len(words)
        while start and _is_one_word(text[start - 1 : start + 1]):
            start -= 1
        while end < len(text) and _is_one_word(text[end - 1 : end + 1]):
            end += 1
    else:
        return None
    return replace(mark, quote=text[start:end], start=start, end=end) if start < end else None


def _is_one_word(pair: str) -> bool:
    return pair.isalpha() or pair.isdecimal()


def matter(mark: Fact) -> tuple[object, ...]:
    """Equal for two marks that state the same fact."""
    if mark.tag in NUMERIC_TAGS or mark.tag in ("lift", "side"):
        return mark.tag, mark.start
    return mark.tag, find_area(mark.quote) if mark.tag in PLACES else None
