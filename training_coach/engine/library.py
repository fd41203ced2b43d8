"""llama.cpp's C interface: imported on first use, and kept quiet."""

import ctypes
import functools
import importlib
import sys
from collections import deque
from typing import Any

from training_coach.errors import LlamaCppRuntimeUnavailableError

# ggml.h numbers its levels debug, info, warn, error; the Python package's table is out of date.
_ERROR_LEVEL = 4
_errors: deque[str] = deque(maxlen=3)
_log_callbacks: list[object] = []


def require(module: str, package: str) -> Any:
    try:
        return importlib.import_module(module)
    except (ImportError, OSError, RuntimeError, AttributeError) as error:
        raise LlamaCppRuntimeUnavailableError(
            f"{package} is missing or broken ({error}). "
            f"Mend it with: pip install --force-reinstall {package}"
        ) from error


@functools.cache
def llama() -> Any:
    library = require("llama_cpp", "llama-cpp-python==0.3.38")
    callback = library.llama_log_callback(_keep_errors)
    _log_callbacks.append(callback)  # C keeps only its address.
    library.llama_log_set(callback, None)
    library.llama_backend_init()
    return library


def last_error() -> str:
    """What llama.cpp has complained of since this was last asked."""
    lines = list(_errors)
    _errors.clear()
    return "; ".join(lines) or "llama.cpp gave no reason"


def return_freed_memory() -> None:
    """glibc keeps freed pages for later, where they go on counting as this process's memory."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _keep_errors(level: int, text: bytes, _user_data: object) -> None:
    if level == _ERROR_LEVEL:
        _errors.append(text.decode(errors="replace").strip())
