import json

import pytest

from training_coach.errors import InputError

LINE = {"athlete": "Wren", "sent_at": "2026-05-14T07:00:00", "text": "slept 7h"}
SAID = ("Wren", "2026-05-14 07:00", "slept 7h")


def telegram(sender, user, text, **more):
    sent = {"type": "message", "date": "2026-05-14T07:00:00"}
    return sent | {"from": sender, "from_id": f"user{user}", "text": text} | more


def test_telegram_text_media_and_service_lines(read):
    messages = [
        telegram("Wren", 2, "", type="service"),
        telegram("Wren", 2, [{"type": "bold", "text": "knee"}, " fine \ud83d"]),
        telegram("Wren", 2, "", file="a.ogg", media_type="voice_message"),
        telegram("Wren", 2, "swollen", photo="a.jpg"),
    ]
    reading = read(json.dumps({"messages": messages}, indent=1).encode())
    assert [(message.text, message.media) for message in reading.messages] == [
        ("knee fine \ufffd", False),
        ("[voice note]", True),
        ("swollen", True),
    ]
    assert "Skipped system lines: 1 (message 1)." in reading.notes


def test_telegram_own_account_is_the_coach(said):
    messages = [telegram("Kit", 1, "how are you?"), telegram("Wren", 2, "slept 7h")]
    account = {"personal_information": {"user_id": 1}, "chats": {"list": [{"messages": messages}]}}
    assert said(json.dumps(account)) == [SAID]
    chat = {"type": "personal_chat", "id": 2, "messages": messages}
    assert said(json.dumps(chat)) == [SAID]
    assert said(json.dumps(chat | {"id": 1}), coach_names=["Kit"]) == [SAID]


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
    assert reading.notes == ["Skipped what is not a whole JSON object: 1 (line 2)."]


def test_our_own_export_comes_back_whole(read):
    line = {"training_coach": 1, **LINE, "athlete": "Coach", "text": " a\u2028\ufeffb\r\n"}
    line |= {"media": True, "dated": False, "form": {"hrv_ms": 60}, "marks": {}}
    [message] = read(json.dumps(line, ensure_ascii=False).encode()).messages
    assert (message.stored, message.text, message.form) == (line, line["text"], {"hrv_ms": 60})
    assert (message.media, message.dated) == (True, False)
    with pytest.raises(InputError, match='"sent_at" is missing or damaged'):
        read(json.dumps(line | {"sent_at": "soon"}))
