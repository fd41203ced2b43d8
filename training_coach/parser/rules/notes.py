"""What a coach must see and we do not quantify, in the athlete's words."""

from training_coach.parser.draft import Draft
from training_coach.parser.facts import Fact
from training_coach.parser.sentences import clause_around


def add_note(draft: Draft, fact: Fact) -> None:
    """The quote is the clause, since the marked words alone say too little."""
    quote = draft.plain.span(*clause_around(draft.text, fact.start, fact.end)).quote
    if fact.asked:
        quote = f"{fact.quote}: {quote}"
    note = {"topic": fact.tag, "quote": quote}
    if note not in draft.values.get("notes", []):
        draft.add("notes", note, fact)
