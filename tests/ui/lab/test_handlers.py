"""The lab's handlers, without a browser."""

import html

import pytest

from training_coach import pipeline
from training_coach.errors import InputError
from training_coach.models import ParseResult, Turn
from training_coach.pipeline import UNTUNED, CheckIn, Shot, Variant
from training_coach.settings import load_settings
from training_coach.tuning.evaluation.cases import Case
from training_coach.ui.lab.engine_panel import change_engine, engine_cards
from training_coach.ui.lab.labelled_set import CORRECTIONS, UPLOAD, choose_cases, compare_on_set
from training_coach.ui.lab.set_view import SetRun, report
from training_coach.ui.lab.single import compare_on_one, read_turns, write_turns
from training_coach.ui.lab.variants import save_variant, to_fields, to_variant
from training_coach.ui.presses import Press

CASES = [Case(f"slept {hours}h", {"sleep_hours": hours}) for hours in range(4, 10)]


def edited(variant=UNTUNED, **changes):
    return to_variant(to_fields(variant)._replace(**changes), load_settings())


def last(views):
    return html.unescape(list(views)[-1])


def test_a_form_gives_back_the_variant_that_filled_it():
    shots = (Shot(text='a "b"\nc', answer='["sleep 7h"]'), Shot(text="d", answer="no JSON"))
    own = Variant(model="a.gguf", adapter="b.gguf", adapter_scale=0.5, examples=shots)
    for variant in (
        Variant(),
        UNTUNED,
        own,
        Variant(recipe="tagged", tagger="mine.safetensors"),
        Variant(recipe="prompted", instruction="", examples=()),
    ):
        assert edited(variant) == variant


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"examples": '{"text":"a","answer":{}}\n\n[1]'}, "Line 3"),
        ({"examples": '{"text":"a"}'}, "Line 1"),
        ({"adapter_scale": None}, "adapter scale"),
        ({"model": " "}, "model"),
        ({"instruction": "x" * 200_000}, "Shorten"),
    ],
)
def test_a_bad_field_is_named(change, cause):
    with pytest.raises(InputError, match=cause):
        edited(**change)


def test_a_saved_variant_becomes_the_default_by_a_setting(monkeypatch, scripted_model):
    variant = edited(instruction="Be brief.")
    path = save_variant(variant, load_settings())
    assert save_variant(UNTUNED, load_settings()) != path
    assert pipeline.default_variant() == Variant()
    monkeypatch.setenv("TRAINING_COACH_VARIANT", str(path))
    assert pipeline.default_variant() == variant


def test_a_space_allows_prompt_edits_and_refuses_the_rest(monkeypatch, scripted_model, home):
    monkeypatch.setenv("SPACE_ID", "club/demo")
    settings = load_settings()
    for offered in (Variant(), Variant(recipe="tagged"), UNTUNED):
        assert edited(offered, instruction="Be brief.", examples="").instruction == "Be brief."
        for change in (
            {"model": "smollm2-135m"},
            {"adapter": "a.gguf"},
            {"adapter_scale": 2},
            {"tagger": "a"},
        ):
            with pytest.raises(InputError, match="On a Space"):
                edited(offered, **change)
    with pytest.raises(InputError, match="turned off on a Space"):
        save_variant(UNTUNED, settings)
    assert not home.exists()
    with pytest.raises(InputError, match="turned off on a Space"):
        choose_cases(settings, None, UPLOAD, 5, __file__)
    with pytest.raises(InputError, match="10 cases at most"):
        choose_cases(settings, None, "everyday", 11, None)
    assert len(choose_cases(settings, None, "everyday", 10, None)) == 10
    pipeline.warm_up()
    assert "Not done" in change_engine(settings, pipeline.free_model, "Freed.")
    assert pipeline.engine_info()["state"] == "ACTIVE"


def test_cases_come_from_corrections_or_a_file_whose_faults_are_named(monkeypatch, tmp_path):
    settings, corrections = load_settings(), []
    monkeypatch.setattr("training_coach.ui.squad.corrected_cases", lambda *_: corrections)
    with pytest.raises(InputError, match="no corrections"):
        choose_cases(settings, None, CORRECTIONS, 5, None)
    context = [{"role": "coach", "text": "how far?"}]
    corrections.append({"text": "5", "expected": {}, "units": "imperial", "context": context})
    (case,) = choose_cases(settings, None, CORRECTIONS, 40, None)
    assert case.check_in() == CheckIn("5", "imperial", context=(Turn(**context[0]),))
    broken = tmp_path / "mine.jsonl"
    broken.write_text('{"text":"a","expected":{}}\n{"text":"b"}\n')
    with pytest.raises(InputError, match=r"mine\.jsonl, line 2"):
        choose_cases(settings, None, UPLOAD, 5, str(broken))


def test_a_stopped_set_compares_the_cases_that_both_finished(scripted_model):
    press, views = Press(), []
    for shown in compare_on_set(press, [Variant(), UNTUNED], CASES):
        views.append(shown)
        if "Running B: 2 of 6" in shown:
            press.stop()
    assert "This is 2 of 6 cases." in views[-1]


def test_a_stopped_set_compares_speed_and_failures_on_the_same_cases(scripted_model):
    fine = ParseResult(record={})
    failed = pipeline.submit(CheckIn("")).result()
    a, b = SetRun([fine, fine, failed], [1, 2, 100]), SetRun([fine, fine], [2, 4])
    shown = report(CASES[:3], a, b)
    assert "Check-ins a second</th><td>1.00</td><td>0.50</td>" in shown
    assert "did not finish" not in shown
    assert "A did not finish 1 case." in report(CASES[:3], a, SetRun([fine] * 3, [1, 2, 3]))


def test_a_cut_off_answer_is_not_called_the_same(scripted_model, monkeypatch):
    scripted_model.answers["hrv 60"] = '{"hrv_ms":60}'
    variants = [UNTUNED, edited(instruction="Be brief.")]
    assert "records are the same" in last(compare_on_one(Press(CheckIn("hrv 60")), variants, 0))
    monkeypatch.setenv("LLAMA_CPP_MAX_TOKENS", "3")
    shown = last(compare_on_one(Press(CheckIn("hrv 60")), variants, 0))
    assert "B was cut off." in shown and "records are the same" not in shown


@pytest.mark.parametrize(
    ("recipe", "remark"), [("tagged", "cannot matter"), ("tuned", "hardly matters")]
)
def test_an_edit_that_cannot_show_is_pointed_out(scripted_model, recipe, remark):
    def compared(*variants):
        return last(compare_on_one(Press(CheckIn("hello")), list(variants), 0))

    plain = Variant(recipe=recipe)
    assert remark in compared(plain, edited(plain, instruction="Be brief."))
    assert "the same variant" in compared(plain, plain)
    assert "matter" not in compared(plain, edited(instruction="Be brief."))


@pytest.mark.parametrize("broken", ["writer", "tagger"])
def test_a_variant_that_cannot_run_is_not_saved(scripted_model, home, broken):
    cause = "There is no such file."
    scripted_model.writer_error = cause if broken == "writer" else None
    scripted_model.tagger.error = cause if broken == "tagger" else None
    with pytest.raises(InputError, match=f"does not run.*{cause}"):
        save_variant(Variant(), load_settings())
    assert not home.exists()


@pytest.mark.parametrize("field", ["model", "adapter", "tagger"])
@pytest.mark.parametrize("path", ["no/such.gguf", "~models/such.gguf", "x" * 300 + "such.gguf"])
def test_a_mistyped_path_is_named(field, path):
    start = Variant(recipe="tagged") if field == "tagger" else edited(model="smollm2-135m")
    with pytest.raises(InputError, match=r"such\.gguf"):
        last(compare_on_set(Press(), [start, edited(start, **{field: path})], CASES))


def test_turns_survive_their_box():
    turns = (Turn(role="athlete", text="rode 2h"), Turn(role="coach", text="note: how hard?"))
    assert read_turns(write_turns(turns)) == turns
    assert read_turns("\nAthlete: rode 2h\nnote: how hard?") == turns


def test_a_check_in_from_another_tab_overtakes_a_set_and_keeps_the_default(
    scripted_model, monkeypatch
):
    scripted_model.answers["slept 3h"] = '["sleep 3h"]'
    readings, generate = [], scripted_model._generate

    def generate_while_a_coach_parses(request):
        if not readings:
            readings.append(pipeline.submit(CheckIn("slept 3h")))
        return generate(request)

    monkeypatch.setattr(scripted_model, "_generate", generate_while_a_coach_parses)
    assert "F1 by field" in last(compare_on_set(Press(), [UNTUNED, UNTUNED], CASES))
    assert scripted_model.seen[:3] == ["slept 4h", "slept 3h", "slept 5h"]
    assert readings[0].result().record.sleep_hours == 3


def test_a_prompt_edit_changes_an_untuned_real_models_record(monkeypatch, tmp_path):
    monkeypatch.setenv("LLAMA_CPP_MAX_TOKENS", "24")

    def asking_for(field):
        examples = "\n".join(f'{{"text":"I got {n}","answer":{{"{field}":{n}}}}}' for n in (48, 61))
        return edited(model="smollm2-135m", instruction=f"Give {field}.", examples=examples)

    def compared(*variants):
        return last(compare_on_one(Press(CheckIn("I got 55")), list(variants), 0))

    hrv, pulse = asking_for("hrv_ms"), asking_for("resting_hr_bpm")
    shown = compared(hrv, pulse)
    assert '<th scope="row">hrv_ms</th><td>55</td><td>–</td>' in shown
    assert '<th scope="row">resting_hr_bpm</th><td>–</td><td>55</td>' in shown
    assert '<span class="tc-cached"><|im_start|>system\nGive hrv_ms.' in shown
    assert "tc-token" in shown and "Perplexity</th><td>1." in shown

    damaged = tmp_path / "damaged.gguf"
    damaged.write_bytes(b"not an adapter")
    shown = compared(edited(hrv, instruction="word " * 3000), edited(hrv, adapter=str(damaged)))
    assert "A failed." in shown and "LLAMA_CPP_N_CTX" in shown
    assert "B failed." in shown and "damaged.gguf" in shown
    with pytest.raises(InputError, match=r"B: .*damaged\.gguf"):
        last(compare_on_set(Press(), [hrv, edited(hrv, adapter=str(damaged))], CASES))
    assert pipeline.submit(CheckIn("I got 55"), hrv).result().record.hrv_ms == 55

    monkeypatch.setenv("TRAINING_COACH_VARIANT", str(save_variant(hrv, load_settings())))
    for words in ("ACTIVE", "Device plan", "Cache hits", "<rect"):
        assert words in engine_cards()
    assert "COLD" in change_engine(load_settings(), pipeline.free_model, "Freed.")
