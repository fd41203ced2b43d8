"""The page served from this process, and Chromium to visit it."""

import os
import queue
import re
import shutil
import socket

import pytest
from playwright.sync_api import expect, sync_playwright

from training_coach import pipeline
from training_coach.ui import build_page
from training_coach.ui.warm_up import WarmUp

PATIENCE_MS = 90_000  # An upper bound for a busy machine; nothing waits this long when it passes.


@pytest.fixture
def free_port():
    def find():
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            return probe.getsockname()[1]

    return find


@pytest.fixture
def submitted(monkeypatch):
    """A queue of each PendingParse that the page has asked for."""
    seen, submit = queue.Queue(), pipeline.submit

    def submit_and_note(*arguments):
        seen.put(pending := submit(*arguments))
        return pending

    monkeypatch.setattr(pipeline, "submit", submit_and_note)
    return seen


@pytest.fixture
def serve_page(monkeypatch, free_port):
    """`serve_page(SPACE_ID="a/b")` sets variables and starts a page; see its `local_url`.

    Ask for `scripted_model` too, unless the test is of the real model.
    """
    pages = []
    for name in ("GRADIO_SERVER_NAME", "GRADIO_SHARE"):
        monkeypatch.delenv(name, raising=False)

    def serve(port=None, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        page = build_page(WarmUp())
        pages.append(page)
        page.launch(server_port=port or free_port(), prevent_thread_lock=True)
        return page

    yield serve
    for page in pages:
        page.close(verbose=False)


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright runs an event loop that other tests should not meet."""
    if not (program := shutil.which("chromium")):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("The page's tests need `chromium` on the PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, serve_page):
    """`visit(page)` is a new visitor's tab. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def refuse(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    def open_tab(page, width=1440, height=900, password=None, **options):
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/])"), refuse)
        tab = context.new_page()
        tab.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        tab.goto(page.local_url)
        if password:
            tab.get_by_label("password").fill(password)
            tab.keyboard.press("Enter")
        expect(tab.locator("#message textarea")).to_be_editable()
        return tab

    yield open_tab
    for context in contexts:
        context.close()
    assert not faults
