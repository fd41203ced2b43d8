"""Labelled check-ins: JSON Lines with `text` and `expected`."""

import json
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn, Turn
from training_coach.parser.assembly import from_example
from training_coach.parser.markup import Example
from training_coach.parser.passages import read_context
from training_coach.pipeline import CheckIn
from training_coach.settings import Units
from training_coach.text_files import numbered_lines
from training_coach.tuning.corpus import validation_examples

BUNDLED = {path.stem: path for path in sorted(Path(__file__).parents[1].glob("data/cases/*.jsonl"))}


VALIDATION = "validation"
_T = TypeVar("_T")


@dataclass(frozen=True)
class Case:
    """`labels` is 1 where notes and unnamed sports were not labelled, so they do not count."""

    text: str
    expected: dict[str, Any]
    units: Units | None = None
    context: tuple[Turn, ...] = ()
    tags: tuple[str, ...] = ()
    labels: int = 2

    def check_in(self, units: Units | None = None) -> CheckIn:
        return CheckIn(self.text, self.units or units, context=self.context)


def named_cases(name: str) -> list[Case]:
    """A file, a bundled set, or the corpus's validation batches."""
    if Path(name).exists() or name != VALIDATION:
        return read_cases(Path(name) if Path(name).exists() else BUNDLED.get(name, Path(name)))
    return [case_of(example) for example in validation_examples()]


def case_of(example: Example) -> Case:
    record = from_example(example, "metric", date.today()).record or ParsedCheckIn()
    return Case(example.text, record.model_dump(mode="json"), "metric", example.context)


def read_cases(path: Path) -> list[Case]:
    cases = []
    for number, line in numbered_lines(path):
        try:
            cases.append(_case(line))
        except InputError as error:
            raise InputError(f"{path.name}, line {number}: {str(error).rstrip('.')}.") from error
    if not cases:
        raise InputError(f"{path.name} holds no cases.")
    return cases


def _case(line: str) -> Case:
    try:
        written = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is not JSON ({error})") from error
    if not isinstance(written, dict) or not isinstance(written.get("text"), str):
        raise InputError('it needs a "text" string')
    if not isinstance(written.get("expected"), dict):
        raise InputError('it needs an "expected" record')
    try:
        ParsedCheckIn.model_validate(written["expected"])
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise InputError(f"expected.{where} is not valid ({first['msg']})") from error
    if written.get("units") not in (None, *get_args(Units)):
        raise InputError('"units" must be metric or imperial')
    tags = written.get("tags")
    return Case(
        written["text"],
        written["expected"],
        written.get("units"),
        read_context(written.get("context")),
        tuple(map(str, tags)) if isinstance(tags, list) else (),
        2 if written.get("labels") == 2 else 1,
    )


def sample(cases: list[_T], count: int) -> list[_T]:
    """Spread evenly over the file, so that each kind of case in it has its share."""
    count = min(count, len(cases))
    return [cases[index * len(cases) // count] for index in range(count)]
