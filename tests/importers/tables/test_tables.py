import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from training_coach.errors import InputError
from training_coach.importers import Choices, read_messages

HEADER = ["Date", "Athlete", "Notes"]
ROW = ["2026-05-14 07:00", "Zoë Peña", 'café run; "ok", tired\nknee 2/10']
SAID = [("Zoë Peña", "2026-05-14 07:00", ROW[2])]


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_separators_and_encodings(said, separator, encoding):
    rows = [["Squad, May; week 2"], [], ["DATE ", "athlete:", "Notes"], ROW, ["", "", ""]]
    assert said(as_csv(rows, separator).encode(encoding)) == SAID


def test_a_legacy_encoding_is_noted(read):
    text = "Name,Notes\nИван Петров,спал семь часов и немного болит колено после пробежки\n"
    reading = read(text.encode("cp1251"))
    assert reading.messages[0].athlete == "Иван Петров"
    assert "The file is not UTF-8 and was read as cp1251; check the names." in reading.notes


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.text('ab ,;|\t"\n:', min_size=1), min_size=1), st.sampled_from(",;\t|"))
def test_any_cell_comes_back_as_written(texts, separator):
    texts = [f"{text}x".strip() for text in texts]
    data = as_csv([HEADER, *([*ROW[:2], text] for text in texts)], separator)
    assert [message.text for message in read_messages("f", data, Choices()).messages] == texts


def test_stray_quotes_and_separators_lose_nothing(said):
    data = 'Name,Notes\nWren,"never closed\nOtis,"fine" he said\nIda, "a, b"\nBo,tired, dizzy\n'
    texts = ['"never closed', '"fine" he said', "a, b", "tired, dizzy"]
    assert [text for _, _, text in said(data)] == texts


def test_totals_are_skipped_but_words_with_no_name_are_kept(read):
    reading = read("Name,HRV,Notes\n,ms,\nWren,60,ok\nName,HRV,Notes\n,,dizzy\nTotal,60,\n")
    assert [(message.athlete, message.text) for message in reading.messages] == [
        ("Wren", "ok"),
        ("Unknown sender", "dizzy"),
    ]
    assert "Skipped rows with no name, date or words, such as totals: 2 (lines 2, 6)." in (
        reading.notes
    )


def test_names_and_times_in_two_columns(said):
    data = "First name,Surname,Date,Time,Notes\nWren,Vale,2026-05-14,7:05 pm,ok"
    assert said(data) == [("Wren Vale", "2026-05-14 19:05", "ok")]


def test_the_athlete_column_is_asked_and_remembered(read, said):
    data = "Date,Name,Athlete,Notes\n2026-05-14,Kit,Wren,ok"
    [question] = read(data).questions
    assert '"Name" (such as "Kit") or "Athlete" (such as "Wren")' in question.prompt
    assert question.flag == "--athlete-column NAME"
    answers = read(data, athlete_column="ATHLETE").answers
    assert answers == {question.key: "Athlete"}
    assert said(data, answers=answers) == [("Wren", "2026-05-14 00:00", "ok")]
    with pytest.raises(InputError, match=r'no column "Who".*"Athlete"'):
        read(data, athlete_column="Who")


def test_cells_pasted_with_no_header_keep_their_first_row(read, said):
    data = "2026-05-14\tWren\tslept 7h\n2026-05-15\tOtis\tslept 6h"
    [question] = read(data).questions
    assert said(data, answers={question.key: question.suggested}) == [
        ("Wren", "2026-05-14 00:00", "slept 7h"),
        ("Otis", "2026-05-15 00:00", "slept 6h"),
    ]


def test_other_text_columns_go_under_their_headings(read, said):
    data = "Name,Email,Any niggles?,Notes\nWren,w@example.org,left calf,slept 7h"
    assert said(data)[0][2] == "slept 7h\nAny niggles: left calf"
    reading = read(data, text_column="any niggles?")
    assert reading.messages[0].text == "left calf"
    assert 'These columns were left out: "Email", "Notes".' in reading.notes


def test_what_is_left_of_our_export_is_read_from_its_text(read):
    header = ["athlete", "sent_at", "text", "sleep_hours", "energy", "pain"]
    row = ["'+44 7700 900123", "2026-05-14T07:00:00", "'- slept 7h", "7", "low", "[]"]
    [message] = read(as_csv([header, row])).messages
    assert (message.athlete, message.text) == ("+44 7700 900123", "- slept 7h")
    assert message.form.model_dump() == {"sleep_hours": 7}


def test_namesakes_are_told_apart_by_an_id_and_noted_by_their_email(read):
    rows = "\nSam,a@example.org,ok\nSam,b@example.org,fine"
    first, second = read(f"Name,Athlete ID,Notes{rows}").messages
    assert first.sender_id != second.sender_id
    assert '"sam" has two email addresses' in read(f"Name,Email,Notes{rows}").notes[0]


def test_a_data_frames_row_numbers_are_left_out(said):
    assert said(",Name,Notes\n0,Wren,ok")[0][2] == "ok"
