"""Lifts: one entry for each scheme."""

import re
from dataclasses import replace

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.units import assumed_unit
from training_coach.parser.values.quantities import KG_PER_LB
from training_coach.parser.values.schemes import Scheme, read_schemes
from training_coach.settings import Units

_MOST_BARE_REPS = 30
_DECLARED_UNIT = re.compile(
    r"(?:\bin |\ball |\()(?:(?P<lb>lbs?|pounds)|(?P<kg>kgs?|kilos))\b", re.IGNORECASE
)


def add_lift(draft: Draft, fact: Fact, units: Units) -> None:
    schemes = _schemes(fact)
    declared = _DECLARED_UNIT.search(draft.text)
    stated = [scheme.unit for scheme, _ in schemes if scheme.unit]
    usual_unit = stated[0] if stated else declared.lastgroup if declared else None
    for scheme, sources in schemes:
        index = draft.add("lifts", {"exercise": " ".join(fact.quote.split())}, fact)
        if index is None:
            continue
        if scheme.order_is_a_guess:
            message = (
                f"“{sources[0].quote}” was read as load, reps, sets. Some put the sets second."
            )
            draft.warn("ambiguous", f"lifts[{index}].sets", message, sources[0])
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
            if schemes and (reps := _reps_of_another_set(piece, scheme, schemes[-1][0])):
                before = schemes[-1][0]
                schemes.append(
                    (replace(scheme, reps=reps, load=before.load, unit=before.unit), [piece])
                )
            elif schemes and (whole := schemes[-1][0].joined(scheme)):
                schemes[-1] = whole, [*schemes[-1][1], piece]
            else:
                schemes.append((scheme, [piece]))
    return schemes


def _reps_of_another_set(piece: Fact, scheme: Scheme, before: Scheme) -> int | None:
    """In "30kg x15, then x12" and in "60 for 8, 7" the load holds for both."""
    if before.reps is None or before.sets is not None or scheme.sets is not None:
        return None
    if piece.quote.isdecimal() and int(piece.quote) <= min(_MOST_BARE_REPS, 2 * before.reps):
        return int(piece.quote)
    return scheme.reps if scheme.load is None else None
