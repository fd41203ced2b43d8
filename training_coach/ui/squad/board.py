"""The Squad tab's list, and its week grid."""

from datetime import date, timedelta
from functools import partial
from itertools import groupby

from markupsafe import Markup

from training_coach.squad.parsing import count_due
from training_coach.squad.store import answers, entries, imports, roster
from training_coach.squad.triage import ListRow, triage, week_grid
from training_coach.ui.live.thread import render_thread
from training_coach.ui.live.view import fill
from training_coach.ui.live.visitors import Visitor
from training_coach.ui.phrases import phrases

_PREFIXES = {"Sleep": "sleep ", "Soreness": "soreness: ", "Pain": "pain: "}


def render_board(visitor: Visitor) -> Markup:
    store, day = visitor.store, visitor.day
    if not (squad := roster.athletes(store)):
        return fill("live/empty.html", visitor)
    rows = [] if visitor.week_grid else triage(store, day)
    wrote = [entries.last_day(store, athlete.id, day) for athlete in squad]
    # After importing an older file, the way to the days that it holds.
    latest = None if day in wrote else [entries.last_day(store, athlete.id) for athlete in squad]
    return fill(
        "squad/board.html",
        visitor,
        day=day,
        step=timedelta(7 if visitor.week_grid else 1),
        due=0 if visitor.parsing.locked() else count_due(store),
        latest=max(filter(None, latest or []), default=None),
        grid=week_grid(store, day) if visitor.week_grid else None,
        rows=rows,
        groups=_groups(rows, day),
        thread=partial(render_thread, visitor),
        digest=_digest,
        damage=store.damage(),
        last_import=imports.latest(store),
        coaches=answers.coach_names(store),
    )


def _groups(rows: list[ListRow], day: date) -> list[tuple[str, list[ListRow], list[ListRow]]]:
    """For each status: the rows that have something to say, and those that fold into one line."""
    groups = []
    for status, same in groupby(rows, lambda row: row.status):
        shown, folded = list[ListRow](), list[ListRow]()
        for row in same:
            says = row.quotes or row.athlete.standing.in_words(day)
            quiet = status in ("silent", "fine") and not any(r.message_id for r in row.reasons)
            (folded if quiet and not says else shown).append(row)
        groups.append((str(status), shown, folded))
    return groups


def _digest(row: ListRow) -> str:
    """The rest of the day in a line; the reasons have said the worrying parts."""
    if all(entry in row.quotes and entry.record == entry.read_record for entry in row.messages):
        return ""
    rest = row.record.model_copy(update={"questions": None, "notes": None})
    plain = (phrase for phrase in phrases(rest) if not phrase.worrying)
    return " · ".join(_PREFIXES.get(phrase.topic, "") + phrase.words for phrase in plain)
