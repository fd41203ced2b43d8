"""Whether confidence means what it says, and how often a value marked "check this" is wrong."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from training_coach.models import Evidence, ParseResult
from training_coach.tuning.evaluation.cases import Case
from training_coach.tuning.evaluation.scoring import as_dict, judge, share

_BANDS = (0.6, 0.8, 0.95, 1.0)


def wrong_by_doubt(cases: Sequence[Case], results: Sequence[ParseResult]) -> dict[str, Any]:
    counts = Counter(
        (any(item.doubtful for item in behind), is_wrong)
        for behind, is_wrong in _judged_values(cases, results)
    )
    return {
        name: {
            "values": counts[marked, True] + counts[marked, False],
            "wrong": share(counts[marked, True], counts[marked, False]),
        }
        for name, marked in (("marked", True), ("unmarked", False))
    }


def right_by_confidence(cases: Sequence[Case], results: Sequence[ParseResult]) -> dict[str, Any]:
    """A value is as sure as the least sure of its parts."""
    bands: dict[float, list[tuple[float, bool]]] = {top: [] for top in _BANDS}
    for behind, is_wrong in _judged_values(cases, results):
        if stated := [item.confidence for item in behind if item.source == "model"]:
            bands[next(top for top in _BANDS if min(stated) <= top)].append((min(stated), is_wrong))
    return {
        f"up to {top:g}": {
            "values": len(band),
            "confidence": round(fmean(confidence for confidence, _ in band), 3),
            "right": round(fmean(not is_wrong for _, is_wrong in band), 3),
        }
        for top, band in bands.items()
        if band
    }


def _judged_values(
    cases: Sequence[Case], results: Sequence[ParseResult]
) -> Iterator[tuple[list[Evidence], bool]]:
    """A value is a single field or one entry of a list; it is wrong if any of its facts is."""
    for case, result in zip(cases, results, strict=True):
        for path, alone in _values(as_dict(result.record)):
            outcome = judge(case, alone)
            if outcome.right or outcome.wrong:
                behind = [item for item in result.evidence if _value_path(item.field) == path]
                yield behind, bool(outcome.wrong)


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
