"""When to believe a red flag that the model raised."""

import re

from training_coach.models import RedFlag
from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.red_flags import is_ruled_out
from training_coach.parser.red_flags.rule import says
from training_coach.parser.red_flags.topics import TOPICS
from training_coach.parser.red_flags.wording import Wording
from training_coach.parser.sentences import sentence_around
from training_coach.parser.tags import FLAGS

# Where the sentence has a word that belongs to the flag's kind, and where it has none.
_LEAST_ON_TOPIC = 0.2
_LEAST_OFF_TOPIC = 0.75
# For words that raised another kind of flag already.
_LEAST_FOR_A_SECOND_KIND = 0.5
# The model flags these even after a sprint. The rules weigh what brought them on.
_PUFFED = re.compile(r"out of (?:breath|puff)|puffed|winded|gassed", re.IGNORECASE)


def is_credible(draft: Draft, flag: Fact) -> bool:
    """The bar is low, since a missed flag costs more than a false one."""
    kind = FLAGS[flag.tag]
    least = _LEAST_ON_TOPIC if _is_on_topic(draft.text, flag, kind) else _LEAST_OFF_TOPIC
    if kind not in draft.values.get("red_flags", []):
        if kind == "breathing" and _PUFFED.search(flag.quote):
            return False
        if any(start < flag.end and flag.start < end for start, end, _ in draft.read):
            least = max(least, _LEAST_FOR_A_SECOND_KIND)
    return flag.confidence >= least and not is_ruled_out(draft.text, flag.start, flag.end)


def _is_on_topic(text: str, flag: Fact, kind: RedFlag) -> bool:
    start, end = sentence_around(text, flag.start, flag.end)
    return says(TOPICS[kind], Wording(text[start:end]).words)
