import os
import shutil

import pytest

from training_coach.engine import LocalBackend, converted_model
from training_coach.engine.weights import damage, model_files
from training_coach.engine.weights.model_cache import ModelCache
from training_coach.errors import LlamaCppRuntimeUnavailableError

MB = 10**6
SOUND = b"weights " * 5 * MB


def overwrite(path, start, content):
    with path.open("rb+") as file:
        file.seek(start)
        file.write(content)


def test_a_model_file_with_a_blank_stretch_is_refused(model_path, tmp_path, new_options):
    path = tmp_path / "mine.gguf"
    shutil.copy(model_path, path)
    overwrite(path, 50 * MB + 1, bytes(60 * MB))
    with pytest.raises(LlamaCppRuntimeUnavailableError, match=r"mine\.gguf is damaged"):
        LocalBackend(path, new_options()).load()
    path.unlink()


@pytest.fixture
def get(tmp_path):
    return lambda: ModelCache(tmp_path).get("a/b-F16", lambda path: path.write_bytes(SOUND))


@pytest.mark.parametrize(
    ("content", "keeps_its_time"), [(bytes(17 * MB), True), (b"?", False)], ids=["blank", "a byte"]
)
def test_a_damaged_converted_model_is_named_and_made_again(get, capsys, content, keeps_its_time):
    path = get()
    written = path.stat().st_mtime_ns
    overwrite(path, 9 * MB, content)
    os.utime(path, ns=(0, written if keeps_its_time else written + 10**10))
    assert get().read_bytes() == SOUND
    assert f"{path} is damaged" in capsys.readouterr().err


def test_a_sound_model_is_read_whole_only_once_after_it_is_touched(get, monkeypatch, capsys):
    path, reads, checksum_of = get(), [], damage.checksum_of
    monkeypatch.setattr(damage, "checksum_of", lambda path: reads.append(path) or checksum_of(path))
    get()
    assert reads == []
    os.utime(path, (0, 10**9))
    get()
    get()
    assert reads == [path]
    damage.seal_of(path).unlink()
    assert get().stat().st_mtime == 10**9 and capsys.readouterr().err == ""


def test_a_damaged_download_is_not_converted(tmp_path, monkeypatch):
    (tmp_path / "model.safetensors").write_bytes(SOUND[:MB] + bytes(17 * MB))
    monkeypatch.setattr(model_files, "base_snapshot", lambda repo: tmp_path)
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="download of a/b is damaged"):
        converted_model("a/b", "Q8_0", tmp_path)
