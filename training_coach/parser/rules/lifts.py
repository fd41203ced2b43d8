"""Lifts: one entry for each scheme."""

import re

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.units import assumed_unit
from training_coach.parser.values.quantities import KG_PER_LB
from training_coach.parser.values.schemes import Scheme, read_schemes
from training_coach.settings import Units

_DECLARED_UNIT = re.compile(
    r"(?:\bin |\ball |\()(?:(?P<lb>lbs?|pounds)|(?P<kg>kgs?|kilos))\b", re.IGNORECASE
)


def add_lift(draft: Draft, fact: Fact, units: Units) -> None:
    schemes = _schemes(fact)
    declared = _DECLARED_UNIT.search(draft.text)
    stated = [scheme.unit for scheme, _ in schemes if scheme.unit]
    usual_unit = stated[0] if stated else declared.lastgroup if declared else None
    for scheme, sources in schemes:
        index = draft.add("lifts", {"exercise": fact.quote}, fact)
        if index is None:
            continue
        values: dict[str, float | None] = {"sets": scheme.sets, "reps": scheme.reps}
        if scheme.load is not None:
            path, unit = f"lifts[{index}].load_kg", scheme.unit or usual_unit
            factor = KG_PER_LB if unit == "lb" else 1
            if not unit:
                factor = assumed_unit(draft, path, sources[0], "weight", units)
            values["load_kg"] = scheme.load * factor
        for key, value in {**values, "rpe": scheme.rpe}.items():
            if value is not None:
                draft.set_detail("lifts", index, key, value, *sources)


def _schemes(fact: Fact) -> list[tuple[Scheme, list[Fact]]]:
    """Pieces such as "140kg" and "for 3" are joined."""
    schemes: list[tuple[Scheme, list[Fact]]] = []
    for piece in {detail.start: detail for detail in fact.details}.values():
        for scheme in read_schemes(piece.quote):
            if schemes and (whole := schemes[-1][0].joined(scheme)):
                schemes[-1] = whole, [*schemes[-1][1], piece]
            else:
                schemes.append((scheme, [piece]))
    return schemes
