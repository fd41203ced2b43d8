"""`import`, `today` and `export`: the squad from the command line."""

import argparse
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path

from training_coach.cli.options import Commands, add_recipe_option
from training_coach.errors import InputError

_FORMATS = ("jsonl", "csv", "intervals", "intervals-csv", "cases", "examples")


def register(commands: Commands) -> None:
    _register_import(commands.add_parser("import", help="store and parse a squad's messages"))

    today = commands.add_parser("today", help="list the athletes, most urgent first")
    today.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="another day than today")
    today.add_argument("--json", action="store_true", help="a line of JSON for each athlete")
    today.set_defaults(run=partial(_run, "today"))

    export = commands.add_parser("export", help="write out the stored messages")
    export.add_argument("--format", choices=_FORMATS, default="jsonl", help="default: jsonl")
    export.add_argument("--athlete", metavar="NAME", help="only this athlete")
    export.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    export.set_defaults(run=partial(_run, "export"))


def _register_import(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="chats, sheets or exports; - is standard input")
    add("--dry-run", action="store_true", help="print the messages; no model and no write")
    add("--since", type=_day, default=date.min, metavar="YYYY-MM-DD", help="the first day to take")
    add(
        "--date-order",
        choices=("dmy", "mdy", "ymd"),
        help="where the file cannot tell day from month",
    )
    add("--coach", action="append", default=[], metavar="NAME", help="this sender is the coach")
    add("--not-coach", action="append", default=[], metavar="NAME", help="an athlete after all")
    for role in ("athlete", "text", "date"):
        add(f"--{role}-column", metavar="HEADING", help=f"the sheet's column with the {role}")
    add(
        "--scale",
        action="append",
        default=[],
        metavar="COLUMN=SCALE",
        help='how to read a form\'s column: "Sleep=1-7,low-is-best", "Notes=text" or "Id=ignore"',
    )
    add("--reparse", action="store_true", help="read every stored message again; corrections stay")
    add("--undo", action="store_true", help="first take back the latest import")
    add_recipe_option(parser)
    parser.set_defaults(run=partial(_run, "importing"), misuse=parser.error)


def _day(text: str) -> date:
    from training_coach.squad.wording import read_day

    try:
        return read_day(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _run(command: str, args: argparse.Namespace) -> int:
    """Imported only now, so that the other commands start without the squad."""
    return int(import_module(f"{__name__}.{command}").run(args))
