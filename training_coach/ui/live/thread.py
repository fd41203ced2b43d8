"""An athlete's messages with the coach's lines between them, and the ways to mend each."""

from collections.abc import Sequence

from markupsafe import Markup

from training_coach.fields import field_name
from training_coach.models import RED_FLAG_NAMES, ParsedCheckIn
from training_coach.squad.athlete import Athlete
from training_coach.squad.entry import Entry, Said, comes_after
from training_coach.squad.store import roster
from training_coach.ui.live.editor import render_editor
from training_coach.ui.live.view import fill
from training_coach.ui.live.visitors import Visitor
from training_coach.ui.phrases import phrases
from training_coach.ui.summary import marked_message, record_summary

_STATES = {"waiting": "Not read yet.", "stale": "Due to be read again."}


def render_thread(
    visitor: Visitor,
    athlete: Athlete,
    messages: Sequence[Entry],
    coach_lines: Sequence[Said],
    *,
    newest_first: bool = False,
) -> Markup:
    parts, lines = [], list(coach_lines)
    for entry in messages:
        while lines and not comes_after(lines[0], entry):
            parts.append(fill("live/coach_line.html", visitor, line=lines.pop(0)))
        parts.append(_message(visitor, athlete, entry))
    parts += [fill("live/coach_line.html", visitor, line=line) for line in lines]
    return Markup().join(parts[::-1] if newest_first else parts)


def _message(visitor: Visitor, athlete: Athlete, entry: Entry) -> Markup:
    mode = visitor.editing[1] if visitor.editing and visitor.editing[0] == entry.id else ""
    evidence = [item for item in entry.reading.evidence if _untouched(item.field, entry)]
    return fill(
        "live/message.html",
        visitor,
        athlete=athlete,
        entry=entry,
        marked=Markup(marked_message(entry.words, entry.reading)) if entry.words else "",
        summary=Markup(record_summary(entry.record, evidence)),
        notes=_notes(entry),
        editor=render_editor(entry) if mode == "correct" else "",
        squad=roster.active(visitor.store) if mode == "move" else None,
    )


def _untouched(field: str | None, entry: Entry) -> bool:
    return (field or "").partition("[")[0] not in entry.corrections


def _notes(entry: Entry) -> list[str]:
    notes = [
        problem.message
        for problem in entry.reading.problems
        if _untouched(problem.field, entry) and not (problem.field or "").startswith("red_flags")
    ]
    notes += [_STATES[entry.state]] if entry.state in _STATES else []
    notes += ["Open the attachment where it was sent."] if entry.media else []
    return notes + [_was(field, entry.uncorrected) for field in entry.corrections]


def _was(field: str, uncorrected: ParsedCheckIn) -> str:
    record = ParsedCheckIn(**{field: getattr(uncorrected, field)})
    words = [phrase.words for phrase in phrases(record)]
    words += [RED_FLAG_NAMES[flag] for flag in record.red_flags or []]
    return f"{field_name(field)} corrected. It was read as: {'; '.join(words) or 'not stated'}."
