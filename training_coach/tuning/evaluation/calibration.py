"""How much more often a value marked "check this" is wrong."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from training_coach.models import ParseResult
from training_coach.tuning.evaluation.cases import Case
from training_coach.tuning.evaluation.scoring import as_dict, compare, share


def wrong_by_doubt(cases: Sequence[Case], results: Sequence[ParseResult]) -> dict[str, Any]:
    """A value is a single field or one entry of a list; it is wrong if any of its facts is."""
    counts: Counter[tuple[bool, bool]] = Counter()
    for case, result in zip(cases, results, strict=True):
        doubted = {_value_path(evidence.field) for evidence in result.evidence if evidence.doubtful}
        for path, alone in _values(as_dict(result.record)):
            outcome = compare(case.expected, alone)
            if outcome.right or outcome.wrong:
                counts[path in doubted, bool(outcome.wrong)] += 1
    return {
        name: {
            "values": counts[marked, True] + counts[marked, False],
            "wrong": share(counts[marked, True], counts[marked, False]),
        }
        for name, marked in (("marked", True), ("unmarked", False))
    }


def _value_path(path: str) -> str:
    return re.sub(r"\..*", "", path)


def _values(record: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    """Each value's path, and a record that holds just that value."""
    values = []
    for name, value in record.items():
        if isinstance(value, list) and value:
            values += [(f"{name}[{index}]", {name: [entry]}) for index, entry in enumerate(value)]
        else:
            values.append((name, {name: value}))
    return values
