"""When to believe a red flag that the model raised."""

import re

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.red_flags import is_on_topic, is_ruled_out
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
    sentence = draft.text[slice(*sentence_around(draft.text, flag.start, flag.end))]
    least = _LEAST_ON_TOPIC if is_on_topic(sentence, kind) else _LEAST_OFF_TOPIC
    if kind not in draft.values.get("red_flags", []):
        if kind == "breathing" and _PUFFED.search(flag.quote):
            return False
        if any(start < flag.end and flag.start < end for start, end, _ in draft.read):
            least = max(least, _LEAST_FOR_A_SECOND_KIND)
    return flag.confidence >= least and not is_ruled_out(draft.text, flag.start, flag.end)
