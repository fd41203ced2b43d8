"""`training-coach bench`."""

import argparse
import os
import time
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from training_coach.cli.columns import print_table
from training_coach.cli.options import Commands, print_json, whole_number
from training_coach.logs import logger

_PARTS = ("usual", "tagger", "engines", "options", "squad", "growth", "memory", "list")


def register(commands: Commands) -> None:
    parser = commands.add_parser("bench", help="measure speed and memory, as ratios in one run")
    parser.add_argument(
        "--only", choices=_PARTS, nargs="+", default=_PARTS, metavar="PART", help=", ".join(_PARTS)
    )
    parser.add_argument(
        "--cases", type=whole_number(99), default=10, metavar="N", help="check-ins in each set-up"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from training_coach.tuning.bench import Benchmark

    benchmark = Benchmark(args.cases)
    others = {"memory": lambda: benchmark.memory(_serve_page), "list": _time_the_list}
    findings: dict[str, float | str] = {}
    # The coach's own data stays out of it.
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TRAINING_COACH_HOME"] = home
        for part in args.only:
            findings |= (others.get(part) or getattr(benchmark, part))()
    if args.json:
        print_json({"set_ups": benchmark.table, "findings": findings})
        return 0
    if rows := [[name, *figures.values()] for name, figures in benchmark.table.items()]:
        print_table([["", *next(iter(benchmark.table.values()))], *rows])
        print()
    print_table(list(findings.items()))
    return 0


def _serve_page() -> None:
    from training_coach.ui import build_page, start_model

    build_page(start_model()).launch(prevent_thread_lock=True, quiet=True)
    logger.disabled = True


def _time_the_list() -> dict[str, float | str]:
    from training_coach.squad.store import Store
    from training_coach.squad.synthetic import fill
    from training_coach.squad.triage import triage

    seconds = {}
    for athletes in (25, 250):
        # Windows cannot delete a database that is still open.
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            fill(Store(Path(folder)), date.today(), athletes)
            began = time.perf_counter()
            triage(Store(Path(folder)), date.today())
            seconds[athletes] = time.perf_counter() - began
    return {
        "seconds for the list, 250 athletes and two years": round(seconds[250], 2),
        "time for the list of 250 / of 25": round(seconds[250] / seconds[25], 1),
    }
