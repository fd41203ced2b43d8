"""The rules of each kind of red flag."""

from training_coach.models import RedFlag
from training_coach.parser.red_flags.kinds import (
    breathing,
    chest_pain,
    fainting,
    head_injury,
    numbness,
    other_urgent,
    self_harm,
)
from training_coach.parser.red_flags.rule import Rule

RULES: dict[RedFlag, tuple[Rule, ...]] = {
    "chest_pain": chest_pain.RULES,
    "fainting": fainting.RULES,
    "head_injury": head_injury.RULES,
    "breathing": breathing.RULES,
    "numbness": numbness.RULES,
    "self_harm": self_harm.RULES,
    "other_urgent": other_urgent.RULES,
}
