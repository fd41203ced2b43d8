"""When two spellings are one name."""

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
