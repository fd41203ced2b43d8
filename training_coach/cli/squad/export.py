"""`export`."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from training_coach.cli.squad.console import open_squad, say, write
from training_coach.errors import InputError
from training_coach.squad.export import export
from training_coach.squad.store import Store, roster


def run(args: argparse.Namespace) -> int:
    store = open_squad()
    athlete = roster.named(store, args.athlete) if args.athlete else None
    notes: list[str] = []
    pieces = export(store, args.format, athlete, notes)
    if args.output:
        _save(pieces, args.output, store)
    else:
        write(pieces)
    for note in filter(None, [*notes, store.damage()]):
        say(note)
    return 1 if store.damaged else 0


def _save(pieces: Iterable[str], path: Path, store: Store) -> None:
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
