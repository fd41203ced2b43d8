"""`training-coach tune`."""

import argparse
from pathlib import Path

from training_coach.cli.options import Commands
from training_coach.errors import InputError, TrainingCoachError
from training_coach.pipeline.model_source import BASES, DEFAULT_MODEL
from training_coach.settings import load_settings
from training_coach.tuning.corpus import bundled_examples, read_examples


def register(commands: Commands) -> None:
    parser = commands.add_parser("tune", help="train an adapter on the CPU; run again to resume")
    parser.add_argument("--out", type=Path, default=Path("adapter.gguf"), metavar="FILE")
    parser.add_argument("--base", choices=list(BASES), default=DEFAULT_MODEL)
    parser.add_argument("--epochs", type=float, default=2.0, help="passes over the examples")
    parser.add_argument(
        "--extra", type=Path, action="append", default=[], metavar="FILE", help="more examples"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    if not 0 < args.epochs <= 100:
        raise InputError(f"--epochs must be above 0 and at most 100, not {args.epochs}.")
    if args.out.is_dir() or not args.out.parent.is_dir():
        raise InputError(f"--out must name a file in a folder that exists, not {args.out}.")
    examples = bundled_examples() + [one for path in args.extra for one in read_examples(path)]
    try:
        from training_coach.tuning.train import train_adapter
    except ModuleNotFoundError as error:
        raise TrainingCoachError(
            f"Training needs {error.name}. In the project's folder, run: pip install '.[tune]'"
        ) from error
    train_adapter(examples, BASES[args.base][0], args.epochs, args.out, load_settings())
    print(args.out)
    return 0
