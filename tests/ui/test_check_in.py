"""The first tab, in Chromium."""

import json

import httpx
from playwright.sync_api import expect

from training_coach import pipeline
from training_coach.ui.check_in import EXAMPLES

PANELS = ["#message-panel", "#json-panel", "#problems-panel", "#timing-panel"]


def parse(tab, text):
    tab.locator("#message textarea").fill(text)
    tab.locator("#parse").click()


def record_shown(tab):
    expect(tab.locator("#json-panel")).to_contain_text("Validated record")
    return json.loads(tab.locator("#json-panel pre").first.inner_text())


def test_paste_parse_stop_and_parse_again_on_the_real_model(serve_page, visit, monkeypatch):
    readings, submit = [], pipeline.submit
    monkeypatch.setattr(pipeline, "submit", lambda *a: readings.append(submit(*a)) or readings[-1])
    tab = visit(serve_page())

    parse(tab, "Slept 7 hours. My left knee hurts.")
    record = record_shown(tab)
    assert record["sleep_hours"] == 7 and record["pain"][0]["area"] == "knee"
    expect(tab.locator("#summary")).to_contain_text("left knee")
    expect(tab.locator("#message-panel .tc-message mark.pain")).to_contain_text("knee")
    expect(tab.locator("#timing-panel")).to_contain_text("Cached tokens")
    boxes = [tab.locator(panel).bounding_box() for panel in PANELS]
    assert len({box["y"] for box in boxes}) == 1
    assert all(box["y"] + box["height"] <= 900 and box["x"] + box["width"] <= 1440 for box in boxes)

    parse(tab, " ".join(f"On day {n} I ran {n} km and my calf was sore." for n in range(1, 200)))
    expect(tab.locator("#summary")).to_contain_text("Reading")
    expect(tab.locator("#json-panel pre")).to_contain_text("[")  # It streams.
    tab.locator("#stop").click()
    expect(tab.locator("#summary")).to_contain_text("Stopped.")
    assert readings[-1].result().finish_reason == "cancelled"

    parse(tab, "Slept 8 hours.")
    expect(tab.locator("#summary")).to_contain_text("8 h")
    assert record_shown(tab)["sleep_hours"] == 8


def test_a_visit_from_a_failed_warm_up_to_a_copied_record(scripted_model, serve_page, visit):
    scripted_model.error = "The file is damaged. Download it again."
    tab = visit(serve_page(), permissions=["clipboard-read", "clipboard-write"])
    expect(tab.locator("#model-trouble")).to_contain_text("Download it again.")
    parse(tab, "I fainted after the run")
    expect(tab.locator("#summary")).to_contain_text("This could not be read.")
    expect(tab.locator("#summary .tc-flags")).to_contain_text("fainted")

    scripted_model.error = None
    scripted_model.answers[EXAMPLES["Impossible value"]] = '["sleep 31 hours","hrv 64"]'
    tab.get_by_role("button", name="Impossible value").click()
    expect(tab.locator("#problems-panel .error")).to_contain_text("Error: Hours of sleep")
    expect(tab.locator("#message textarea")).to_have_value(EXAMPLES["Impossible value"])
    expect(tab.locator("#model-trouble")).to_be_hidden()
    tab.get_by_role("button", name="Copy validated record").click()
    expect(tab.get_by_text("Copied")).to_be_visible()
    assert tab.evaluate("navigator.clipboard.readText()") == '{"energy":"high","hrv_ms":64}'

    markup = "<img src=x onerror=alert(1)> <b>knee</b> ${7*7} {{value}} @children ok?"
    tab.locator("#message textarea").fill(markup)
    tab.keyboard.press("Control+Enter")
    expect(tab.locator("#message-panel .tc-message")).to_have_text(markup)
    record_shown(tab)
    assert tab.locator(".tc-card img, .tc-card b").count() == 0
    assert "knee" not in tab.evaluate("JSON.stringify([localStorage, sessionStorage])")

    tab.set_viewport_size({"width": 390, "height": 844})
    tab.wait_for_function("document.documentElement.scrollWidth <= 390")


def test_waiting_in_the_queue_and_being_refused(scripted_model, serve_page, visit, monkeypatch):
    monkeypatch.setattr("training_coach.ui.page.QUEUE_SIZE", 2)
    scripted_model.answers["slept 7h"] = '["sleep 7h"]'
    page = serve_page(SPACE_ID="club/demo")
    tab = visit(page)

    def another_visitor_is_accepted():
        call = httpx.post(f"{page.local_api_url}call/parse", json={"data": ["hi"]}, timeout=90)
        return call.is_success

    scripted_model.hold()
    assert another_visitor_is_accepted()
    parse(tab, "I passed out")
    expect(tab.locator("#compose")).to_contain_text("queue: 1/1")
    assert tab.locator("#compose").get_by_text("queue: 1/1").bounding_box()["height"] > 10
    expect(tab.locator("#summary .tc-flags")).to_contain_text("passed out")
    tab.locator("#stop").click()
    expect(tab.locator("#summary")).to_contain_text("Stopped.")
    parse(tab, "")
    expect(tab.locator("#problems-panel .error")).to_be_visible()  # Though the model is busy.

    assert not all(another_visitor_is_accepted() for _ in range(3))
    parse(tab, "slept 7h")
    expect(tab.locator("#summary")).to_contain_text("The queue is full")
    scripted_model.release()
    while httpx.get(f"{page.local_api_url}queue/status", timeout=90).json()["queue_size"]:
        tab.wait_for_timeout(50)
    parse(tab, "slept 7h")
    assert record_shown(tab) == {"sleep_hours": 7}
