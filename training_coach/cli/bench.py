"""`training-coach bench`."""

import argparse

from training_coach.cli.options import Commands, print_json, whole_number
from training_coach.cli.table import print_table

_PARTS = ("usual", "engines", "options", "squad", "growth", "memory", "list")


def register(commands: Commands) -> None:
    parser = commands.add_parser("bench", help="measure speed and memory, as ratios in one run")
    parser.add_argument(
        "--only", choices=_PARTS, nargs="+", default=_PARTS, metavar="PART", help=", ".join(_PARTS)
    )
    parser.add_argument(
        "--cases", type=whole_number(99), default=20, metavar="N", help="check-ins in each set-up"
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from training_coach.tuning.bench import Benchmark

    benchmark = Benchmark(args.cases, with_page="training_coach.ui.page")
    findings = {}
    for part in args.only:
        found = benchmark.run(part)
        findings |= found
        if not args.json:
            print_table([[name, value] for name, value in found.items()])
    if args.json:
        print_json({"runs": benchmark.runs, "findings": findings})
    elif benchmark.runs:
        columns = list(next(iter(benchmark.runs.values())))
        print()
        print_table(
            [["", *columns], *([name, *run.values()] for name, run in benchmark.runs.items())]
        )
    return 0
