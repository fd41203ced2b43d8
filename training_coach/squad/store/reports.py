"""As much of the messages as history needs, and much quicker to load than all of them."""

import sqlite3
from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache
from operator import attrgetter
from typing import Literal, NamedTuple, TypeVar

from training_coach.models import ParsedCheckIn
from training_coach.squad.entry import order_of
from training_coach.squad.store.database import Store, span
from training_coach.squad.store.derived import PainNews

_Row = TypeVar("_Row", "Report", "PainReport")


class Report(NamedTuple):
    id: int
    day: date
    sent_at: datetime
    record: ParsedCheckIn
    sessions_by: Literal["words", "form", "coach"] = "words"


class PainReport(NamedTuple):
    id: int
    day: date
    sent_at: datetime
    news: PainNews


def between(store: Store, athlete_id: int, first: date, last: date) -> list[Report]:
    query = """SELECT id, sent_at, instant, record, CASE
                   WHEN instr(corrections, '"sessions"') THEN 'coach'
                   WHEN instr(form, '"sessions"') THEN 'form' ELSE 'words' END
               FROM messages WHERE athlete_id = ? AND sent_at BETWEEN ? AND ?"""

    def report(row: sqlite3.Row, sent_at: datetime) -> Report:
        record = ParsedCheckIn.model_validate_json(row[3])
        return Report(row[0], sent_at.date(), sent_at, record, row[4])

    return _in_order(store, store.rows(query, athlete_id, *span(first, last)), report)


def about_pain(store: Store, athlete_id: int, last: date, *, all_history: bool) -> list[PainReport]:
    """Straight from their index.

    Short of all history they start on the day of the last "no pain" before `last`, since nothing
    earlier is still open.
    """
    start, end = span(date.min, last)
    if not all_history:
        query = """SELECT substr(max(sent_at), 1, 10) FROM messages WHERE athlete_id = ?
                   AND sent_at < ? AND pain_news IS NOT NULL AND instr(pain_news, '"pain":[]')"""
        start = store.rows(query, athlete_id, last.isoformat())[0][0] or start
    query = """SELECT id, sent_at, instant, pain_news FROM messages WHERE pain_news IS NOT NULL
               AND athlete_id = ? AND sent_at BETWEEN ? AND ?"""
    return _in_order(
        store,
        store.rows(query, athlete_id, start, end),
        lambda row, sent_at: PainReport(row[0], sent_at.date(), sent_at, _pain_news(row[3])),
    )


# "Left knee" comes again and again. The result is shared, so nothing may change it.
_pain_news = lru_cache(maxsize=2048)(PainNews.model_validate_json)


def _in_order(
    store: Store, rows: list[sqlite3.Row], read: Callable[[sqlite3.Row, datetime], _Row]
) -> list[_Row]:
    """Sorted here, because ORDER BY could tempt SQLite away from the narrow index."""
    found, instants = [], {}
    for row in rows:
        try:
            found.append(read(row, datetime.fromisoformat(row[1])))
            if row[2]:
                instants[row[0]] = datetime.fromisoformat(row[2])
        except (ValueError, TypeError):
            store.damaged.add(row[0])
    if not instants:
        return sorted(found, key=attrgetter("sent_at", "id"))
    return sorted(found, key=lambda each: (order_of(each.sent_at, instants.get(each.id)), each.id))
