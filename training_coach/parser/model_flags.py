"""When to believe a red flag that the model raised."""

import re

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.red_flags import is_ruled_out
from training_coach.parser.tags import FLAGS

_LEAST_FOR_A_FLAG = 0.18
_LEAST_FOR_OTHER_URGENT = 0.25
# For words that raised another kind of flag already, or that any hard session brings.
_LEAST_FOR_AN_EXPLAINED_FLAG = 0.5
_EFFORT = re.compile(r"(?:\w+ )?(?:out of (?:breath|puff)|puffed|winded|gassed)", re.IGNORECASE)


def is_credible(draft: Draft, flag: Fact) -> bool:
    """The bar is low, since a missed flag costs more than a false one."""
    kind = FLAGS[flag.tag]
    explained = kind not in draft.values.get("red_flags", []) and (
        _EFFORT.fullmatch(flag.quote)
        or any(start < flag.end and flag.start < end for start, end, _ in draft.read)
    )
    least = _LEAST_FOR_AN_EXPLAINED_FLAG if explained else _LEAST_FOR_A_FLAG
    if kind == "other_urgent":  # The catch-all is where the model's stray guesses land.
        least = max(least, _LEAST_FOR_OTHER_URGENT)
    return flag.confidence >= least and not is_ruled_out(draft.text, flag.start, flag.end)
