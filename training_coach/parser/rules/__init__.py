"""The record's rules: from the facts that the readers pointed at to values."""

from datetime import date

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.rules.lifts import add_lift
from training_coach.parser.rules.notes import add_note
from training_coach.parser.rules.places import add_place, settle_places
from training_coach.parser.rules.sessions import add_session
from training_coach.parser.rules.wellness import add_level, add_night, add_number
from training_coach.parser.tags import DENIALS, FIELDS, LEVELS, NOTES, NUMBERS, PLACES, STATEMENTS
from training_coach.settings import Units


def apply_rules(draft: Draft, facts: list[Fact], units: Units, sent_on: date) -> None:
    """Red flags are already in `draft`, so that a flagged symptom is not repeated as pain."""
    for fact in settle_places(draft, facts):
        if fact.tag in NUMBERS:
            add_number(draft, fact, units)
        elif FIELDS[fact.tag] in LEVELS:
            add_level(draft, fact)
        elif fact.tag in STATEMENTS:
            draft.set(*STATEMENTS[fact.tag], fact)
        elif fact.tag in DENIALS:
            draft.deny(DENIALS[fact.tag], fact)
        elif fact.tag in PLACES:
            add_place(draft, fact)
        elif FIELDS[fact.tag] == "sessions":
            add_session(draft, fact, units, sent_on)
        elif fact.tag == "lift":
            add_lift(draft, fact, units)
        elif fact.tag in NOTES:
            add_note(draft, fact)
    add_night(draft, facts)
