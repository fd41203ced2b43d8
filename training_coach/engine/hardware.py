"""The processors that this process may really use."""

import ctypes
import functools
import os
import platform
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil

from training_coach.engine.library import llama, require

_DEDICATED_GPU, _INTEGRATED_GPU = 1, 2


@dataclass(frozen=True)
class Gpu:
    name: str
    free_bytes: int


@dataclass(frozen=True)
class Hardware:
    cores: int
    gpus: tuple[Gpu, ...] = ()
    apple_silicon: bool = False

    @classmethod
    def here(cls, gpus: tuple[Gpu, ...]) -> Self:
        return cls(default_threads(), gpus, _is_apple_silicon())


def default_threads(environ: Mapping[str, str] = os.environ, root: Path = Path("/")) -> int:
    """The least of the physical cores within our affinity, the cgroup quota and a Space's size.

    Threads wait for each other by spinning, so one too many costs far more than one too few.
    """
    limits = [float(_physical_cores(root)), *_cgroup_quotas(root)]
    if environ.get("SPACE_ID"):
        with suppress(ValueError):
            limits.append(float(environ.get("CPU_CORES", "")))
    return max(1, int(min(limits)))


def find_gpus() -> tuple[Gpu, ...]:
    """In llama.cpp's order, which uses an integrated GPU only where there is no other."""
    llama()
    ggml = require("llama_cpp._ggml", "llama-cpp-python==0.3.38").libggml
    ggml.ggml_backend_dev_get.restype = ctypes.c_void_p
    devices = [
        ctypes.c_void_p(ggml.ggml_backend_dev_get(ctypes.c_size_t(index)))
        for index in range(ggml.ggml_backend_dev_count())
    ]
    # Windows finds a function only in the library that defines it.
    base = ggml if hasattr(ggml, "ggml_backend_dev_type") else ctypes.CDLL("ggml-base")
    for kind in (_DEDICATED_GPU, _INTEGRATED_GPU):
        if found := [device for device in devices if base.ggml_backend_dev_type(device) == kind]:
            return tuple(_describe(base, device) for device in found)
    return ()


def _describe(ggml: ctypes.CDLL, device: ctypes.c_void_p) -> Gpu:
    free, total = ctypes.c_size_t(), ctypes.c_size_t()
    ggml.ggml_backend_dev_memory(device, ctypes.byref(free), ctypes.byref(total))
    ggml.ggml_backend_dev_description.restype = ctypes.c_char_p
    return Gpu(ggml.ggml_backend_dev_description(device).decode(errors="replace"), free.value)


def _is_apple_silicon() -> bool:
    return sys.platform == "darwin" and platform.machine() == "arm64"


@functools.cache
def _performance_cores() -> int:
    """0 where macOS does not say. A thread on an efficiency core would hold up all the others."""
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        return int(subprocess.check_output(["/usr/sbin/sysctl", "-n", "hw.perflevel0.physicalcpu"]))
    return 0


def _physical_cores(root: Path) -> int:
    if _is_apple_silicon() and (cores := _performance_cores()):
        return cores
    if not hasattr(os, "sched_getaffinity"):
        return psutil.cpu_count(logical=False) or os.cpu_count() or 1
    cpus = root / "sys/devices/system/cpu"
    # Hyper-threads of one core list the same siblings.
    siblings = {
        _read(cpus / f"cpu{cpu}/topology/thread_siblings_list") or cpu
        for cpu in os.sched_getaffinity(0)
    }
    return len(siblings)


def _cgroup_quotas(root: Path) -> Iterator[float]:
    for folder in _cgroup_folders(root):
        version_1 = [_read(folder / f"cpu.cfs_{part}_us") for part in ("quota", "period")]
        quota, _, period = (_read(folder / "cpu.max") or " ".join(version_1)).partition(" ")
        if quota.isdecimal() and period.isdecimal() and int(period):
            yield int(quota) / int(period)


def _cgroup_folders(root: Path) -> Iterator[Path]:
    """Our own group and those above it, since any of them can set the limit."""
    mount = root / "sys/fs/cgroup"
    yield from (mount, mount / "cpu")
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or "cpu" in controllers.split(","):
            group = Path(path.lstrip("/"))
            yield from (mount / controllers / level for level in (group, *group.parents))


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8").strip()
    except OSError:
        return ""
