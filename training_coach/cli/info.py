"""`training-coach info`."""

import argparse

from training_coach import pipeline
from training_coach.cli.options import Commands, print_json
from training_coach.settings import load_settings


def register(commands: Commands) -> None:
    parser = commands.add_parser("info", help="load the model and describe the engine, as JSON")
    parser.set_defaults(run=_run)


def _run(_args: argparse.Namespace) -> int:
    settings = load_settings()
    try:
        pipeline.warm_up()
    finally:
        info = pipeline.engine_info()
        del info["recent_ms"], info["other_model"]
        print_json({"home": str(settings.home), "cache": str(settings.cache), **info}, indent=2)
    return 0
