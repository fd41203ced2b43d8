"""What the Squad tab's own buttons do."""

from dataclasses import replace
from datetime import date

import gradio as gr

from training_coach.errors import InputError
from training_coach.importers import Choices, athlete_key
from training_coach.squad.importing import Source, count_new, store_plan
from training_coach.squad.importing.pending_import import (
    PendingImport,
    is_routine,
    make_draft,
    with_earlier_questions,
)
from training_coach.squad.store import answers, entries, imports
from training_coach.squad.wording import read_day
from training_coach.ui.live.shared_actions import Actions
from training_coach.ui.live.submitted import Submitted
from training_coach.ui.live.visitors import Visitor
from training_coach.ui.squad.preview import ANSWER
from training_coach.ui.templating import counted


def add_sources(visitor: Visitor, sources: list[Source]) -> None:
    """They join whatever is in the preview already. With nothing to ask, they are imported."""
    old = visitor.draft
    draft = make_draft(visitor.own, [*(old.sources if old else []), *sources], visitor.limits, old)
    fits = visitor.has_room(lambda: count_new(visitor.own, draft.plan, *draft.days))
    if not old and is_routine(visitor.own, draft) and fits:
        _store(visitor, draft)
    else:
        visitor.draft = with_earlier_questions(draft, visitor.limits)


def _revise(visitor: Visitor, fields: Submitted) -> None:
    old = draft = _draft(visitor)
    chosen = {key: answer for key in old.asked if (answer := fields.text(ANSWER + key))}
    coaches = {name: name in fields.all("coach") for name in old.coaches}
    days = read_day(fields.text("first")), read_day(fields.text("last"))
    if coaches != old.coaches or not chosen.items() <= old.answers.items():
        given = Choices(chosen, coach_names=[name for name in coaches if coaches[name]])
        known = set(map(athlete_key, answers.coach_names(visitor.own)))
        unticked = [name for name in coaches if not coaches[name] and athlete_key(name) in known]
        draft = make_draft(visitor.own, old.sources, visitor.limits, old, given, unticked)
    visitor.draft = replace(draft, chosen_days=old.chosen_days if days == old.days else days)


def _import(visitor: Visitor, fields: Submitted) -> None:
    with visitor.importing:
        if visitor.receipt and not visitor.draft:
            return  # The second of two presses.
        seen = _draft(visitor).asked.keys()
        _revise(visitor, fields)
        draft = _draft(visitor)
        if draft.asked.keys() - seen:
            gr.Warning("That answer raised another question, so nothing was imported yet.")
            return
        visitor.check_room(lambda: count_new(visitor.own, draft.plan, *draft.days))
        _store(visitor, draft)


def _store(visitor: Visitor, draft: PendingImport) -> None:
    visitor.receipt = store_plan(visitor.own, draft.plan, *draft.days), draft
    visitor.show(None)
    visitor.draft = visitor.chosen_day = None


def _undo_import(visitor: Visitor, fields: Submitted) -> None:
    removed = imports.undo(visitor.own, fields.number("id"))
    visitor.receipt = None
    gr.Success(f"The import is undone: {counted(removed, 'message')} removed.", duration=5)


def _reopen(visitor: Visitor, _: Submitted) -> None:
    """Take the import back, since other answers can give its messages other days or senders."""
    if not visitor.receipt:
        raise InputError("Add the file again to change its answers.")
    imported, old = visitor.receipt
    if imported.id:
        imports.undo(visitor.own, imported.id)
    draft = make_draft(visitor.own, old.sources, visitor.limits)
    visitor.draft, visitor.receipt = with_earlier_questions(draft, visitor.limits), None


def _discard(visitor: Visitor, _: Submitted) -> None:
    visitor.draft = visitor.receipt = None


def _day(visitor: Visitor, fields: Submitted) -> None:
    day = read_day(fields.text("day")) if fields.text("day") != "today" else date.today()
    visitor.chosen_day = None if day == date.today() else day


def _layout(visitor: Visitor, _: Submitted) -> None:
    visitor.week_grid = not visitor.week_grid


def _forget(visitor: Visitor, fields: Submitted) -> None:
    if names := fields.all("coach"):
        answers.forget_coaches(visitor.store, names)
    else:
        answers.forget_all(visitor.store)
    gr.Success("Forgotten. The next import asks again.")


def _draft(visitor: Visitor) -> PendingImport:
    if not visitor.draft:
        raise InputError("That preview has expired. Add the messages again.")
    return visitor.draft


ACTIONS: Actions = {
    "reread": lambda visitor, _: entries.reread(visitor.store),
    "revise": _revise,
    "import": _import,
    "undo_import": _undo_import,
    "reopen": _reopen,
    "discard": _discard,
    "day": _day,
    "layout": _layout,
    "forget": _forget,
}
