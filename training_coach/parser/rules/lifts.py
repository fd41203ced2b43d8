"""Lifts: one entry for each scheme."""

import re
from dataclasses import replace

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.units import assumed_unit
from training_coach.parser.values.numerals import in_digits
from training_coach.parser.values.quantities import KG_PER_LB
from training_coach.parser.values.schemes import BODYWEIGHT_MOVE, Scheme, read_schemes
from training_coach.settings import Units

_MOST_BARE_REPS = 30
_MOST_COUNTED_REPS = 100
_PLURAL = re.compile(r"[^s]s$", re.IGNORECASE)
_SECONDS = re.compile(r"\d+ ?s", re.IGNORECASE)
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
    pieces = {detail.start: detail for detail in fact.details}.values()
    read = [(scheme, piece) for piece in pieces for scheme in read_schemes(piece.quote)]
    if BODYWEIGHT_MOVE.search(fact.quote):  # "plank 60s" is a time, not a pair of dumbbells.
        read = [(scheme, piece) for scheme, piece in read if not _SECONDS.fullmatch(piece.quote)]
    if _holds_only_counts(fact, read):
        return [(Scheme(reps=_bare_number(scheme, piece)), [piece]) for scheme, piece in read]
    schemes: list[tuple[Scheme, list[Fact]]] = []
    for scheme, piece in read:
        before = schemes[-1][0] if schemes else Scheme()
        if (count := _bare_number(scheme, piece)) and _is_reps_after(before, count):
            scheme = Scheme(reps=count)
        if scheme.reps and before.reps and not (scheme.load or scheme.sets or before.sets):
            # In "30kg x15, then x12" and in "60 for 8, 7" the load holds for both.
            schemes.append((replace(scheme, load=before.load, unit=before.unit), [piece]))
        elif schemes and (whole := before.joined(scheme)):
            schemes[-1] = whole, [*schemes[-1][1], piece]
        else:
            schemes.append((scheme, [piece]))
    return schemes


def _holds_only_counts(fact: Fact, read: list[tuple[Scheme, Fact]]) -> bool:
    """Bare numbers are loads, except as in "dips 15", "20 lunges" and "rows 12, 12, 10"."""
    numbers = [_bare_number(scheme, piece) for scheme, piece in read]
    if not (numbers and all(numbers)):
        return False
    if read[-1][1].end + 1 == fact.start and _PLURAL.search(fact.quote):
        return max(numbers) <= _MOST_COUNTED_REPS
    fade = len(numbers) > 1 and numbers == sorted(numbers, reverse=True)
    return bool(BODYWEIGHT_MOVE.search(fact.quote)) or (fade and numbers[0] <= _MOST_BARE_REPS)


def _bare_number(scheme: Scheme, piece: Fact) -> int:
    """A whole number with no unit, plus sign or other notation; else 0."""
    return int(scheme.load) if scheme.load and in_digits(piece.quote).isdecimal() else 0


def _is_reps_after(before: Scheme, count: int) -> bool:
    if before.sets or count > _MOST_BARE_REPS:
        return False
    return count <= 2 * before.reps if before.reps else 2 * count <= (before.load or 0)
