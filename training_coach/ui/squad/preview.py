"""What an import would add, and the questions that it needs answered."""

from datetime import date

from training_coach.importers import Message, Question, athlete_key
from training_coach.squad.importing import count_new
from training_coach.squad.wording import day_name
from training_coach.ui.markup import counted, escape, hint, notice
from training_coach.ui.squad.controls import button, checkbox, field, form, select
from training_coach.ui.squad.draft import Draft
from training_coach.ui.squad.visitors import Visitor

ANSWER = "answer:"
_MESSAGES_SHOWN = 6
_CHARACTERS_SHOWN = 220


def render_preview(visitor: Visitor) -> str:
    if not (draft := visitor.draft):
        return ""
    first, last = draft.days
    messages = draft.plan.messages(first, last)
    new = count_new(visitor.own, draft.plan, first, last)
    parts = [
        "<h3>Preview</h3>",
        _files(draft),
        *(_question(question, draft) for question in draft.asked.values()),
        _coach(draft),
        f'<div class="sq-bar">{field("From", "first", first, "date")}'
        f"{field('To', 'last', last, 'date')}{_tally(draft, messages, new)}</div>",
        _latest(messages),
        f'<div class="sq-bar">{_go(draft, new)}{button("Discard", "discard")}</div>',
    ]
    return form(parts, on_change="revise", kind="sq-preview sq-panel")


def _files(draft: Draft) -> str:
    items = (
        f"<li><strong>{escape(name)}</strong>: {escape(reading.format)}, "
        f"{counted(len(reading.messages), 'message')}{''.join(map(hint, reading.notes))}</li>"
        for name, reading in draft.plan.readings
    )
    return f'<ul class="sq-files">{"".join(items)}</ul>'


def _question(question: Question, draft: Draft) -> str:
    answer = draft.plan.given.answers.get(question.key, "")
    options = question.options if answer else (("", "Choose…"), *question.options)
    choice = select(question.prompt, ANSWER + question.key, options, answer)
    return f'<div class="sq-question">{choice}</div>'


def _coach(draft: Draft) -> str:
    ticked = {athlete_key(name) for name in draft.plan.given.coach_names}
    writers = {athlete_key(item.athlete) for item in draft.plan.messages() if not item.stored}
    senders = {athlete_key(name): name for _, file in draft.plan.readings for name in file.senders}
    boxes = "".join(
        checkbox(name, "coach", name, checked=key in ticked)
        for key, name in senders.items()
        if key in ticked or key in writers
    )
    legend = "<legend>Is one of these you? A coach's messages are skipped.</legend>"
    return f'<fieldset class="sq-ticks">{legend}{boxes}</fieldset>' if boxes else ""


def _tally(draft: Draft, messages: list[Message], new: int) -> str:
    athletes = len({athlete_key(message.athlete) for message in messages})
    words = f"{counted(len(messages), 'message')} from {counted(athletes, 'athlete')}, {new:,} new."
    if outside := len(draft.plan.messages()) - len(messages):
        first, last = (day_name(day, date.today()) for day in draft.all_days)
        words += f" Left out, on other days: {outside:,}. All of it runs from {first} to {last}."
    return f'<p class="sq-tally">{escape(words)}</p>'


def _latest(messages: list[Message]) -> str:
    latest = sorted(messages, key=lambda message: message.sent_at)[-_MESSAGES_SHOWN:]
    rows = "".join(
        f"<li><strong>{escape(item.athlete)}</strong><time>{item.sent_at.day} "
        f"{item.sent_at:%b %Y}{f', {item.sent_at:%H:%M}' if item.dated else ''}</time>"
        f'<span dir="auto">{escape(item.text[:_CHARACTERS_SHOWN])}'
        f"{'…' if item.text[_CHARACTERS_SHOWN:] else ''}</span></li>"
        for item in latest
    )
    more = hint(f"The latest {len(latest)}:") if len(messages) > len(latest) else ""
    return f'<div>{more}<ul class="sq-latest">{rows}</ul></div>'


def _go(draft: Draft, new: int) -> str:
    if draft.plan.questions:
        return notice("warning", "Answer the questions above to go on.")
    verb = "Confirm and import" if draft.asked else "Import"
    return button(f"{verb} {counted(new, 'new message')}", "import", kind="primary", model=True)
