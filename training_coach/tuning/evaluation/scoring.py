"""Compares records as bags of facts. docs/figures.md defines the figures."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from training_coach.models import ParsedCheckIn
from training_coach.tuning.evaluation.cases import Case

Record = dict[str, Any]
# The field first, then what identifies the fact, then its value.
Fact = tuple[Any, ...]

_UNSCORED = {"rest_day", "ratings", "questions", "severity", "trend", "date"}
_NAMED_BY = {"sessions": "sport", "lifts": "exercise"}
_NAMED_BY |= dict.fromkeys(("soreness", "pain", "resolved"), "area")
_TOLERANCE = 0.051


@dataclass
class Outcome:
    right: list[Fact] = field(default_factory=list)
    missed: list[Fact] = field(default_factory=list)
    wrong: list[Fact] = field(default_factory=list)

    @property
    def errors(self) -> int:
        return len(self.missed) + len(self.wrong)

    def add(self, other: "Outcome") -> None:
        self.right += other.right
        self.missed += other.missed
        self.wrong += other.wrong


def as_dict(record: ParsedCheckIn | Record | None) -> Record:
    return record.model_dump(mode="json") if isinstance(record, ParsedCheckIn) else record or {}


def compare(expected: Record, got: ParsedCheckIn | Record | None) -> Outcome:
    record = as_dict(got)
    outcome = _match(_single_facts(expected), _single_facts(record))
    for name in _NAMED_BY:
        outcome.add(_match_entries(name, expected.get(name) or [], record.get(name) or []))
    return outcome


def judge(case: Case, got: ParsedCheckIn | Record | None) -> Outcome:
    """`compare`, on what the case was labelled for."""
    record = as_dict(got)
    if case.labels < 2:
        sessions = [one for one in record.get("sessions", []) if one["sport"] != "unspecified"]
        record = record | {"notes": [], "sessions": sessions}
    return compare(case.expected, record)


def score(cases: Sequence[Case], records: Sequence[ParsedCheckIn | Record | None]) -> Record:
    total, exact = Outcome(), 0
    alarms: list[bool] = []
    for case, record in zip(cases, records, strict=True):
        outcome = judge(case, record)
        total.add(outcome)
        exact += not outcome.errors
        if not case.expected.get("red_flags"):
            alarms.append(bool(as_dict(record).get("red_flags")))
    by_field: dict[str, Counter[str]] = defaultdict(Counter)
    places: Counter[str] = Counter()
    for verdict, facts in vars(total).items():
        for fact in facts:
            by_field[fact[0]][verdict] += 1
            places[verdict] += fact[0] == "pain" and len(fact) == 2 and fact[1] != "denied"
    counts = sum(by_field.values(), Counter())
    return {
        "cases": len(cases),
        "f1": f1(counts),
        "f1_without_lifts": f1(counts - by_field.get("lifts", Counter())),
        "precision": share(counts["right"], counts["wrong"]),
        "recall": _caught(counts),
        "exact": share(exact, len(cases) - exact),
        "pain_caught": _caught(places),
        "flag_caught": _caught(by_field.get("red_flags", Counter())),
        "flag_false": share(sum(alarms), alarms.count(False)),
        "f1_by_field": {name: f1(by_field[name]) for name in sorted(by_field)},
    }


def f1(counts: Counter[str]) -> float | None:
    return share(2 * counts["right"], counts["missed"] + counts["wrong"])


def share(these: int, others: int) -> float | None:
    return round(these / (these + others), 3) if these + others else None


def _caught(counts: Counter[str]) -> float | None:
    return share(counts["right"], counts["missed"])


def _single_facts(record: Record) -> list[Fact]:
    facts: list[Fact] = []
    for name, value in record.items():
        if name == "red_flags":
            facts += [(name, flag) for flag in value or []]
        elif name == "notes":
            facts += [(name, topic) for topic in sorted({note["topic"] for note in value or []})]
        elif name in ("pain", "soreness") and value == []:
            facts.append((name, "denied"))
        elif name not in _NAMED_BY and name not in _UNSCORED and value is not None:
            facts.append((name, value))
    return facts


def _entry_facts(name: str, entry: Record, label: str) -> list[Fact]:
    """A place counts for being named; a session or a lift only for its details."""
    skipped = {*_UNSCORED, _NAMED_BY[name]}
    details = [(name, label, k, v) for k, v in entry.items() if k not in skipped and v is not None]
    return [(name, label), *details] if _NAMED_BY[name] == "area" else [*details]


def _match(expected: list[Fact], got: list[Fact]) -> Outcome:
    outcome = Outcome(wrong=list(got))
    for fact in expected:
        at = next((at for at, other in enumerate(outcome.wrong) if _agree(fact, other)), None)
        if at is None:
            outcome.missed.append(fact)
        else:
            outcome.right.append(outcome.wrong.pop(at))
    return outcome


def _agree(fact: Fact, other: Fact) -> bool:
    if type(fact[-1]) in (int, float) and type(other[-1]) in (int, float):
        return fact[:-1] == other[:-1] and bool(abs(fact[-1] - other[-1]) <= _TOLERANCE)
    return fact == other


def _match_entries(name: str, expected: list[Record], got: list[Record]) -> Outcome:
    """Pairs entries of the same name, those that agree most first."""
    key = _NAMED_BY[name]
    pairings = {
        (i, j): _match(_entry_facts(name, a, a[key]), _entry_facts(name, b, a[key]))
        for (i, a), (j, b) in product(enumerate(expected), enumerate(got))
        if (_same_exercise(a[key], b[key]) if name == "lifts" else a[key] == b[key])
    }
    outcome, wanted, given = Outcome(), dict(enumerate(expected)), dict(enumerate(got))
    for i, j in sorted(pairings, key=lambda pair: len(pairings[pair].right), reverse=True):
        if i in wanted and j in given:
            outcome.add(pairings[i, j])
            del wanted[i], given[j]
    for facts, entries in ((outcome.missed, wanted), (outcome.wrong, given)):
        facts += [fact for e in entries.values() for fact in _entry_facts(name, e, e[key])]
    return outcome


def _same_exercise(one: str, other: str) -> bool:
    """ "Squats" is "back squat": one name within the other, two words apart at most."""
    words = [{word.rstrip("s") for word in re.findall("[a-z]+", n.lower())} for n in (one, other)]
    short, long = sorted(words, key=len)
    return bool(short) and short <= long and len(long - short) <= 2
