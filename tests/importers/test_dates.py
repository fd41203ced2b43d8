from datetime import UTC, date, datetime, timedelta

import pytest

from training_coach.errors import InputError


def sheet(*dates, heading="Date"):
    return "\n".join([f"{heading};Name;Notes", *(f"{date};Wren;ok" for date in dates)])


@pytest.mark.parametrize(
    "written",
    [
        "2026-05-14T19:20:00",
        "2026/05/14 7:20:00 PM",
        "14.05.2026 19.20",
        "5/14/26 7:20pm",
        "14-May-26 19:20",
        "Thursday, May 14th, 2026 at 7:20 PM",
        "Thu May 14 19:20:00 2026",
        "14. Mai 2026, 19:20",
        "14 de mayo de 2026 19:20",
        "14 May 19:20",
        "2026年5月14日 19:20",
        "20260514T192000",
        "46156,805556",
    ],
)
def test_spellings(said, written):
    assert said(sheet(written)) == [("Wren", "2026-05-14 19:20", "ok")]


@pytest.mark.parametrize(
    "written", ["2026-05-14T19:20:00Z", "2026/05/14 9:20:00 PM GMT+2", "1778786400"]
)
def test_a_zone_becomes_local_time(read, written):
    local = datetime(2026, 5, 14, 19, 20, tzinfo=UTC).astimezone().replace(tzinfo=None)
    assert read(sheet(written)).messages[0].sent_at == local


def test_day_and_month_are_asked_and_remembered_by_header(read, said):
    unclear = sheet("03/04/2026", "05/04/2026")
    [question] = read(unclear).questions
    assert 'squad-file tells day from month. Is "03/04/2026" (column "Date")' in question.prompt
    assert (question.flag, question.suggested) == ("--date-order dmy|mdy", "dmy")
    answers = read(unclear, date_order="mdy").answers
    assert answers == {question.key: "mdy"}
    assert said(sheet("01/02/2026"), answers=answers)[0][1] == "2026-01-02 00:00"
    assert read(sheet("01/02/2026", heading="Timestamp"), answers=answers).questions


def test_the_file_beats_a_remembered_answer_and_contradicts_a_flag(read, said):
    answers = read(sheet("03/04/2026"), date_order="mdy").answers
    clear = sheet("03/04/2026", "13/04/2026")
    assert said(clear, answers=answers)[0][1] == "2026-04-03 00:00"
    with pytest.raises(InputError, match=r'"13/04/2026" on line 3 is day first.*--date-order'):
        read(clear, date_order="mdy")


def test_mixed_orders_are_refused(read):
    with pytest.raises(InputError, match=r"line 2 is day first but .* line 3 is month first"):
        read(sheet("13/04/2026", "04/14/2026"))


def test_rows_with_no_usable_date_are_kept_and_noted(read):
    reading = read(sheet("2026-05-14 08:00", "", "31/02/2026"))
    assert [(str(message.sent_at), message.dated) for message in reading.messages] == [
        ("2026-05-14 08:00:00", True),
        ("2026-05-14 00:00:00", True),
        ("2026-06-20 00:00:00", False),
    ]
    assert 'Could not read dates in the column "Date": 1 (line 4).' in reading.notes


def test_a_date_column_with_no_dates_is_refused(read, said):
    with pytest.raises(InputError, match='"week one", which is not a date'):
        read(sheet("week one"))
    assert said(sheet("week one"), date_column="none")[0][1] == "2026-06-20 00:00"


def test_a_zone_by_name_is_converted_or_noted(read):
    contents = read(sheet("2026/05/14 7:20:00 PM EST", "2026/05/14 7:20:00 PM IST"))
    known, unclear = contents.messages
    assert known.instant == datetime(2026, 5, 15, 0, 20, tzinfo=UTC)
    assert (unclear.instant, str(unclear.sent_at)) == (None, "2026-05-14 19:20:00")
    assert any(note.startswith("Times in IST") for note in contents.notes)


def test_instants_keep_their_order_when_the_clocks_go_back(read, sample):
    first, second = read(sample("clock-change.jsonl")).messages
    assert second.instant - first.instant == timedelta(minutes=30)


def test_a_message_dated_tomorrow_is_kept_and_noted(read):
    contents = read(sheet("2026-06-21 07:00"))
    assert len(contents.messages) == 1
    assert contents.notes[0].startswith("Messages dated after today")


def test_year_first_is_asked_where_it_is_the_likelier(read, said, sample):
    chat, today = sample("wa-year-first.txt"), date(2026, 12, 27)
    [question] = read(chat, default_date=today).questions
    assert "21 December 2026 or on 26 December 2021" in question.prompt
    for choice in ({"date_order": "ymd"}, {"answers": {question.key: question.suggested}}):
        assert said(chat, default_date=today, **choice)[0][1] == "2026-12-20 06:41"
    assert said(chat, default_date=today, date_order="dmy")[0][1] == "2020-12-26 06:41"
    assert said("21/12/26, 06:41 - Wren: ok", default_date=today)[0][1] == "2026-12-21 06:41"
