"""`training-coach prune`."""

import argparse
import sys

from training_coach.cli.options import Commands
from training_coach.pipeline.pruning import prune_models
from training_coach.settings import load_settings


def register(commands: Commands) -> None:
    parser = commands.add_parser("prune", help="delete the converted models that nothing uses")
    parser.add_argument("--dry-run", action="store_true", help="only list them")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    sizes = prune_models(load_settings(), dry_run=args.dry_run)
    for path in sizes:
        print(path)
    freed = f"{'Would free' if args.dry_run else 'Freed'} {sum(sizes.values()) / 1e6:,.0f} MB."
    print(freed if sizes else "There is no unused model.", file=sys.stderr)
    return 0
