"""Nothing slips, and nothing nags."""

import json
from datetime import date, timedelta

import pytest

from training_coach.errors import InputError
from training_coach.squad.store import roster

KNEE = {"area": "knee"}
ITEMS = {
    "pain": {"pain": [KNEE]},
    "illness": {"illness": True},
    "question": {"questions": ["Can I swim?"]},
    "missed": {"sessions": [{"sport": "run", "status": "missed"}]},
    "health": {"notes": [{"topic": "eating", "quote": "no appetite"}]},
}
ASKS = {"Can I swim?": {"questions": ["Can I swim?"], "pain": [KNEE]}}
RUN_DOWN = {"sleep_quality": "poor", "energy": "low", "stress": "high"}


def chat(*lines):
    return "".join(f"20/03/2026, {line}\n" for line in lines)


@pytest.mark.parametrize("status", ITEMS)
@pytest.mark.parametrize(("days_ago", "stays"), [(1, True), (6, True), (7, False)])
def test_an_item_keeps_its_rank_for_seven_days(squad, status, days_ago, stays):
    squad.say("Ada", "words", days_ago, hour=20, **ITEMS[status])
    squad.say("Ada", "morning", sleep_hours=8)
    assert squad.row().status == (status if stays else "watch" if status == "pain" else "fine")


@pytest.mark.parametrize("status", ITEMS)
def test_done_settles_an_item_and_can_be_undone(squad, status):
    message = squad.say("Ada", "words", **ITEMS[status])
    squad.settle(squad.row().reasons[0], button=0)
    assert squad.row().status == ("watch" if status == "pain" else "fine")
    with squad.editing(message) as entry:
        entry.marks.clear()
    assert squad.row().status == status


def test_a_voice_note_waits_for_seven_days(squad):
    squad.add("14/03/2026, 07:00 - Ada: <Media omitted>")
    assert squad.reasons()[0] == "Read this yourself (seventh day): a voice note, photo or file"
    squad.today += timedelta(1)
    assert squad.row().status == "silent"


@pytest.mark.parametrize(
    ("status", "over"),
    [
        ("pain", {"resolved": [KNEE]}),
        ("illness", {"illness": False}),
        ("missed", {"sessions": [{"sport": "run", "status": "done", "date": "2026-03-19"}]}),
    ],
)
def test_the_athlete_can_say_that_it_is_over(squad, status, over):
    squad.say("Ada", "words", 1, **ITEMS[status])
    squad.say("Ada", "over", **over)
    assert squad.row().status == "fine"


@pytest.mark.parametrize(("score", "status"), [(3, "watch"), (5, "pain"), (6, "pain")])
def test_after_done_a_pain_comes_back_unless_it_is_better(squad, score, status):
    squad.say("Ada", "knee", 1, pain=[KNEE | {"score": 5}])
    squad.settle(squad.row().reasons[0], button=0)
    squad.say("Ada", "knee again", pain=[KNEE | {"score": score}])
    assert squad.row().status == status


@pytest.mark.parametrize(
    ("days_ago", "hour", "age"), [(1, 21, "last night"), (1, 7, "yesterday"), (2, 7, "third day")]
)
def test_an_item_shows_its_age(squad, days_ago, hour, age):
    squad.say("Ada", "ill", days_ago, hour, illness=True)
    assert squad.reasons()[0] == f"Reports illness, {age}"


def test_the_worse_comes_first_and_last_night_is_above_the_silent(squad):
    squad.say("Ada", "niggle", pain=[KNEE | {"score": 1}], questions=["Ok?"])
    squad.say("Ben", "hello", 3, mood="good")
    squad.say("Zoe", "swollen", 1, 20, pain=[{"area": "ankle", "score": 7}])
    assert [row.athlete.name for row in squad.rows()] == ["Zoe", "Ada", "Ben"]


@pytest.mark.parametrize(
    ("record", "reasons"),
    [
        (RUN_DOWN, ["Run down: poor sleep, low energy, high stress"]),
        (RUN_DOWN | {"stress": "low"}, []),
        ({"sleep_hours": 3.5}, ["Very short sleep: 3.5 h"]),
        ({"sleep_hours": 5}, []),
    ],
)
def test_signs_that_need_no_baseline(squad, record, reasons):
    squad.say("Ada", "words", **record)
    assert (squad.reasons(), squad.row().status) == (reasons, "unusual" if reasons else "fine")


def test_an_evenings_signs_wait_for_the_morning_and_then_give_way(squad):
    squad.say("Ada", "words", 1, 21, **RUN_DOWN)
    assert squad.row().status == "unusual"
    squad.say("Ada", "better", energy="high")
    assert squad.row().status == "fine"


def test_a_steady_slide_is_said_once(squad):
    for days_ago in range(1, 15):
        squad.say("Ada", "weight", days_ago, bodyweight_kg=60 + days_ago * 0.15 + days_ago % 2 / 5)
    assert squad.reasons()[0].startswith("Weight is falling steadily: about 62")
    squad.settle(squad.row().reasons[0])
    squad.say("Ada", "weight", bodyweight_kg=60)
    assert squad.row().status == "fine"


def test_away_and_race_notes_and_short_messages_show_without_a_rank(squad):
    squad.say("Ada", "long " * 30, 2, notes=[{"topic": "race", "quote": "10k on Sunday"}])
    squad.say("Ada", "my dog died", mood="low")
    row = squad.row()
    assert (row.status, squad.reasons()) == ("fine", ["Race: “10k on Sunday”, third day"])
    assert [entry.text for entry in row.quotes] == ["my dog died"]


def test_a_message_dated_tomorrow_is_listed_today_with_a_note(squad):
    squad.today = date.today()
    squad.say("Ada", "knee", -1, pain=[KNEE])
    assert squad.row().status == "pain" and "dated tomorrow" in squad.reasons()[1]
    squad.say("Ada", "no pain", -40, pain=[])
    assert [reason.status for reason in squad.row().reasons[:2]] == ["unread", "pain"]


def test_someone_away_is_not_silent_until_their_last_day_has_passed(squad):
    squad.today = date.today()
    squad.say("Ada", "hello", 3, mood="good")
    roster.pin(squad.store, squad.athlete("Ada"), "At camp", "away", squad.today)
    assert squad.row().status == "away"
    assert squad.row().athlete.standing.in_words(squad.today) == "Away until today: At camp"
    with pytest.raises(InputError, match="in the past"):
        roster.pin(squad.store, squad.athlete("Ada"), "", "out", squad.today - timedelta(1))
    squad.today += timedelta(1)
    assert squad.row().status == "silent"


@pytest.mark.parametrize(
    ("lines", "closed"),
    [
        (["07:00 - Ada: Can I swim?", "07:30 - Coach: yes"], True),
        (["07:00 - Ada: Can I swim?", "07:00 - Coach: yes"], True),
        (["07:00 - Coach: morning", "07:00 - Ada: Can I swim?"], False),
        (["07:00 - Ada: Can I swim?", "07:10 - Ben: hi", "07:30 - Coach: @Ada yes"], True),
        (["07:00 - Ada: Can I swim?", "07:10 - Ben: hi", "07:30 - Coach: well done Ben"], False),
    ],
)
def test_the_coachs_later_line_closes_the_question_and_nothing_else(squad, lines, closed):
    squad.add(chat(*lines))
    squad.read_as(ASKS)
    statuses = [reason.status for reason in squad.rows()[0].reasons]
    assert statuses == (["pain"] if closed else ["pain", "question"])


def test_a_line_in_another_chat_or_on_a_later_day_closes_nothing_yet(squad):
    squad.add(chat("07:00 - Ada: Can I swim?") + "21/03/2026, 07:00 - Coach: yes")
    squad.add(chat("07:05 - Ada: hi", "07:10 - Ben: hi", "07:30 - Coach: @Ada bring the cones"))
    squad.read_as(ASKS)
    assert "question" in [reason.status for reason in squad.rows()[0].reasons]
    squad.today += timedelta(1)
    assert "question" not in [reason.status for reason in squad.rows()[0].reasons]


def test_in_a_whole_account_only_the_same_chat_closes_a_question(squad):
    def chat(number, kind, *lines):
        messages = [
            {"id": minute, "type": "message", "date": f"2026-03-20T07:{minute}:00", "text": text}
            | {"from": name, "from_id": f"user{len(name)}"}
            for minute, name, text in lines
        ]
        return {"id": number, "type": kind, "name": "Ada", "messages": messages}

    asks, answers = (10, "Ada", "Can I swim?"), (40, "Robin", "yes")
    group = chat(9, "private_group", (20, "Ada", "hi"), (30, "Robin", "@Ada bring the cones"))
    for lines, is_open in (([asks], True), ([asks, answers], False)):
        chats = {"list": [chat(3, "personal_chat", *lines), group]}
        squad.add(json.dumps({"personal_information": {"user_id": 5}, "chats": chats}))
        squad.read_as(ASKS)
        assert any(reason.status == "question" for reason in squad.row().reasons) == is_open


def test_a_health_note_that_a_form_repeats_stays_done(squad):
    squad.say("Ada", "words", 1, **ITEMS["health"])
    squad.settle(squad.row().reasons[0])
    squad.say("Ada", "words", **ITEMS["health"])
    assert squad.row().status == "fine"
