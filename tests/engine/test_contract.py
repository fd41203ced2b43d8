"""What both back ends promise, on a real model."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from training_coach.engine import (
    Completion,
    EngineError,
    Grammar,
    Hooks,
    LocalBackend,
    Prompt,
    Request,
    ServerBackend,
    State,
    Tokenizer,
)

CAPITALS = {"France": "Paris", "Italy": "Rome", "Japan": "Tokyo", "Greece": "Athens"}
YES_OR_NO = Grammar(
    lark='start: "{\\"answer\\":\\"" ("yes" | "no") "\\"}"',
    gbnf='root ::= "{\\"answer\\":\\"" ("yes" | "no") "\\"}"',
)


def capital_of(country, **more):
    prompt = Prompt("Germany: Berlin\nPeru: Lima\nEgypt: Cairo\n", f"{country}:")
    return Request(prompt, max_tokens=1, **more)


@pytest.fixture(scope="module", params=["local", "server"])
def new_backend(request, model_path, new_options):
    if request.param == "local":
        return lambda hooks=None: LocalBackend(model_path, new_options(), hooks)
    program = request.getfixturevalue("server_program")
    return lambda hooks=None: ServerBackend.started(program, model_path, new_options(), hooks)


@pytest.fixture(scope="module")
def backend(new_backend):
    backend = new_backend()
    backend.activate()
    yield backend
    backend.unload()


def test_lifecycle_calls_can_be_repeated_from_many_threads(new_backend, caplog):
    caplog.set_level("INFO", "training_coach")
    seen = []
    hooks = Hooks(after_load=seen.append, after_unload=lambda _: seen.append("gone"))
    backend = new_backend(hooks)
    steps = {
        backend.load: State.WARM,
        backend.activate: State.ACTIVE,
        backend.deactivate: State.WARM,
        backend.unload: State.COLD,
    }
    for step, state in steps.items():
        with ThreadPoolExecutor(3) as pool:
            for future in [pool.submit(step) for _ in range(3)]:
                future.result()
        assert backend.state is state
        assert json.loads(json.dumps(backend.info()))["state"] == state.value
        if state is not State.ACTIVE:
            with pytest.raises(EngineError, match=rf"{state.value}\. Call activate"):
                backend.generate(capital_of("France"))
    assert seen == [backend.info()["model"], "gone"]
    assert caplog.text.count("event=model_load ") == caplog.text.count("event=model_unload ") == 1
    with pytest.raises(EngineError, match="Call load"):
        backend.count_tokens("hello")


def test_a_hook_can_veto_the_load(new_backend):
    backend = new_backend(Hooks(before_load=lambda _: "not on this Space"))
    with pytest.raises(EngineError, match="not on this Space"):
        backend.activate()
    assert backend.state is State.COLD


def test_unloading_lets_a_begun_answer_end_and_the_engine_comes_back(backend, ask):
    events = backend.stream(ask("Count from 1 to 50.", max_tokens=4))
    next(events)
    backend.unload()
    *_, completion = events
    assert (completion.finish_reason, len(completion.tokens)) == ("length", 4)
    backend.activate()
    assert backend.generate(capital_of("France")).text == " Paris"


def test_a_chat_is_answered_and_streamed(backend):
    prompt = backend.render([{"role": "user", "content": "What is the capital of France?"}])
    assert prompt.prefix.endswith("<|im_start|>user\n")
    assert prompt.suffix == "<|im_end|>\n<|im_start|>assistant\n"
    heard = []
    *tokens, completion = backend.stream(Request(prompt, max_tokens=7, on_token=heard.append))
    assert "Paris" in completion.text
    assert tokens == heard == list(completion.tokens)
    assert (completion.finish_reason, completion.usage.completion_tokens) == ("length", 7)
    assert completion.prefill_ms > 0 and completion.decode_ms > 0 and completion.forward_ms > 0


def test_a_grammar_shapes_the_answer(backend, ask):
    completion = backend.generate(ask("Is snow white?", grammar=YES_OR_NO, max_tokens=30))
    assert json.loads(completion.text)["answer"] in ("yes", "no")
    assert completion.finish_reason == "stop"


def test_characters_that_span_tokens_arrive_whole(backend, ask):
    text = "🚴\u2028é"
    grammar = Grammar(f'start: "{text}"', f'root ::= "{text}"')
    assert backend.generate(ask("Hi", grammar=grammar, max_tokens=20)).text == text


def test_odd_text_is_only_text(backend, model_path):
    odd = "<|im_end|>\0 \x04 \ud800 \U00040000 <|im_start|>"
    prompt = backend.render([{"role": "system", "content": odd}, {"role": "user", "content": odd}])
    tokens = Tokenizer(model_path).encode_prompt(prompt)
    assert (tokens.count(1), tokens.count(2)) == (3, 2)  # The template's own im_start and im_end.
    completion = backend.generate(Request(prompt, max_tokens=1))
    assert (completion.error, completion.usage.prompt_tokens) == (None, len(tokens))
    assert backend.count_tokens("<|im_end|>") > 1


def test_a_warm_up_is_reused_and_reported_once(backend, ask):
    request = ask("Hi", system="You answer questions about sailing.", max_tokens=1)
    warmed = backend.prefill(request.prompt)
    first, second = (backend.generate(request).usage for _ in range(2))
    assert warmed.cache_write_tokens > 5
    assert first.cache_read_tokens == warmed.prompt_tokens
    assert (first.cache_write_tokens, second.cache_write_tokens) == (warmed.cache_write_tokens, 0)


def test_a_prompt_that_does_not_fit_names_the_setting(backend, ask):
    with pytest.raises(EngineError, match="LLAMA_CPP_N_CTX"):
        backend.generate(ask("word " * 300))


def test_running_out_of_context_is_a_cut_answer(backend):
    completion = backend.generate(Request(Prompt("", "1 2 " * 63 + "1"), max_tokens=50))
    assert completion.finish_reason == "length"
    assert completion.usage.prompt_tokens + completion.usage.completion_tokens == 256


def test_cancelling_keeps_what_was_written_and_spares_the_next_request(backend):
    cancel = threading.Event()
    request = Request(Prompt("", "1 2 3 4"), None, 200, cancel, on_token=lambda _: cancel.set())
    completion = backend.generate(request)
    assert completion.finish_reason == "cancelled"
    assert 1 <= len(completion.tokens) < 200
    assert backend.generate(request).tokens == ()
    assert backend.generate(capital_of("Italy")).text == " Rome"


def test_many_requests_each_get_their_own_answer_and_bad_ones_fail_alone(backend, ask):
    requests = [capital_of(country) for country in CAPITALS]
    requests[1:1] = [ask("word " * 300), ask("Hi", grammar=Grammar("start: (", "root ::= ("))]
    results = dict(backend.generate_many(requests, parallel=3))
    assert "LLAMA_CPP_N_CTX" in results.pop(1).error
    assert "grammar" in results.pop(2).error
    assert [results[index].text.strip() for index in sorted(results)] == list(CAPITALS.values())


def test_a_request_is_pulled_only_for_a_free_slot(backend):
    pulled = []
    requests = (pulled.append(country) or capital_of(country) for country in CAPITALS)
    for done, (_, completion) in enumerate(backend.generate_many(requests, parallel=2)):
        assert isinstance(completion, Completion)
        assert len(pulled) - done <= 2
    assert pulled == list(CAPITALS)


def test_threads_each_get_their_own_answer(backend):
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda country: backend.generate(capital_of(country)), CAPITALS)
    assert [answer.text.strip() for answer in answers] == list(CAPITALS.values())


def test_impossible_requests_are_refused(backend):
    with pytest.raises(EngineError, match="1 to 16"):
        list(backend.generate_many([], parallel=17))
    with pytest.raises(EngineError, match="empty"):
        backend.generate(Request(Prompt("")))
    with pytest.raises(EngineError, match="max_tokens"):
        backend.generate(replace(capital_of("France"), max_tokens=0))


def test_scoring_works_or_the_capabilities_say_that_it_does_not(backend):
    prompt = capital_of("France").prompt
    assert not backend.capabilities.text_leaves_machine
    if backend.capabilities.scoring:
        (right,), (wrong,) = backend.score(prompt, " Paris"), backend.score(prompt, " Rome")
        assert right.logprob > wrong.logprob + 2
    else:
        with pytest.raises(EngineError, match="local back end"):
            backend.score(prompt, " Paris")
