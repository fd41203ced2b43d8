"""A record under construction. pydantic checks each value alone, so a bad one costs only itself."""

from typing import Any

from pydantic import BaseModel, ValidationError

from training_coach.fields import field_name
from training_coach.models import (
    Evidence,
    Lift,
    Note,
    Pain,
    ParsedCheckIn,
    Place,
    Problem,
    ProblemCode,
    RedFlag,
    Session,
    Soreness,
)
from training_coach.parser.facts import Fact
from training_coach.parser.plain import PlainText

ENTRY_TYPES: dict[str, type[BaseModel]] = {
    "soreness": Soreness,
    "pain": Pain,
    "resolved": Place,
    "sessions": Session,
    "lifts": Lift,
    "notes": Note,
}
# Below this a value is marked "check this". docs/figures.md shows what that catches.
DOUBT_BELOW = 0.6


class Draft:
    def __init__(self, plain: PlainText) -> None:
        self.plain = plain
        self.values: dict[str, Any] = {}
        self.evidence: list[Evidence] = []
        self.problems: list[Problem] = []
        self._reported: set[tuple[str | None, str]] = set()
        # Spans of the plain text that were used, or refused with an error, and for which field.
        self.read: list[tuple[int, int, str]] = []

    @property
    def text(self) -> str:
        return self.plain.text

    def record(self) -> ParsedCheckIn:
        return ParsedCheckIn.model_validate(self.values)

    def set(self, field: str, value: object, *facts: Fact) -> bool:
        """The last word stands."""
        if not self._accepts(ParsedCheckIn, {field: value}, field, value, facts):
            return False
        self.values[field] = value
        self.evidence = [evidence for evidence in self.evidence if evidence.field != field]
        self.cite(field, *facts)
        return True

    def add(self, field: str, entry: dict[str, Any], *facts: Fact) -> int | None:
        """The new entry's index."""
        if not self._accepts(ENTRY_TYPES[field], entry, field, entry, facts):
            return None
        if self.values.get(field) == []:
            self.evidence = [evidence for evidence in self.evidence if evidence.field != field]
        entries = self.values.setdefault(field, [])
        entries.append(entry)
        self.cite(f"{field}[{len(entries) - 1}]", *facts)
        return len(entries) - 1

    def set_detail(self, field: str, index: int, key: str, value: object, *facts: Fact) -> None:
        entry, path = self.values[field][index], f"{field}[{index}].{key}"
        if self._accepts(ENTRY_TYPES[field], {**entry, key: value}, path, value, facts):
            entry[key] = value
            self.evidence = [evidence for evidence in self.evidence if evidence.field != path]
            self.cite(path, *facts)

    def deny(self, field: str, *facts: Fact) -> None:
        """A named complaint outweighs a general denial."""
        if not self.values.get(field):
            self.set(field, [], *facts)

    def flag(self, kind: RedFlag, *facts: Fact) -> None:
        flags = self.values.setdefault("red_flags", [])
        if kind not in flags:
            flags.append(kind)
        path = f"red_flags[{flags.index(kind)}]"
        self.cite(path, *facts)
        cited = [evidence for evidence in self.evidence if evidence.field == path]
        if not all(evidence.doubtful for evidence in cited):  # One sure source is enough.
            for evidence in cited:
                evidence.doubtful = False

    def cite(self, path: str, *facts: Fact) -> None:
        for fact in facts:
            self.read.append((fact.start, fact.end, path))
            evidence = Evidence(
                **vars(self.plain.span(fact.start, fact.end)),
                field=path,
                confidence=round(fact.confidence, 3),
                doubtful=fact.disputed or fact.confidence < DOUBT_BELOW,
                source="model" if fact.from_model else "rules",
            )
            self.evidence.append(evidence)

    def warn(
        self, code: ProblemCode, field: str | None, message: str, words: Fact | None = None
    ) -> None:
        self._report(Problem(level="warning", field=field, message=message, code=code), words)

    def fail(
        self, code: ProblemCode, field: str | None, message: str, words: Fact | None = None
    ) -> None:
        self._report(Problem(level="error", field=field, message=message, code=code), words)

    def by_rule(self, start: int, end: int) -> Fact:
        """Words that code, not the model, picked."""
        return Fact("", self.text[start:end], start, end, from_model=False)

    def _report(self, problem: Problem, words: Fact | None) -> None:
        if (problem.field, problem.message) not in self._reported:
            self._reported.add((problem.field, problem.message))
            problem.span = self.plain.span(words.start, words.end) if words else None
            self.problems.append(problem)

    def _accepts(
        self,
        model: type[BaseModel],
        data: object,
        path: str,
        value: object,
        facts: tuple[Fact, ...],
    ) -> bool:
        try:
            model.model_validate(data)
        except ValidationError as error:
            words = " to ".join(fact.quote for fact in facts) or str(value)[:80]
            message = f"{field_name(path)}: “{words}” was left out, {_reason(error)}."
            self.fail("impossible", path, message, *facts[:1])
            self.read += [(fact.start, fact.end, path) for fact in facts]
            return False
        return True


def _reason(error: ValidationError) -> str:
    first = error.errors()[0]
    limits = {"le": "more than", "ge": "less than", "gt": "as little as"}
    for key, words in limits.items():
        if key in first.get("ctx", {}):
            return f"because it cannot be {words} {first['ctx'][key]:g}"
    if first["type"] == "extra_forbidden":
        return "because the record has no such field"
    return f"because it is not valid ({first['loc'][-1]}: {first['msg']})"
