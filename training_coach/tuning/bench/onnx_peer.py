"""The tagger's weights in ONNX Runtime: a peer to measure against, which we do not ship."""

import os
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from training_coach.engine import default_threads
from training_coach.engine.local.encoder import Vectors
from training_coach.engine.weights.tagger_file import TaggerFile
from training_coach.parser.passages import passages
from training_coach.parser.plain import PlainText
from training_coach.pipeline.model_source import BUNDLED_ADAPTER, tagger_source
from training_coach.pipeline.parts import CheckIn, Part, result_of
from training_coach.pipeline.tagger import Tagger
from training_coach.settings import load_settings
from training_coach.tuning.bench.runs import Run

ONNX_NEEDS = ("onnxruntime", "onnx", "transformers")


class _OnnxEncoder:
    def __init__(self, file: TaggerFile, folder: Path, *, int8: bool) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from onnxruntime.quantization import quantize_dynamic

        from training_coach.tuning.training.onnx_export import export_encoder

        export_encoder(file, model := folder / "float32.onnx")
        if int8:
            quantize_dynamic(model, model := folder / "int8.onnx")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = load_settings().n_threads or default_threads()
        self._session = onnxruntime.InferenceSession(model, options)

    def encode(self, sequences: Sequence[Sequence[int]]) -> list[Vectors]:
        return [self._session.run(None, {"ids": np.array([ids])})[0][0] for ids in sequences]

    def close(self) -> None:
        del self._session


def through_onnx_runtime(texts: list[str], int8: bool) -> Run:
    """Everything around the encoder is ours, so that only the runtime differs."""
    file, run = TaggerFile.read(tagger_source(BUNDLED_ADAPTER)[0]), Run()
    with TemporaryDirectory() as folder:
        tagger = Tagger("onnx", file, _OnnxEncoder(file, Path(folder), int8=int8))
    tagger.tag(passages(PlainText("Warming up.")))
    for text in texts:
        began, plain = time.perf_counter(), PlainText(text)
        found = passages(plain)
        parts = [Part(*pair) for pair in zip(found, tagger.tag(found), strict=True)]
        result = result_of(CheckIn(text), plain, parts, "tagged", "metric")
        result.timing.total_ms = (time.perf_counter() - began) * 1000
        run.add(result)
    run.seconds = sum(run.times_ms) / 1000
    return run
