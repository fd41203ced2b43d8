"""`import`, `today` and `export`: the squad from the command line."""

import argparse
import sys
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from training_coach.errors import InputError, TrainingCoachError
from training_coach.settings import load_settings

if TYPE_CHECKING:
    from training_coach.squad.importing import Plan, Source
    from training_coach.squad.store import Store

_FORMATS = ("jsonl", "csv", "intervals", "cases", "examples")


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    _register_import(commands.add_parser("import", help="store and parse a squad's messages"))

    today = commands.add_parser("today", help="list the athletes, most urgent first")
    today.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="another day than today")
    today.add_argument("--json", action="store_true", help="a line of JSON for each athlete")
    today.set_defaults(run=_today)

    export = commands.add_parser("export", help="write the stored messages to standard output")
    export.add_argument("--format", choices=_FORMATS, default="jsonl", help="default: jsonl")
    export.add_argument("--athlete", metavar="NAME", help="only this athlete")
    export.set_defaults(run=_export)


def _register_import(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="chats, sheets or exports; - is standard input")
    add("--dry-run", action="store_true", help="print the messages; no model and no write")
    add("--since", type=_day, default=date.min, metavar="YYYY-MM-DD", help="the first day to take")
    add("--date-order", choices=("dmy", "mdy"), help="where the file cannot tell day from month")
    add("--coach", action="append", default=[], metavar="NAME", help="skip this sender's messages")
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
    parser.set_defaults(run=_import, misuse=parser.error)


def _import(args: argparse.Namespace) -> int:
    from training_coach.squad import importing
    from training_coach.squad.store import roster

    if not args.files and (args.dry_run or not args.reparse):
        args.misuse("name a FILE, or - for standard input")
    plan = _plan(args)
    messages = plan.messages(args.since)
    if earlier := len(plan.messages()) - len(messages):
        _say(f"Left out {earlier:,} from before {args.since}.")
    if args.dry_run:
        _write_json(
            {"athlete": item.athlete, "sent_at": item.sent_at.isoformat(), "text": item.text}
            for item in messages
        )
        return 0
    store = _open(writing=True)
    if args.files:
        added = importing.store_plan(store, plan, args.since)
        _say(f"Stored {added:,} new, {len(messages) - added:,} already there.")
    if args.reparse:
        roster.reread(store)
    return _parse(store)


def _plan(args: argparse.Namespace) -> "Plan":
    from training_coach.importers import Choices
    from training_coach.squad.importing import plan_import

    given = Choices(
        date_order=args.date_order,
        athlete_column=args.athlete_column,
        text_column=args.text_column,
        date_column=args.date_column,
        scales=args.scale,
        coach_names=args.coach,
    )
    plan = plan_import(_open(), [_source(name) for name in args.files], given)
    if plan.questions:
        asked = [f"{question.prompt} Answer with {question.flag}" for question in plan.questions]
        raise InputError("\n".join([*asked, "Nothing was imported."]))
    for name, reading in plan.readings:
        _say(f"{name}: {reading.format}, {len(reading.messages):,} to import.")
        for note in reading.notes:
            _say(f"  {note}")
    return plan


def _source(name: str) -> "Source":
    from training_coach.importers import LIMITS

    if name == "-":
        return "standard input", sys.stdin.buffer.read(LIMITS.file_bytes + 1)
    path = Path(name)
    try:
        LIMITS.check_size(path.name, path.stat().st_size)
        with path.open("rb") as file:
            return path.name, file.read(LIMITS.file_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from error


def _parse(store: "Store") -> int:
    from tqdm import tqdm

    from training_coach.squad.parsing import Progress, count_due, parse_due

    progress = Progress(count_due(store))
    try:
        with tqdm(
            total=progress.total, unit="message", disable=None if progress.total else True
        ) as bar:
            for progress in parse_due(store):
                bar.update(progress.done - bar.n)
    except TrainingCoachError:
        _say("The messages are stored and their red flags checked. The next import reads them.")
        raise
    _say(f"Parsed {progress.done - progress.failed:,}.")
    if progress.failed:
        _say(f"Could not parse {progress.failed:,}; `today` shows which. {progress.cause}")
    return 1 if progress.failed else 0


def _today(args: argparse.Namespace) -> int:
    from training_coach.squad.parsing import count_due
    from training_coach.squad.triage import triage

    store = _open()
    rows = triage(store, args.date or date.today())
    if due := count_due(store):
        _say(f"Messages still to be read by the model: {due:,}. The next import reads them.")
    if not rows:
        _say("No athletes yet. Add their messages with `training-coach import FILE`.")
    if args.json:
        _write_json(
            {
                "athlete": row.athlete.name,
                "status": row.status,
                "reasons": [reason.text for reason in row.reasons],
                "record": row.record,
            }
            for row in rows
        )
        return 0
    for row in rows:
        print(_printable(f"{row.status.replace('_', ' ').upper():<9} {row.athlete.name}"))
        for reason in row.reasons:
            print(_printable(f"{'':<9}   {reason.text}"))
    return 0


def _export(args: argparse.Namespace) -> int:
    from training_coach.squad.export import export
    from training_coach.squad.store import roster

    store = _open()
    athlete = roster.named(store, args.athlete) if args.athlete else None
    notes: list[str] = []
    _write(export(store, args.format, athlete, notes))
    for note in notes:
        _say(note)
    return 0


def _open(*, writing: bool = False) -> "Store":
    """Only a command that writes creates the file."""
    from training_coach.squad.store import FILE_NAME, Store

    home = load_settings().home
    return Store(home) if writing or (home / FILE_NAME).exists() else Store()


def _day(text: str) -> date:
    from training_coach.squad.wording import read_day

    try:
        return read_day(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _write_json(values: Iterable[object]) -> None:
    from training_coach.squad.export import json_line

    _write(map(json_line, values))


def _write(pieces: Iterable[str]) -> None:
    """As UTF-8 with its own line endings, whatever the platform's habits."""
    sys.stdout.buffer.writelines(piece.encode() for piece in pieces)
    sys.stdout.buffer.flush()


def _say(text: str) -> None:
    print(_printable(text), file=sys.stderr)


def _printable(text: str) -> str:
    """An athlete's words must not be able to move the cursor or recolour the terminal."""
    return "".join(char if char >= " " and not "\x7f" <= char <= "\x9f" else " " for char in text)
