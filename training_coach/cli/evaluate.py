"""`training-coach eval`."""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from training_coach import pipeline
from training_coach.cli.columns import print_table
from training_coach.cli.options import (
    Commands,
    add_model_options,
    chosen_variant,
    print_json,
    whole_number,
)
from training_coach.models import ParseResult
from training_coach.tuning.evaluation.calibration import right_by_confidence, wrong_by_doubt
from training_coach.tuning.evaluation.cases import BUNDLED, VALIDATION, Case, named_cases, sample
from training_coach.tuning.evaluation.comparison import by_reader, by_tag, compare_runs, figures
from training_coach.tuning.evaluation.scoring import judge


def register(commands: Commands) -> None:
    parser = commands.add_parser("eval", help="score the parser on labelled cases")
    names = ", ".join([*BUNDLED, VALIDATION])
    parser.add_argument("cases", metavar="CASES", help=f"a file, or one of: {names}")
    add_model_options(parser)
    parser.add_argument("--against", type=Path, metavar="FILE", help="compare with this variant, B")
    parser.add_argument(
        "--sample", type=whole_number(10**6), metavar="N", help="only N, spread out"
    )
    parser.add_argument("--show", action="store_true", help="list the failing cases")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    cases = named_cases(args.cases)
    cases = sample(cases, args.sample or len(cases))
    variants = [chosen_variant(args)]
    variants += [pipeline.load_variant(args.against)] if args.against else []
    runs = [_parse(cases, variant, args) for variant in variants]
    if args.against:
        a, b = ([parse.result() for parse in run] for run in runs)
        _report_comparison(cases, a, b, args)
    else:
        _report(cases, runs[0], args)
    return 0


def _parse(
    cases: list[Case], variant: pipeline.Variant | None, args: argparse.Namespace
) -> list[pipeline.PendingParse]:
    pipeline.warm_up(variant)  # A model that cannot run is an error, not a score of 0.
    check_ins = (case.check_in(args.units) for case in cases)
    return list(pipeline.read_many(check_ins, variant, args.parallel))


def _report(
    cases: list[Case], parses: list[pipeline.PendingParse], args: argparse.Namespace
) -> None:
    results = [parse.result() for parse in parses]
    if args.show:
        for case, result in zip(cases, results, strict=True):
            _show(case, result, "failed", args)
    report = figures(cases, results) | {
        "by_tag": by_tag(cases, results),
        "by_reader": by_reader(cases, parses),
        "check_this": wrong_by_doubt(cases, results),
        "confidence": right_by_confidence(cases, results),
    }
    if args.json:
        print_json(report)
    else:
        print_table([[name, value] for name, value in _flat(report).items()])


def _report_comparison(
    cases: list[Case], a: list[ParseResult], b: list[ParseResult], args: argparse.Namespace
) -> None:
    comparison = compare_runs(cases, a, b)
    if args.show:
        for index in comparison.fixed:
            _show(cases[index], a[index], "B fixed", args)
        for index in comparison.broke:
            _show(cases[index], b[index], "B broke", args)
    if args.json:
        print_json(asdict(comparison))
        return
    left, right = _flat(comparison.a), _flat(comparison.b)
    print_table(
        [["", "A", "B"], *([name, left.get(name), right.get(name)] for name in left | right)]
    )
    print(f"\n{comparison.verdict}")


def _show(case: Case, result: ParseResult, heading: str, args: argparse.Namespace) -> None:
    outcome = judge(case, result.record)
    if outcome.errors:
        lines = [f"{heading}: {case.text!r}", f"  model  {result.model_output}"]
        lines += [f"  missed {outcome.missed}", f"  wrong  {outcome.wrong}"]
        print("\n".join(lines), file=sys.stderr if args.json else sys.stdout)


def _flat(report: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in report.items():
        flat |= (
            _flat(value, f"{prefix}{name} ") if isinstance(value, dict) else {prefix + name: value}
        )
    return flat
