"""What a coach reads: the record in words, and the message with the words behind it marked."""

from collections.abc import Sequence
from itertools import groupby

from training_coach.models import (
    RED_FLAG_ADVICE,
    RED_FLAG_NAMES,
    Evidence,
    ParsedCheckIn,
    ParseResult,
    Span,
)
from training_coach.parser.wording import field_name
from training_coach.ui.markup import Mark, copy_button, escape, highlight, hint, notice
from training_coach.ui.phrases import Phrase, phrases

_CHECK_THIS = ' <span class="tc-check" title="The model was unsure of this.">check this</span>'


def summarise(result: ParseResult) -> str:
    """Red flags, then pain, then the rest; and whatever the record may be missing."""
    record = result.record or ParsedCheckIn()
    found = red_flags(record, result.evidence) + _shortfall(result) + _cautions(result)
    found += _facts(record, result.evidence) + _not_read(result.not_read)
    found = found or hint("No training or health facts were found. Read the message yourself.")
    return f'<div class="tc-summary"><div>{found}</div>{_follow_ups(result.follow_ups)}</div>'


def record_summary(record: ParsedCheckIn, evidence: Sequence[Evidence] = ()) -> str:
    """For a record on its own, such as a corrected one. Empty where the record is."""
    return red_flags(record, evidence) + _facts(record, evidence)


def red_flags(record: ParsedCheckIn, evidence: Sequence[Evidence]) -> str:
    lines = []
    for index, flag in enumerate(record.red_flags or []):
        quotes = _widest([item.quote for item in _behind(f"red_flags[{index}]", evidence)])
        words = " ".join(f"<q>{escape(quote)}</q>" for quote in quotes)
        lines.append(f"<p><strong>Red flag: {RED_FLAG_NAMES[flag]}.</strong> {words}</p>")
    if not lines:
        return ""
    return f'<div class="tc-flags" role="alert">{"".join(lines)}<p>{RED_FLAG_ADVICE}</p></div>'


def marked_message(text: str, result: ParseResult) -> str:
    marks = [Mark(span.start, span.end, "unread", "not read") for span in result.not_read]
    for item in result.evidence:
        kind = {"red_flags": "flag", "pain": "pain"}.get(item.field.partition("[")[0], "fact")
        kind = "fact" if item.field == "pain" else kind  # Pain that is denied.
        sure = f", {item.confidence:.0%} sure" if item.source == "model" else ""
        marks.append(Mark(item.start, item.end, kind, field_name(item.field) + sure))
        if item.doubtful:
            marks.append(Mark(item.start, item.end, "doubtful", "check this"))
    return highlight(text, marks)


def _shortfall(result: ParseResult) -> str:
    """So that a short summary is never taken for a message with little in it."""
    errors = [problem.message for problem in result.problems if problem.level == "error"]
    if result.finish_reason == "cancelled":
        return notice("warning", "Stopped.", "The message was not read to its end.")
    if result.finish_reason == "length":
        return notice("warning", "Cut off.", "Facts may be missing: read the message yourself.")
    if not errors:
        return ""
    if result.record is None or result.finish_reason == "error":
        return notice("danger", "This could not be read.", errors[0])
    more = f" See Problems for {len(errors) - 1} more." if errors[1:] else ""
    return notice("warning", "Left out.", errors[0] + more)


def _cautions(result: ParseResult) -> str:
    """Warnings about the message as a whole, such as that it is not in English."""
    general = [p.message for p in result.problems if p.level == "warning" and not p.field]
    return notice("warning", "Take care.", " ".join(general)) if general else ""


def _facts(record: ParsedCheckIn, evidence: Sequence[Evidence]) -> str:
    rows = []
    for topic, group in groupby(phrases(record), key=lambda phrase: phrase.topic):
        chips = "".join(_chip(phrase, evidence) for phrase in group)
        rows.append(f"<div><dt>{topic}</dt><dd>{chips}</dd></div>")
    return f'<dl class="tc-facts">{"".join(rows)}</dl>' if rows else ""


def _chip(phrase: Phrase, evidence: Sequence[Evidence]) -> str:
    doubt = _CHECK_THIS if any(item.doubtful for item in _behind(phrase.field, evidence)) else ""
    kind = "tc-chip pain" if phrase.worrying else "tc-chip"
    return f'<span class="{kind}">{escape(phrase.words)}{doubt}</span>'


def _behind(field: str, evidence: Sequence[Evidence]) -> list[Evidence]:
    return [item for item in evidence if item.field.partition(".")[0] == field]


def _widest(quotes: list[str]) -> list[str]:
    """The rules and the model often point at the same words, one with more around them."""
    unique = dict.fromkeys(quotes)
    return [one for one in unique if not any(one != other and one in other for other in unique)]


def _not_read(spans: Sequence[Span]) -> str:
    quotes = " ".join(f"<q>{escape(span.quote)}</q>" for span in spans)
    return f'<p class="tc-not-read"><strong>Not read</strong> {quotes}</p>' if spans else ""


def _follow_ups(questions: Sequence[str]) -> str:
    if not questions:
        return ""
    items = "".join(
        f"<li><span>{escape(question)}</span>{copy_button(question, 'this question')}</li>"
        for question in questions
    )
    return f'<aside><div class="tc-label">Ask the athlete</div><ul>{items}</ul></aside>'
