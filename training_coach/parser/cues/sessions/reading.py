"""Joins mentions, statuses and totals into one fact for each session."""

import re
from dataclasses import dataclass

from training_coach.models import Status
from training_coach.parser.cues.sessions import wording as says
from training_coach.parser.cues.sessions.mentions import Mention, find_mentions
from training_coach.parser.cues.sessions.status import Setting, setting_of, status_of
from training_coach.parser.cues.sessions.totals import find_totals, replaces
from training_coach.parser.cues.sessions.unnamed import find_unnamed
from training_coach.parser.facts import Fact
from training_coach.parser.rules.days import DAY

_SHORT_CLAUSE_WORDS = 4


@dataclass
class _Session:
    mention: Mention
    setting: Setting
    status: Status
    totals: dict[str, Fact]

    @property
    def day(self) -> str | None:
        day = DAY.search(self.setting.clause)
        return (day["weekday"] or str(day.lastgroup))[:3].lower() if day else None


def find(text: str) -> list[Fact]:
    mentions = find_mentions(text)
    mentions = sorted([*mentions, *find_unnamed(text, mentions)], key=lambda word: word.start)
    totals = list(find_totals(text, mentions)) if mentions else []
    sessions: list[_Session] = []
    for mention in mentions:
        setting = setting_of(text, mention.start, mention.end, mentions)
        if not (status := status_of(setting)):
            continue
        if status == "done" and sessions:
            status = _carried_over(text, sessions[-1], mention, setting)
        if (
            status == "planned"
            and sessions
            and _is_in_a_report(text, sessions[-1], mention, setting)
        ):
            status = "done"
        session = _Session(mention, setting, status, {})
        for total in (total for owner, total in totals if owner == mention):
            old = session.totals.get(total.tag)
            if not old or replaces(text, old, total, cut_short=status == "partial"):
                session.totals[total.tag] = total
        if status == "partial" and (
            says.MEANT_TO.search(setting.before) or says.PLAN.search(setting.clause)
        ):
            _drop_the_plan(session)
        if earlier := next((old for old in reversed(sessions) if _is_same(old, session)), None):
            _merge(earlier, session)
        elif _is_evident(session):
            sessions.append(session)
    return [_as_fact(text, session) for session in sessions]


def _drop_the_plan(session: _Session) -> None:
    """In "meant to run 12k, stopped early" the number was never run."""
    at = session.setting
    if not (says.PARTIAL.search(at.clause) or says.FELL_SHORT.search(at.clause)):
        end = session.mention.end + len(at.after)
        session.totals = {tag: total for tag, total in session.totals.items() if total.start > end}


def _carried_over(text: str, last: _Session, mention: Mention, at: Setting) -> Status:
    """In "tomorrow: ride, then yoga" the first status holds for the whole list."""
    between = text[last.mention.end : mention.start]
    if last.status == "missed" and says.LISTED.match(between):
        return "missed"
    is_own = says.PAST.search(at.clause) or "today" in at.clause.lower()
    goes_on = not re.search(r"[.!?]\s|\n|\bbut\b", between) and not says.SOON.search(
        last.setting.after
    )
    is_past = is_own or says.PAST_VERB.fullmatch(at.word)
    return "planned" if last.status == "planned" and goes_on and not is_past else "done"


def _is_in_a_report(text: str, last: _Session, mention: Mention, at: Setting) -> bool:
    """In "walked to work, yoga in the evening" the whole day is over."""
    is_listed = not re.search(r"[.!?]\s|\n", text[last.mention.end : mention.start])
    return is_listed and last.status == "done" and at.clause.endswith(" in the evening")


def _is_evident(session: _Session) -> bool:
    """More than the sport's name in general talk."""
    at = session.setting
    if says.FIRST_IN_A_WHILE.search(at.clause):
        return True
    if says.FAR_OFF.match(at.after):
        return False
    if session.totals or session.day or says.PAST_VERB.fullmatch(at.word):
        return bool(session.mention.is_named or session.totals or session.day)
    is_short = len(at.clause.split()) <= _SHORT_CLAUSE_WORDS
    if at.word.lower() == "walking":
        return False
    return bool(
        is_short
        or (says.HEADING.fullmatch(at.before) and not says.GENERAL.match(at.after))
        or session.status != "done"
        or at.after.startswith(" done")
        or says.OCCASION.search(at.before)
        or (session.mention.is_named and says.PAST.search(at.clause))
    )


def _is_same(old: _Session, new: _Session) -> bool:
    if old.mention.sport != new.mention.sport:
        return False
    if old.status == new.status == "missed":
        return True
    if new.day and old.day and new.day != old.day:
        return False
    if (old.status, new.status) == ("done", "missed") and not new.day:
        return bool(old.totals and says.DENIED.search(new.setting.before))
    if old.status != new.status:
        is_aside = new.status == "done" and not (new.totals or new.day)
        return (
            new.status == "partial"
            or is_aside
            or ((old.status, new.status) == ("partial", "done") and not new.day)
        )
    if says.ANOTHER.search(new.setting.clause) and new.totals:
        return False
    return not (old.totals.keys() & new.totals.keys() and new.mention.is_named)


def _merge(old: _Session, new: _Session) -> None:
    if new.status == "partial" and old.status != "partial":
        old.totals = {**old.totals, **new.totals} if old.status == "done" else new.totals
        old.status = "partial"
    else:
        old.totals = {**new.totals, **old.totals}


def _as_fact(text: str, session: _Session) -> Fact:
    word, status = session.mention, session.status
    tag = word.sport if status == "done" else f"{word.sport}-{status}"
    details = [] if status == "missed" else list(session.totals.values())
    return Fact(tag, text[word.start : word.end], word.start, word.end, details=details)
