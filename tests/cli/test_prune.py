import pytest

from training_coach.cli import main
from training_coach.engine.weights import model_cache
from training_coach.pipeline import tagger
from training_coach.pipeline.model_source import model_path
from training_coach.settings import load_settings


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """Converting only makes an empty file, under the name that the real one would have."""
    monkeypatch.setenv("TRAINING_COACH_CACHE", str(tmp_path))
    monkeypatch.setattr(model_cache.ModelCache, "_make", lambda _, target, build: target.touch())
    return tmp_path


def tagger_path(name):
    adapter, weight_type = tagger.tagger_source(name)
    file = tagger.TaggerFile.read(adapter)
    return tagger.converted_tagger(file, weight_type, load_settings().cache)


def test_only_converted_models_that_nothing_names_are_deleted(cache, home, monkeypatch, capsys):
    monkeypatch.setenv("LLAMA_CPP_MODEL", "smollm2-135m")
    (home / "variants").mkdir(parents=True)
    (home / "variants/a.json").write_text('{"recipe":"prompted","model":"smollm2-1.7b"}')
    (home / "variants/b.json").write_text('{"tagger":"deleted.safetensors"}')
    kept = {model_path("smollm2-360m", cache, "bundled"), tagger_path("bundled")}
    kept |= {model_path(name, cache) for name in ("smollm2-135m", "smollm2-1.7b")}
    unused = {model_path("smollm2-360m:Q5_K_M", cache, "bundled"), tagger_path("bundled:F32")}
    left, foreign = cache / "models/.unfinished/whole.gguf", cache / "models/my-model-Q4_0.gguf"
    left.parent.mkdir()
    left.write_bytes(bytes(2 * 10**6))
    foreign.touch()

    assert main(["prune", "--dry-run"]) == 0
    printed = capsys.readouterr()
    assert set(printed.out.splitlines()) == {str(path) for path in (*unused, left)}
    assert "Would free 2 MB" in printed.err and all(path.exists() for path in unused)
    assert main(["prune"]) == 0
    assert set(cache.rglob("*.gguf")) == kept | {foreign}


def test_with_no_models_there_is_nothing_to_do(cache, capsys):
    assert main(["prune"]) == 0
    assert "no unused model" in capsys.readouterr().err
