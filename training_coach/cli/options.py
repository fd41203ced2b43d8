"""Flags that several commands share."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, get_args

from training_coach.parser.recipes import Recipe
from training_coach.pipeline import Variant, default_variant, load_variant
from training_coach.settings import MAX_PARALLEL
from training_coach.text_files import read_text

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction


def add_recipe_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--recipe", choices=get_args(Recipe), help="which models read")


def add_model_options(parser: argparse.ArgumentParser) -> None:
    add_recipe_option(parser)
    parser.add_argument(
        "--parallel", type=whole_number(MAX_PARALLEL), metavar="N", help="sequences at once"
    )
    parser.add_argument("--prompt", type=Path, metavar="FILE", help="the instruction text to use")
    parser.add_argument("--variant", type=Path, metavar="FILE", help="a variant saved in the Lab")
    parser.add_argument(
        "--units", choices=["metric", "imperial"], help="units where the text states none"
    )


def chosen_variant(args: argparse.Namespace) -> Variant | None:
    """None is the default, whose faults each result then reports."""
    if not (args.variant or args.prompt or args.recipe):
        return None
    if args.variant:
        chosen = load_variant(args.variant).under(args.recipe)
    else:
        chosen = default_variant(recipe=args.recipe)
    if args.prompt:
        instruction = read_text(args.prompt).replace("\r\n", "\n").strip()
        chosen = chosen.model_copy(update={"instruction": instruction})
    return chosen


def whole_number(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {most}")
        return int(text)

    return read


def print_json(value: object, indent: int | None = None) -> None:
    separators = None if indent else (",", ":")
    line = json.dumps(value, ensure_ascii=False, separators=separators, indent=indent)
    # Some readers take these for the end of a line.
    for character in "\x85\u2028\u2029":
        line = line.replace(character, f"\\u{ord(character):04x}")
    print(line, flush=True)
