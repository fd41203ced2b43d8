import csv
import io
import json

import pytest

from training_coach.errors import InputError


def test_one_athletes_days_are_merged(squad):
    squad.say("Ada", "{sleep 7h}, rhr {pulse 50}, {tired tired}, {calm no stress}")
    squad.say("Ada", "{sleep 6h30}, {pain knee} {score 8/10}", hour=8)
    (day,) = json.loads(squad.exported("intervals"))
    assert day.pop("comments").count("\n") == 1
    ratings = {"fatigue": 3, "stress": 1, "injury": 4}
    assert day == {"id": "2026-03-20", "restingHR": 50, "sleepSecs": 23400, **ratings}


@pytest.mark.parametrize("kind", ["intervals", "intervals-csv"])
def test_a_whole_squad_is_refused(squad, kind):
    squad.say("Ada", "hello")
    squad.say("Ben", "hello")
    with pytest.raises(InputError, match="--athlete"):
        squad.exported(kind)


def test_the_upload_has_a_row_a_day_on_its_own_scales(squad):
    squad.say("Zoë", "=low", days_ago=1, mood="low", sleep_quality="poor", sleep_hours=0, pain=[])
    squad.say("Zoë", "ok", mood="neutral", sleep_quality="good", bodyweight_kg=61.5)
    assert list(csv.reader(io.StringIO(squad.exported("intervals-csv")))) == [
        ["date", "weight", "sleepSecs", "sleepQuality", "mood", "injury", "comments"],
        ["2026-03-19", "", "0", "4", "4", "1", "'=low"],
        ["2026-03-20", "61.5", "", "2", "3", "", "ok"],
    ]
    assert [day["mood"] for day in json.loads(squad.exported("intervals"))] == [4, 3]
