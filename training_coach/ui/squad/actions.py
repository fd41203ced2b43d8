"""What each button does. The view that held it is drawn again afterwards."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

import gradio as gr

from training_coach.errors import InputError
from training_coach.importers import Choices
from training_coach.settings import Units
from training_coach.squad import importing
from training_coach.squad.export import FILE_NAMES, export
from training_coach.squad.importing import Source
from training_coach.squad.sample import sample_squad
from training_coach.squad.store import answers, entries, roster
from training_coach.squad.store.roster import Athlete
from training_coach.squad.wording import read_day
from training_coach.ui.markup import counted, escape
from training_coach.ui.squad.controls import Fields, whole_number
from training_coach.ui.squad.draft import Draft, make_draft
from training_coach.ui.squad.editor import read_editor
from training_coach.ui.squad.preview import ANSWER
from training_coach.ui.squad.profile import PERIODS
from training_coach.ui.squad.visitors import MESSAGES_A_PAGE, Visitor

_UNITS: dict[str, Units] = {"metric": "metric", "imperial": "imperial"}
_NOTES_SHOWN = 8


def add_sources(visitor: Visitor, sources: list[Source]) -> None:
    """They join whatever is in the preview already."""
    old = visitor.draft
    given, asked = (old.plan.given, old.asked) if old else (Choices(), {})
    sources = [*(old.sources if old else []), *sources]
    visitor.draft = make_draft(visitor.own, sources, given, visitor.limits, asked)


def _revise(visitor: Visitor, fields: Fields) -> None:
    old = _draft(visitor)
    chosen = {key: answer for key in old.asked if (answer := fields.text(ANSWER + key))}
    given = Choices(chosen, coach_names=fields.all("coach"))
    days = read_day(fields.text("first")), read_day(fields.text("last"))
    draft = old
    if chosen != old.plan.given.answers or [*given.coach_names] != [*old.plan.given.coach_names]:
        draft = make_draft(visitor.own, old.sources, given, visitor.limits, old.asked)
    visitor.draft = replace(draft, chosen_days=old.chosen_days if days == old.days else days)


def _import(visitor: Visitor, fields: Fields) -> None:
    seen = _draft(visitor).asked.keys()
    _revise(visitor, fields)
    draft = _draft(visitor)
    if draft.asked.keys() - seen:
        gr.Warning("That answer raised another question.", title="Nothing was imported")
        return
    visitor.check_room(importing.count_new(visitor.own, draft.plan, *draft.days))
    added = importing.store_plan(visitor.own, draft.plan, *draft.days)
    visitor.draft = None
    visitor.show(None)
    gr.Success(f"{counted(added, 'new message')} stored.", duration=4, title="Imported")


def _discard(visitor: Visitor, _: Fields) -> None:
    visitor.draft = None


def _day(visitor: Visitor, fields: Fields) -> None:
    day = read_day(fields.text("day"))
    visitor.chosen_day = None if day == date.today() else day


def _choose_athlete(visitor: Visitor, fields: Fields) -> None:
    visitor.athlete_id, visitor.messages_shown = fields.number("athlete"), MESSAGES_A_PAGE
    if fields.text("weeks") and fields.number("weeks") in PERIODS:
        visitor.weeks = fields.number("weeks")


def _more_messages(visitor: Visitor, _: Fields) -> None:
    visitor.messages_shown *= 2


def _edit(visitor: Visitor, fields: Fields) -> None:
    visitor.editing = fields.number("message") if fields.text("message") else None


def _correct(visitor: Visitor, fields: Fields) -> None:
    with entries.editing(visitor.store, fields.number("message")) as entry:
        entry.correct(read_editor(fields))
    visitor.editing = None


def _uncorrect(visitor: Visitor, fields: Fields) -> None:
    with entries.editing(visitor.store, fields.number("message")) as entry:
        entry.undo_corrections()


def _mark(visitor: Visitor, fields: Fields) -> None:
    for message_id, _, mark in (value.partition(" ") for value in fields.all("mark")):
        with entries.editing(visitor.store, whole_number(message_id)) as entry:
            entry.mark(mark)


def _unmark(visitor: Visitor, fields: Fields) -> None:
    message_id, _, mark = fields.text("mark").partition(" ")
    with entries.editing(visitor.store, whole_number(message_id)) as entry:
        entry.marks.pop(mark, None)


def _set_units(visitor: Visitor, fields: Fields) -> None:
    roster.set_units(visitor.store, _athlete(visitor, fields), _UNITS.get(fields.text("units")))


def _merge(visitor: Visitor, fields: Fields) -> None:
    roster.merge(visitor.store, _athlete(visitor, fields, "other"), _athlete(visitor, fields))


def _delete(visitor: Visitor, fields: Fields) -> None:
    athlete = _athlete(visitor, fields)
    roster.delete(visitor.store, athlete)
    gr.Success(f"{escape(athlete.name)} and all their messages are gone.", title="Deleted")


def _forget(visitor: Visitor, _: Fields) -> None:
    answers.forget(visitor.store)
    gr.Success("The next import asks again about dates, columns and you.", title="Forgotten")


def _export(visitor: Visitor, fields: Fields) -> None:
    kind = fields.text("format")
    athlete = _athlete(visitor, fields) if fields.text("athlete") else None
    notes: list[str] = []
    text = "".join(export(visitor.store, kind, athlete, notes))
    if notes:
        said = "<br>".join(map(escape, notes[:_NOTES_SHOWN]))
        gr.Warning(said, duration=None, title=f"{counted(len(notes), 'message')} left out")
    if text:
        # Excel takes a CSV file for UTF-8 only if it starts with the mark.
        visitor.download = FILE_NAMES[kind], text.encode("utf-8-sig" if kind == "csv" else "utf-8")
    elif not notes:
        raise InputError("There are no corrections to export yet.")


def _draft(visitor: Visitor) -> Draft:
    if not visitor.draft:
        raise InputError("That preview has expired. Add the messages again.")
    return visitor.draft


def _athlete(visitor: Visitor, fields: Fields, name: str = "athlete") -> Athlete:
    for athlete in roster.athletes(visitor.store):
        if athlete.id == fields.number(name):
            return athlete
    raise InputError("That athlete has been merged or deleted.")


ACTIONS: dict[str, Callable[[Visitor, Fields], None]] = {
    "refresh": lambda visitor, _: None,
    "sample": lambda visitor, _: visitor.show(sample_squad(date.today())),
    "own": lambda visitor, _: visitor.show(None),
    "reread": lambda visitor, _: roster.reread(visitor.store),
    "revise": _revise,
    "import": _import,
    "discard": _discard,
    "day": _day,
    "athlete": _choose_athlete,
    "more_messages": _more_messages,
    "edit": _edit,
    "cancel_edit": _edit,
    "correct": _correct,
    "uncorrect": _uncorrect,
    "mark": _mark,
    "unmark": _unmark,
    "units": _set_units,
    "merge": _merge,
    "delete": _delete,
    "forget": _forget,
    "export": _export,
}
