from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest

from training_coach.importers import Choices
from training_coach.models import ParsedCheckIn, ParseResult
from training_coach.squad.entry import Entry
from training_coach.squad.export import export
from training_coach.squad.importing import plan_import, store_plan
from training_coach.squad.invented import labelled
from training_coach.squad.store import Store, entries, identities, roster
from training_coach.squad.store.derived import fingerprint
from training_coach.squad.triage import triage

FILES = Path(__file__).parents[1] / "importers" / "files"


class Squad:
    """A store, with short ways to fill it and look at it."""

    today = date(2026, 3, 20)

    def __init__(self, home=None):
        self.store = Store(home)

    def say(self, name, marked, days_ago=0, hour=7, **record):
        """Store a marked-up message, or one with that `record`, as if it had been read so."""
        sent_at = datetime.combine(self.today - timedelta(days_ago), time(hour))
        if record:
            reading = ParseResult(record=ParsedCheckIn(**record))
            entry = Entry(sent_at=sent_at, text=marked)
            entry.take_reading(reading, "parsed")
        else:
            entry = labelled(marked, sent_at)
        athlete = roster.enrol(self.store, name)
        message_id = entries.insert(self.store, athlete.id, entry)
        identities.add(self.store, athlete.id, message_id, [fingerprint(sent_at, entry.text)], None)
        return message_id

    def plan(self, data, not_coaches=(), **choices):
        given = Choices(default_date=self.today, **choices)
        return plan_import(self.store, [("chat.txt", data)], given, not_coaches=not_coaches)

    def take(self, data, **choices):
        return store_plan(self.store, self.plan(data, **choices))

    def add(self, data, **choices):
        """How many messages were new."""
        return self.take(data, **choices).new.total()

    def add_file(self, name, **choices):
        self.today = date(2026, 12, 25)
        return self.add((FILES / name).read_bytes(), **choices)

    def read_as(self, records):
        """Stand in for the model: a text's record is the one given for it, or else empty."""
        for entry in self.entries():
            reading = ParseResult(record=ParsedCheckIn(**records.get(entry.words, {})))
            with self.editing(entry.id) as stored:
                stored.take_reading(reading, "parsed")

    def editing(self, message_id):
        return entries.editing(self.store, message_id)

    def athlete(self, name):
        return roster.named(self.store, name)

    def entries(self):
        athletes = roster.athletes(self.store)
        every = [entry for each in athletes for entry in entries.between(self.store, each.id)]
        return sorted(every, key=lambda entry: (entry.order, entry.id))

    def texts(self):
        return {
            each.name: [entry.text for entry in entries.between(self.store, each.id)]
            for each in roster.athletes(self.store)
        }

    def records(self):
        return [entry.record.model_dump(mode="json") for entry in self.entries()]

    def exported(self, kind="jsonl", notes=None):
        return "".join(export(self.store, kind, notes=notes))

    def rows(self):
        return triage(self.store, self.today)

    def row(self):
        (row,) = self.rows()
        return row

    def record(self):
        return self.row().record.model_dump(mode="json")

    def reasons(self):
        return [reason.text for reason in self.row().reasons]

    def settle(self, reason, button=-1):
        """A pain has two buttons: Done, then Resolved."""
        with self.editing(reason.message_id) as entry:
            entry.mark(reason.marks[button])


@pytest.fixture
def squad(home):
    return Squad(home)


@pytest.fixture
def other_squad():
    return Squad()


@pytest.fixture(scope="session")
def new_squad():
    """`new_squad()` is in memory, `new_squad(home)` on disk."""
    return Squad
