"""One plan for where the model runs, given as llama.cpp's arguments or as llama-server's flags."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from training_coach.engine.hardware import Gpu, Hardware
from training_coach.engine.options import EngineOptions
from training_coach.errors import SettingError

_SPLIT_MODES = {"none": 0, "layer": 1, "row": 2}
_GPU_RESERVE_BYTES = 768 * 2**20  # For the driver and the compute buffers.
_LARGEST_BATCH = 512


@dataclass(frozen=True)
class ModelSize:
    layers: int
    weight_bytes: int
    kv_bytes: int


@dataclass(frozen=True)
class DevicePlan:
    n_threads: int
    n_threads_batch: int
    n_batch: int
    n_gpu_layers: int = 0
    split_mode: Literal["none", "layer", "row"] = "none"
    main_gpu: int = 0
    tensor_split: tuple[float, ...] = ()
    summary: str = "CPU only"

    def model_arguments(self) -> dict[str, Any]:
        """Fields of llama_model_params."""
        return {
            "n_gpu_layers": self.n_gpu_layers,
            "split_mode": _SPLIT_MODES[self.split_mode],
            # -1 with no split tells llama.cpp to leave every GPU alone.
            "main_gpu": self.main_gpu if self.n_gpu_layers else -1,
            "tensor_split": self.tensor_split,
        }

    def context_arguments(self) -> dict[str, Any]:
        """Fields of llama_context_params."""
        return {
            "n_threads": self.n_threads,
            "n_threads_batch": self.n_threads_batch,
            "n_batch": self.n_batch,
            "n_ubatch": self.n_batch,
            "offload_kqv": self.n_gpu_layers > 0,
            "op_offload": self.n_gpu_layers > 0,
        }

    def server_flags(self) -> list[str]:
        values: dict[str, object] = {
            "--threads": self.n_threads,
            "--threads-batch": self.n_threads_batch,
            "--batch-size": self.n_batch,
            "--ubatch-size": self.n_batch,
            "--n-gpu-layers": self.n_gpu_layers,
        }
        if self.n_gpu_layers:
            values |= {"--split-mode": self.split_mode, "--main-gpu": self.main_gpu}
        if self.tensor_split:
            values["--tensor-split"] = ",".join(map(str, self.tensor_split))
        flags = [word for flag, value in values.items() for word in (flag, str(value))]
        return flags if self.n_gpu_layers else [*flags, "--device", "none", "--no-kv-offload"]


def plan_devices(
    hardware: Hardware, measure_model: Callable[[], ModelSize], options: EngineOptions
) -> DevicePlan:
    """Measuring reads the model's file, so it is done only where there is a GPU to fit."""
    threads = options.n_threads or hardware.cores
    batch_threads = options.n_threads_batch or threads
    # A cancel is seen between passes, so a pass holds no more tokens than the cores clear quickly.
    # 60, since from 64 llama.cpp attends in tiles, which is slower on short parallel sequences.
    batch = min(max(60, 30 * batch_threads), _LARGEST_BATCH)
    cpu = DevicePlan(threads, batch_threads, batch)
    if options.n_gpu_layers == 0:
        return cpu
    asked = options.n_gpu_layers is not None or options.main_gpu is not None
    if not hardware.gpus:
        return replace(cpu, summary="CPU only: this llama.cpp build sees no GPU") if asked else cpu
    # Elsewhere a GPU is seen only by a build that someone chose; a Mac's usual build sees one.
    if hardware.apple_silicon and not asked:
        return replace(cpu, summary="CPU only: LLAMA_CPP_N_GPU_LAYERS=-1 asks for the Mac's GPU")
    model = measure_model()
    layers = _gpu_layers(hardware.gpus, model, options.n_gpu_layers)
    if not layers:
        return replace(cpu, summary="CPU only: no layer fits the GPU's free memory")
    names = ", ".join(gpu.name for gpu in hardware.gpus)
    plan = replace(
        cpu,
        n_batch=_LARGEST_BATCH,
        n_gpu_layers=layers,
        main_gpu=_main_gpu(hardware.gpus, options.main_gpu),
        summary=f"{layers} of {model.layers + 1} layers on {names}",
    )
    if len(hardware.gpus) == 1:
        return plan
    return replace(plan, split_mode=options.split_mode, tensor_split=_shares(hardware.gpus))


def _usable_bytes(gpu: Gpu) -> int:
    return max(0, gpu.free_bytes - _GPU_RESERVE_BYTES)


def _gpu_layers(gpus: tuple[Gpu, ...], model: ModelSize, asked: int | None) -> int:
    every_layer = model.layers + 1  # llama.cpp counts the output as a layer.
    if asked is not None:
        return every_layer if asked < 0 else min(asked, every_layer)
    model_bytes = model.weight_bytes + model.kv_bytes
    return min(every_layer, sum(_usable_bytes(gpu) * every_layer // model_bytes for gpu in gpus))


def _main_gpu(gpus: tuple[Gpu, ...], asked: int | None) -> int:
    if asked is None:
        return max(range(len(gpus)), key=lambda index: gpus[index].free_bytes)
    if asked >= len(gpus):
        raise SettingError(f"LLAMA_CPP_MAIN_GPU must be 0 to {len(gpus) - 1} here, not {asked}.")
    return asked


def _shares(gpus: tuple[Gpu, ...]) -> tuple[float, ...]:
    usable = [_usable_bytes(gpu) or 1 for gpu in gpus]
    return tuple(round(size / sum(usable), 3) for size in usable)
