"""A lost server and an expired sign-in, in Chromium."""

from playwright.sync_api import expect

STORED = "JSON.stringify([localStorage, sessionStorage])"


def test_a_stopped_server_is_named_and_the_text_outlives_it(scripted_model, serve_page, visit):
    page = serve_page()
    tab = visit(page)
    message, lost = tab.locator("#message textarea"), tab.get_by_text("server cannot be reached")
    scripted_model.hold()
    message.fill("first athlete")
    tab.locator("#parse").click()
    expect(tab.locator("#summary")).to_contain_text("Reading")
    expect(lost).to_be_hidden()
    port = page.server_port
    page.close(verbose=False)
    scripted_model.release()
    message.fill("second athlete")
    tab.locator("#asked input").fill("knee?")
    tab.locator("#parse").click()
    expect(lost).to_be_in_viewport(ratio=1)
    expect(tab.locator("#summary .tc-stale")).to_be_visible()

    serve_page(port)
    tab.reload()  # As Gradio does by itself where a stream broke.
    expect(tab.get_by_text("connected again")).to_be_visible()
    expect(message).to_have_value("second athlete")
    expect(tab.locator("#asked input")).to_have_value("knee?")
    assert "second athlete" not in tab.evaluate(STORED)
    tab.locator("#parse").click()
    expect(tab.locator("#json-panel")).to_contain_text("Validated record")


def test_an_expired_sign_in_is_named_and_the_text_outlives_it(scripted_model, serve_page, visit):
    page = serve_page(TRAINING_COACH_PASSWORD="open sesame")
    tab = visit(page, password="open sesame")
    tab.locator("#parse").click()
    expect(tab.locator("#summary")).to_contain_text("empty")
    while page._queue.event_ids_to_events:
        tab.wait_for_timeout(50)
    tab.locator("#message textarea").fill("slept 7h")
    page.app.tokens.clear()
    tab.locator("#parse").click()
    expect(tab.get_by_text("Your sign-in has expired.")).to_be_visible()
    tab.get_by_role("button", name="Sign in again").click()
    tab.get_by_label("password").fill("open sesame")
    tab.keyboard.press("Enter")
    expect(tab.locator("#message textarea")).to_have_value("slept 7h")

    tab.get_by_role("link", name="Sign out").click()
    expect(tab.get_by_label("password")).to_be_visible()
    assert not page.app.tokens and "slept 7h" not in tab.evaluate(STORED)
