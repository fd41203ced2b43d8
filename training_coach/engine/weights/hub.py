"""Files from the Hugging Face Hub. What is already here is used without asking the network."""

import hashlib
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock
from tqdm import tqdm

from training_coach.engine.library import require
from training_coach.errors import LlamaCppRuntimeUnavailableError

WEIGHTS_FILE = "model.safetensors"
_BASE_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", WEIGHTS_FILE]


def hub_file(repo: str, file: str) -> Path:
    download = _hub().hf_hub_download
    with _explained(f"{file} from {repo}"):
        with suppress(FileNotFoundError):
            return Path(download(repo, file, local_files_only=True))
        print(f"Downloading {file} from {repo}, once.", file=sys.stderr)
        return _download(repo, file)


def base_snapshot(repo: str) -> Path:
    """The folder with the publisher's configuration, tokenizer and safetensors weights."""
    download = _hub().snapshot_download
    with _explained(repo):
        with suppress(FileNotFoundError):
            return _complete(download(repo, allow_patterns=_BASE_FILES, local_files_only=True))
        print(f"Downloading {repo}, once.", file=sys.stderr)
        _download(repo, WEIGHTS_FILE)
        return _complete(download(repo, allow_patterns=_BASE_FILES))


def _download(repo: str, file: str) -> Path:
    """The Hub's client starts again from nothing in a new process, so we fetch its large files."""
    hub = _hub()
    url = hub.hf_hub_url(repo, file)
    about = hub.get_hf_file_metadata(url)
    folder = hub.file_download.repo_folder_name(repo_id=repo, repo_type="model")
    # A large file is named by its SHA-256, and the client takes one that it finds in its place.
    if not re.fullmatch("[0-9a-f]{64}", about.etag or ""):
        return Path(hub.hf_hub_download(repo, file))
    blob = Path(hub.constants.HF_HUB_CACHE, folder, "blobs", about.etag)
    blob.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(blob.parents[1] / "download.lock"):
        if not blob.is_file() and not hub.try_to_load_from_cache(repo, file):
            _resume(url, about.size, blob)
        path = Path(hub.hf_hub_download(repo, file))
        if not path.is_symlink():  # As on Windows, where the client has made a copy.
            blob.unlink(missing_ok=True)
    return path


def _resume(url: str, size: int, blob: Path) -> None:
    hub, part = _hub(), blob.with_suffix(".incomplete")
    with part.open("ab+") as stream:
        if stream.tell() < size:
            hub.file_download.http_get(
                url,
                stream,
                resume_size=stream.tell(),
                headers=hub.utils.build_hf_headers(),
                expected_size=size,
                displayed_filename=url.rpartition("/")[2],
                # The client's own bar shows only on a terminal.
                tqdm_class=None if hub.utils.are_progress_bars_disabled() else tqdm,
            )
        stream.seek(0)
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    if digest != blob.name:
        part.unlink()
        raise OSError("it arrived damaged")
    part.replace(blob)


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
