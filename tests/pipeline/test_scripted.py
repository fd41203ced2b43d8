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
from training_coach.pipeline import CheckIn, Variant, accounting, backends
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
    scripted_model.tagger.error = "No tagger."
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
    story = "We talked and talked. " * 36
    scripted_model.answers["Then I got 7h."] = '["sleep 7h"]'
    text = story * 12 + "Then I got 7h."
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


KNEE = "knee hurts"
KNEE_RECORD = {"pain": [{"area": "knee"}]}


@pytest.fixture
def knee(scripted_model):
    scripted_model.answers[KNEE] = '["pain knee"]'
    return scripted_model


def test_the_taggers_record_shows_while_the_writer_is_at_work(knee):
    knee.hold()
    pending = pipeline.submit(CheckIn(KNEE))
    until(lambda: knee.seen)
    assert (pending.preview.record.model_dump(), pending.wait(0)) == (KNEE_RECORD, False)
    knee.release()
    assert [run.reader for run in pending.result().readers] == ["tagger", "writer"]


def test_tagged_needs_no_language_model(knee):
    knee.writer_error = "Broken."
    result = training_coach.parse(KNEE, recipe="tagged")
    assert (result.record.model_dump(), result.problems) == (KNEE_RECORD, [])
    assert (result.model_output, result.usage.completion_tokens) == ('["pain knee"]', 0)


@pytest.mark.parametrize("broken", ["tagger", "language model"])
def test_if_one_model_fails_the_others_record_stands_with_a_warning(knee, broken):
    if broken == "tagger":
        knee.tagger.error = "Broken."
    else:
        knee.writer_error = "Broken."
    for result in pipeline.parse_many([CheckIn(KNEE)] * 3):
        assert (result.record.model_dump(), result.finish_reason) == (KNEE_RECORD, "stop")
        (problem,) = result.problems
        assert (problem.level, problem.code) == ("warning", "reader_failed")
        assert problem.message.startswith(f"The {broken} failed")


def test_the_calls_that_raise_still_raise_without_the_language_model(knee):
    knee.writer_error = "Broken."
    with pytest.raises(api.LlamaCppRuntimeUnavailableError, match="Broken"):
        api.parse_check_in_with_llama_cpp(KNEE)


@pytest.mark.parametrize("variant", [Variant(adapter="mine.gguf"), Variant(tagger="mine")])
def test_a_named_model_that_cannot_load_is_an_error(knee, variant):
    knee.writer_error = "Broken." if variant.adapter != "bundled" else None
    knee.tagger.error = "Broken." if variant.tagger != "bundled" else None
    result = pipeline.submit(CheckIn(KNEE), variant).result()
    assert (result.finish_reason, result.problems[0].code) == ("error", "model_failed")


def test_a_reply_is_read_with_its_context_and_evidence_stays_in_the_message(scripted_model):
    scripted_model.answers["about a 4"] = '["pain hip","score 4"]'
    result = training_coach.parse("about a 4", context=[{"role": "coach", "text": "the hip?"}])
    assert (result.record.pain[0].area, result.record.pain[0].score) == ("hip", 4)
    assert {e.quote for e in result.evidence} == {"about a 4", "4"}


@pytest.mark.parametrize("given", [{"context": ["hi"]}, {"recipe": "best"}])
def test_a_bad_context_or_recipe_is_refused_and_the_red_flag_is_kept(given):
    result = training_coach.parse("chest pain", **given)
    assert (result.finish_reason, result.record.red_flags) == ("error", ["chest_pain"])
    assert next(iter(given)) in result.problems[0].message


@pytest.mark.parametrize(
    ("setting", "recipe"),
    [
        ({}, "tagged"),
        ({"LLAMA_CPP_MODEL": "m.gguf"}, "prompted"),
        ({"LLAMA_CPP_SERVER_PROGRAM": "s"}, "tuned"),
    ],
)
def test_imports_use_the_tagger_unless_a_setting_names_something(setting, recipe):
    assert pipeline.import_variant(load_settings(setting)).recipe == recipe


def test_a_variant_saved_by_format_1_still_loads(tmp_path):
    (tmp_path / "v.json").write_text(
        '{"recipe":"tuned","model":"smollm2-360m","adapter":"bundled","adapter_scale":0.5,'
        '"instruction":null,"examples":null}'
    )
    assert pipeline.load_variant(tmp_path / "v.json") == Variant(adapter_scale=0.5)


def test_generate_takes_the_whole_config_and_gives_cut_off_text(knee, log):
    config = api.llama_cpp_runtime_config()
    assert api.generate_parser_response_llama_cpp(KNEE, **config) == '["pain knee"]'
    assert (
        api.generate_parser_response_llama_cpp(KNEE, max_tokens=1, warn_on_truncation=False) == "["
    )
    assert "event=truncation" not in log.text
    with pytest.raises(SettingError, match="N_CTX"):
        api.generate_parser_response_llama_cpp(KNEE, n_ctx=0)


def test_generate_runs_the_model_that_it_is_given(knee, monkeypatch):
    opened = []
    monkeypatch.setattr(backends, "open_backend", lambda weights, _: opened.append(weights) or knee)
    api.generate_parser_response_llama_cpp(KNEE, repo_id="o/r", filename="m.gguf", n_threads=3)
    assert (opened[0].model, opened[0].options.n_threads) == ("hf://o/r/m.gguf", 3)


def test_loading_counts_neither_as_queue_nor_as_total(knee, monkeypatch):
    hours = []
    monkeypatch.setattr(accounting, "perf_counter", lambda: time.perf_counter() + 3600 * len(hours))
    monkeypatch.setattr(backends, "open_backend", lambda *_: hours.append(1) or knee)
    timing = training_coach.parse(KNEE).timing
    assert hours and max(timing.queue_ms, timing.total_ms) < 3_600_000


def test_the_cache_is_cleared_with_no_model_open(scripted_model, monkeypatch, tmp_path):
    monkeypatch.setenv("TRAINING_COACH_CACHE", str(tmp_path))
    monkeypatch.setenv("TRAINING_COACH_VARIANT", str(tmp_path / "missing.json"))
    (kept := tmp_path / "prefixes" / "old.kv").parent.mkdir()
    kept.write_bytes(b"state")
    pipeline.clear_cache()
    assert not kept.exists()
