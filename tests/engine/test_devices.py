"""The device plan, on described hardware. No GPU is run."""

import os
import subprocess
from pathlib import Path

import pytest

from training_coach.engine import EngineOptions, default_threads, hardware
from training_coach.engine.devices import ModelSize, plan_devices
from training_coach.engine.hardware import Gpu, Hardware
from training_coach.engine.library import llama
from training_coach.engine.local.model import _params, measure_model
from training_coach.engine.server.process import listed_gpus
from training_coach.errors import SettingError
from training_coach.settings import load_settings

MIB = 2**20
MODEL = ModelSize(layers=31, weight_bytes=3000 * MIB, kv_bytes=200 * MIB)


def plan(*free_mib, apple_silicon=False, **overrides):
    gpus = tuple(Gpu(f"GPU {n}", mib * MIB) for n, mib in enumerate(free_mib))
    return plan_devices(
        Hardware(4, gpus, apple_silicon), lambda: MODEL, EngineOptions(Path(), **overrides)
    )


def test_cpu_only():
    assert " ".join(plan().server_flags()) == (
        "--threads 4 --threads-batch 4 --batch-size 120 --ubatch-size 120 "
        "--n-gpu-layers 0 --device none --no-kv-offload"
    )
    assert plan().context_arguments()["offload_kqv"] is False
    assert plan(8000, n_gpu_layers=0) == plan()
    assert "sees no GPU" in plan(n_gpu_layers=20).summary
    assert (plan(800).n_gpu_layers, "no layer fits" in plan(800).summary) == (0, True)


def test_apple_silicon_uses_its_gpu_only_when_asked():
    unasked = plan(8000, apple_silicon=True)
    assert unasked.server_flags() == plan().server_flags()
    assert "LLAMA_CPP_N_GPU_LAYERS" in unasked.summary
    assert plan(8000, apple_silicon=True, n_gpu_layers=-1) == plan(8000)


def test_apple_silicon_counts_its_performance_cores(monkeypatch, tmp_path):
    counts = {"hw.perflevel0.physicalcpu": b"6\n", "hw.physicalcpu": b"10\n"}
    monkeypatch.setattr(subprocess, "check_output", lambda command: counts[command[-1]])
    monkeypatch.setattr(hardware, "_is_apple_silicon", lambda: True)
    monkeypatch.setattr(hardware, "_performance_cores", hardware._performance_cores.__wrapped__)
    assert default_threads({}, tmp_path) == 6
    assert Hardware.here(()).apple_silicon


def test_prefill_threads_follow_decode_threads():
    assert plan(n_threads=2).n_threads_batch == 2
    assert (plan(n_threads_batch=6).n_threads, plan(n_threads_batch=6).n_threads_batch) == (4, 6)


@pytest.mark.parametrize(
    ("free_mib", "asked", "layers"),
    [(8000, None, 32), (1768, None, 10), (900, -1, 32), (900, 5, 5)],
)
def test_one_gpu_takes_the_layers_that_fit(free_mib, asked, layers):
    one = plan(free_mib, n_gpu_layers=asked)
    expected = {"n_gpu_layers": layers, "split_mode": 0, "main_gpu": 0, "tensor_split": ()}
    assert one.model_arguments() == expected
    assert one.context_arguments()["offload_kqv"] is True
    assert " ".join(one.server_flags()).endswith(f"{layers} --split-mode none --main-gpu 0")


def test_several_gpus_share_in_proportion_to_memory():
    assert " ".join(plan(1268, 2268).server_flags()).endswith(
        "--n-gpu-layers 20 --split-mode layer --main-gpu 1 --tensor-split 0.25,0.75"
    )
    params = _params(plan(1268, 2268, split_mode="row", main_gpu=0))
    assert (params.split_mode, params.main_gpu) == (llama().LLAMA_SPLIT_MODE_ROW, 0)
    assert params.tensor_split[:3] == [0.25, 0.75, 0]
    with pytest.raises(SettingError, match="LLAMA_CPP_MAIN_GPU must be 0 to 1"):
        plan(1268, 2268, main_gpu=2)


def test_a_real_model_is_measured(model_path):
    # 30 layers, each with 3 heads of 64 for keys and for values, as float16.
    expected = ModelSize(30, model_path.stat().st_size, 100 * 30 * 3 * 64 * 2 * 2)
    assert measure_model(model_path, kv_cells=100) == expected


def test_the_servers_own_gpus_are_read_from_its_listing():
    listing = (
        "Available devices:\n  CUDA0: Some GPU (rev 2) (24000 MiB, 23000 MiB free)\n"
        "  BLAS: MKL (0 MiB, 0 MiB free)\n"
    )
    assert listed_gpus(listing) == (Gpu("Some GPU (rev 2)", 23000 * MIB),)


def test_options_come_from_the_settings():
    settings = load_settings({"LLAMA_CPP_N_THREADS": "3", "LLAMA_CPP_SERVER_API_KEY": "secret"})
    options = EngineOptions.from_settings(settings)
    assert (options.n_threads, options.cache) == (3, settings.cache)
    assert options.server_api_key == "secret" and "secret" not in repr(options)


CGROUP = "sys/fs/cgroup"
SIBLINGS = "sys/devices/system/cpu/cpu{}/topology/thread_siblings_list"


@pytest.mark.parametrize(
    ("files", "environ", "threads"),
    [
        ({}, {}, 8),
        ({SIBLINGS.format(cpu): f"{cpu % 4},{cpu % 4 + 4}" for cpu in range(8)}, {}, 4),
        ({f"{CGROUP}/cpu.max": "max 100000"}, {}, 8),
        ({f"{CGROUP}/cpu.max": "250000 100000"}, {}, 2),
        ({f"{CGROUP}/cpu.max": "50000 100000"}, {}, 1),
        ({"proc/self/cgroup": "0::/a/b", f"{CGROUP}/a/cpu.max": "300000 100000"}, {}, 3),
        ({f"{CGROUP}/cpu/cpu.cfs_quota_us": "-1", f"{CGROUP}/cpu/cpu.cfs_period_us": "10"}, {}, 8),
        (
            {
                "proc/self/cgroup": "5:memory:/a\n4:cpu,cpuacct:/a",
                f"{CGROUP}/cpu,cpuacct/a/cpu.cfs_quota_us": "500000",
                f"{CGROUP}/cpu,cpuacct/a/cpu.cfs_period_us": "100000",
            },
            {},
            5,
        ),
        ({}, {"SPACE_ID": "club/coach", "CPU_CORES": "2"}, 2),
        ({}, {"SPACE_ID": "club/coach", "CPU_CORES": "many"}, 8),
    ],
)
def test_threads_are_what_the_container_allows(tmp_path, monkeypatch, files, environ, threads):
    monkeypatch.setattr(hardware, "_is_apple_silicon", lambda: False)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)), raising=False)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content + "\n")
    assert default_threads(environ, tmp_path) == threads
