"""The Squad tab's list."""

from collections import Counter
from datetime import date, timedelta

from training_coach.models import ParsedCheckIn
from training_coach.squad.parsing import count_due
from training_coach.squad.store import entries
from training_coach.squad.triage import Row, triage
from training_coach.squad.triage.reasons import Reason, Status
from training_coach.squad.wording import day_name
from training_coach.ui.markup import counted, escape, hint, notice
from training_coach.ui.phrases import phrases
from training_coach.ui.squad.controls import button, field, fold, form
from training_coach.ui.squad.messages import render_message
from training_coach.ui.squad.visitors import SPACE_MESSAGES, Visitor

_BADGES: dict[Status, str] = {
    "red_flag": "Red flag",
    "unread": "Not read",
    "illness": "Illness",
    "pain": "Pain",
    "question": "Question",
    "missed": "Missed",
    "unusual": "Unusual",
    "silent": "Silent",
    "watch": "Watch",
    "fine": "Fine",
}
_SETTLE = {"flag": "Mark handled", "read": "Mark read", "resolved": "Mark resolved"}
_EXPORTS = {
    "csv": "CSV",
    "jsonl": "JSON Lines (a full backup)",
    "cases": "Corrections as eval cases",
    "examples": "Corrections as tune examples",
}
_FEW_FLAGS = 2


def render_board(visitor: Visitor) -> str:
    rows = triage(visitor.store, visitor.day)
    if not rows:
        return banner(visitor) + empty_squad()
    listed = "".join(_row(row, visitor) for row in rows)
    return (
        f"{banner(visitor)}{_due(visitor)}{_header(rows, visitor.day)}{_nobody(rows, visitor)}"
        f'<div class="sq-list">{listed}</div>{_tools(visitor)}'
    )


def banner(visitor: Visitor) -> str:
    if visitor.sample:
        detail = "Invented athletes, with pre-labelled messages. Nothing here is saved."
        return _with_button(
            notice("info", "Sample squad.", detail), button("Back to my squad", "own")
        )
    if visitor.settings.space:
        detail = f"It holds up to {SPACE_MESSAGES} messages, until you close or reload this page."
        return notice("info", "This squad is yours alone, and is not kept.", detail)
    return ""


def empty_squad() -> str:
    words = hint("Import your squad's messages to see who needs you first, or look around.")
    sample = button("Load a sample squad", "sample", kind="primary")
    return f'<div class="sq-empty sq-panel"><h2>No athletes yet</h2>{words}{sample}</div>'


def _due(visitor: Visitor) -> str:
    if visitor.parsing.locked() or not (due := count_due(visitor.store)):
        return ""
    waiting = notice("warning", f"{counted(due, 'message')} still to be read by the model.")
    return _with_button(waiting, button("Read now", "refresh", model=True))


def _nobody(rows: list[Row], visitor: Visitor) -> str:
    """After importing an older file, the way to the days that it holds."""
    if any(entry.day == visitor.day for row in rows for entry in row.messages):
        return ""
    days = [entries.last_day(visitor.store, row.athlete.id) for row in rows]
    if not (latest := max(filter(None, days), default=None)):
        return ""
    go = button(f"See {day_name(latest, date.today())}", "day", day=latest)
    return _with_button(notice("info", "No messages on this day."), go)


def _with_button(notice_html: str, button_html: str) -> str:
    return f'<div class="sq-banner">{notice_html}{button_html}</div>'


def _header(rows: list[Row], day: date) -> str:
    counts = Counter(row.status for row in rows)
    quiet = {"silent": counts["silent"], "to watch": counts["watch"], "fine": counts["fine"]}
    urgent = len(rows) - sum(quiet.values())
    tally = [f"{urgent} need{'s' * (urgent == 1)} attention"]
    tally += [f"{number} {words}" for words, number in quiet.items() if number]
    is_today = day == date.today()
    title = f"{'Today, ' * is_today}{day:%A} {day.day} {day:%B}{'' if is_today else f' {day.year}'}"
    days = [
        button("‹", "day", title="Previous day", day=day - timedelta(1)),
        field("Day", "day", day, "date"),
        button("›", "day", title="Next day", day=day + timedelta(1)),
        button("Refresh" if is_today else "Today", "day", day=date.today()),
    ]
    return (
        f'<header class="sq-header"><div><h2>{title}</h2>{hint(" · ".join(tally))}</div>'
        f"{form(days, on_change='day', kind='sq-bar sq-bare')}</header>"
    )


def _row(row: Row, visitor: Visitor) -> str:
    messages = "".join(render_message(entry, visitor) for entry in row.messages)
    key = f"{visitor.showing}-{row.athlete.id}"
    more = button("Trends and all messages", "athlete", athlete=row.athlete.id)
    return (
        f'<details class="sq-row {row.status}" data-key="{key}"><summary>'
        f'<span class="sq-badge">{_BADGES[row.status]}</span>'
        f'<strong class="sq-name" dir="auto">{escape(row.athlete.name)}</strong>'
        f'<div class="sq-why">{"".join(map(render_reason, row.reasons))}{_all_handled(row)}'
        f"{_digest(row)}</div></summary>"
        f'<div class="sq-open">{messages}<div class="sq-bar">{more}</div></div></details>'
    )


def render_reason(reason: Reason) -> str:
    settle = ""
    if reason.mark:
        label = _SETTLE[reason.mark.partition(":")[0]]
        settle = button(label, "mark", mark=f"{reason.message_id} {reason.mark}")
    return f'<p class="sq-reason {reason.status}"><span>{escape(reason.text)}</span>{settle}</p>'


def _all_handled(row: Row) -> str:
    marks = [f"{item.message_id} {item.mark}" for item in row.reasons if item.status == "red_flag"]
    if len(marks) <= _FEW_FLAGS:
        return ""
    question = f"Have you read all {len(marks)} of {row.athlete.name}'s red flags?"
    return (
        f"<p>{button(f'Mark all {len(marks)} handled', 'mark', confirm=question, mark=marks)}</p>"
    )


def _digest(row: Row) -> str:
    """The rest of the day in a line; the reasons have said the worrying parts."""
    words = [
        {"Sleep": "sleep ", "Soreness": "soreness: ", "Pain": "pain: "}.get(phrase.topic, "")
        + phrase.words
        for phrase in phrases(ParsedCheckIn.model_validate(row.record))
        if not phrase.worrying and phrase.topic != "They ask"
    ]
    if not words and not row.reasons:
        words = ["They wrote, with no training or health facts."]
    return f'<p class="sq-digest">{escape(" · ".join(words))}</p>' if words else ""


def _tools(visitor: Visitor) -> str:
    exports = "".join(button(label, "export", format=kind) for kind, label in _EXPORTS.items())
    ask = "Read every stored message again? It takes as long as importing them. Corrections stay."
    upkeep = button("Read everything again", "reread", confirm=ask, model=True)
    if not visitor.sample:
        upkeep += button("Forget my answers about files", "forget")
        upkeep += button("Load a sample squad", "sample")
    body = f'<div class="sq-bar">{exports}</div><div class="sq-bar">{upkeep}</div>'
    return fold("tools", "Export and more", body)
