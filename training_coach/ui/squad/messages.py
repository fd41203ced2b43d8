"""One stored message: the original with its marks, the record, and the way to correct it."""

from training_coach.models import RED_FLAG_NAMES, ParsedCheckIn
from training_coach.parser.wording import field_name
from training_coach.squad.entry import Entry, Record, flag_mark
from training_coach.squad.wording import day_name, sentence
from training_coach.ui.markup import copy_button, escape, highlight, hint
from training_coach.ui.phrases import phrases
from training_coach.ui.squad.controls import button
from training_coach.ui.squad.editor import render_editor
from training_coach.ui.squad.visitors import Visitor
from training_coach.ui.summary import marked_message, record_summary

_STATES = {
    "waiting": "Not read by the model yet.",
    "stale": "Due to be read again.",
}


def render_message(entry: Entry, visitor: Visitor) -> str:
    when = sentence(
        day_name(entry.day, visitor.day), f"{entry.sent_at:%H:%M}" if entry.dated else ""
    )
    if visitor.editing == entry.id:
        reading = render_editor(entry)
    else:
        tools = button("Correct", "edit", message=entry.id) + _undo_buttons(entry)
        reading = (
            f'<div class="sq-reading">{_reading(entry)}<div class="sq-bar">{tools}</div></div>'
        )
    original = f"<div><time>{when}</time>{_original(entry)}</div>"
    return f'<article class="sq-entry">{original}{reading}</article>'


def _original(entry: Entry) -> str:
    words, rest = entry.words, entry.text[len(entry.words) :].strip()
    return (marked_message(words, entry.reading) if words else "") + (
        highlight(rest) if rest else ""
    )


def _reading(entry: Entry) -> str:
    untouched = [
        item
        for item in entry.reading.evidence
        if item.field.partition("[")[0] not in entry.corrections
    ]
    notes = [
        problem.message
        for problem in entry.reading.problems
        if (problem.field or "").partition("[")[0] not in ("red_flags", *entry.corrections)
    ]
    notes += [_STATES[entry.state]] if entry.state in _STATES else []
    notes += ["Open the attachment where it was sent."] if entry.media else []
    notes += [_was(field, entry.uncorrected) for field in entry.corrections]
    asks = "".join(
        f'<p class="tc-hint">Ask: {escape(question)} {copy_button(question, "this question")}</p>'
        for question in ([] if entry.corrections else entry.reading.follow_ups)
    )
    summary = record_summary(ParsedCheckIn.model_validate(entry.record), untouched)
    return summary + "".join(map(hint, notes)) + asks or hint("No training or health facts.")


def _was(field: str, uncorrected: Record) -> str:
    record = ParsedCheckIn.model_validate({field: uncorrected.get(field)})
    words = [phrase.words for phrase in phrases(record)]
    words += [RED_FLAG_NAMES[flag] for flag in record.red_flags or []]
    return f"{field_name(field)} corrected. It was read as: {'; '.join(words) or 'not stated'}."


def _undo_buttons(entry: Entry) -> str:
    buttons = (
        [button("Undo correction", "uncorrect", message=entry.id)] if entry.corrections else []
    )
    flags = {flag_mark(flag) for flag in entry.flags}
    for mark in entry.marks:
        what = "handled" if mark in flags else mark.partition(":")[0]
        buttons.append(button(f"Undo “{what}”", "unmark", mark=f"{entry.id} {mark}"))
    return "".join(buttons)
