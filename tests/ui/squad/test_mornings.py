"""The coach's mornings, in Chromium."""

import gc
import json
import os
import re
import time
import weakref
from datetime import datetime
from pathlib import Path

import gradio as gr
import pytest
from playwright.sync_api import expect

from training_coach.settings import load_settings
from training_coach.ui.live import visitors
from training_coach.ui.squad import corrected_cases

TRICKY = "<img src=x onerror=alert(1)> ${1+1} {{x}} Can I swim?"
ANSWERS = {
    "slept 7h, left knee hurts": '["sleep 7h","pain left knee"]',
    "slept 8h": '["sleep 8h"]',
    "right ankle hurts, 7/10": '["pain right ankle","score 7/10"]',
    "ankle is fine now": '["resolved ankle"]',
}
# What each morning's export adds to the one before.
CHAT = {
    16: [
        "15/01/2025, 07:00 - Ada: long ago",
        "15/03/2026, 07:00 - Ada: slept 8h",
        "16/03/2026, 06:00 - Ada: slept 7h, left knee hurts",
        "16/03/2026, 06:10 - Ben: I have chest pain",
        f"16/03/2026, 06:20 - Cy <b>: {TRICKY}",
        "16/03/2026, 06:30 - Dee: I fainted",
        "16/03/2026, 06:40 - Sam: thanks all",
    ],
    17: [
        "16/03/2026, 20:10 - Dee: right ankle hurts, 7/10",
        "17/03/2026, 06:00 - Ben: slept 8h",
    ],
    18: [
        "17/03/2026, 09:00 - Sam: @Cy yes you can",
        "18/03/2026, 06:00 - Dee: ankle is fine now",
    ],
}


@pytest.fixture(autouse=True)
def scripted(scripted_model):
    visitors._visitors.clear()
    scripted_model.answers |= ANSWERS


@pytest.fixture
def morning(time_machine, serve_page, visit):
    """`morning(17)` stops yesterday's server, and opens the page on that day of March."""
    running = []

    def begin(day, **variables):
        for page, tab in running:
            tab.close()
            page.close(verbose=False)
        visitors._visitors.clear()
        time_machine.move_to(datetime(2026, 3, day, 7, 30).timestamp())
        page = serve_page(**variables)
        running[:] = [(page, tab := visit(page))]
        tab.on("dialog", lambda dialog: (begin.asked.append(dialog.message), dialog.accept()))
        begin.page = page
        return tab

    begin.asked = []
    return begin


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def open_tab(tab, name):
    tab.get_by_role("tab", name=name, exact=True).click()


def drop_the_chat(tab, day):
    text = "\n".join(line for morning, lines in CHAT.items() if morning <= day for line in lines)
    file = {"name": "TEAM.TXT", "mimeType": "text/plain", "buffer": text.encode()}
    tab.locator("#squad-files input[type=file]").set_input_files(file)


def paste(tab, text):
    tab.locator("#squad-paste textarea").fill(text)
    tab.locator("#squad-look").click()


def row_of(tab, name):
    return tab.locator(".sq-row:not(.sq-folded)", has=tab.locator(".sq-name", has_text=name))


def expect_list(tab, *rows):
    """Each is a badge and a name."""
    summaries = tab.locator(".sq-row:not(.sq-folded) > summary")
    expect(summaries).to_have_text([re.compile(r"^\s*" + row.replace(" ", r"\s+")) for row in rows])


def click_twice(tab, button):
    """At one spot, whatever has moved there meanwhile."""
    button.hover()
    for pause in (300, 0):
        tab.mouse.down()
        tab.mouse.up()
        tab.wait_for_timeout(pause)


def uploaded_files():
    folder = Path(os.environ["GRADIO_TEMP_DIR"])
    return [path for path in folder.rglob("*") if path.is_file() and b"Ada" in path.read_bytes()]


def import_for_the_first_time(tab):
    open_tab(tab, "Squad")
    expect(tab.locator("#squad-list")).to_contain_text("No athletes yet")
    drop_the_chat(tab, 16)
    preview = tab.locator("#squad-preview")
    expect(preview).to_contain_text("Left out, on other days: 1.")
    assert uploaded_files() == []
    preview.get_by_label("Sam").check()
    click_twice(tab, preview.get_by_role("button", name="Import 5 new messages"))
    expect_list(tab, "Red flag Ben", "Red flag Dee", "Pain Ada", "Question Cy")
    expect(tab.get_by_text("That preview has expired")).to_have_count(0)
    # The list is drawn once more when the reading ends, and holds clicks for a moment then.
    expect(tab.locator(".sq-progress")).to_have_count(0)
    assert tab.locator(".sq-row[open]").count() == 0


def correct_the_sleep(tab):
    ada = row_of(tab, "Ada")
    ada.locator(".sq-name").click()
    expect(ada.locator(".tc-message")).to_have_text("slept 7h, left knee hurts")
    press(ada, "Correct")
    ada.get_by_label("Sleep (h)").fill("30")
    press(ada, "Save correction")
    expect(tab.get_by_text("less than or equal to 24")).to_be_visible()
    ada.get_by_label("Sleep (h)").fill("6:30")
    press(ada, "Add to Soreness")
    ada.get_by_role("group", name="Soreness").get_by_label("Area").select_option("calf")
    press(ada, "Save correction")
    expect(ada.locator(".sq-digest")).to_have_text("soreness: calf · sleep 6.5 h")
    expect(ada).to_contain_text("It was read as: 7 h.")
    tab.get_by_text("Export and more").click()
    with tab.expect_download() as download:
        press(tab, "Corrections as eval cases")
    assert json.loads(download.value.path().read_text())["expected"]["sleep_hours"] == 6.5
    (session,) = visitors._visitors
    (case,) = corrected_cases(load_settings(), gr.Request(session_hash=session))
    assert case["text"] == "slept 7h, left knee hurts"


def test_three_mornings_of_a_growing_chat(morning):
    tab = morning(16)
    import_for_the_first_time(tab)
    expect(row_of(tab, "Cy <b>").locator(".tc-message")).to_have_text(TRICKY)
    correct_the_sleep(tab)
    click_twice(tab, row_of(tab, "Ben").get_by_role("button", name="Handled"))
    expect(tab.locator(".sq-undo")).to_contain_text("Ben, marked handled: Red flag: chest pain")
    expect_list(tab, "Red flag Dee", "Pain Ada", "Question Cy", "Watch Ben")
    press(tab.locator(".sq-undo"), "Undo")
    for name in ("Ben", "Dee"):
        press(row_of(tab, name), "Handled")
        expect(tab.locator(".sq-undo")).to_contain_text(name)

    tab = morning(17)
    expect_list(tab, "Pain Ada", "Question Cy", "Silent Ben", "Silent Dee")
    expect(tab.locator(".sq-folded .sq-names")).to_have_text("Ben, Dee")
    drop_the_chat(tab, 17)
    expect(tab.locator(".sq-receipt")).to_contain_text("2 new messages from Dee (1), Ben (1).")
    expect_list(tab, "Pain Dee", "Pain Ada", "Question Cy", "Fine Ben")
    expect(row_of(tab, "Dee")).to_contain_text("Pain: right ankle, last night, 7/10")
    press(row_of(tab, "Ada"), "Done")
    expect_list(tab, "Pain Dee", "Question Cy", "Silent Ada", "Fine Ben")
    press(tab, "Week")
    expect(tab.locator(".sq-week tr", has_text="Ada")).to_contain_text(re.compile(r"Pain\s+6.5 h"))
    press(tab, "Ben")
    tab.get_by_label("Pinned note").fill("Seeing a doctor")
    tab.get_by_label("Training").select_option("away")
    tab.get_by_label("Until").fill("2026-03-20")
    press(tab.locator("#athlete"), "Save")
    expect(tab.get_by_text("Saved for Ben")).to_be_visible()

    tab = morning(18)
    expect(row_of(tab, "Cy <b>")).to_contain_text("third day")
    drop_the_chat(tab, 18)
    expect_list(tab, "Silent Ada", "Silent Cy", "Away Ben", "Fine Dee")
    expect(row_of(tab, "Ben")).to_contain_text("Away until Fri 20 Mar: Seeing a doctor")
    press(tab, "Earlier")
    row_of(tab, "Dee").locator(".sq-name").click()
    press(row_of(tab, "Dee"), "Trends and all messages")
    athlete = tab.locator("#athlete")
    expect(athlete).to_contain_text("Last wrote today.")
    athlete.get_by_text("Injury history, for a physio").click()
    copy = athlete.get_by_role("button", name="Copy injury history")
    expect(copy).to_have_attribute("data-copy", re.compile("16 Mar 2026 .7/10.: “right ankle"))
    athlete.get_by_label("Athlete", exact=True).select_option(label="Cy <b>")
    expect(athlete.locator(".sq-coach")).to_contain_text("@Cy yes you can")


def test_mending_the_squad(morning):
    tab = morning(16)
    import_for_the_first_time(tab)
    press(tab, "Change answers or days")
    tab.get_by_label("Sam", exact=True).uncheck()
    press(tab, "Import 6 new messages")
    expect(row_of(tab, "Sam")).to_be_visible()
    tab.get_by_text("Export and more").click()
    press(tab, "Load a sample squad")
    expect(row_of(tab, "Ada Sample")).to_be_visible()
    visitors._visitors.clear()  # As after a lost connection: the sample's ids must not be used.
    press(row_of(tab, "Ada Sample"), "Resolved")
    expect(tab.get_by_text("this page was out of date")).to_be_visible()

    dee = row_of(tab, "Dee")
    dee.locator(".sq-name").click()
    press(dee, "Move or delete")
    dee.get_by_label("It belongs to").select_option(label="Ada")
    press(dee, "Move")
    expect_list(tab, "Red flag Ada", "Red flag Ben", "Question Cy", "Silent Dee", "Fine Sam")
    open_tab(tab, "Athlete")
    athlete = tab.locator("#athlete")
    athlete.get_by_text("Units, merge, export, retire and delete").click()
    athlete.get_by_label("The same person as").select_option(label="Ben")
    press(athlete, "Merge into Ada")
    expect(athlete).to_contain_text("Also writes as Ben.")
    assert "Ben's messages to Ada" in morning.asked[-1]
    press(athlete.locator(".sq-entry").first, "Move or delete")
    press(athlete, "Delete message")
    expect(athlete).to_contain_text("3 messages")
    press(athlete, "Delete athlete")
    expect(athlete.locator("h2")).to_have_text("Cy <b>")
    press(athlete, "Retire athlete")
    expect(athlete).to_contain_text("Retired.")
    open_tab(tab, "Squad")
    drop_the_chat(tab, 16)
    expect(tab.locator(".sq-receipt")).to_contain_text("No new messages.")
    expect_list(tab, "Silent Dee", "Fine Sam")


def test_questions_stop_and_saving_a_single_check_in(scripted_model, morning, tmp_path):
    # Only the scripted writer can be held, and imports use it where a variant says so.
    (variant := tmp_path / "tuned.json").write_text('{"recipe": "tuned"}')
    tab = morning(16, TRAINING_COACH_VARIANT=str(variant))
    open_tab(tab, "Squad")
    scripted_model.hold()
    paste(tab, "Date,Name,Message\n02/03/2025,Samantha Lee,slept 8h\n")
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
    expect(tab.locator(".sq-quote")).to_have_text("“slept 8h”")
    press(tab, "Today")

    open_tab(tab, "Check-in")
    message = tab.locator("#message textarea")
    message.fill("slept 7h, left knee hurts")
    tab.locator("#parse").click()
    tab.locator("#save-name input").fill("Sam")
    # With no input event, the server still holds the parse of the text before.
    message.evaluate("box => { box.value = 'another message'; save.click(); }")
    expect(tab.get_by_text("has not been parsed, so it was not saved")).to_be_visible()
    message.evaluate("box => box.value = 'slept 7h, left knee hurts'")
    expect(tab.locator("#save")).to_be_visible()
    tab.locator("#save-name input").press("Enter")
    expect(tab.get_by_text("Saved for today, to a new athlete, Sam.")).to_be_visible()
    open_tab(tab, "Squad")
    expect_list(tab, "Pain Sam Pain", "Silent Samantha")


def test_a_visitor_of_a_space_keeps_a_private_squad_until_they_have_left(
    morning, visit, home, monkeypatch
):
    first = morning(16, SPACE_ID="someone/demo")
    import_for_the_first_time(first)
    store = weakref.ref(next(iter(visitors._visitors.values())).own)

    second = visit(morning.page)
    open_tab(second, "Squad")
    expect(second.locator("#squad-list")).to_contain_text("No athletes yet")
    expect(second.locator("#squad-list")).to_contain_text("yours alone, and is not kept")
    paste(second, "".join(f"Eve: note {number}\n" for number in range(201)))
    press(second, "Import 201 new messages")
    expect(second.get_by_text("Choose fewer days")).to_be_visible()
    assert "knee hurts" not in second.content()
    assert not home.exists()

    # A reload drops the connection, as a bad network does.
    (earlier,) = [key for key, one in visitors._visitors.items() if one.has_squad]
    first.reload()
    expect(first.locator("#message textarea")).to_be_visible()
    open_tab(first, "Squad")
    expect(row_of(first, "Ada")).to_be_visible()

    monkeypatch.setattr(visitors, "KEPT_MINUTES", 0)
    visitors.leave(earlier, forget=lambda: None)  # Its timer was set for the full wait.
    (session,) = [key for key, one in visitors._visitors.items() if one.has_squad]
    morning.page.state_holder.session_data.pop(earlier, None)
    first.goto("about:blank")
    deadline = time.monotonic() + 60
    while (store() or session in morning.page.state_holder) and time.monotonic() < deadline:
        time.sleep(0.2)
        gc.collect()
    assert store() is None
    assert session not in morning.page.state_holder
    first.goto(morning.page.local_url)
    expect(first.get_by_text("has cleared your squad")).to_be_visible()
