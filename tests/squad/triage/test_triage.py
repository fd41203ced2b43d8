from datetime import date

import pytest

from training_coach.models import Span
from training_coach.squad.sample import sample_squad
from training_coach.squad.store import Store, entries, roster, upkeep
from training_coach.squad.synthetic import fill
from training_coach.squad.triage import STATUSES, triage


def test_the_sample_squad_shows_every_status_in_order_and_each_copy_is_its_own():
    today = date(2026, 3, 20)
    store = sample_squad(today)
    rows = triage(store, today)
    assert tuple(dict.fromkeys(row.status for row in rows)) == STATUSES
    said = " ".join(reason.text for row in rows for reason in row.reasons)
    for words in ("last night", "Run down", "Very short sleep", "Medication", "steadily", "Race"):
        assert words in said
    assert store.path is None
    upkeep.erase(store, roster.athletes(store)[0])
    assert len(roster.athletes(sample_squad(today))) == len(rows)


def test_a_red_flag_stays_on_top_until_it_is_handled(squad):
    squad.say("Zoe", "felt {faint dizzy}", days_ago=400)
    squad.say("Ada", "I have a {ill fever}")
    assert [row.athlete.name for row in squad.rows()] == ["Zoe", "Ada"]
    assert squad.rows()[0].messages[0].text == "felt dizzy"
    squad.settle(squad.rows()[0].reasons[0])
    assert [row.status for row in squad.rows()] == ["illness", "silent"]


def test_a_flag_dated_in_the_future_is_in_todays_list(squad):
    squad.today = date.today()
    squad.say("Ada", "felt {faint dizzy}", days_ago=-1)
    assert squad.row().status == "red_flag"


def test_a_correction_can_raise_a_flag_or_dismiss_one(squad):
    message = squad.say("Ada", "odd day")
    for flags, status in (
        (["breathing"], "red_flag"),
        (None, "watch"),
        (["breathing"], "red_flag"),
    ):
        with squad.editing(message) as entry:
            entry.correct({"red_flags": flags})
        assert squad.row().status == status


@pytest.mark.parametrize(
    ("days", "status", "reason"),
    [
        (["{pain left knee} hurts"], "pain", "Pain: left knee, new today"),
        (
            ["{pain left knee} hurts", *["{pain knee} hurts"] * 2],
            "pain",
            "left knee, third day",
        ),
        (
            ["{pain knee} {score 2/10}", "hi", "{pain knee} {score 5/10}"],
            "pain",
            "worse, 5/10 (was 2/10)",
        ),
        (["{pain knee} {score 5/10}", "{pain knee} {score 2/10}"], "pain", "better, 2/10"),
        (
            ["{pain left knee} hurts", "{resolved right knee} is fine"],
            "pain",
            "Pain: left knee, yesterday",
        ),
        (
            ["{pain both knees} hurt", "{resolved left knee} is fine"],
            "pain",
            "Pain: right knee, yesterday",
        ),
        (["{pain knee} hurts", "{painless no pain}", "{pain knee} hurts"], "pain", "new today"),
    ],
)
def test_a_pain_is_followed_from_day_to_day(squad, days, status, reason):
    for days_ago, marked in enumerate(reversed(days)):
        squad.say("Ada", marked, days_ago)
    assert squad.row().status == status
    assert reason in squad.reasons()[0]


@pytest.mark.parametrize("ending", ["{resolved knee} is fine now", "{painless no pain}", None])
def test_an_old_pain_stays_open_until_it_is_resolved(squad, ending):
    squad.say("Ada", "{pain left knee} hurts", days_ago=500)
    squad.say("Ada", "slept {sleep 8h}")
    assert squad.reasons() == ["Open pain: left knee, since Tue 5 Nov 2024"]
    if ending:
        squad.say("Ada", ending, days_ago=100)
    else:
        squad.settle(squad.row().reasons[0])
    assert squad.row().status == "fine"


def test_the_coach_can_resolve_the_side_that_is_left(squad):
    squad.say("Ada", "{pain both knees} hurt", days_ago=1)
    squad.say("Ada", "{resolved left knee} is fine")
    squad.settle(squad.row().reasons[0])
    assert squad.row().status == "fine"


def test_a_corrected_score_brings_its_severity(squad):
    with squad.editing(squad.say("Ada", "{pain knee} {score 2/10}")) as entry:
        entry.correct({"pain": [{"area": "knee", "score": 8, "severity": "mild"}]})
    assert squad.record()["pain"] == [{"area": "knee", "score": 8, "severity": "severe"}]


def test_an_impossible_value_needs_reading_until_it_is_corrected(squad):
    message = squad.say("Ada", "slept {sleep 30 hours}")
    assert squad.row().status == "unread"
    with squad.editing(message) as entry:
        entry.correct({"sleep_hours": 8})
    assert squad.row().status == "fine"


def test_words_that_were_not_understood_never_look_fine(squad):
    with squad.editing(squad.say("Ada", "something odd", mood="good")) as entry:
        entry.reading.not_read = [Span(quote="odd", start=10, end=13)]
    assert (squad.row().status, squad.reasons()) == ("watch", ["Not read: “odd”"])


def test_a_message_that_is_not_english_is_quoted(squad):
    text = "Ich habe heute sehr schlecht geschlafen und die Beine sind schwer"
    squad.say("Ada", text)
    assert squad.row().status == "unread" and text in squad.reasons()[0]


@pytest.mark.parametrize(
    ("history", "status"),
    [(range(1, 8), "unusual"), (range(1, 7), "fine"), (range(23, 40), "fine")],
)
def test_a_baseline_needs_seven_values_from_the_last_28_days(squad, history, status):
    for days_ago in history:
        squad.say("Ada", f"resting HR {{pulse {50 + days_ago % 3}}}", days_ago)
    squad.say("Ada", "resting HR {pulse 64}")
    assert squad.row().status == status


def test_the_list_never_scans_the_messages(monkeypatch):
    store, today, plans = Store(), date(2026, 3, 20), set()
    assert fill(store, today, athletes=4, days=60) == entries.count(store) == 240
    rows = store.rows

    def explained(query, *values):
        plans.update(step["detail"] for step in rows(f"EXPLAIN QUERY PLAN {query}", *values))
        return rows(query, *values)

    monkeypatch.setattr(store, "rows", explained)
    assert len(triage(store, today)) == 4
    assert {plan for plan in plans if plan.startswith("SCAN")} == {"SCAN athletes"}
    for index in (
        "messages_with_open_flag",
        "COVERING INDEX messages_about_pain",
        "messages_by_time",
    ):
        assert any(index in plan for plan in plans)
