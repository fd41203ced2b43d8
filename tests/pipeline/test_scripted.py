import logging
import subprocess
import sys
import threading
import time

import pytest

import training_coach
from training_coach import parser_llama_cpp as api
from training_coach import pipeline
from training_coach.errors import InputError, SettingError
from training_coach.logs import logger
from training_coach.pipeline import CheckIn, Variant
from training_coach.settings import MAX_TEXT_CHARS, load_settings


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def log(caplog):
    caplog.set_level(logging.INFO, logger.name)
    return caplog


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), (" \0\u200b", "empty"), ("a" * (MAX_TEXT_CHARS + 1), "limit")],
)
def test_refused_text_never_reaches_the_model(scripted_model, text, cause):
    result = training_coach.parse(text)
    assert (result.record, result.finish_reason, scripted_model.seen) == (None, "error", [])
    assert cause in result.problems[0].message
    with pytest.raises(InputError, match=cause):
        api.parse_check_in_with_llama_cpp(text)


def test_a_failed_model_keeps_the_red_flag_and_the_next_request_tries_again(scripted_model):
    scripted_model.error = "The model is broken."
    result = training_coach.parse("slept 7h, bad chest pain")
    assert result.record.model_dump() == {"red_flags": ["chest_pain"]}
    assert (result.finish_reason, result.problems[0].message) == ("error", "The model is broken.")
    for call in (api.warm_up_llama_cpp_parser, lambda: api.parse_check_in_with_llama_cpp("hi")):
        with pytest.raises(api.LlamaCppRuntimeUnavailableError, match="broken"):
            call()
    scripted_model.error = None
    assert api.generate_parser_response_llama_cpp("hi") == "[]"


def test_an_unexpected_fault_costs_one_request_and_logs_no_text(scripted_model, log):
    scripted_model.answers["secret"] = None
    assert training_coach.parse("secret").finish_reason == "error"
    assert training_coach.parse("hi").finish_reason == "stop"
    assert "event=bug" in log.text
    assert "secret" not in log.text


def test_a_cut_off_answer_is_reported_and_logged(scripted_model, monkeypatch, log):
    monkeypatch.setenv("LLAMA_CPP_MAX_TOKENS", "20")
    scripted_model.answers["slept 7h, then 52"] = '["sleep 7h","pulse 52"]'
    result = training_coach.parse("slept 7h, then 52")
    assert (result.finish_reason, result.record.model_dump()) == ("length", {"sleep_hours": 7})
    assert "LLAMA_CPP_MAX_TOKENS" in result.problems[0].message
    assert "event=truncation" in log.text


def test_text_is_logged_only_when_asked(scripted_model, monkeypatch, log):
    training_coach.parse("private words")
    assert "event=generation" in log.text
    assert "private" not in log.text
    monkeypatch.setenv("TRAINING_COACH_DEBUG", "1")
    training_coach.parse("private words")
    assert "private" in log.text


def test_a_long_message_is_read_to_its_end(scripted_model):
    story = "We talked and talked. " * 27
    scripted_model.answers["Then I got 7h."] = '["sleep 7h"]'
    text = story * 15 + "Then I got 7h."
    result = training_coach.parse(text)
    assert " ".join(scripted_model.seen) == text
    assert (result.record.sleep_hours, result.model_output) == (7, '["sleep 7h"]')
    assert result.evidence[0].start == len(text) - 3


def test_a_single_check_in_overtakes_a_long_job(scripted_model):
    scripted_model.hold()
    texts = [f"bulk {number}" for number in range(100)]
    results = []
    job = threading.Thread(target=lambda: results.extend(pipeline.parse_many(map(CheckIn, texts))))
    job.start()
    until(lambda: scripted_model.seen)
    single = pipeline.submit(CheckIn("single"))
    scripted_model.release()
    job.join()
    assert single.result().finish_reason == "stop"
    assert scripted_model.seen == [texts[0], "single", *texts[1:]]
    assert [result.usage.prompt_tokens for result in results] == [len(text) for text in texts]


def test_cancelling_works_while_waiting_and_while_running(scripted_model):
    scripted_model.hold()
    running, waiting = pipeline.submit(CheckIn("one")), pipeline.submit(CheckIn("two"))
    until(lambda: scripted_model.seen)
    for reading in (waiting, running):
        reading.cancel()
        assert reading.result().finish_reason == "cancelled"
    scripted_model.release()
    assert training_coach.parse("three").finish_reason == "stop"
    assert scripted_model.seen == ["one", "three"]


def test_settings_choose_the_variant(monkeypatch, tmp_path):
    assert pipeline.default_variant() == Variant(recipe="tuned", adapter="bundled")
    monkeypatch.setenv("LLAMA_CPP_MODEL_REPO", "owner/repo")
    monkeypatch.setenv("LLAMA_CPP_MODEL_FILE", "m.gguf")
    other = Variant(recipe="prompted", model="hf://owner/repo/m.gguf", adapter=None)
    assert pipeline.default_variant() == other
    saved = Variant(instruction="Be brief.", adapter_scale=0.5)
    (tmp_path / "v.json").write_text(saved.model_dump_json())
    monkeypatch.setenv("TRAINING_COACH_VARIANT", str(tmp_path / "v.json"))
    assert pipeline.default_variant() == saved


def test_prefill_threads_follow_decode_threads(monkeypatch):
    monkeypatch.setenv("LLAMA_CPP_N_THREADS", "3")
    config = api.llama_cpp_runtime_config()
    assert (config["n_threads_batch"], config["max_tokens"], config["n_ctx"]) == (3, 512, 2048)


@pytest.mark.parametrize(
    "name",
    ["LLAMA_CPP_MAX_TOKENS", "LLAMA_CPP_N_CTX", "LLAMA_CPP_N_THREADS", "TRAINING_COACH_UNITS"],
)
@pytest.mark.parametrize("value", ["lots", "0", "-4", "1.5"])
def test_a_bad_setting_names_its_variable(name, value, monkeypatch):
    with pytest.raises(SettingError, match=name):
        load_settings({name: value})
    monkeypatch.setenv(name, value)
    assert name in training_coach.parse("hi").problems[0].message


def test_a_space_refuses_other_models_before_any_download(monkeypatch):
    monkeypatch.setenv("SPACE_ID", "club/coach")
    result = pipeline.submit(CheckIn("hi"), Variant(recipe="prompted", model="qwen3-1.7b")).result()
    assert "refused" in result.problems[0].message


def test_importing_loads_neither_a_model_nor_gradio():
    code = (
        "import sys, training_coach, training_coach.parser_llama_cpp, training_coach.cli;"
        "print({'gradio', 'llama_cpp', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
