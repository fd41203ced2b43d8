import csv
import io

import pytest

from training_coach.errors import InputError


def rows(squad):
    data = squad.exported("csv").encode()
    assert data.startswith(b'\xef\xbb\xbf"athlete"')
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+44 7700", "-2", "@SUM(A1)", " =1+1", "\tx", "3/10"])
def test_cells_stay_text_and_come_back_as_they_were(squad, other_squad, text):
    squad.say("=Zoë", text, sleep_hours=7)
    (row,) = rows(squad)
    assert (row["athlete"], row["text"], row["sleep_hours"]) == ("'=Zoë", f"'{text}", "7")
    other_squad.add(squad.exported("csv").encode())
    assert other_squad.texts() == {"=Zoë": [text]}
    assert squad.add(squad.exported("csv").encode()) == 0


def test_saved_again_by_a_european_excel_it_has_the_same_values(squad, other_squad):
    pain = [{"area": "knee", "score": 2.5}]
    squad.say("Zoë", "7", sleep_hours=7.5, illness=True, pain=pain, red_flags=["fainting"])
    (row,) = rows(squad)
    saved = io.StringIO()
    row |= {"sleep_hours": "7,5", "illness": "TRUE", "sent_at": "20.03.2026 07:00"}
    csv.writer(saved, delimiter=";").writerows([row.keys(), row.values()])
    assert other_squad.add(saved.getvalue().encode("cp1252")) == 1
    assert (other_squad.records(), other_squad.texts()) == (squad.records(), squad.texts())
    assert other_squad.entries()[0].open_flags == ["fainting"]


def test_what_was_not_read_yet_and_a_voice_note_stay_so(squad, other_squad):
    squad.add("20/03/2026, 08:00 - Ben: <Media omitted>\n20/03/2026, 08:01 - Ben: slept 7h")
    other_squad.add(squad.exported("csv"))
    states = [(entry.media, entry.state) for entry in other_squad.entries()]
    assert states == [(True, "parsed"), (False, "waiting")]


def test_a_cut_off_row_is_refused(squad, other_squad):
    squad.say("Ada", "slept badly and my knee hurts", sleep_hours=5)
    whole = squad.exported("csv")
    with pytest.raises(InputError, match="cut short"):
        other_squad.add(whole[: whole.index("my knee")])
