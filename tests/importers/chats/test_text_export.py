import pytest

from training_coach.errors import InputError
from training_coach.importers import athlete_key

ANDROID = "14/05/2026, 19:20 - "
IPHONE = "[14/05/2026, 19:20:00] "


@pytest.mark.parametrize(
    "header",
    [
        ANDROID,
        IPHONE,
        "5/14/26, 7:20\u202fPM - ",
        "\ufeff[14.05.26, 19:20:00] ~\u202f",
        "14/5/26 7:20 p.\u00a0m. - ",
        "14-05-2026 19:20 - ",
        "2026-05-14 19 h 20 - ",
        "14.5.2026 klo 19.20 - ",
        "14.05.26, 7:20 abends - ",
        "14/05/2026 à 19:20 - ",
        "2026/5/14 晚上7:20 - ",
        "2026. 5. 14. 오후 7:20 - ",
        "\u200f١٤\u200f/٥\u200f/٢٠٢٦، ٧:٢٠ م - ",
        "[26/05/04 19:20:00] Coach: hi\n[26/05/14 19:20:00] ",
        "[7:20 PM, 5/14/2026] ",
        "[14/05, 19:20] ",
    ],
)
def test_headers_of_every_locale(said, header):
    assert said(f"{header}Wren: Sleep: 7h, fine\r\n\r\nknee 2/10\r\n") == [
        ("Wren", "2026-05-14 19:20", "Sleep: 7h, fine\n\nknee 2/10")
    ]


def test_text_copied_from_telegram(said):
    assert said("Wren, [14.05.2026 19:20]\nslept 7h\n") == [
        ("Wren", "2026-05-14 19:20", "slept 7h")
    ]


def test_system_lines_and_the_coach_are_skipped_and_counted(read):
    lines = [
        "Messages and calls are end-to-end encrypted. Tap to learn more.",
        'Kit created group "Squad: 2026"',
        "Wren: This message was deleted",
        "You: morning",
        "KIT  Marsh: intervals today",
        "Wren: I deleted my run, added a swim <This message was edited>",
    ]
    reading = read("\n".join(ANDROID + line for line in lines), coach_names=["Kit Marsh"])
    assert [message.text for message in reading.messages] == ["I deleted my run, added a swim"]
    assert reading.senders == ["You", "KIT Marsh", "Wren"]
    assert "Skipped system lines: 2 (lines 1, 2)." in reading.notes
    assert (reading.skipped["deleted messages"], reading.skipped.total()) == (1, 5)
    assert "Skipped the coach's own messages, from You: 1 (line 4)." in reading.notes


def test_an_iphone_mark_alone_does_not_lose_a_message(said):
    chat = f"{IPHONE}Squad: \u200eKit added Wren\n{IPHONE}Wren: \u200echest feels tight"
    assert said(chat) == [("Wren", "2026-05-14 19:20", "chest feels tight")]


def test_a_dated_line_inside_a_message_stays_in_it(said):
    [(_, _, text)] = said(f"{ANDROID}Wren: my log\n13.05.26 07:00 - fainted after the run")
    assert text == "my log\n13.05.26 07:00 - fainted after the run"


@pytest.mark.parametrize(
    ("written", "text", "media"),
    [
        ("<Media omitted>", "[Media omitted]", True),
        ("<Medien ausgeschlossen>", "[Medien ausgeschlossen]", True),
        ("<Média kihagyva>", "[Média kihagyva]", True),
        ("\u200eaudio omitted", "[audio omitted]", True),
        ("swollen \u200eimage omitted", "swollen", True),
        ("\u200e<attached: 00000012-AUDIO.opus>", "[attached: 00000012-AUDIO.opus]", True),
        ("IMG-20260514-WA0001.jpg (file attached)\nmy ankle", "my ankle", True),
        ("null", "[media omitted]", True),
        ("<3 that session, last rep omitted", "<3 that session, last rep omitted", False),
    ],
)
def test_attachments(read, written, text, media):
    [message] = read(f"{IPHONE}Wren: {written}").messages
    assert (message.text, message.media) == (text, media)


def test_a_zipped_chat_is_read_without_its_attachments(read, zipped):
    reading = read(zipped({"_chat.txt": f"{IPHONE}Wren: ok", "plan.csv": "a,b", "1.jpg": "x"}))
    assert [message.text for message in reading.messages] == ["ok"]
    assert reading.notes == ["Skipped other files in the zip, such as photos: 2."]


def test_named_lines_keep_labels_with_their_message(read):
    text = "Monday\nWren: morning\nSleep: 8h\nL knee: 3/10\nup at 6:30\none more thing: dizzy\n"
    reading = read(text + "otis vale:fine, thanks\n")
    assert [(message.athlete, message.text) for message in reading.messages] == [
        ("Wren", "morning\nSleep: 8h\nL knee: 3/10\nup at 6:30\none more thing: dizzy"),
        ("otis vale", "fine, thanks"),
    ]
    assert {(str(m.sent_at), m.dated) for m in reading.messages} == {("2026-06-20 00:00:00", False)}
    assert "Skipped lines before the first name: 1 (line 1)." in reading.notes


@pytest.mark.parametrize("text", ["slept 7h, legs ok\nran 5k, easy", "Sleep: 8h\nEnergy: 7"])
def test_a_check_in_with_no_name_is_refused(read, text):
    with pytest.raises(InputError, match="who wrote what"):
        read(text)


def test_spellings_of_one_name_share_a_key():
    assert athlete_key(" ZOE\u0308\u00a0 Vale\u200e") == athlete_key("Zoë Vale")
    assert athlete_key("Zoe Vale") != athlete_key("Zoë Vale")


@pytest.mark.parametrize("name", ["wa-log-in-message.txt", "wa-quoted-lines.txt"])
def test_a_header_in_another_layout_is_text(read, sample, name):
    contents = read(sample(name))
    ivo, noor = contents.messages
    assert (ivo.athlete, noor.athlete) == ("Ivo Brandt", "Noor Haddad")
    assert ivo.text.endswith(("chest pain on the hill", "I felt faint on the stairs"))
    assert ivo.released_identity == (ivo.sent_at, ivo.text.split("\n")[0])
    assert contents.notes[0].startswith("Headers in another layout were kept")


@pytest.mark.parametrize(
    "quoted", ["[13/05, 18:05] ", "[6:05 PM, 13/05/2026] ", "[13/05/26, 18:05] "]
)
def test_so_is_a_header_that_differs_only_a_little(said, quoted):
    assert [name for name, _, _ in said(f"{IPHONE}Wren: see\n{quoted}Physio: rest")] == ["Wren"]


def test_joined_exports_each_have_their_layout(said):
    notice = "Messages and calls are end-to-end encrypted."
    chat = f"{IPHONE}Wren: ok\n{ANDROID}{notice}\n{ANDROID}Otis: fine"
    assert [name for name, _, _ in said(chat)] == ["Wren", "Otis"]


def test_a_name_may_have_one_quotation_mark(said, sample):
    name, _, text = said(sample("wa-name-with-one-quote.txt"))[1]
    assert (name, text) == ("Tom 6'4\" Rower", "fainted on the erg, chest was tight")


def test_files_with_their_caption_on_one_line(read, sample):
    contents = read(sample("wa-2026-layout.txt"))
    assert [(message.text, message.media) for message in contents.messages] == [
        ("ankle this morning", True),
        ("[voice message omitted]", True),
        ("scan-result.pdf", True),
    ]
    assert contents.skipped == {"system lines": 1, "deleted messages": 1}


def test_a_group_is_no_athlete_in_any_language(read, sample):
    unknown = "[21/12/2026, 06:50:00] Harbour Squad: \u200eKit zmienił ikonę\n".encode()
    contents = read(sample("wa-ios-group-events.txt") + unknown)
    assert (contents.senders, contents.skipped) == (["Ivo Brandt"], {"system lines": 5})


def test_the_notice_of_a_chat_between_two_does_not_hide_its_athlete(said):
    notice = f"{IPHONE}Wren: \u200eMessages and calls are end-to-end encrypted.\n"
    assert len(said(f"{notice}{IPHONE}Wren: slept 7h")) == 1
    assert len(said(f"{notice}{IPHONE}Wren: \u200eaudio omitted")) == 1


def test_an_edit_is_marked(read, sample):
    [first], [second] = (read(sample(f"wa-edit-{n}.txt")).messages for n in (1, 2))
    assert (first.edited, second.edited) == (False, True)
    assert second.text == "slept 7h, right knee hurts 6/10"


def test_what_the_coach_forwards_is_counted_apart(read):
    contents = read(f"{IPHONE}Wren: ok\n{IPHONE}Coach: [Forwarded] I fainted")
    assert ["forwarded" in cause for cause in contents.skipped] == [True]
    assert contents.coach_lines == []


def test_text_copied_from_telegram_for_mac(said, sample):
    assert [(name, text) for name, _, text in said(sample("tg-copy-mac-selected.txt"))] == [
        ("Ivo Brandt", "slept 7h, calf fine"),
        ("Noor Haddad", "fainted after the hill reps"),
    ]


def test_copied_telegram_marks(read):
    header = "Kit, [14 May 2026 at 19:20:00]:\n"
    text = f"{header}[Forwarded from Wren]\ndizzy\n\n{header}[ Voice message ]\n"
    assert [(m.athlete, m.text, m.media) for m in read(text).messages] == [
        ("Wren", "dizzy", False),
        ("Kit", "[ Voice message ]", True),
    ]


def test_a_name_keeps_no_control_characters(said):
    assert said(f"{ANDROID}Wren\x00: ok")[0][0] == "Wren"
