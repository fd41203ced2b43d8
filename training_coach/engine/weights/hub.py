"""Files from the Hugging Face Hub. What is already here is used without asking the network."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from training_coach.engine.library import require
from training_coach.errors import LlamaCppRuntimeUnavailableError

_BASE_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]


def hub_file(repo: str, file: str) -> Path:
    download = _hub().hf_hub_download
    with _explained(f"{file} from {repo}"):
        with suppress(FileNotFoundError):
            return Path(download(repo, file, local_files_only=True))
        print(f"Downloading {file} from {repo}, once.", file=sys.stderr)
        return Path(download(repo, file))


def base_snapshot(repo: str) -> Path:
    """The folder with the publisher's configuration, tokenizer and safetensors weights."""
    download = _hub().snapshot_download
    with _explained(repo):
        with suppress(FileNotFoundError):
            return _complete(download(repo, allow_patterns=_BASE_FILES, local_files_only=True))
        print(f"Downloading {repo}, once.", file=sys.stderr)
        return _complete(download(repo, allow_patterns=_BASE_FILES))


def _complete(folder: str) -> Path:
    for name in _BASE_FILES:
        if not Path(folder, name).is_file():
            raise FileNotFoundError(f"{name} did not arrive")
    return Path(folder)


def _hub() -> Any:
    # The environment variable is read at import, which Gradio may have done already.
    require("huggingface_hub.constants", "huggingface-hub").HF_HUB_DISABLE_TELEMETRY = True
    return require("huggingface_hub", "huggingface-hub")


@contextmanager
def _explained(what: str) -> Iterator[None]:
    # The Hub's client changes its HTTP library between releases; this name follows it.
    transport_error = require("huggingface_hub.errors", "huggingface-hub").HTTPError
    try:
        yield
    except (OSError, ValueError, RuntimeError, transport_error) as error:
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise LlamaCppRuntimeUnavailableError(
            f"Could not download {what} ({reason}). Check the name, the network and the free "
            "disk space, then try again; or set LLAMA_CPP_MODEL to a GGUF file on this machine."
        ) from error
