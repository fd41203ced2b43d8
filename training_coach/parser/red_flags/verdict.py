"""How far the words around a symptom take it back."""

from enum import IntEnum


class Verdict(IntEnum):
    """Words that are `UNLIKELY` raise no flag here, but a flag from the model stands."""

    MEANT = 0
    UNLIKELY = 1
    RULED_OUT = 2
