import json

import pytest

from training_coach.errors import InputError

LINE = {"athlete": "Wren", "sent_at": "2026-05-14T07:00:00", "text": "slept 7h"}
SAID = ("Wren", "2026-05-14 07:00", "slept 7h")


@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n\n{0}\n",
        "{0},\n{0},",
        "[\n{0},\n{0}\n]",
        '{{"check_ins": [{0}, {0}]}}',
        "```json\n{0}\n{0}\n```",
        "# May\n{0}\n\ufeff{0}",
    ],
)
def test_plain_objects(said, layout):
    assert said(layout.format(json.dumps(LINE))) == [SAID, SAID]


def test_a_broken_line_is_noted(read):
    reading = read(f'{json.dumps(LINE)}\n{{"athlete": "Ot')
    assert len(reading.messages) == 1
    assert reading.notes == [
        "Skipped what is not a whole JSON object; the file may be cut short: 1 (line 2)."
    ]


def test_our_own_export_comes_back_whole(read):
    line = {"training_coach": 1, **LINE, "athlete": "Coach", "text": " a\u2028\ufeffb\r\n"}
    line |= {"media": True, "dated": False, "form": {"hrv_ms": 60}, "marks": {}}
    [message] = read(json.dumps(line, ensure_ascii=False).encode()).messages
    assert (message.stored, message.text) == (line, line["text"])
    assert message.form.model_dump() == {"hrv_ms": 60}
    assert (message.media, message.dated) == (True, False)
    assert read(json.dumps(line | {"form": {}})).messages[0].form is None
    with pytest.raises(InputError, match='"sent_at" is missing or damaged'):
        read(json.dumps(line | {"sent_at": "soon"}))


def test_an_export_that_is_cut_inside_a_character_is_refused(read):
    line = json.dumps({"training_coach": 1, **LINE, "athlete": "Zoë"}, ensure_ascii=False).encode()
    with pytest.raises(InputError, match="cut short"):
        read(line + b"\n" + line[: line.index(b"Zo") + 3])
