"""`import`."""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from training_coach.cli.squad.console import open_squad, say, write_json
from training_coach.errors import InputError, TrainingCoachError
from training_coach.importers import LIMITS, Choices
from training_coach.parser.recipes import Recipe
from training_coach.squad.importing import Imported, Plan, Source, plan_import, store_plan
from training_coach.squad.parsing import Progress, count_due, parse_due
from training_coach.squad.store import Store, entries, imports


def run(args: argparse.Namespace) -> int:
    if not args.files and (args.dry_run or not (args.reparse or args.undo)):
        args.misuse("name a FILE, or - for standard input")
    plan = _plan(args)
    messages = plan.messages(args.since)
    if earlier := len(plan.messages()) - len(messages):
        say(f"Left out {earlier:,} from before {args.since}.")
    if args.dry_run:
        write_json(
            {"athlete": item.athlete, "sent_at": item.sent_at.isoformat(), "text": item.text}
            | ({"context": [turn.model_dump() for turn in item.context]} if item.context else {})
            for item in messages
        )
        return 0
    store = open_squad(writing=True)
    if args.undo:
        _undo(store)
    if args.files:
        _tell(store_plan(store, plan, args.since))
    if args.reparse:
        entries.reread(store)
    return _parse(store, args.recipe) if args.files or args.reparse else 0


def _plan(args: argparse.Namespace) -> Plan:
    given = Choices(
        date_order=args.date_order,
        athlete_column=args.athlete_column,
        text_column=args.text_column,
        date_column=args.date_column,
        scales=args.scale,
        coach_names=args.coach,
    )
    sources = [_source(name) for name in args.files]
    plan = plan_import(open_squad(), sources, given, not_coaches=args.not_coach)
    if plan.questions:
        asked = [f"{question.prompt} Answer with {question.flag}" for question in plan.questions]
        raise InputError("\n".join([*asked, "Nothing was imported."]))
    for name, file in plan.files:
        skipped = f", {file.skipped.total():,} skipped" if file.skipped else ""
        say(f"{name}: {file.format}, {len(file.messages):,} to import{skipped}.")
        for note in file.notes:
            say(f"  {note}")
    return plan


def _source(name: str) -> Source:
    if name == "-":
        return "standard input", sys.stdin.buffer.read(LIMITS.file_bytes + 1)
    path = Path(name)
    try:
        LIMITS.check_size(path.name, path.stat().st_size)
        with path.open("rb") as file:
            return path.name, file.read(LIMITS.file_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from error


def _undo(store: Store) -> None:
    if not (latest := imports.latest(store)):
        raise InputError("There is no import to undo.")
    removed = imports.undo(store, latest.id)
    say(f"Undid the import of {latest.at:%Y-%m-%d %H:%M}, and removed its {removed:,} new.")


def _tell(imported: Imported) -> None:
    say(f"Stored {imported.new.total():,} new, {imported.known:,} already there.")
    for line in imported.details():
        say(f"  {line}")


def _parse(store: Store, recipe: Recipe | None) -> int:
    progress = Progress(count_due(store))
    try:
        with tqdm(
            total=progress.total, unit="message", disable=None if progress.total else True
        ) as bar:
            for progress in parse_due(store, recipe=recipe):
                bar.update(progress.done - bar.n)
    except TrainingCoachError:
        say("The messages are stored and their red flags checked. The next import reads them.")
        raise
    say(f"Parsed {progress.done - progress.failed:,}.")
    if progress.failed:
        say(f"Could not parse {progress.failed:,}; `today` shows which. {progress.cause}")
    return 1 if progress.failed else 0
