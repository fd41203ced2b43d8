"""Numbered sequences and named caches. Whatever is kept, the answer is that of a cold run."""

from dataclasses import replace

import pytest

from training_coach.engine import EngineError, Grammar, Prompt, Request
from training_coach.engine.local.named_caches import NamedCaches
from training_coach.engine.local.prefix_store import SequenceState
from training_coach.models import Usage

SYSTEM = [{"role": "system", "content": "Answer in a few words."}]
HISTORY = [
    *SYSTEM,
    {"role": "user", "content": "My dog is called Rex."},
    {"role": "assistant", "content": "Noted."},
]
QUESTION = [*HISTORY, {"role": "user", "content": "What is my dog called?"}]


def plain(text, **more):
    return Request(Prompt("", text), **{"max_tokens": 4, **more})


def go_on(number, text="", **more):
    return plain(text, sequence=number, append=True, **more)


def counts(usage):
    return usage.cache_read_tokens, usage.cache_write_tokens


@pytest.fixture
def local(local):
    for number in range(3):
        local.clear_sequence(number)
    return local


def test_sequences_go_on_from_their_own_state(local, assert_same_answer):
    starts = ["a b c d e f", "Monday, Tuesday, Wednesday,"]
    firsts = dict(local.generate_many([go_on(n, text) for n, text in enumerate(starts)], 2))
    local.generate(plain("Something else entirely"))
    local.unload()
    local.activate()
    for number, text in enumerate(starts):
        *_, second = local.stream(go_on(number))
        held = firsts[number].usage.prompt_tokens + 4
        assert counts(firsts[number].usage) == (0, held)
        assert (second.usage.prompt_tokens, counts(second.usage)) == (held, (held - 1, 5))
        assert_same_answer(second, local.generate(plain(text + firsts[number].text)))


def test_a_whole_chat_on_a_sequence_computes_only_its_new_turn(local, assert_same_answer):
    first = local.generate(Request(local.render(HISTORY[:2]), max_tokens=4, sequence=0))
    chat = [*HISTORY[:2], {"role": "assistant", "content": first.text}, QUESTION[-1]]
    request = Request(local.render(chat), max_tokens=4)
    kept = local.generate(replace(request, sequence=0))
    assert kept.usage.cache_read_tokens == first.usage.prompt_tokens + 3
    assert local.info()["prefix_cache"]["files"] == 0
    assert_same_answer(kept, local.generate(request))


def test_a_sequence_is_saved_restored_to_another_and_cleared(local):
    local.generate(go_on(0, "a b c d e f"))
    state = local.save_sequence(0)
    expected = local.generate(go_on(0))
    for number in (0, 1):
        local.restore_sequence(state, number)
        again = local.generate(go_on(number))
        assert (again.tokens, again.usage) == (expected.tokens, expected.usage)
    local.restore_sequence(replace(state, data=state.data[:100]), 1)
    recomputed = local.generate(go_on(1))
    assert (recomputed.text, recomputed.usage.cache_read_tokens) == (expected.text, 0)
    local.clear_sequence(0)
    assert local.save_sequence(0).tokens == () and local.save_sequence(1).tokens
    assert local.generate(go_on(0, "The capital of France is", max_tokens=1)).text == " Paris"


def test_calls_on_one_sequence_take_turns_and_a_dropped_one_leaves_no_trace(local):
    under_way = local.stream(go_on(0, "a b c d e f"))
    next(under_way)
    assert local.generate(go_on(0)).usage.prompt_tokens == 6 + 4
    before = local.save_sequence(0)
    dropped = local.stream(go_on(0))
    next(dropped)
    dropped.close()
    assert local.save_sequence(0) is before


def test_an_answer_that_a_grammar_forces_whole_is_kept(local):
    local.generate(go_on(0, "The capital of", grammar=Grammar('start: " France is"', "")))
    assert local.generate(go_on(0, max_tokens=1)).text == " Paris"


def test_requests_that_make_no_sense_are_refused(local):
    refusals = [(go_on(16, "a"), "0 to 15"), (go_on(None, "a"), "number"), (go_on(0), "empty")]
    for request, reason in refusals:
        with pytest.raises(EngineError, match=reason):
            local.generate(request)
    with pytest.raises(EngineError, match="0 tokens or more"):
        local.caches.trim("any", -1)


def test_a_named_cache_is_filled_extended_trimmed_and_used(local, assert_same_answer):
    request = Request(local.render(QUESTION), max_tokens=5)
    cold = local.generate(replace(request, cache="missing"))
    assert counts(cold.usage) == (0, 0)

    short = local.caches.fill("system", SYSTEM)
    long = local.caches.fill("dog", HISTORY, extend="system")
    assert counts(short) == (0, short.prompt_tokens)
    assert counts(long) == (short.prompt_tokens, long.prompt_tokens - short.prompt_tokens)
    assert counts(local.caches.fill("cut", HISTORY, extend="dog")) == (long.prompt_tokens, 0)
    assert counts(local.caches.trim("cut", 7)) == (7, 0)
    lengths = {"system": short.prompt_tokens, "dog": long.prompt_tokens, "cut": 7}
    assert local.info()["named_caches"] == lengths
    for name, length in lengths.items():
        cached = local.generate(replace(request, cache=name))
        assert counts(cached.usage) == (length, 0)
        assert_same_answer(cold, cached)

    other = local.generate(plain("The capital of France is", max_tokens=1, cache="dog"))
    assert (other.text, counts(other.usage)) == (" Paris", (0, 0))
    assert local.caches.fill("new", SYSTEM, extend="missing") == short
    assert local.info()["prefix_cache"]["files"] == 0
    local.clear_cache()
    assert local.caches.lengths() == {}


def test_what_other_weights_computed_is_not_used(local, new_adapter):
    request = Request(local.render(QUESTION), max_tokens=3)
    local.caches.fill("dog", HISTORY)
    local.generate(replace(request, sequence=0))
    state = local.save_sequence(0)
    local.adapters.load("other", new_adapter(1))
    local.adapters.activate("other")
    cold = local.generate(replace(request, cache="missing"))
    for kept in ({"cache": "dog"}, {"sequence": 0}):
        completion = local.generate(replace(request, **kept))
        assert (completion.tokens, completion.usage.cache_read_tokens) == (cold.tokens, 0)
    with pytest.raises(EngineError, match="another model, adapter"):
        local.restore_sequence(state, 1)


def test_past_their_limit_the_oldest_caches_make_way():
    def compute(resumption):
        resumption.keep(SequenceState("m", tuple(resumption.tokens), memoryview(bytes(1000))))
        return Usage()

    caches = NamedCaches(lambda messages: [1], compute, limit_bytes=2500)
    for name in "abac":
        caches.fill(name, SYSTEM)
    assert list(caches.lengths()) == ["a", "c"]
