"""A changed answer, or the coach's own edit, puts right what is stored and adds no copy."""

from datetime import date, timedelta

from training_coach.squad.importing import count_new
from training_coach.squad.store import coach_lines, imports, upkeep

CHAT = "02/03/2026, 07:00 - Coach: how is the knee?\n02/03/2026, 07:05 - Ada: a bit better\n"
EDITED = CHAT.replace("knee?", "calf? <This message was edited>")
SHEET = "Date,Team,Runner name,Notes,Weather\n2026-03-19,Reds,Ada,knee hurts,wet\n"


def lines_to(squad, name):
    lines = coach_lines.between(squad.store, squad.athlete(name).id)
    return [(line.day, line.text) for line in lines]


def test_an_edited_line_of_the_coachs_is_kept_once_and_its_reply_is_read_again(squad):
    squad.add(CHAT, date_order="dmy")
    squad.read_as({})
    edit = squad.take(EDITED)
    squad.add(CHAT)
    assert lines_to(squad, "Ada") == [(date(2026, 3, 2), "how is the calf?")]
    (reply,) = squad.entries()
    assert (reply.state, reply.context[0].text) == ("stale", "how is the calf?")
    imports.undo(squad.store, edit.id)
    assert lines_to(squad, "Ada") == [(date(2026, 3, 2), "how is the knee?")]


def test_a_backup_remembers_that_a_line_was_edited(squad, other_squad):
    squad.add(EDITED, date_order="dmy")
    other_squad.add(squad.exported())
    other_squad.add(CHAT, date_order="dmy")
    assert lines_to(other_squad, "Ada") == [(date(2026, 3, 2), "how is the calf?")]


def test_another_order_of_dates_moves_messages_and_lines_there_and_back(squad):
    squad.add(CHAT, date_order="dmy")
    with squad.editing(squad.entries()[0].id) as entry:
        entry.correct({"sleep_hours": 6})
    for order, day in [("mdy", date(2026, 2, 3)), ("dmy", date(2026, 3, 2))]:
        assert count_new(squad.store, squad.plan(CHAT, date_order=order)) == 0
        assert squad.take(CHAT, date_order=order).put_right == 1
        assert [(entry.day, entry.record.sleep_hours) for entry in squad.entries()] == [(day, 6)]
        assert lines_to(squad, "Ada") == [(day, "how is the knee?")]
    assert squad.take(CHAT).put_right == 0
    assert squad.add("03/02/2026, 07:05 - Ada: a bit better\n") == 1


def test_another_column_of_names_or_text_leaves_one_message_and_no_false_athlete(squad):
    squad.add(SHEET, athlete_column="none")
    squad.add(SHEET, athlete_column="Team")
    squad.add(SHEET, athlete_column="Runner name")
    assert squad.texts() == {"Ada": ["knee hurts\nTeam: Reds\nWeather: wet"]}
    squad.add(SHEET, text_column="Notes")
    assert squad.texts() == {"Ada": ["knee hurts"]}


def test_a_moved_message_stays_moved_when_its_day_changes(squad):
    chat = CHAT + "02/03/2026, 08:00 - Ben: hi\n"
    squad.add(chat, date_order="dmy")
    upkeep.move(squad.store, squad.entries()[0].id, squad.athlete("Ben"))
    squad.add(chat, date_order="mdy")
    assert squad.texts() == {"Ada": [], "Ben": ["a bit better", "hi"]}


def test_a_column_that_is_ignored_afterwards_takes_its_numbers_away(squad):
    sheet = "Date,Name,HRV,Notes\n2026-03-20,Ada,60,all good\n"
    squad.add(sheet)
    squad.add(sheet, scales=["HRV=ignore"])
    assert squad.records() == [{}]


def test_the_same_row_on_another_day_is_another_message(squad):
    for _ in range(2):
        assert squad.add("Name,Notes\nAda,all good\n") == 1
        squad.today += timedelta(1)
    for day in (1, 2):
        assert squad.add(f"Date,Name,Notes\n2026-03-0{day},Ben,fine\n,Cy,fine\n") == 2


def test_naming_the_coach_later_lets_their_answer_close_the_question(squad):
    chat = "20/03/2026, 07:00 - Ada: Can I swim?\n20/03/2026, 07:05 - Sam: Yes, go on\n"
    squad.add(chat)
    imported = squad.take(chat, coach_names=["Sam"])
    squad.read_as({"Can I swim?": {"questions": ["Can I swim?"]}})
    assert {row.athlete.name: row.status for row in squad.rows()}["Ada"] == "fine"
    assert "Sam is still listed as an athlete" in imported.details()[0]
