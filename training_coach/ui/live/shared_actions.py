"""What the buttons that both tabs have do. The view that held one is drawn again afterwards."""

from collections.abc import Callable
from datetime import date

import gradio as gr
from markupsafe import escape

from training_coach.errors import InputError
from training_coach.squad import marks
from training_coach.squad.export import FILE_NAMES, export
from training_coach.squad.sample import sample_squad
from training_coach.squad.store import entries, roster, upkeep
from training_coach.ui.live.editor import read_editor
from training_coach.ui.live.submitted import Submitted, whole_number
from training_coach.ui.live.visitors import Undo, Visitor
from training_coach.ui.templating import counted

Actions = dict[str, Callable[[Visitor, Submitted], None]]
_NOTES_SHOWN = 8


def _edit(visitor: Visitor, fields: Submitted) -> None:
    mode = fields.text("mode")
    visitor.editing = (fields.number("message"), mode) if mode else None


def _correct(visitor: Visitor, fields: Submitted) -> None:
    with entries.editing(visitor.store, fields.number("message")) as entry:
        entry.correct(read_editor(fields))
    visitor.editing = None


def _uncorrect(visitor: Visitor, fields: Submitted) -> None:
    with entries.editing(visitor.store, fields.number("message")) as entry:
        entry.undo_corrections()


def _marks(fields: Submitted) -> list[tuple[int, str]]:
    pairs = (value.partition(" ") for value in fields.all("mark") or [""])
    return [(whole_number(message_id), mark) for message_id, _, mark in pairs]


def _mark(visitor: Visitor, fields: Submitted) -> None:
    with visitor.store.transaction():
        for message_id, mark in _marks(fields):
            with entries.editing(visitor.store, message_id) as entry:
                entry.mark(mark)
    name = roster.owner_of(visitor.store, message_id).name
    words = f"{name}, marked {marks.word(mark)}: {fields.text('what')}"
    visitor.undo = Undo(words, "unmark", {"mark": fields.all("mark")})


def _unmark(visitor: Visitor, fields: Submitted) -> None:
    for message_id, mark in _marks(fields):
        with entries.editing(visitor.store, message_id) as entry:
            entry.marks.pop(mark, None)


def _move(visitor: Visitor, fields: Submitted) -> None:
    store, message_id = visitor.store, fields.number("message")
    source, target = roster.owner_of(store, message_id), roster.get(store, fields.number("to"))
    upkeep.move(store, message_id, target)
    words = f"Moved a message from {source.name} to {target.name}."
    visitor.editing = None
    visitor.undo = Undo(words, "move", {"message": message_id, "to": source.id})


def _delete_message(visitor: Visitor, fields: Submitted) -> None:
    name = roster.owner_of(visitor.store, fields.number("message")).name
    upkeep.erase_message(visitor.store, fields.number("message"))
    gr.Success(f"Deleted {escape(name)}'s message. It will not be imported again.", duration=5)


def _export(visitor: Visitor, fields: Submitted) -> None:
    store, kind = visitor.store, fields.text("format")
    athlete = roster.get(store, fields.number("athlete")) if fields.text("athlete") else None
    notes: list[str] = []
    text = "".join(export(store, kind, athlete, notes))
    if notes:
        said = [f"{counted(len(notes), 'message')} left out.", *notes[:_NOTES_SHOWN]]
        gr.Warning("<br>".join(map(escape, said)), duration=None)
    if text:
        visitor.download = FILE_NAMES[kind], text.encode()
    elif not notes:
        raise InputError("There is nothing of that kind to export yet.")


ACTIONS: Actions = {
    "refresh": lambda visitor, _: None,
    "sample": lambda visitor, _: visitor.show(sample_squad(date.today())),
    "own": lambda visitor, _: visitor.show(None),
    "edit": _edit,
    "correct": _correct,
    "uncorrect": _uncorrect,
    "mark": _mark,
    "unmark": _unmark,
    "move": _move,
    "delete_message": _delete_message,
    "export": _export,
}
