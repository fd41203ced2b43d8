"""The Lab tab, in Chromium."""

import json

from playwright.sync_api import expect

from training_coach.pipeline import UNTUNED


def choose(tab, dropdown, option):
    dropdown.click()
    tab.get_by_role("option", name=option).click()


def test_from_a_labelled_set_to_one_of_its_cases(scripted_model, serve_page, visit, tmp_path, home):
    # Each answer is in one recipe's form, so that A (tuned) and B (prompted) each get one right.
    scripted_model.answers = {"blorp 7": '{"sleep_hours":7}', "hrv 60": '["hrv 60"]'}
    context = [{"role": "athlete", "text": "up late"}, {"role": "coach", "text": "how long?"}]
    blorp = {"text": "blorp <b>7</b>", "units": "imperial", "context": context}
    cases = [
        blorp | {"expected": {"sleep_hours": 7}},
        {"text": "hrv 60", "expected": {"hrv_ms": 60}},
    ]
    upload = tmp_path / "mine.jsonl"
    upload.write_text("\n".join(map(json.dumps, cases)))
    tab = visit(serve_page())
    expect(tab.get_by_role("tab").last).to_have_text("Lab")
    tab.get_by_role("tab", name="Lab").click()
    form = tab.locator("#variant-A")
    expect(form.get_by_label("Recipe")).to_have_value("prompted")
    form.get_by_role("button", name="Tagger").click()
    expect(form).to_contain_text("cannot matter")
    form.get_by_role("button", name="Default").click()
    expect(form).to_contain_text("hardly matters")
    expect(tab.locator("#engine")).to_contain_text("ACTIVE")

    choose(tab, tab.locator("#set-source input"), "A file of my own")
    tab.locator("#set-upload input[type=file]").set_input_files(upload)
    expect(tab.locator("#set-upload .download")).to_be_visible()
    result = tab.locator("#set-result")
    scripted_model.hold()
    tab.get_by_role("button", name="Run the set").click()
    expect(result).to_contain_text("Running A: 0 of 2")
    tab.locator("#set-stop").click()
    expect(result).to_contain_text("Stopped.")
    scripted_model.release()
    tab.get_by_role("button", name="Run the set").click()
    expect(result).to_contain_text("too small")
    expect(result.locator(".tc-card", has_text="B broke 1 case")).to_contain_text("hrv 60")

    result.locator(".tc-card", has_text="B fixed 1 case").get_by_role("button").click()
    expect(tab.locator("#lab-message textarea")).to_have_value("blorp <b>7</b>")
    expect(tab.locator("#lab-units input")).to_have_value("imperial")
    expect(tab.locator("#lab-turns textarea")).to_have_value("athlete: up late\ncoach: how long?")
    expect(tab.locator("#lab-result .tc-difference")).to_contain_text("sleep_hours")
    assert tab.locator("#lab b").count() == 0
    expect(tab.locator("#lab-result .tc-stale")).to_be_hidden()

    choose(tab, form.get_by_label("Recipe"), "prompted")
    expect(form.get_by_label("Instruction")).to_have_value(UNTUNED.prompt()[0])
    expect(form.get_by_label("Adapter")).to_have_value("none")
    expect(tab.locator("#lab-result .tc-stale")).to_be_visible()
    form.get_by_label("Instruction").fill("Be brief.")
    scripted_model.hold()
    tab.get_by_role("button", name="Run both").click()
    expect(tab.locator("#lab-result")).to_contain_text("Running A")
    tab.locator("#lab-stop").click()
    expect(tab.locator("#lab-result")).to_contain_text("Stopped.")
    scripted_model.release()
    tab.keyboard.press("Control+Enter")
    expect(tab.locator("#lab-result")).to_contain_text("The two records are the same.")
    expect(tab.locator("#lab-result .tc-cached").first).to_contain_text("Be brief.")

    form.get_by_role("button", name="Save to a file").click()
    expect(form).to_contain_text(f"TRAINING_COACH_VARIANT={home}")
    tab.get_by_role("button", name="Free the model's memory").click()
    expect(tab.locator("#engine")).to_contain_text("COLD")

    tab.reload()
    tab.get_by_role("tab", name="Lab").click()
    expect(form.get_by_label("Instruction")).to_have_value("Be brief.")
    tab.set_viewport_size({"width": 390, "height": 844})
    tab.wait_for_function("document.documentElement.scrollWidth <= 390")
