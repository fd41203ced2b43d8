"""A message is stored once, whichever exports it comes in and in whatever order."""

import json
import random
import time

import pytest

from training_coach.squad.importing import count_new
from training_coach.squad.store import coach_lines, roster

EDITED = " <This message was edited>"
TEXTS = ("ok", "ok", "slept 7h", "knee hurts", "Can I swim?")


@pytest.fixture
def time_zone(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("This system cannot change a process's time zone.")

    def set_to(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    yield set_to
    monkeypatch.undo()
    time.tzset()


def telegram(*messages):
    items = [
        {"id": number, "type": "message", "date": f"2026-03-20T07:{minute:02}:00", "text": text}
        | {"from": name, "from_id": f"user{user}"}
        | ({"edited": f"2026-03-20T08:{edits:02}:00"} if edits else {})
        for number, minute, (name, user), text, edits in messages
    ]
    return json.dumps({"name": "Squad", "type": "private_supergroup", "id": 5, "messages": items})


def whatsapp(*messages):
    return "20/03/2026, 06:00 - Ada: hi\n20/03/2026, 06:00 - Ben: hi\n" + "".join(
        f"20/03/2026, 07:{minute:02} - {name}: {text}{EDITED * bool(edits)}\n"
        for _, minute, (name, _), text, edits in messages
    )


def form(*messages):
    return "Timestamp,Name,Sleep hours,Any injuries?\n" + "".join(
        f"2026-03-20 07:{minute:02},{name},{6 + number % 3},{'No' if text == 'ok' else text}\n"
        for number, minute, (name, _), text, _ in messages
    )


def growing_exports(seed, write):
    """Each has more messages than the one before, several in a minute, and perhaps an edit."""
    chance, messages, exports, minute = random.Random(seed), [], [], 0
    people = [("Ada", 1), ("Ben", 2)] + [("Coach", 3)] * (write is not form)
    for step in range(4):
        if messages and write is not form and chance.random() < 0.8:
            index = chance.randrange(len(messages))
            to = "@Ada " * (messages[index][2][0] == "Coach")
            messages[index] = (*messages[index][:3], f"{to}edit {step}", step)
        for added in range(chance.randint(2, 5)):
            who = people[added] if added < 2 else chance.choice(people)
            minute += added == 1 or chance.random() < 0.2
            asked = f"@Ada how is {len(messages)}?"
            text = asked if who[0] == "Coach" else chance.choice(TEXTS)
            messages.append((len(messages) + 1, minute, who, text, 0))
        exports.append(write(*messages))
    return exports


def stored(squad):
    lines = {
        each.name: sorted(
            (line.sent_at, line.text, line.chat)
            for line in coach_lines.between(squad.store, each.id)
        )
        for each in roster.athletes(squad.store)
    }
    fields = {"sent_at", "text", "form", "cells", "source_id", "edited_at", "chat"}
    by_athlete = [
        (name, sorted(str(line.get(key)) for key in fields))
        for line in map(json.loads, squad.exported().splitlines())
        for name in [line["athlete"]]
    ]
    return sorted(by_athlete), lines


@pytest.mark.parametrize("write", [whatsapp, telegram, form])
@pytest.mark.parametrize("seed", range(12))
def test_ever_longer_exports_in_any_order_store_what_the_last_alone_would(new_squad, write, seed):
    exports, alone, squad = growing_exports(seed, write), new_squad(), new_squad()
    alone.add(exports[-1])
    for export in random.Random(seed).sample(exports, len(exports)):
        foreseen = count_new(squad.store, squad.plan(export))
        assert squad.add(export) == foreseen
    assert stored(squad) == stored(alone)
    before = squad.exported()
    assert [squad.take(export).id for export in exports] == [None] * len(exports)
    assert squad.exported() == before


@pytest.mark.parametrize("order", ["12", "21", "121"])
def test_an_edit_replaces_the_text_and_an_older_export_never_brings_it_back(squad, order):
    assert sum(squad.add_file(f"wa-edit-{number}.txt") for number in order) == 1
    assert squad.texts() == {"Ivo Brandt": ["slept 7h, right knee hurts 6/10"]}


def test_an_edit_is_read_again_with_what_follows_it_and_keeps_a_red_flag(squad):
    chat = "20/03/2026, 07:00 - Ada: I have chest pain\n20/03/2026, 07:01 - Ada: since noon\n"
    squad.add(chat)
    squad.read_as({})
    squad.add(chat.replace("I have chest pain", f"tired{EDITED}"))
    edited, after = squad.entries()
    assert (edited.state, edited.flags.keys()) == ("waiting", {"chest_pain"})
    assert (after.state, after.context[0].text) == ("stale", "tired")


def test_two_ids_are_two_messages_whatever_they_say(squad):
    one, two = ((number, 0, ("Ada", 1), "ok", 0) for number in (1, 2))
    assert [squad.add(telegram(*export)) for export in ([two], [one], [one, two])] == [1, 1, 0]


def test_two_people_of_one_name_stay_two_in_any_export_and_in_a_backup(squad, other_squad):
    assert squad.add_file("tg-two-sams.json") == 2
    other_squad.add(squad.exported())
    for each in (squad, other_squad):
        each.add(telegram((9, 0, ("Sam", 202), "later", 0), (10, 0, ("Sam", 303), "third", 0)))
        assert each.texts() == {
            "Sam": ["slept 5h, left knee hurts 6/10"],
            "Sam (2)": ["later", "slept 9h, no pain"],
            "Sam (3)": ["third"],
        }


def test_an_athlete_known_by_name_takes_the_first_id_and_keeps_it_when_renamed(squad):
    squad.add("20/03/2026, 06:00 - Ada: one")
    squad.add(telegram((1, 0, ("Ada", 1), "two", 0)))
    squad.add(telegram((2, 1, ("Ada Lovelace", 1), "three", 0)))
    assert squad.texts() == {"Ada": ["one", "two", "three"]}


def test_a_rows_identity_does_not_depend_on_other_rows(squad):
    choices = {"date_order": "dmy", "scales": ["Fatigue=1-5,low-is-best"]}
    assert [squad.add_file(f"form-day-{day}.csv", **choices) for day in (1, 2)] == [3, 2]


def test_identity_does_not_depend_on_the_computers_time_zone(squad, time_zone):
    added = []
    for zone in ("GMT0", "EST5"):
        time_zone(zone)
        added += [squad.add_file("time-zone.jsonl"), squad.add(squad.exported("csv"))]
    assert added == [1, 0, 0, 0]


def test_the_later_word_stands_in_the_hour_when_the_clocks_go_back(squad, time_zone):
    time_zone("GMT0BST,M3.5.0/1,M10.5.0")
    squad.add_file("clock-change.jsonl")
    squad.read_as({"slept 7h": {"sleep_hours": 7}, "sorry, slept 5h": {"sleep_hours": 5}})
    squad.today = squad.entries()[0].day
    assert squad.record() == {"sleep_hours": 5}
