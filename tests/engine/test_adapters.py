import shutil

import numpy as np
import pytest

from training_coach.engine import (
    EngineError,
    Hooks,
    read_adapter_metadata,
    write_adapter,
)


@pytest.fixture(scope="module")
def first(new_adapter):
    return new_adapter(1)


@pytest.fixture(scope="module")
def second(new_adapter):
    return new_adapter(2)


@pytest.fixture
def answer(ask):
    return lambda backend: backend.generate(ask("Name a fruit.", max_tokens=3))


def states(backend):
    return {adapter["name"]: adapter["state"] for adapter in backend.info()["adapters"]}


def test_a_swap_equals_a_cold_start(local, new_local, first, second, answer):
    plain = answer(local)
    local.adapters.load("first", first)
    local.adapters.load("second", second)
    local.adapters.activate("first")
    with_first = answer(local)
    assert local.adapters.swap("second") == "first"
    assert states(local) == {"first": "WARM", "second": "HOT"}
    swapped = answer(local)

    cold = new_local()
    cold.adapters.load("second", second)
    cold.adapters.activate("second")
    assert answer(cold).tokens == swapped.tokens
    assert len({plain.tokens, with_first.tokens, swapped.tokens}) == 3
    local.adapters.unload("second")
    local.clear_cache()
    assert answer(local).tokens == plain.tokens


def test_the_scale_counts_and_has_its_own_cache(local, first, answer):
    answers = [answer(local)]
    for scale in (0, 0.5, 1):
        local.adapters.load(f"at {scale}", first, scale)
        local.adapters.activate(f"at {scale}")
        answers.append(answer(local))
    assert [completion.usage.cache_read_tokens for completion in answers] == [0] * 4
    assert answers[0].tokens == answers[1].tokens
    assert len({completion.tokens for completion in answers}) == 3


def test_an_answer_under_way_ends_with_the_adapter_it_began_with(local, first, ask, answer):
    plain = answer(local)
    local.clear_cache()
    local.adapters.load("first", first)
    events = local.stream(ask("Name a fruit.", max_tokens=3))
    next(events)
    local.adapters.activate("first")
    assert list(events)[-1].tokens == plain.tokens


def test_registrations_outlive_the_model(new_local, first, second, answer, tmp_path):
    backend = new_local()
    hot, spare = (shutil.copy(path, tmp_path) for path in (first, second))
    backend.adapters.load("hot", hot, metadata={"note": "mine"})
    backend.adapters.load("spare", spare)
    backend.adapters.activate("hot")
    before = answer(backend)
    backend.unload()
    assert states(backend) == {"hot": "COLD", "spare": "COLD"}
    assert backend.adapters.list()[0].metadata.items() >= {("note", "mine"), ("seed", "1")}
    with pytest.raises(EngineError, match="COLD"):
        backend.adapters.activate("spare")

    shutil.move(hot, tmp_path / "moved")
    (tmp_path / second.name).unlink()
    backend.activate()
    with pytest.raises(EngineError, match=first.name):
        answer(backend)
    shutil.move(tmp_path / "moved", hot)
    backend.clear_cache()
    assert answer(backend).tokens == before.tokens
    assert states(backend) == {"hot": "HOT", "spare": "COLD"}


def test_the_base_outlives_an_adapter_whose_file_was_deleted(local, first, answer, tmp_path):
    plain = answer(local)
    local.adapters.load("gone", shutil.copy(first, tmp_path))
    local.adapters.activate("gone")
    (tmp_path / first.name).unlink()
    local.unload()
    local.activate()
    local.clear_cache()
    assert local.adapters.swap(None) == "gone"
    assert answer(local).tokens == plain.tokens


def test_bad_adapters_are_refused_and_change_nothing(local, first, new_adapter, tmp_path):
    local.adapters.load("first", first)
    local.adapters.activate("first")
    (tmp_path / "cut.gguf").write_bytes(first.read_bytes()[:3000])
    (tmp_path / "text.gguf").write_text("not an adapter")
    (tmp_path / "other.gguf").write_bytes(first.read_bytes().replace(b"135M", b"360M"))
    refusals = [
        ("first", first, "named 'first'"),
        ("new", tmp_path / "other.gguf", "trained on HuggingFaceTB/SmolLM2-360M-Instruct"),
        ("new", new_adapter(3, width=288), "another base"),
        *[("new", tmp_path / f"{name}.gguf", "Cannot read") for name in ("cut", "text", "none")],
    ]
    for name, path, reason in refusals:
        with pytest.raises(EngineError, match=reason):
            local.adapters.load(name, path)
    with pytest.raises(EngineError, match="no adapter named 'new'"):
        local.adapters.swap("new")
    assert states(local) == {"first": "HOT"}


def test_hooks_observe_and_veto_a_swap(new_local, first, caplog):
    caplog.set_level("INFO", "training_coach")
    swaps = []
    hooks = Hooks(
        before_swap=lambda _, new: "not here" if new == "banned" else None,
        after_swap=lambda old, new: swaps.append((old, new)),
    )
    backend = new_local(hooks=hooks)
    for name in ("fine", "banned"):
        backend.adapters.load(name, first)
    backend.adapters.activate("fine")
    backend.adapters.activate("fine")
    with pytest.raises(EngineError, match="not here"):
        backend.adapters.swap("banned")
    backend.adapters.deactivate()
    assert swaps == [(None, "fine"), ("fine", None)]
    assert "event=adapter_swap old=None new=fine" in caplog.text


def test_the_file_keeps_its_metadata(first, repo):
    assert read_adapter_metadata(first) == {"base": repo, "seed": "1"}


@pytest.mark.parametrize(
    ("module", "a", "reason"),
    [
        ("model.layers.0.mlp.up_proj", np.ones((576, 4)), "needs A"),
        ("model.layers.0.mlp.up_proj", np.full((4, 576), np.nan), "diverge"),
        ("encoder.dense", np.ones((4, 576)), "not a part"),
    ],
)
def test_weights_that_cannot_work_are_not_written(tmp_path, repo, module, a, reason):
    with pytest.raises(EngineError, match=reason):
        write_adapter(tmp_path / "a.gguf", repo, {module: (a, np.ones((1536, 4)))}, 8, {})
    assert list(tmp_path.iterdir()) == []
