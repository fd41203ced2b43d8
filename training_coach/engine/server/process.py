"""A llama-server of our own: on loopback, behind a random key, and gone when we are."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import threading
import time
from collections import deque
from pathlib import Path

import httpx

from training_coach.engine.devices import plan_devices
from training_coach.engine.hardware import Gpu, Hardware
from training_coach.engine.local.model import check_model_file, measure_model
from training_coach.engine.options import EngineOptions
from training_coach.engine.server.client import ServerClient
from training_coach.errors import LlamaCppRuntimeUnavailableError

_DEVICE_LINE = re.compile(r"^\s+\S+: (.+) \([1-9]\d* MiB, (\d+) MiB free\)", re.MULTILINE)
# No page, no view of the slots' prompts, and no store of past prompts (8 GB by default).
_PRIVATE = ["--no-webui", "--no-slots", "--cache-ram", "0"]
_FIX = "Set LLAMA_CPP_SERVER_PROGRAM to llama.cpp's llama-server, or unset it."


class ServerProcess:
    def __init__(self, program: str, model_path: Path, options: EngineOptions) -> None:
        check_model_file(model_path)
        executable = shutil.which(Path(program).expanduser())
        if not executable:
            raise LlamaCppRuntimeUnavailableError(f"There is no program {program}. {_FIX}")
        cells = options.n_ctx * options.parallel
        hardware = Hardware.here(listed_gpus(_list_devices(executable)))
        self.plan = plan_devices(hardware, lambda: measure_model(model_path, cells), options)
        self._timeout_s = options.server_timeout_s
        key, port = secrets.token_urlsafe(32), _free_port()
        self.client = ServerClient(httpx.URL(f"http://127.0.0.1:{port}"), key, self._timeout_s)
        command = [
            executable,
            "--model",
            str(model_path),
            "--host",
            "127.0.0.1",
            "--port",
            str(port),
        ]
        command += ["--ctx-size", str(cells), "--parallel", str(options.parallel)]
        supervisor = [sys.executable, "-I", "-S", str(Path(__file__).with_name("supervisor.py"))]
        self._supervisor = subprocess.Popen(
            [*supervisor, *command, *self.plan.server_flags(), *_PRIVATE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=_environment() | {"LLAMA_API_KEY": key},  # Others can read a command line.
            # Ctrl-C is for us; the server goes when we do. The flag is the way on Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._last_lines: deque[bytes] = deque(maxlen=5)
        self._reader = threading.Thread(
            target=self._last_lines.extend, args=[self._supervisor.stdout], daemon=True
        )
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._supervisor.poll() is None

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + self._timeout_s
        while self.running:
            try:
                self.client.call("/health")
            except LlamaCppRuntimeUnavailableError as error:
                if time.monotonic() > deadline:
                    raise self.client.failure(
                        f"was not ready in {self._timeout_s:g} s. Raise LLAMA_CPP_SERVER_TIMEOUT."
                    ) from error
                time.sleep(0.05)
            else:
                return
        self._reader.join()
        said = " ".join(b"".join(self._last_lines).decode(errors="replace").split())
        raise LlamaCppRuntimeUnavailableError(
            f"llama-server stopped as it started. Check the model file. Its last words: {said}"
        )

    def stop(self) -> None:
        assert self._supervisor.stdin and self._supervisor.stdout
        self._supervisor.stdin.close()
        self._supervisor.wait()
        self._reader.join()
        self._supervisor.stdout.close()


def listed_gpus(listing: str) -> tuple[Gpu, ...]:
    """From `--list-devices`: the server's build may see GPUs that our library's does not."""
    return tuple(Gpu(name, int(free) * 2**20) for name, free in _DEVICE_LINE.findall(listing))


def _list_devices(executable: str) -> str:
    command = [executable, "--list-devices"]
    try:
        output = subprocess.check_output(
            command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=60
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise LlamaCppRuntimeUnavailableError(f"Could not run it: {error} {_FIX}") from error
    return output.decode(errors="replace")


def _environment() -> dict[str, str]:
    """llama-server takes any flag from a LLAMA_ variable, among them one that logs prompts."""
    return {name: value for name, value in os.environ.items() if not name.startswith("LLAMA_")}


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
