"""Whether a session was done, cut short, missed or is still to come."""

import re
from dataclasses import dataclass

from training_coach.models import Status
from training_coach.parser.cues.context import is_someone_elses
from training_coach.parser.cues.sessions import wording as says
from training_coach.parser.cues.sessions.mentions import Mention
from training_coach.parser.sentences import clause_around, sentence_around

_NEAR_CHARS = 60
_STORY_CHARS = 250


@dataclass(frozen=True)
class Setting:
    """A sport's word and the words around it, short of the neighbouring sports."""

    word: str
    before: str
    after: str
    # From the word to the end of its sentence, and to the end of the next.
    rest: str
    later: str
    is_cut_later: bool
    is_question: bool

    @property
    def clause(self) -> str:
        return f"{self.before}{self.word}{self.after}"


def setting_of(text: str, start: int, end: int, mentions: list[Mention]) -> Setting:
    floor = max((other.end for other in mentions if other.end <= start), default=0)
    ceiling = min((other.start for other in mentions if other.start >= end), default=len(text))
    first, last = clause_around(text, start, end)
    stop = sentence_around(text, start, end)[1]
    step = min(stop + 2, len(text))
    next_stop = stop if "\n" in text[stop:step] else sentence_around(text, step, step)[1]
    if ceiling < len(text):
        # The clause of the next sport is about that sport.
        ceiling = max(min(last, ceiling), clause_around(text, ceiling, ceiling)[0])
    before = text[max(first, floor, start - _NEAR_CHARS) : start]
    after = text[end : min(last, ceiling, end + _NEAR_CHARS)]
    return Setting(
        word=text[start:end],
        before=says.NEW_THOUGHT.split(before)[-1],
        after=says.NEW_THOUGHT.split(after)[0],
        rest=text[end : min(stop, ceiling)],
        later=text[end : min(next_stop, ceiling)],
        is_cut_later=bool(says.CUT_IT.search(text, end, min(ceiling, end + _STORY_CHARS))),
        is_question=text[last : last + 1] == "?",
    )


def status_of(at: Setting) -> Status | None:
    """None where the words are no session, or could be read two ways."""
    if says.PARTIAL.search(at.clause):
        return None if says.SUPPOSED.search(at.before) else "partial"
    if says.HABIT.match(at.after):
        return None
    if says.MISSED_BEFORE.search(at.before) or says.DENIED.search(at.before):
        return None if says.SUPPOSED.search(at.before) else "missed"
    if says.MISSED_AFTER.match(at.rest):
        return "missed"
    was_meant = says.MEANT_TO.search(at.before)
    if was_meant or says.PLAN.search(at.clause):
        if says.PARTIAL.search(at.later) or says.FELL_SHORT.search(at.later):
            return "partial"
        if says.MISSED_LATER.search(at.later):
            return "missed"
        if was_meant:
            if re.search(r"\b(?:did|ran|rode|swam|managed) \d", at.rest):
                return None
            return "missed" if says.BUT.search(at.rest) and not says.SOON.search(at.after) else None
    return _done_or_planned(at)


def _reads_as_report(at: Setting) -> bool:
    """A bare "swim Friday" may be either Friday."""
    return bool(says.PAST.search(at.later) or says.OCCASION.search(at.before))


def _done_or_planned(at: Setting) -> Status | None:
    if not says.PAST_VERB.fullmatch(at.word):
        if says.REPLACED.search(at.before):
            return "missed"
        if says.FIRST_IN_A_WHILE.search(at.clause) and not says.TOMORROW.search(at.after):
            return "done"
        if says.MOVED.search(at.before) and at.after.startswith(" to "):
            return "planned"
        if (
            says.ASKING.search(at.before)
            or says.UNCERTAIN.search(at.before)
            or says.IMAGINED.match(at.after)
        ):
            return None
        is_past = says.PAST.search(says.MAYBE_SOON.sub("", at.clause))
        if says.INTENT.search(at.before):
            return None if says.SUPPOSED.search(at.before) else "planned"
        if says.SOON.search(at.clause):
            return None if is_past and not says.TOMORROW.search(at.after) else "planned"
        if not is_past and (says.MAYBE_SOON.search(at.clause) or says.CLOCK_AFTER.match(at.after)):
            return "done" if says.REPORT.search(at.later) else "planned"
        if not is_past and at.is_question:
            return None
        is_dated = says.WEEKDAY.search(at.after) or says.UNTENSED_TIME.match(at.after)
        if is_dated and not (is_past or _reads_as_report(at)):
            return None
        if says.MISSED_LATER.search(at.rest):
            return "missed"
    stopped = says.PARTIAL.search(at.later)
    if stopped and is_someone_elses(at.later, *stopped.span()):
        stopped = None
    cut_short = stopped or at.is_cut_later or says.FELL_SHORT.search(at.before + at.rest)
    return "partial" if cut_short else "done"
