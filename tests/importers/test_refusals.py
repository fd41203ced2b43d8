from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from training_coach.errors import InputError
from training_coach.importers import Choices, Limits, read_messages

SMALL = Limits(file_bytes=2000, unzipped_bytes=5000, rows=5)
PIECES = [
    *("Name", "Date", "Notes", "Sleep", "HRV", "Wren", "7", "3/4/26", "2026-05-14", " 7:05", " - "),
    *(",", ";", "\t", "\n", "\n", '"', ": ", "[", "]", "{", "}", "\0", "\u200e", "²"),
]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("x" * 2001, "0.002 MB"),
        ("Wren: ok\n" * 6, "5 rows"),
        ("14/05/2026, 19:20 - Wren: ok\n" * 6, "5 rows"),
        ("Name,Notes\n" + "Wren,ok\n" * 6, "5 rows"),
        ('{"name": "Wren", "text": "ok"}\n' * 6, "5 rows"),
        ("Wren: ok" + "\n" * 51, "50 lines"),
        (b" \r\n", "is empty"),
        (b"\xd0\xcf\x11\xe0", "damaged workbook"),
        (b"PK\x03\x04 cut", "damaged"),
        (bytes(range(256)), "not a chat"),
        (b"<!DOCTYPE html><p>Wren: ok", "export as JSON"),
        (b'{\n"messages": [', "not valid JSON at line 2"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(read, data, cause):
    with pytest.raises(InputError, match=f"squad-file.*{cause}"):
        read(data, SMALL)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"_chat.txt": "x" * 5001}, "when unzipped"),
        ({"xl/sharedStrings.xml": "x" * 5001}, "when unzipped"),
        ({"xl/workbook.xml": "<"}, "damaged workbook"),
        ({"photo.jpg": "x"}, "no chat or sheet"),
        ({"inner.txt": b"PK\x05\x06" + bytes(18)}, "zip inside a zip"),
    ],
)
def test_zips_that_are_refused(read, zipped, files, cause):
    with pytest.raises(InputError, match=cause):
        read(zipped(files), SMALL)


@pytest.mark.parametrize(
    "layout",
    [
        "14/05/2026, 19:20 - Wren: {}",
        "Wren: {}",
        'Name,Notes\nWren,"{}"',
        '{{"name": "Wren", "text": "{}"}}',
        '{{"messages": [{{"type": "message", "date": "2026-05-14", "from": "W", "text": "{}"}}]}}',
    ],
)
@pytest.mark.parametrize("piece", ["knee hurts", "knee hurt\n"])
def test_one_message_has_a_limit(read, zipped, layout, piece):
    assert len(read(zipped({"a.txt": layout.format(piece * 9_999)})).messages) == 1
    with pytest.raises(InputError, match=r" [12] is over the limit of 100,000 characters"):
        read(zipped({"a.txt": layout.format(piece * 20_000)}))


def test_columns_have_a_limit_that_padding_does_not_reach(read):
    with pytest.raises(InputError, match="500 columns"):
        read("Name,Notes" + ",more" * 20_000 + "\nWren,ok")
    assert len(read("Name,Notes" + "," * 16_000 + "\nWren,ok").messages) == 1


def test_a_file_at_the_limit_is_read(read):
    assert len(read("Wren: ok\n" * 5, SMALL).messages) == 5


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), min_size=8, max_size=40).map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    with suppress(InputError):
        reading = read_messages("f", text.encode(), Choices())
        assert all(message.athlete and message.text for message in reading.messages)
