"""Numbers that came without a unit."""

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.values.quantities import KG_PER_LB, KM_PER_MILE
from training_coach.settings import Units

_UNITS = {
    ("weight", "metric"): ("kg", 1.0),
    ("weight", "imperial"): ("lb", KG_PER_LB),
    ("distance", "metric"): ("km", 1.0),
    ("distance", "imperial"): ("miles", KM_PER_MILE),
}


def assumed_unit(draft: Draft, path: str, fact: Fact, kind: str, units: Units) -> float:
    """The factor to the record's unit."""
    name, factor = _UNITS[kind, units]
    message = f"“{fact.quote}” has no unit, so it was read as {name} (units: {units})."
    draft.warn("no_unit", path, message, fact)
    return factor
