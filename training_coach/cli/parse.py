"""`training-coach parse`."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from training_coach import pipeline
from training_coach.cli.options import Commands, add_model_options, chosen_variant, print_json
from training_coach.models import ParseResult, Problem
from training_coach.text_files import decoded, lines_of, read_text


def register(commands: Commands) -> None:
    parser = commands.add_parser("parse", help="print a check-in's result as a line of JSON")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "text", nargs="?", metavar="TEXT", help="the check-in; - for standard input"
    )
    source.add_argument("--jsonl", metavar="FILE", help='a result for the "text" of each line')
    add_model_options(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if args.jsonl is None:
        texts: list[str | Problem] = [_standard_input() if args.text == "-" else args.text]
    else:
        lines = lines_of(_standard_input() if args.jsonl == "-" else read_text(Path(args.jsonl)))
        texts = [_text_of(*line) for line in lines]
    failures: dict[str, None] = {}
    for result in _results(texts, args):
        print_json(result.model_dump(mode="json"))
        if result.finish_reason == "error":
            failures[result.problems[0].message] = None
    for message in failures:
        print(f"training-coach: {message}", file=sys.stderr)
    return 1 if failures else 0


def _results(texts: list[str | Problem], args: argparse.Namespace) -> Iterator[ParseResult]:
    check_ins = (pipeline.CheckIn(text, args.units) for text in texts if isinstance(text, str))
    parsed = pipeline.parse_many(
        check_ins, chosen_variant(args.variant, args.prompt), args.parallel
    )
    for text in texts:
        if isinstance(text, Problem):
            yield ParseResult(problems=[text], finish_reason="error")
        else:
            yield next(parsed)


def _text_of(number: int, line: str) -> str | Problem:
    try:
        written = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Problem(level="error", message=f"Line {number} is not JSON: {error}.")
    if isinstance(written, dict) and isinstance(written.get("text"), str):
        return str(written["text"])
    return Problem(level="error", message=f'Line {number} has no "text" string.')


def _standard_input() -> str:
    return decoded(sys.stdin.buffer.read(), "Standard input")
