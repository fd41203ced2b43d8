"""What `training-coach tune` does: choose the examples, train one reader, fit its numbers."""

from dataclasses import replace
from random import Random

import torch

from training_coach.engine import default_threads
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.parser.markup import Example
from training_coach.pipeline import Variant
from training_coach.pipeline.model_source import BASES, TAGGER_BASE
from training_coach.settings import load_settings
from training_coach.tuning.corpus import training_examples
from training_coach.tuning.evaluation.cases import VALIDATION, named_cases
from training_coach.tuning.evaluation.fitting import fit
from training_coach.tuning.training.schedule import Course, forget
from training_coach.tuning.training.tagger import train_tagger
from training_coach.tuning.training.writer import train_writer

# A few corrections would drown in the corpus, so each is repeated towards this share of it.
_EXTRA_SHARE = 0.2
_MOST_REPEATS = 8


def chosen_examples(extra: list[Example], sample: int | None) -> list[Example]:
    corpus = training_examples()
    corpus = Random(0).sample(corpus, min(sample, len(corpus))) if sample else corpus
    repeats = round(len(corpus) * _EXTRA_SHARE / max(1, len(extra)))
    return corpus + extra * max(1, min(repeats, _MOST_REPEATS))


def tune_writer(course: Course, preset: str) -> None:
    _use_our_threads()
    train_writer(course, *BASES[preset], load_settings().cache)
    forget(course)


def tune_tagger(course: Course) -> None:
    _use_our_threads()
    tagger = train_tagger(
        course, TaggerFile.read(course.start).base if course.start else TAGGER_BASE
    )
    tagger.write(course.out)
    variant = Variant(recipe="tagged", tagger=str(course.out))
    replace(tagger, fitted=fit(named_cases(VALIDATION), variant, tagger.fitted)).write(course.out)
    forget(course)


def _use_our_threads() -> None:
    torch.set_num_threads(load_settings().n_threads or default_threads())
