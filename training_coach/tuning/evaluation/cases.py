"""Labelled check-ins: JSON Lines with `text` and `expected`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from training_coach.errors import InputError
from training_coach.models import ParsedCheckIn
from training_coach.settings import Units
from training_coach.text_files import numbered_lines

BUNDLED = {path.stem: path for path in sorted(Path(__file__).parents[1].glob("data/cases/*.jsonl"))}


@dataclass(frozen=True)
class Case:
    text: str
    expected: dict[str, Any]
    units: Units | None = None


def read_cases(path: Path) -> list[Case]:
    cases = []
    for number, line in numbered_lines(path):
        try:
            cases.append(_case(line))
        except InputError as error:
            raise InputError(f"{path.name}, line {number}: {error}.") from error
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
    return Case(written["text"], written["expected"], written.get("units"))


def sample(cases: list[Case], count: int) -> list[Case]:
    """Spread evenly over the file, so that each kind of case in it has its share."""
    count = min(count, len(cases))
    return [cases[index * len(cases) // count] for index in range(count)]
