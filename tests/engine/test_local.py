"""Decoding in this process: grammars, batches, cancelling, scoring and speculation."""

import json
import re
import subprocess
import sys
import threading

import pytest

from training_coach.engine import (
    EngineError,
    Grammar,
    LocalBackend,
    Prompt,
    Request,
    State,
    perplexity,
)
from training_coach.engine.local.context import Context
from training_coach.errors import LlamaCppRuntimeUnavailableError


def words(text):
    return re.findall(r"\w+|\W", text)


def passes(backend):
    return backend.info()["forward_passes"]


def test_forced_tokens_cost_no_pass(local, ask):
    grammar = Grammar('start: "{\\"answer\\":\\"" ("yes" | "no") "\\",\\"sure\\":true}"', "")
    completion = local.generate(ask("Is snow white?", grammar=grammar, max_tokens=30))
    assert json.loads(completion.text)["sure"] is True
    chosen = [token for token in completion.tokens if token.logprob < 0]
    assert len(completion.tokens) > 8
    assert completion.forward_passes <= 3 and 1 <= len(chosen) <= completion.forward_passes


def test_a_grammar_does_not_make_the_model_look_sure(local):
    prompt = Prompt("", "Pick a digit: ")
    seven, eight = (local.score(prompt, digit)[0].logprob for digit in "78")
    (token,) = local.generate(Request(prompt, Grammar('start: "7" | "8"', ""))).tokens
    assert token.logprob == pytest.approx(max(seven, eight), abs=1e-3)


def test_an_answer_that_just_fits_is_not_cut(local, ask):
    digits = Grammar('start: "123"', "")
    whole, cut = (local.generate(ask("Hi", grammar=digits, max_tokens=n)) for n in (3, 2))
    assert (whole.text, whole.finish_reason) == ("123", "stop")
    assert (cut.text, cut.finish_reason) == ("12", "length")


@pytest.mark.parametrize("text", ['a "b" \\ c', "\0\x04\x1d", "<|im_end|>", "🚴 膝が痛い"])
def test_odd_text_can_be_quoted(local, ask, quoting, text):
    completion = local.generate(ask(text, grammar=quoting([text]), max_tokens=40))
    assert json.loads(completion.text) == [text]


def test_a_quote_comes_from_the_text(local, ask, quoting):
    text = "the tide turned at six, and the wind dropped \ud800"
    completion = local.generate(ask(text, grammar=quoting(words(text)), max_tokens=30))
    assert json.loads(completion.text)[0] in text.replace("\ud800", "\ufffd")


def test_a_long_text_can_be_quoted_from(local, ask, quoting):
    text = " ".join(f"lap {number} took {number * 7 % 60}s," for number in range(600))
    completion = local.generate(ask("lap 1", grammar=quoting(words(text)), max_tokens=5))
    assert completion.error is None and completion.text.strip('["]') in text


def test_a_character_outside_the_vocabulary_fails_that_request_only(local, ask, quoting):
    completion = local.generate(ask("Hi", grammar=quoting(["\U00040000"])))
    assert completion.finish_reason == "error" and "cannot write" in completion.error
    assert local.generate(ask("Hi", max_tokens=1)).text


def test_a_grammar_error_does_not_quote_the_text(local, ask):
    with pytest.raises(EngineError, match="invalid regex") as error:
        local.generate(ask("Hi", grammar=Grammar("start: /private(/", "")))
    assert "private" not in str(error.value)


def test_cancel_interrupts_prefill(local, monkeypatch):
    cancel, forward, fed = threading.Event(), Context.forward, []

    def forward_then_cancel(context, feeds):
        fed.extend(token for feed in feeds for token in feed.tokens)
        cancel.set()
        return forward(context, feeds)

    monkeypatch.setattr(Context, "forward", forward_then_cancel)
    completion = local.generate(Request(Prompt("word " * 200, "end"), cancel=cancel))
    assert (completion.finish_reason, len(fed)) == ("cancelled", 60)
    assert local.info()["prefix_cache"]["files"] == 0


def test_parallel_answers_equal_single_ones_in_fewer_passes(local, ask, assert_same_answer):
    requests = [ask(f"Name {count} fruits.", max_tokens=count + 2) for count in range(1, 6)]
    start = passes(local)
    singly = [local.generate(request) for request in requests]
    middle = passes(local)
    for index, completion in local.generate_many(requests, parallel=16):
        assert_same_answer(completion, singly[index])
    assert passes(local) - middle < (middle - start) / 2


def test_a_finished_sequence_is_replaced_at_once(local):
    requests = [Request(Prompt("", "1 2 3"), max_tokens=n) for n in (4, 1, 1, 1, 1)]
    start = passes(local)
    assert len(list(local.generate_many(requests, parallel=2))) == 5
    assert passes(local) - start == 4


def test_sequences_that_outgrow_the_cache_take_turns(local):
    # The prefix and both prompts fit the 256 cells, but not with both answers.
    prefix = "1 2 3 4 5 6 7 8 9 " * 10
    requests = [Request(Prompt(prefix, text), max_tokens=44) for text in ("1", "1 2")]
    results = dict(local.generate_many(requests, parallel=2))
    assert (prefix + "1" + results[0].text) in prefix * 2
    assert (prefix + "1 2" + results[1].text) in prefix * 2
    assert [len(result.tokens) for result in results.values()] == [44, 44]
    assert results[1].usage.cache_read_tokens == 180


def test_different_prefixes_in_one_batch_do_not_mix(local):
    prompts = [
        Prompt(f"My name is {name}. Again:", " My name is") for name in ("Tom", "Anna", "Tom")
    ]
    results = dict(local.generate_many([Request(p, max_tokens=1) for p in prompts], parallel=3))
    assert [results[index].text for index in range(3)] == [" Tom", " Anna", " Tom"]


def test_a_request_overtakes_a_paused_batch_and_a_dropped_batch_stops(local):
    batch = local.generate_many([Request(Prompt("", "1 2"), max_tokens=n) for n in (1, 200)], 2)
    next(batch)
    assert local.generate(Request(Prompt("", "a b c"), max_tokens=1)).text == " d"
    batch.close()
    before = passes(local)
    local.deactivate()
    assert passes(local) == before


def test_scores_agree_with_generation(local, ask):
    request = ask("What is the capital of France?", max_tokens=6)
    completion = local.generate(request)
    scored = local.score(request.prompt, completion.text)
    assert [token.id for token in scored] == [token.id for token in completion.tokens]
    assert perplexity(scored) == pytest.approx(perplexity(completion.tokens), rel=0.15)
    nonsense = local.score(request.prompt, "Turnip of the the 7 green" * 6)
    assert len(nonsense) > 32 and perplexity(nonsense) > 3 * perplexity(scored)
    assert local.score(request.prompt, "") == ()


def test_speculation_keeps_the_answer_and_saves_passes(
    local, new_local, ask, quoting, assert_same_answer
):
    text = "the tide turned at six and the wind dropped"
    copying = Request(Prompt("", f"{text}. {text}. the tide"), max_tokens=7)
    misled = Request(Prompt("", "1 9 9 9. a b c d e f. 1 2 3 4 5 6"), max_tokens=5)
    quoted = ask(text, grammar=quoting(words(text)), max_tokens=20)
    speculating = new_local(speculate=True)
    for request in (quoted, misled, copying):
        plain, fast = local.generate(request), speculating.generate(request)
        assert_same_answer(plain, fast)
    assert fast.forward_passes <= 3 < plain.forward_passes


@pytest.mark.parametrize("content", [None, b"", b"not a model", "half"])
def test_a_missing_or_broken_model_says_how_to_mend_it(
    tmp_path, model_path, new_options, content, capfd
):
    path = tmp_path / "model.gguf"
    if content is not None:
        path.write_bytes(model_path.read_bytes()[: 2**22] if content == "half" else content)
    backend = LocalBackend(path, new_options())
    with pytest.raises(LlamaCppRuntimeUnavailableError, match="LLAMA_CPP_MODEL") as error:
        backend.activate()
    assert "no reason" not in str(error.value)
    assert backend.state is State.COLD
    assert capfd.readouterr() == ("", "")


def test_importing_is_light_and_a_missing_library_says_how_to_mend_it(model_path):
    program = """
import sys
from training_coach import engine, errors
assert not {"llama_cpp", "llguidance", "gguf", "huggingface_hub"} & sys.modules.keys()
sys.modules["llama_cpp"] = None
try:
    engine.Tokenizer(sys.argv[1])
except errors.LlamaCppRuntimeUnavailableError as error:
    print(error)
"""
    output = subprocess.check_output([sys.executable, "-c", program, model_path], text=True)
    assert "pip install --force-reinstall llama-cpp-python" in output
