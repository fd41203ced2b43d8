"""The first tab, in Chromium."""

import json

import httpx
from playwright.sync_api import expect

from training_coach.ui.examples import EXAMPLES

PANELS = ["#message-panel", "#json-panel", "#problems-panel", "#timing-panel"]


def parse(tab, text):
    tab.locator("#message textarea").fill(text)
    tab.locator("#parse").click()


def record_shown(tab):
    expect(tab.locator("#json-panel")).to_contain_text("Validated record")
    return json.loads(tab.locator("#json-panel pre").first.inner_text())


def test_paste_parse_stop_and_parse_again_on_the_real_model(serve_page, visit, submitted):
    tab = visit(serve_page())

    parse(tab, "Slept 7 hours. My left knee hurts.")
    record = record_shown(tab)
    assert record["sleep_hours"] == 7 and record["pain"][0]["area"] == "knee"
    expect(tab.locator("#summary")).to_contain_text("left knee")
    expect(tab.locator("#message-panel .tc-message mark.pain")).to_contain_text(["knee"])
    expect(tab.locator("#timing-panel")).to_contain_text("Cached tokens")
    expect(tab.locator("#timing-panel thead")).to_contain_text("TaggerWriter")

    parse(tab, " ".join(f"On day {n} I ran {n} km and my calf was sore." for n in range(1, 200)))
    expect(tab.locator("#summary")).to_contain_text("Reading")
    expect(tab.locator("#json-panel")).to_contain_text("Model output")  # It streams.
    tab.locator("#stop").click()
    expect(tab.locator("#summary")).to_contain_text("Stopped.")
    assert submitted.queue[-1].result().finish_reason == "cancelled"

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
    scripted_model.answers[EXAMPLES["Impossible value"].text] = '["sleep 31 hours","hrv 64"]'
    tab.get_by_role("button", name="Impossible value").click()
    expect(tab.locator("#problems-panel .error")).to_contain_text("Error: Hours of sleep")
    expect(tab.locator("#message textarea")).to_have_value(EXAMPLES["Impossible value"].text)
    expect(tab.locator("#message-panel .tc-message .impossible")).to_have_text("31 hours")
    expect(tab.locator("#model-trouble")).to_be_hidden()
    tab.get_by_role("button", name="Copy validated record").click()
    expect(tab.get_by_text("Copied")).to_be_visible()
    assert tab.evaluate("navigator.clipboard.readText()") == '{"hrv_ms":64}'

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
    expect(tab.locator("#compose").get_by_text("queue: 1/1")).to_be_hidden()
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


def test_a_space_lands_on_a_finished_example_that_fits_a_laptop(scripted_model, serve_page, visit):
    example = EXAMPLES["Sore knee"].text
    scripted_model.answers[example] = '["run Ran","distance 12 km","pain knee"]'
    tab = visit(serve_page(SPACE_ID="club/demo"), width=1280, height=800)
    expect(tab.locator("#message textarea")).to_have_value(example)
    assert record_shown(tab)["sessions"][0]["distance_km"] == 12
    assert scripted_model.seen == [example]  # At the warm-up, and not again for the visitor.
    expect(tab.locator("#message-panel .tc-message mark.pain")).to_contain_text(["knee"])
    expect(tab.locator("#problems-panel")).to_contain_text("No errors or warnings.")
    expect(tab.locator("#summary .tc-stale")).to_be_hidden()
    boxes = [tab.locator(panel).bounding_box() for panel in PANELS]
    assert len({box["y"] for box in boxes}) == 1
    assert all(box["y"] + box["height"] <= 800 and box["x"] + box["width"] <= 1280 for box in boxes)
    timing = tab.locator("#timing-panel .tc-card-body")
    expect(timing).to_contain_text("Completion tokens")
    assert timing.evaluate(
        "e => e.scrollHeight <= e.clientHeight && e.scrollWidth <= e.clientWidth"
    )


def test_a_reply_is_shown_at_once_and_can_be_stopped_and_parsed_again(
    scripted_model, serve_page, visit
):
    scripted_model.answers["Coach: how is the calf?\nReply: a 3"] = '["pain calf","score 3"]'
    tab = visit(serve_page())
    summary = tab.locator("#summary")
    scripted_model.hold()
    tab.locator("#asked input").fill("how is the calf?")
    parse(tab, "a 3")
    expect(summary).to_contain_text("may still change")
    expect(summary).to_contain_text("calf, 3/10")  # The writer has not written a token.
    expect(tab.locator("#message-panel")).to_contain_text("In reply to how is the calf?")
    tab.locator("#stop").click()
    expect(summary).to_contain_text("Stopped.")
    expect(tab.locator("#save")).to_be_visible()

    for number in range(4):
        scripted_model.hold()
        parse(tab, f"first {number}")
        while not any(text.endswith(f"first {number}") for text in scripted_model.seen):
            tab.wait_for_timeout(20)
        tab.locator("#stop").click()
        tab.wait_for_timeout(60 * number)
        parse(tab, "a 3")
        scripted_model.release()
        expect(tab.locator("#message-panel .tc-message")).to_have_text("a 3")
        assert record_shown(tab)["pain"][0]["score"] == 3
        expect(summary).not_to_contain_text("Stopped.")


def test_a_result_is_stale_while_its_text_differs(scripted_model, serve_page, visit):
    page = serve_page()
    tab = visit(page)
    stale, save = tab.locator("#summary .tc-stale"), tab.locator("#save")

    def savable():
        (session,) = page.state_holder.session_data.values()
        return [it[0].text for it in session.state_data.values() if isinstance(it, tuple)]

    def wait_until_savable(*texts):
        for _ in range(900):
            if savable() != list(texts):
                tab.wait_for_timeout(100)
        assert savable() == list(texts)

    parse(tab, "first")
    expect(save).to_be_visible()
    expect(stale).to_be_hidden()
    for box, before in (("#message textarea", "first"), ("#asked input", "")):
        tab.locator(box).fill("second")
        expect(stale).to_be_visible()
        expect(save).to_be_hidden()
        wait_until_savable()
        tab.locator(box).fill(before)
        expect(stale).to_be_hidden()
        wait_until_savable("first")

    scripted_model.hold()
    parse(tab, "third")
    expect(tab.locator("#summary")).to_contain_text("Reading")
    with tab.expect_response("**/run/predict*"):
        tab.locator("#message textarea").fill("fourth")
    scripted_model.release()
    record_shown(tab)
    expect(stale).to_be_visible()
    assert savable() == []


def test_a_fault_is_not_called_a_full_queue(scripted_model, serve_page, visit, monkeypatch):
    tab = visit(serve_page())
    monkeypatch.setattr("training_coach.ui.check_in.tab.waited_ms", lambda _: 1 / 0)
    parse(tab, "hello")
    expect(tab.locator("#summary")).to_contain_text("The server could not carry this out.")


def test_closing_the_page_stops_the_model(scripted_model, serve_page, visit, submitted):
    tab = visit(serve_page())
    scripted_model.hold()
    parse(tab, "hello")
    expect(tab.locator("#summary")).to_contain_text("Reading")
    tab.close()
    pending = submitted.get()
    assert pending.wait(90) and pending.result().finish_reason == "cancelled"
