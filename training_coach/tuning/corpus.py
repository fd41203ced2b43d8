"""Marked-up messages in files. Whole batches are kept for validation, so no voice is in both."""

from pathlib import Path

from training_coach.errors import InputError
from training_coach.parser.markup import Example, read_example
from training_coach.text_files import numbered_lines

_DATA = Path(__file__).parent / "data"


def read_examples(path: Path) -> list[Example]:
    examples = []
    for number, line in numbered_lines(path):
        if not line.startswith("#") or line.startswith("##"):  # Two begin a Markdown title.
            try:
                examples.append(read_example(line))
            except InputError as error:
                raise InputError(f"{path.name}, line {number}: {error}.") from error
    return examples


def training_examples() -> list[Example]:
    return _examples_in(_DATA / "corpus")


def validation_examples() -> list[Example]:
    return _examples_in(_DATA / "validation")


def _examples_in(folder: Path) -> list[Example]:
    return [example for path in sorted(folder.glob("*.txt")) for example in read_examples(path)]
