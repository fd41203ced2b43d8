"""`training-coach tune`."""

import argparse
from dataclasses import replace
from pathlib import Path

from training_coach.cli.options import Commands, whole_number
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.errors import InputError, TrainingCoachError
from training_coach.pipeline import default_variant
from training_coach.pipeline.model_source import (
    BASES,
    BUNDLED_ADAPTER,
    DEFAULT_MODEL,
    adapter_path,
    tagger_source,
)
from training_coach.tuning.corpus import read_examples
from training_coach.tuning.evaluation.cases import VALIDATION, named_cases, sample
from training_coach.tuning.evaluation.fitting import fit

_PLAIN_BASE = "base"
# Going on from a trained adapter needs only enough of the corpus not to forget it, and small steps.
_REFRESHER = 600
_GENTLE_RATE = 2e-4


def register(commands: Commands) -> None:
    parser = commands.add_parser("tune", help="train a reader on the CPU; run again to resume")
    parser.add_argument(
        "--reader",
        choices=["writer", "tagger", "join"],
        default="writer",
        help="join trains nothing, and fits how much the writer's opinion counts",
    )
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="adapter.gguf or tagger.safetensors"
    )
    parser.add_argument("--base", choices=list(BASES), default=DEFAULT_MODEL, help="the writer's")
    parser.add_argument(
        "--start",
        metavar="FROM",
        help="base, bundled or an adapter's file; a writer starts at base, a tagger at bundled",
    )
    parser.add_argument("--epochs", type=float, default=2.0, help="passes over the examples")
    parser.add_argument("--rate", type=float, help="the highest learning rate")
    parser.add_argument(
        "--sample",
        type=whole_number(10**6),
        metavar="N",
        help=f"only N of the corpus; {_REFRESHER} unless it starts at base",
    )
    parser.add_argument(
        "--extra", type=Path, action="append", default=[], metavar="FILE", help="more examples"
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    is_writer = args.reader == "writer"
    out = args.out or Path("adapter.gguf" if is_writer else "tagger.safetensors")
    if not 0 < args.epochs <= 100:
        raise InputError(f"--epochs must be above 0 and at most 100, not {args.epochs}.")
    if args.rate is not None and not 0 < args.rate < 1:
        raise InputError(f"--rate must be above 0 and below 1, not {args.rate}.")
    if out.is_dir() or not out.parent.is_dir():
        raise InputError(f"--out must name a file in a folder that exists, not {out}.")
    start = args.start or (_PLAIN_BASE if is_writer else BUNDLED_ADAPTER)
    if args.reader == "join":
        _fit_join(start, args.sample, out)
    elif start == _PLAIN_BASE:
        _train(args, out, None)
    else:
        _train(args, out, adapter_path(start) if is_writer else tagger_source(start)[0])
    print(out)
    return 0


def _train(args: argparse.Namespace, out: Path, start: Path | None) -> None:
    extra = [example for path in args.extra for example in read_examples(path)]
    try:
        from training_coach.tuning.training import tune
        from training_coach.tuning.training.schedule import Course
    except ModuleNotFoundError as error:
        raise TrainingCoachError(
            f"Training needs {error.name}. In the project's folder, run: python run.py install tune"
        ) from error
    examples = tune.chosen_examples(extra, args.sample or (_REFRESHER if start else None))
    course = Course(
        examples, args.epochs, out, start, args.rate or (_GENTLE_RATE if start else None)
    )
    if args.reader == "writer":
        tune.tune_writer(course, args.base)
    else:
        tune.tune_tagger(course)


def _fit_join(tagger: str, count: int | None, out: Path) -> None:
    file, cases = TaggerFile.read(tagger_source(tagger)[0]), named_cases(VALIDATION)
    variant = default_variant(recipe="tuned").model_copy(update={"tagger": tagger})
    replace(file, fitted=fit(sample(cases, count or len(cases)), variant, file.fitted)).write(out)
