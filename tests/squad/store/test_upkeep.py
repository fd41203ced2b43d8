"""What the coach takes out or moves stays so when the next export comes."""

import pytest

from training_coach.errors import InputError
from training_coach.squad.parsing import count_due
from training_coach.squad.store import answers, coach_lines, imports, roster, upkeep

CHAT = """\
20/03/2026, 07:00 - Ada: a quokka bit me
20/03/2026, 07:01 - Ada: twice
20/03/2026, 07:10 - Sam: weight 150
20/03/2026, 07:20 - Sam Hill: thanks Ada
"""


@pytest.fixture
def squad(squad):
    squad.add(CHAT, coach_names=["Sam Hill"])
    squad.read_as({})
    return squad


def test_a_deleted_message_leaves_no_trace_and_only_a_backup_brings_it_back(squad, home):
    backup = squad.exported()
    upkeep.erase_message(squad.store, squad.entries()[0].id)
    assert b"quokka" not in b"".join(path.read_bytes() for path in home.iterdir())
    assert (squad.take(CHAT).deleted, squad.texts()["Ada"]) == (1, ["twice"])
    assert "quokka" not in squad.exported()
    assert (squad.add(backup), squad.add(CHAT)) == (1, 0)


def test_a_moved_message_stays_moved_and_is_read_in_its_new_units(squad, other_squad):
    roster.set_units(squad.store, squad.athlete("Ada"), "imperial")
    squad.read_as({})
    upkeep.move(squad.store, squad.entries()[-1].id, squad.athlete("Ada"))
    assert count_due(squad.store) == 1
    other_squad.add(squad.exported())
    for each in (squad, other_squad):
        assert each.add(CHAT, coach_names=["Sam Hill"]) == each.add(squad.exported("csv")) == 0
        assert each.texts() == {"Ada": ["a quokka bit me", "twice", "weight 150"], "Sam": []}


def test_a_retired_athlete_stays_away_and_their_skipped_messages_are_counted(squad):
    roster.retire(squad.store, squad.athlete("Sam"))
    longer = CHAT + "21/03/2026, 07:00 - Sam: still here\n"
    assert squad.plan(longer).skipped["messages from Sam, who is retired"] == 2
    assert (squad.add(longer), squad.row().athlete.name) == (0, "Ada")
    roster.retire(squad.store, squad.athlete("Sam"), retired=False)
    assert squad.add(longer) == 1


def test_a_deleted_athlete_does_not_return_and_the_coach_is_not_forgotten(squad):
    upkeep.erase(squad.store, squad.athlete("Sam"))
    assert answers.coach_names(squad.store) == ["Sam Hill"]
    assert squad.plan(CHAT).skipped["what Sam wrote before you deleted them"] == 1
    assert squad.add(CHAT) == 0
    assert squad.add("20/03/2099, 07:00 - Sam: I am back") == 1


def test_undoing_an_import_takes_back_its_messages_athletes_lines_and_edits(squad):
    before = squad.exported()
    longer = CHAT.replace("twice", "three times <This message was edited>")
    longer += "21/03/2026, 07:00 - Cy: new here\n21/03/2026, 07:05 - Sam Hill: Ada, rest\n"
    imported = squad.take(longer)
    assert (imported.new, imported.edited, imported.coach_lines) == ({"Cy": 1}, 1, 1)
    assert squad.take(longer).id is None
    assert imports.undo(squad.store, imported.id) == 1
    assert (squad.exported(), list(squad.texts())) == (before, ["Ada", "Sam"])
    with pytest.raises(InputError, match="has been undone"):
        imports.undo(squad.store, imported.id)
    assert squad.take(longer).edited == 1


def test_a_merge_brings_the_note_and_the_coachs_lines_and_reads_in_the_new_units(squad):
    roster.pin(squad.store, squad.athlete("Ada"), "Asthma", "modified", None)
    roster.set_units(squad.store, squad.athlete("Sam"), "imperial")
    squad.read_as({})
    upkeep.merge(squad.store, squad.athlete("Ada"), squad.athlete("Sam"))
    merged = squad.athlete("Ada")
    assert (merged.name, merged.standing.note, count_due(squad.store)) == ("Sam", "Asthma", 2)
    assert [line.text for line in coach_lines.between(squad.store, merged.id)] == ["thanks Ada"]
    assert squad.add(CHAT) == 0
