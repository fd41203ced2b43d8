"""`training-coach`. Results go to standard output; progress and logs to standard error."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from training_coach.cli import bench, evaluate, info, parse, prune, squad, tune
from training_coach.errors import TrainingCoachError
from training_coach.logs import log_to_stderr


def main(argv: Sequence[str] | None = None) -> int:
    """0 done, 1 bad input or a failed parse, 2 usage."""
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Inside JSON, a lone surrogate written with a backslash reads back as itself.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    log_to_stderr()
    try:
        return int(args.run(args))
    except TrainingCoachError as error:
        print(f"training-coach: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as after `| head`; Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="training-coach",
        description="Athletes' check-ins as validated records. With no command, serves the page.",
    )
    parser.add_argument("--version", action="version", version=_version())
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (parse, squad, evaluate, tune, bench, info, prune):
        module.register(commands)
    return parser


def _version() -> str:
    try:
        return version("training-coach")
    except PackageNotFoundError:
        return "not installed"


def _serve(_args: argparse.Namespace) -> int:
    from training_coach.ui import serve

    serve()
    return 0
