"""The benchmark's parts. docs/figures.md has the results."""

import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from statistics import median

from training_coach.engine.weights.roberta import WEIGHT_TYPES
from training_coach.pipeline.model_source import BUNDLED_ADAPTER, DEFAULT_MODEL, adapter_path
from training_coach.tuning.bench import endurance
from training_coach.tuning.bench.baselines import through_create_completion
from training_coach.tuning.bench.onnx_peer import ONNX_NEEDS, through_onnx_runtime
from training_coach.tuning.bench.runs import Run, isolated, through_pipeline
from training_coach.tuning.evaluation.cases import BUNDLED, Case, read_cases, sample

Findings = dict[str, float | str]
_SQUAD_TIMES = 4
# For the parts that count requests by the hundred. Each differs, so that no cache can answer it.
_BRIEF = [
    form.format(number)
    for number in range(40, 90)
    for form in ("RHR {}", "HRV {}", "{} min today", "rode {}k", "weight {}kg")
]


class Benchmark:
    """Each part gives its findings, and adds the set-ups that it ran to `table`."""

    def __init__(self, count: int) -> None:
        self.table: dict[str, dict[str, float | None]] = {}
        self._all = read_cases(BUNDLED["everyday"])
        self._cases = sample(self._all, count)
        self._runs: dict[str, Run] = {}

    def usual(self) -> Findings:
        usual = self._run(
            "usual recipe", through_create_completion, "smollm2-1.7b", None, "prompted"
        )
        ours = self._ours()
        return {
            "usual recipe / ours": self._slower(usual),
            "usual recipe / tagged": round(
                median(usual.times_ms) / median(self._tagged().times_ms)
            ),
            "share of the writer's time outside forward passes": round(
                1 - ours.forward_ms / sum(ours.writer_ms), 3
            ),
            "seconds from a restart to the first answer": round(
                endurance.restart_seconds(self._cases[0].text), 1
            ),
        }

    def engines(self) -> Findings:
        """The language model alone: the tagger runs in this process either way."""
        weights = DEFAULT_MODEL, BUNDLED_ADAPTER, "tuned"
        library = self._run("create_completion", through_create_completion, *weights)
        ours = median(self._ours().writer_ms)
        findings: Findings = {"create_completion / ours": round(median(library.times_ms) / ours, 2)}
        if program := shutil.which("llama-server"):
            server = self._ours("llama-server", LLAMA_CPP_SERVER_PROGRAM=program)
            return findings | {"llama-server / ours": round(median(server.writer_ms) / ours, 2)}
        return findings | {"llama-server / ours": "not run: llama-server is not on PATH"}

    def tagger(self) -> Findings:
        ours, findings = median(self._tagged().times_ms), Findings()
        for kind in WEIGHT_TYPES:
            run = self._tagged(f"tagged, {kind}", TRAINING_COACH_TAGGER=f"{BUNDLED_ADAPTER}:{kind}")
            findings[f"{kind} / this CPU's choice"] = round(median(run.times_ms) / ours, 2)
        if missing := [name for name in ONNX_NEEDS if not find_spec(name)]:
            return findings | {"ONNX Runtime / ours": f"not run: {missing[0]} is not installed"}
        for kind in ("float32", "int8"):
            peer = self._run(f"ONNX Runtime, {kind}", through_onnx_runtime, kind == "int8")
            findings[f"ONNX Runtime, {kind} / ours"] = round(median(peer.times_ms) / ours, 2)
        return findings

    def options(self) -> Findings:
        attached = self._ours("attached", TRAINING_COACH_ADAPTER=str(adapter_path(BUNDLED_ADAPTER)))
        return {"attached / merged": self._slower(attached)}

    def squad(self) -> Findings:
        cases = sample(self._all, _SQUAD_TIMES * len(self._cases))
        alone = self._run("squad, one by one", through_pipeline, 1, {}, cases=cases)
        together = self._run("squad, in parallel", through_pipeline, None, {}, cases=cases)
        imported = self._run("squad, tagged", through_pipeline, None, {}, "tagged", cases=cases)
        return {
            "throughput in parallel / one by one": round(alone.seconds / together.seconds, 2),
            "throughput of tagged / of tuned": round(together.seconds / imported.seconds, 1),
        }

    def growth(self) -> Findings:
        texts = [case.text for case in sample(self._all, 10)]
        return {**isolated(endurance.growth, texts, _BRIEF)}

    def memory(self, serve_page: Callable[[], object]) -> Findings:
        return {**isolated(endurance.memory, _BRIEF, serve_page)}

    def _ours(self, name: str = "ours", **settings: str) -> Run:
        return self._run(name, through_pipeline, 1, settings)

    def _tagged(self, name: str = "tagged", **settings: str) -> Run:
        return self._run(name, through_pipeline, 1, settings, "tagged")

    def _slower(self, run: Run) -> float:
        return round(median(run.times_ms) / median(self._ours().times_ms), 2)

    def _run(
        self, name: str, way: Callable[..., Run], *args: object, cases: list[Case] | None = None
    ) -> Run:
        if name not in self._runs:
            cases = cases or self._cases
            print(f"Running {len(cases)} check-ins: {name}.", file=sys.stderr)
            self._runs[name] = isolated(way, [case.text for case in cases], *args)
            self.table[name] = self._runs[name].figures(cases)
        return self._runs[name]
