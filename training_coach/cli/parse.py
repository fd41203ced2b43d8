"""`training-coach parse`."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from training_coach import pipeline
from training_coach.cli.options import Commands, add_model_options, chosen_variant, print_json
from training_coach.errors import InputError
from training_coach.models import ParseResult, Problem, Turn
from training_coach.parser.passages import read_context
from training_coach.pipeline import CheckIn
from training_coach.settings import Units
from training_coach.text_files import decoded, lines_of, read_text


def register(commands: Commands) -> None:
    parser = commands.add_parser("parse", help="print a check-in's result as a line of JSON")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "text", nargs="?", metavar="TEXT", help="the check-in; - for standard input"
    )
    source.add_argument(
        "--jsonl", metavar="FILE", help='a result for each line: "text", and "context" or "units"'
    )
    parser.add_argument("--asked", metavar="QUESTION", help="what the coach had asked, for TEXT")
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if args.jsonl is None:
        text = _standard_input() if args.text == "-" else args.text
        context = (Turn(role="coach", text=args.asked),) if args.asked else ()
        texts: list[CheckIn | Problem] = [CheckIn(text, args.units, context=context)]
    else:
        lines = lines_of(_standard_input() if args.jsonl == "-" else read_text(Path(args.jsonl)))
        texts = [_check_in(*line, args.units) for line in lines]
    failures: dict[str, None] = {}
    for result in _results(texts, args):
        print_json(result.model_dump(mode="json"))
        if result.finish_reason == "error":
            failures[result.problems[0].message] = None
    for message in failures:
        print(f"training-coach: {message}", file=sys.stderr)
    return 1 if failures else 0


def _results(texts: list[CheckIn | Problem], args: argparse.Namespace) -> Iterator[ParseResult]:
    check_ins = (text for text in texts if isinstance(text, CheckIn))
    parsed = pipeline.parse_many(check_ins, chosen_variant(args), args.parallel)
    for text in texts:
        if isinstance(text, Problem):
            yield ParseResult(problems=[text], finish_reason="error")
        else:
            yield next(parsed)


def _check_in(number: int, line: str, units: Units | None) -> CheckIn | Problem:
    def refused(why: str) -> Problem:
        return Problem(level="error", message=f"Line {number}{why}", code="refused")

    try:
        written = json.loads(line)
    except (ValueError, RecursionError) as error:
        return refused(f" is not JSON: {error}.")
    if not (isinstance(written, dict) and isinstance(written.get("text"), str)):
        return refused(' has no "text" string.')
    if written.get("units") in get_args(Units):
        units = written["units"]
    try:
        return CheckIn(written["text"], units, context=read_context(written.get("context")))
    except InputError as error:
        return refused(f": {error}")


def _standard_input() -> str:
    return decoded(sys.stdin.buffer.read(), "Standard input")
