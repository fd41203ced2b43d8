import json
from datetime import datetime

SAID = ("Wren", "2026-05-14 07:00", "slept 7h")


def telegram(sender, user, text, **more):
    sent = {"type": "message", "date": "2026-05-14T07:00:00"}
    return sent | {"from": sender, "from_id": f"user{user}", "text": text} | more


def test_text_media_and_service_lines(read):
    messages = [
        telegram("Wren", 2, "", type="service"),
        telegram("Wren", 2, [{"type": "bold", "text": "knee"}, " fine \ud83d"]),
        telegram("Wren", 2, "", file="a.ogg", media_type="voice_message"),
        telegram("Wren", 2, "swollen", photo="a.jpg"),
        telegram("Wren", 2, "", something_new={}),
    ]
    contents = read(json.dumps({"messages": messages}, indent=1).encode())
    assert [(message.text, message.media) for message in contents.messages] == [
        ("knee fine \ufffd", False),
        ("[voice note]", True),
        ("swollen", True),
        ("[a message that only Telegram can show]", True),
    ]
    assert "Skipped system lines: 1 (message 1)." in contents.notes


def test_the_own_account_is_the_coach(said):
    messages = [telegram("Kit", 1, "how are you?"), telegram("Wren", 2, "slept 7h")]
    account = {"personal_information": {"user_id": 1}, "chats": {"list": [{"messages": messages}]}}
    assert said(json.dumps(account)) == [SAID]
    chat = {"type": "personal_chat", "name": "Wren", "id": 2, "messages": messages}
    assert said(json.dumps(chat)) == [SAID]
    assert said(json.dumps(chat | {"messages": messages[:1]})) == []
    assert said(json.dumps(chat | {"id": 1}), coach_names=["Kit"]) == [SAID]


def test_a_person_is_their_id(read, sample):
    assert [
        (m.athlete, m.sender_id, m.source_id) for m in read(sample("tg-two-sams.json")).messages
    ] == [
        ("Sam", "user101", "500:1"),
        ("Sam", "user202", "500:2"),
    ]


def test_a_forwarded_message_belongs_to_its_author(read, sample):
    assert [(m.athlete, m.sender_id) for m in read(sample("tg-forwarded.json")).messages] == [
        ("Noor Haddad", "user303"),
        ("Pia Lund", "user404"),
    ]


def test_bots_channels_and_telegram_itself_are_not_athletes(read, sample):
    contents = read(sample("tg-whole-account.json"))
    assert (contents.senders, contents.skipped.total()) == (["Ivo Brandt"], 3)


def test_nor_are_they_inside_a_group(read):
    messages = [
        telegram("Poll Bot", 7, "vote now"),
        telegram("Squad", 0, "meet at six", from_id="channel500"),
        telegram("Ann Talbot", 2, "news", forwarded_from="News", forwarded_from_id="channel9"),
        telegram("Ann Talbot", 2, "slept 7h"),
    ]
    contents = read(json.dumps({"type": "private_group", "messages": messages}))
    assert ([m.text for m in contents.messages], contents.skipped.total()) == (["slept 7h"], 3)


def test_a_rich_message_is_read(said, sample):
    assert said(sample("tg-rich-message.json"))[0][2] == "slept 5h, chest pain on the run"


def test_unix_time_alone_dates_a_message(read, sample):
    [message] = read(sample("tg-unixtime-only.json")).messages
    assert (message.dated, message.sent_at.timestamp()) == (True, 1797835260)


def test_an_edit_has_its_time(read):
    edit = {"edited": "2026-05-14T21:20:00", "edited_unixtime": "1778786400"}
    [message] = read(json.dumps({"messages": [telegram("Wren", 2, "ok", **edit)]})).messages
    assert (message.edited, message.edited_at) == (True, datetime(2026, 5, 14, 19, 20))


def test_a_reply_or_a_mention_says_whom_a_line_is_to(read):
    mention = {"type": "mention_name", "text": "you", "user_id": 3}
    messages = [
        telegram("Sam", 2, "knee hurts", id=1),
        telegram("Sam", 3, "slept 7h", id=2),
        telegram("Coach", 1, "which one?", id=3, reply_to_message_id=1),
        telegram("Coach", 1, ["and ", mention, "?"], id=4),
        telegram("Coach", 1, "anyone ill?", id=5),
        telegram("Sam", 2, "left", id=6),
        telegram("Sam", 3, "yes", id=7, reply_to_message_id=5),
    ]
    contents = read(json.dumps({"type": "private_group", "messages": messages}))
    assert [[turn.text for turn in message.context] for message in contents.messages[2:]] == [
        ["knee hurts", "which one?"],
        ["slept 7h", "and you?", "anyone ill?"],
    ]
    assert [(line.sender_id, line.message.text) for line in contents.coach_lines] == [
        ("user2", "which one?"),
        ("user3", "and you?"),
    ]
