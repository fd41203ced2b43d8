"""The coach's morning, in Chromium."""

import gc
import json
import os
import re
import time
import weakref
from datetime import date, timedelta
from pathlib import Path

import gradio as gr
import pytest
from playwright.sync_api import expect

from training_coach.settings import load_settings
from training_coach.ui.squad import corrected_cases, visitors

TRICKY = "<img src=x onerror=alert(1)> ${1+1} {{x}} Can I swim?"
ANSWERS = {
    "slept 7h, left knee hurts": '["sleep 7h","pain left knee"]',
    "slept 8h": '["sleep 8h"]',
}


@pytest.fixture(autouse=True)
def no_earlier_visitors():
    visitors._visitors.clear()


def chat():
    today = date.today()
    lines = [
        (400, "Ada: long ago"),
        (1, "Ada: slept 8h"),
        (0, "Ada: slept 7h, left knee hurts"),
        (0, "Ben: I have chest pain"),
        (0, f"Cy <b>: {TRICKY}"),
        (0, "Sam: thanks all"),
    ]
    return "".join(f"[{today - timedelta(back)}, 07:00:00] {line}\n" for back, line in lines)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def open_tab(tab, name):
    tab.get_by_role("tab", name=name, exact=True).click()


def upload(tab, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    tab.locator("#squad-files input[type=file]").set_input_files(file)


def paste(tab, text):
    tab.locator("#squad-paste textarea").fill(text)
    tab.locator("#squad-look").click()


def row_of(tab, name):
    return tab.locator(".sq-row", has=tab.locator(".sq-name", has_text=name))


def uploaded_files():
    folder = Path(os.environ["GRADIO_TEMP_DIR"])
    return [path for path in folder.rglob("*") if path.is_file() and b"Ada" in path.read_bytes()]


def import_the_chat(tab):
    open_tab(tab, "Squad")
    expect(tab.locator("#squad-list")).to_contain_text("No athletes yet")
    upload(tab, "TEAM.TXT", chat())
    preview = tab.locator("#squad-preview")
    expect(preview).to_contain_text("Left out, on other days: 1.")
    assert uploaded_files() == []
    preview.get_by_label("Sam").check()
    press(preview, "Import 4 new messages")
    expect(tab.locator(".sq-badge")).to_have_text(["Red flag", "Pain", "Question"])


def correct_the_sleep(tab):
    ada = row_of(tab, "Ada")
    ada.locator(".sq-name").click()
    expect(ada.locator(".tc-message")).to_have_text("slept 7h, left knee hurts")
    press(ada, "Correct")
    ada.get_by_label("Sleep (h)").fill("30")
    press(ada, "Save correction")
    expect(tab.get_by_text("less than or equal to 24")).to_be_visible()
    ada.get_by_label("Sleep (h)").fill("6,5")
    press(ada, "Add to Soreness")
    ada.get_by_role("group", name="Soreness").get_by_label("Area").select_option("calf")
    press(ada, "Save correction")
    expect(ada.locator(".sq-digest")).to_have_text("soreness: calf · sleep 6.5 h")
    expect(ada).to_contain_text("It was read as: 7 h.")


def test_a_whole_morning_is_still_there_after_a_restart(scripted_model, serve_page, visit):
    scripted_model.answers |= ANSWERS
    page = serve_page()
    tab = visit(page)
    import_the_chat(tab)
    expect(row_of(tab, "Cy <b>").locator(".tc-message")).to_have_text(TRICKY)
    correct_the_sleep(tab)
    press(row_of(tab, "Ben"), "Mark handled")
    expect(tab.locator(".sq-name")).to_have_text(["Ada", "Cy <b>", "Ben"])
    tab.get_by_text("Export and more").click()
    with tab.expect_download() as download:
        press(tab, "Corrections as eval cases")
    assert json.loads(download.value.path().read_text())["expected"]["sleep_hours"] == 6.5
    (session,) = visitors._visitors
    (case,) = corrected_cases(load_settings(), gr.Request(session_hash=session))
    assert case["text"] == "slept 7h, left knee hurts"
    press(row_of(tab, "Ada"), "Trends and all messages")
    expect(tab.locator(".sq-plot").first.locator("circle")).to_have_count(2)
    expect(tab.locator(".sq-plot", has_text="Pain by area")).to_contain_text("left knee, open")
    tab.close()
    page.close(verbose=False)

    tab = visit(serve_page())
    open_tab(tab, "Squad")
    expect(tab.locator(".sq-badge")).to_have_text(["Pain", "Question", "Watch"])
    expect(row_of(tab, "Ada").locator(".sq-digest")).to_contain_text("sleep 6.5 h")
    tab.get_by_text("Export and more").click()
    press(tab, "Load a sample squad")
    expect(tab.locator(".sq-row")).to_have_count(10)
    visitors._visitors.clear()  # As after a lost connection: the sample's ids must not be used.
    press(row_of(tab, "Ada Sample"), "Mark resolved")
    expect(tab.get_by_text("This page was out of date")).to_be_visible()
    expect(tab.locator(".sq-badge")).to_have_text(["Pain", "Question", "Watch"])

    open_tab(tab, "Athlete")
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.get_by_text("Units, merge, export and delete").click()
    tab.get_by_label("The same person as").select_option(label="Ben")
    press(tab, "Merge into Ada")
    expect(tab.locator("#athlete")).to_contain_text("Also writes as Ben.")
    press(tab, "Delete athlete")
    expect(tab.locator("#athlete h2")).to_have_text("Cy <b>")


def test_questions_stop_and_saving_a_single_check_in(scripted_model, serve_page, visit):
    scripted_model.answers |= ANSWERS
    tab = visit(serve_page())
    open_tab(tab, "Squad")
    scripted_model.hold()
    paste(tab, "Date,Name,Message\n02/03/2025,Ada,slept 8h\n")
    tab.get_by_label(re.compile("tells day from month")).select_option("dmy")
    expect(tab.locator(".sq-latest")).to_contain_text("2 Mar 2025")
    press(tab, "Confirm and import 1 new message")
    expect(tab.locator("#squad-progress")).to_contain_text("0 of 1")
    tab.locator("#squad-stop").click()
    expect(tab.locator("#squad-progress")).to_contain_text("Stopped after 0 of 1")
    scripted_model.release()
    press(tab, "Read now")
    expect(tab.locator("#squad-list")).not_to_contain_text("still to be read")
    press(tab, "See Sun 2 Mar 2025")
    expect(tab.locator(".sq-digest")).to_have_text("sleep 8 h")
    press(tab, "Today")

    open_tab(tab, "Check-in")
    tab.locator("#message textarea").fill("slept 7h, left knee hurts")
    tab.locator("#parse").click()
    tab.locator("#save-name input").fill("Dee")
    tab.locator("#save").click()
    expect(tab.get_by_text("Dee's messages for today")).to_be_visible()
    open_tab(tab, "Squad")
    expect(tab.locator(".sq-badge")).to_have_text(["Pain", "Silent"])


def test_visitors_of_a_space_share_nothing_and_leave_nothing(
    scripted_model, serve_page, visit, home
):
    scripted_model.answers |= ANSWERS
    page = serve_page(SPACE_ID="someone/demo")
    first = visit(page)
    import_the_chat(first)
    ((session, store),) = [(key, weakref.ref(one.own)) for key, one in visitors._visitors.items()]

    second = visit(page)
    open_tab(second, "Squad")
    expect(second.locator("#squad-list")).to_contain_text("No athletes yet")
    expect(second.locator("#squad-list")).to_contain_text("yours alone, and is not kept")
    paste(second, "".join(f"Eve: note {number}\n" for number in range(201)))
    press(second, "Import 201 new messages")
    expect(second.get_by_text("Choose fewer days")).to_be_visible()
    assert "knee hurts" not in second.content()
    assert not home.exists()

    first.close()
    deadline = time.monotonic() + 60
    while (store() or session in page.state_holder) and time.monotonic() < deadline:
        time.sleep(0.2)
        gc.collect()
    assert store() is None
    assert session not in page.state_holder
