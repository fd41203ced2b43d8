"""`import`, `today` and `export`: the squad from the command line."""

import argparse
import os
import sys
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from training_coach.cli.options import add_recipe_option
from training_coach.errors import InputError, TrainingCoachError
from training_coach.settings import load_settings

if TYPE_CHECKING:
    from training_coach.parser.recipes import Recipe
    from training_coach.squad.importing import Imported, Plan, Source
    from training_coach.squad.store import Store

_FORMATS = ("jsonl", "csv", "intervals", "intervals-csv", "cases", "examples")


def register(commands: "argparse._SubParsersAction[Any]") -> None:
    _register_import(commands.add_parser("import", help="store and parse a squad's messages"))

    today = commands.add_parser("today", help="list the athletes, most urgent first")
    today.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="another day than today")
    today.add_argument("--json", action="store_true", help="a line of JSON for each athlete")
    today.set_defaults(run=_today)

    export = commands.add_parser("export", help="write out the stored messages")
    export.add_argument("--format", choices=_FORMATS, default="jsonl", help="default: jsonl")
    export.add_argument("--athlete", metavar="NAME", help="only this athlete")
    export.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    export.set_defaults(run=_export)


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
    parser.set_defaults(run=_import, misuse=parser.error)


def _import(args: argparse.Namespace) -> int:
    from training_coach.squad import importing
    from training_coach.squad.store import entries

    if not args.files and (args.dry_run or not (args.reparse or args.undo)):
        args.misuse("name a FILE, or - for standard input")
    plan = _plan(args)
    messages = plan.messages(args.since)
    if earlier := len(plan.messages()) - len(messages):
        _say(f"Left out {earlier:,} from before {args.since}.")
    if args.dry_run:
        _write_json(
            {"athlete": item.athlete, "sent_at": item.sent_at.isoformat(), "text": item.text}
            | ({"context": [turn.model_dump() for turn in item.context]} if item.context else {})
            for item in messages
        )
        return 0
    store = _open(writing=True)
    if args.undo:
        _undo(store)
    if args.files:
        _tell(importing.store_plan(store, plan, args.since))
    if args.reparse:
        entries.reread(store)
    return _parse(store, args.recipe) if args.files or args.reparse else 0


def _undo(store: "Store") -> None:
    from training_coach.squad.store import imports

    if not (latest := imports.latest(store)):
        raise InputError("There is no import to undo.")
    removed = imports.undo(store, latest.id)
    _say(f"Undid the import of {latest.at:%Y-%m-%d %H:%M}, and removed its {removed:,} new.")


def _tell(imported: "Imported") -> None:
    _say(f"Stored {imported.new.total():,} new, {imported.known:,} already there.")
    for line in imported.details():
        _say(f"  {line}")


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
    sources = [_source(name) for name in args.files]
    plan = plan_import(_open(), sources, given, not_coaches=args.not_coach)
    if plan.questions:
        asked = [f"{question.prompt} Answer with {question.flag}" for question in plan.questions]
        raise InputError("\n".join([*asked, "Nothing was imported."]))
    for name, file in plan.files:
        skipped = f", {file.skipped.total():,} skipped" if file.skipped else ""
        _say(f"{name}: {file.format}, {len(file.messages):,} to import{skipped}.")
        for note in file.notes:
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


def _parse(store: "Store", recipe: "Recipe | None") -> int:
    from tqdm import tqdm

    from training_coach.squad.parsing import Progress, count_due, parse_due

    progress = Progress(count_due(store))
    try:
        with tqdm(
            total=progress.total, unit="message", disable=None if progress.total else True
        ) as bar:
            for progress in parse_due(store, recipe=recipe):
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
    from training_coach.squad.wording import quoted

    store = _open()
    day = args.date or date.today()
    rows = triage(store, day)
    if damage := store.damage():
        _say(damage)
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
                "record": row.record.model_dump(mode="json"),
                "quotes": [entry.words for entry in row.quotes],
                "availability": row.athlete.standing.availability_on(day),
                "note": row.athlete.standing.note,
            }
            for row in rows
        )
        return 0
    for row in rows:
        print(_printable(f"{row.status.replace('_', ' ').upper():<9} {row.athlete.name}"))
        lines = [row.athlete.standing.in_words(day), *(reason.text for reason in row.reasons)]
        for line in filter(None, [*lines, *(quoted(entry.words) for entry in row.quotes)]):
            print(_printable(f"{'':<9}   {line}"))
    return 0


def _export(args: argparse.Namespace) -> int:
    from training_coach.squad.export import export
    from training_coach.squad.store import roster

    store = _open()
    athlete = roster.named(store, args.athlete) if args.athlete else None
    notes: list[str] = []
    pieces = export(store, args.format, athlete, notes)
    if args.output:
        _save(pieces, args.output, store)
    else:
        _write(pieces)
    for note in filter(None, [*notes, store.damage()]):
        _say(note)
    return 1 if store.damaged else 0


def _save(pieces: Iterable[str], path: Path, store: "Store") -> None:
    """An earlier file of that name stays whole until the new one is."""
    target = path.resolve()
    if store.path and target == store.path.resolve():
        raise InputError(f"{path} is the squad itself. Choose another name.")
    try:
        if target.exists() and not target.is_file():
            target.write_bytes("".join(pieces).encode())
            return
        with TemporaryDirectory(dir=target.parent) as folder:
            (draft := Path(folder, target.name)).touch(mode=0o600)
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.writelines(pieces)
            draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from error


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
    try:
        sys.stdout.buffer.writelines(piece.encode() for piece in pieces)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        # Or Python would try the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise InputError(f"The output is incomplete: {error.strerror}.") from error


def _say(text: str) -> None:
    print(_printable(text), file=sys.stderr)


def _printable(text: str) -> str:
    """An athlete's words must not be able to move the cursor or recolour the terminal."""
    return "".join(char if char >= " " and not "\x7f" <= char <= "\x9f" else " " for char in text)
