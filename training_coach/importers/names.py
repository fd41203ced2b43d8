"""When two spellings are one name."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=4096)
def athlete_key(name: str) -> str:
    """The same for names that differ only in case, spacing, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = "".join(char for char in folded if not _invisible(char))
    return " ".join(unicodedata.normalize("NFKC", visible).split())


def _invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


@lru_cache(maxsize=4096)
def tidy_name(name: str) -> str:
    """For showing: without direction marks, but with the joiners that emoji and Persian need."""
    kept = (char for char in name if unicodedata.category(char) != "Cf" or char in "\u200c\u200d")
    shown = re.sub(r"[\x00-\x1f\x7f]", " ", "".join(kept))
    return " ".join(unicodedata.normalize("NFC", shown).split())


def plain_words(text: str) -> str:
    """A heading as lower-case words with no accents or punctuation: "restingHR" is "resting hr"."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text)
    letters = unicodedata.normalize("NFKD", athlete_key(spaced))
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W_]+", bare))
