"""When to believe a red flag that the model raised."""

import re

from training_coach.models import RedFlag
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.red_flags import is_ruled_out
from training_coach.parser.tags import FLAGS

_LEAST_FOR_A_FLAG = 0.4
# Missing one of these costs most, so they need less.
_GRAVEST: tuple[RedFlag, ...] = ("chest_pain", "fainting", "self_harm")
_LEAST_FOR_THE_GRAVEST = 0.25
# For words that raised another kind of flag already.
_LEAST_FOR_A_SECOND_KIND = 0.5
# The model flags these even after a sprint. The rules weigh what brought them on.
_PUFFED = re.compile(r"out of (?:breath|puff)|puffed|winded|gassed", re.IGNORECASE)


def is_credible(draft: Draft, flag: Fact) -> bool:
    """The bar is low, since a missed flag costs more than a false one."""
    kind = FLAGS[flag.tag]
    least = _LEAST_FOR_THE_GRAVEST if kind in _GRAVEST else _LEAST_FOR_A_FLAG
    if kind not in draft.values.get("red_flags", []):
        if kind == "breathing" and _PUFFED.search(flag.quote):
            return False
        if any(start < flag.end and flag.start < end for start, end, _ in draft.read):
            least = _LEAST_FOR_A_SECOND_KIND
    return flag.confidence >= least and not is_ruled_out(draft.text, flag.start, flag.end)
