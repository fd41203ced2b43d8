"""Stage the Space in a folder, and upload it to the Hugging Face Hub."""

import argparse
import re
import shutil
import sys
import tempfile
from pathlib import Path

from huggingface_hub import HfApi

# The Hub's client changes its HTTP library between releases; this name follows it.
from huggingface_hub.errors import HTTPError  # type: ignore[attr-defined]

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent


def stage(folder: Path) -> None:
    """Only the page and the package go: no tests, no docs, and no file left in the checkout."""
    if folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} is not empty. Name a new folder.")
    card = (HERE / "README.md").read_text(encoding="utf-8")
    requirements = _requirements()
    _check_gradio_version(card, requirements)
    skipped = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(PROJECT / "training_coach", folder / "training_coach", ignore=skipped)
    shutil.copy(PROJECT / "app.py", folder)
    (folder / "README.md").write_text(card, encoding="utf-8")
    (folder / "requirements.txt").write_text(requirements, encoding="utf-8")


def upload(folder: Path, space: str) -> str:
    hub = HfApi()
    url = hub.create_repo(space, repo_type="space", space_sdk="gradio", exist_ok=True)
    hub.upload_folder(
        repo_id=url.repo_id,
        repo_type="space",
        folder_path=folder,
        delete_patterns="training_coach/*",  # A module removed here must not live on there.
        commit_message="Deploy Training Coach",
    )
    return str(url)


def _requirements() -> str:
    """A Space installs from its one file alone, so the project's pins are written into it."""
    pins = (PROJECT / "requirements.txt").read_text(encoding="utf-8")
    own = (HERE / "requirements.txt").read_text(encoding="utf-8")
    return own.replace("-r ../requirements.txt\n", pins)


def _check_gradio_version(card: str, requirements: str) -> None:
    for version in re.findall(r"^gradio==([\w.]+)", requirements, flags=re.MULTILINE):
        if f"sdk_version: {version}\n" not in card:
            raise ValueError(f"Set sdk_version to {version} in .huggingface/README.md, as pinned.")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("space", nargs="?", help="OWNER/NAME; it is created if need be")
    target.add_argument("--stage-only", type=Path, metavar="DIR", help="stage here; upload nothing")
    args = parser.parse_args(arguments)
    try:
        if args.stage_only:
            stage(args.stage_only)
            print(args.stage_only)
        else:
            with tempfile.TemporaryDirectory() as folder:
                stage(Path(folder))
                print(upload(Path(folder), args.space))
    except HTTPError as error:
        sys.exit(f"The upload failed: {error}\nCheck the name, the network and `hf auth login`.")
    except (OSError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
