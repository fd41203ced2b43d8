"""The rules and clusters of each kind of red flag."""

from training_coach.models import RedFlag
from training_coach.parser.red_flags.cluster import Cluster
from training_coach.parser.red_flags.kinds import (
    breathing,
    chest_pain,
    chest_pain_hints,
    eating,
    fainting,
    fainting_hints,
    head_injury,
    numbness,
    other_urgent,
    self_harm,
    self_harm_hints,
)
from training_coach.parser.red_flags.rule import Rule

RULES: dict[RedFlag, tuple[Rule, ...]] = {
    "chest_pain": chest_pain.RULES,
    "fainting": fainting.RULES,
    "head_injury": head_injury.RULES,
    "breathing": breathing.RULES,
    "numbness": numbness.RULES,
    "self_harm": self_harm.RULES,
    "other_urgent": other_urgent.RULES + eating.RULES,
}
CLUSTERS: dict[RedFlag, tuple[Cluster, ...]] = {
    "chest_pain": chest_pain_hints.CLUSTERS,
    "fainting": fainting_hints.CLUSTERS,
    "head_injury": head_injury.CLUSTERS,
    "breathing": breathing.CLUSTERS,
    "numbness": numbness.CLUSTERS,
    "self_harm": self_harm_hints.CLUSTERS,
    "other_urgent": other_urgent.CLUSTERS + eating.CLUSTERS,
}
