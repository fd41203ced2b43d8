from datetime import date, datetime, time, timedelta

import pytest

from training_coach.importers import Choices
from training_coach.squad.importing import plan_import, store_plan
from training_coach.squad.invented import labelled
from training_coach.squad.store import Store, entries, roster
from training_coach.squad.triage import triage


class Squad:
    """A store on disk, with short ways to fill it and look at it."""

    today = date(2026, 3, 20)

    def __init__(self, home):
        self.store = Store(home)

    def say(self, name, marked, days_ago=0, hour=7):
        """Store a marked-up message as if the model had found just those marks."""
        sent_at = datetime.combine(self.today - timedelta(days_ago), time(hour))
        entry = labelled(marked, sent_at)
        identity = entries.fingerprint(sent_at, entry.text)
        return entries.insert(self.store, roster.enrol(self.store, name).id, identity, entry)

    def add(self, text, **choices):
        given = Choices(default_date=self.today, **choices)
        return store_plan(self.store, plan_import(self.store, [("chat.txt", text)], given))

    def editing(self, message_id):
        return entries.editing(self.store, message_id)

    def entries(self):
        return entries.find(self.store, "1")

    def rows(self):
        return triage(self.store, self.today)

    def row(self):
        (row,) = self.rows()
        return row

    def reasons(self):
        return [reason.text for reason in self.row().reasons]

    def settle(self, reason):
        with self.editing(reason.message_id) as entry:
            entry.mark(reason.mark)


@pytest.fixture
def squad(home):
    return Squad(home)


@pytest.fixture
def other_squad(tmp_path):
    return Squad(tmp_path / "other")
