"""`today`."""

import argparse
from datetime import date

from training_coach.cli.squad.console import open_squad, printable, say, write_json
from training_coach.squad.parsing import count_due
from training_coach.squad.triage import triage
from training_coach.squad.wording import quoted


def run(args: argparse.Namespace) -> int:
    store = open_squad()
    day = args.date or date.today()
    rows = triage(store, day, as_it_stood=True)
    if damage := store.damage():
        say(damage)
    if due := count_due(store):
        say(f"Messages still to be read by the model: {due:,}. The next import reads them.")
    if not rows:
        say("No athletes yet. Add their messages with `training-coach import FILE`.")
    if args.json:
        write_json(
            {
                "athlete": row.athlete.name,
                "status": row.status,
                "reasons": [reason.text for reason in row.reasons],
                "record": row.record.model_dump(mode="json"),
                "quotes": [entry.words for entry in row.quotes],
                "availability": row.athlete.standing.availability_on(day),
                "note": row.athlete.standing.note,
            }
            for row in rows
        )
        return 0
    for row in rows:
        print(printable(f"{row.status.replace('_', ' ').upper():<9} {row.athlete.name}"))
        lines = [row.athlete.standing.in_words(day), *(reason.text for reason in row.reasons)]
        for line in filter(None, [*lines, *(quoted(entry.words) for entry in row.quotes)]):
            print(printable(f"{'':<9}   {line}"))
    return 0
