"""Prefixes in memory and on disk, and saved sequences."""

import os
from dataclasses import replace

import pytest

from training_coach.engine import EngineError, Prompt, Request, Tokenizer
from training_coach.engine.local.prefix_store import PrefixStore, SequenceState

QUESTION = "What is the capital of France?"


@pytest.fixture
def cached(new_local, tmp_path):
    return new_local(cache=tmp_path)


def files(folder):
    return sorted(folder.glob("prefixes/*"))


def counts(completion):
    return completion.usage.cache_read_tokens, completion.usage.cache_write_tokens


def test_a_prefix_survives_a_restart_without_the_text(
    cached, new_local, tmp_path, model_path, ask, assert_same_answer
):
    request = ask(QUESTION, max_tokens=5)
    length = len(Tokenizer(model_path).encode_prefix(request.prompt))
    cold = cached.generate(request)
    cached.unload()
    restarted = new_local(cache=tmp_path)
    warm = restarted.generate(request)
    assert (counts(cold), counts(warm)) == ((0, length), (length, 0))
    assert_same_answer(cold, warm)

    (file,) = files(tmp_path)
    size = file.stat().st_size
    expected = {"files": 1, "bytes": size, "hits": 1, "misses": 0}
    assert restarted.info()["prefix_cache"].items() >= expected.items()
    restarted.clear_cache()
    assert files(tmp_path) == []
    # A warm-up, which has seen no text, writes a file of just the same size.
    restarted.prefill(request.prompt)
    assert file.stat().st_size == size


def test_an_edit_reuses_the_common_start_and_leaves_the_original(local, ask, assert_same_answer):
    original = ask(QUESTION, system="Answer in a few words.", max_tokens=4)
    edited = ask(QUESTION, system="Answer in a sentence.", max_tokens=4)
    cold = local.generate(edited)
    local.clear_cache()
    written = local.generate(original).usage.cache_write_tokens
    local.clear_sequence()
    reused = local.generate(edited)
    assert counts(reused) == (6, cold.usage.cache_write_tokens - 6)
    assert_same_answer(cold, reused)
    assert counts(local.generate(original)) == (written, 0)


def test_an_unusable_file_means_a_cold_run_and_is_replaced(cached, tmp_path, ask):
    request = ask(QUESTION, max_tokens=1)
    cold = cached.generate(request)
    (file,) = files(tmp_path)
    sound = file.read_bytes()
    state = cached.save_sequence()
    other = PrefixStore(tmp_path / "other")
    other.put(replace(state, identity="another-model"))
    other.put(replace(state, data=memoryview(b"a sound file that llama.cpp refuses")))
    foreign = [path.read_bytes() for path in (tmp_path / "other").iterdir()]
    flipped = sound[:-99] + bytes([sound[-99] ^ 1]) + sound[-98:]
    for content in (b"", b"junk" * 99, sound[:5000], flipped, *foreign):
        file.write_bytes(content)
        cached.clear_sequence()
        again = cached.generate(request)
        assert (again.tokens, again.usage) == (cold.tokens, cold.usage)
        assert file.read_bytes() == sound


def test_a_cached_prefix_that_is_the_whole_prompt_means_a_cold_run(local):
    prompt = Prompt("The capital of France is")
    local.prefill(prompt)
    completion = local.generate(Request(prompt, max_tokens=1))
    assert (completion.text, completion.usage.cache_read_tokens) == (" Paris", 0)


def test_only_a_persistent_prefix_goes_to_disk(local, ask):
    local.generate(ask("Hi", max_tokens=1, persist=False))
    assert local.info()["prefix_cache"]["files"] == 0
    assert local.generate(ask("Hi", max_tokens=1)).usage.cache_read_tokens > 0
    assert local.info()["prefix_cache"]["files"] == 1


def test_a_cache_folder_that_cannot_be_written_costs_only_a_warning(cached, tmp_path, ask, caplog):
    (tmp_path / "prefixes").write_text("in the way")
    assert cached.generate(ask("Hi", max_tokens=1)).error is None
    assert "event=prefix_cache_write_failed" in caplog.text


def test_a_sequence_is_saved_cleared_and_restored(local, ask, new_adapter, assert_same_answer):
    request = ask(QUESTION, max_tokens=3, persist=False)
    first = local.generate(request)
    state = local.save_sequence()
    local.clear_sequence()
    assert local.save_sequence().tokens == ()
    local.restore_sequence(state)
    restored = local.generate(request)
    assert counts(restored) == (len(state.tokens), 0)
    assert_same_answer(first, restored)
    with pytest.raises(EngineError, match="damaged"):
        local.restore_sequence(replace(state, data=state.data[:100]))
    local.adapters.load("other", new_adapter(1))
    local.adapters.activate("other")
    with pytest.raises(EngineError, match="another model, adapter"):
        local.restore_sequence(state)


def test_the_store_stays_within_its_limit_and_drops_the_least_recently_used(tmp_path):
    store = PrefixStore(tmp_path, limit_bytes=2500)
    (tmp_path / "killed.part").write_bytes(bytes(1000))
    for token in (1, 2):
        for path in tmp_path.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 10))
        store.put(SequenceState("m", (token,), memoryview(bytes(1000))))
    for path in tmp_path.iterdir():
        os.utime(path, (0, path.stat().st_mtime - 10))
    assert store.best("m", (1, 9), better_than=0, max_length=9).tokens == (1,)
    store.put(SequenceState("m", (3,), memoryview(bytes(1000))))
    store.put(SequenceState("m", (4,), memoryview(bytes(3000))))
    assert [store.has("m", (token,)) for token in (1, 2, 3, 4)] == [True, False, True, False]
    assert store.info()["files"] == 2
