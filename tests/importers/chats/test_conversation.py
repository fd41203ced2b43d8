import pytest


def chat(*lines):
    """Each line begins with its day of May and its time."""
    return "\n".join(f"{line[:2]}/05/2026, {line[3:8]} - {line[9:]}" for line in lines)


def last_context(contents):
    return [(turn.role, turn.text) for turn in contents.messages[-1].context]


def test_between_two_every_line_is_to_the_other(read):
    contents = read(chat("14 20:00 Wren: rode 2h", "14 21:00 Coach: how hard?", "15 07:00 Wren: 7"))
    assert last_context(contents) == [("athlete", "rode 2h"), ("coach", "how hard?")]
    assert [(line.athlete, line.message.text) for line in contents.coach_lines] == [
        ("Wren", "how hard?")
    ]


@pytest.mark.parametrize("earlier", ["13 06:00 Coach: any fever?", "14 05:00 Wren: knee hurts"])
def test_old_turns_are_no_context(read, earlier):
    assert last_context(read(chat(earlier, "14 07:00 Wren: yes"))) == []


def test_the_context_is_the_last_four_turns(read):
    contents = read(chat(*(f"14 07:0{number} Wren: part {number}" for number in range(6))))
    assert [text[-1] for _, text in last_context(contents)] == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("line", "is_to_will"),
    [
        ("Will, how's the calf?", True),
        ("how's the calf will?", True),
        ("@\u2068Will Hart\u2069 how's the calf", True),
        ("how's the calf?", False),
        ("that will do for the calf", False),
        ("Otis, how's the calf?", False),
    ],
)
def test_in_a_group_a_line_must_name_its_athlete(read, line, is_to_will):
    contents = read(chat("14 06:00 Otis: hi", f"14 07:00 Coach: {line}", "14 07:05 Will Hart: ok"))
    assert last_context(contents) == [("coach", line)] * is_to_will
    assert any(said.athlete == "Will Hart" for said in contents.coach_lines) == is_to_will


def test_a_first_name_that_two_share_names_neither(read):
    lines = ("Sam Hill: hi", "Sam Vale: hi", "Coach: Sam, ill?", "Coach: Sam Vale, knee?")
    contents = read(chat(*(f"14 07:00 {line}" for line in lines)))
    assert [(line.athlete, line.message.text) for line in contents.coach_lines] == [
        ("Sam Vale", "Sam Vale, knee?")
    ]


def test_a_group_with_one_voice_is_still_a_group(read):
    lines = ('Kit created group "Squad"', "Coach: track at six", "Wren: ok")
    assert read(chat(*(f"14 07:00 {line}" for line in lines))).coach_lines == []
