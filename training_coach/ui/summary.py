"""What a coach reads: the record in words, and the message with the words behind it marked."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from training_coach.fields import field_name
from training_coach.models import (
    RED_FLAG_ADVICE,
    RED_FLAG_NAMES,
    Evidence,
    ParsedCheckIn,
    ParseResult,
)
from training_coach.ui.highlights import Highlight, highlighted
from training_coach.ui.phrases import phrases
from training_coach.ui.templating import piece, render


def summarise(result: ParseResult) -> Markup:
    """Red flags, then pain, then the rest; and whatever the record may be missing."""
    notices = _shortfall(result) + _cautions(result)
    record = record_summary(result.record or ParsedCheckIn(), result.evidence, notices)
    return render("summary.html", record=record, result=result)


def record_summary(
    record: ParsedCheckIn, evidence: Sequence[Evidence] = (), notices: str = ""
) -> Markup:
    """For a record on its own, such as a corrected one. Empty where the record is."""

    def behind(field: str) -> list[Evidence]:
        return [item for item in evidence if item.field.partition(".")[0] == field]

    flags = [
        (RED_FLAG_NAMES[flag], _widest([item.quote for item in behind(f"red_flags[{index}]")]))
        for index, flag in enumerate(record.red_flags or [])
    ]
    topics = [
        (topic, [(one, any(item.doubtful for item in behind(one.field))) for one in group])
        for topic, group in groupby(phrases(record), key=lambda phrase: phrase.topic)
    ]
    values = {"flags": flags, "advice": RED_FLAG_ADVICE, "notices": notices, "topics": topics}
    return render("record.html", **values).strip()


def marked_message(text: str, result: ParseResult) -> Markup:
    marks = [Highlight(span.start, span.end, "unread", "not read") for span in result.not_read]
    for problem in result.problems:
        if problem.level == "error" and (span := problem.span):
            marks.append(Highlight(span.start, span.end, "impossible", problem.message))
    for item in result.evidence:
        kind = {"red_flags": "flag", "pain": "pain"}.get(item.field.partition("[")[0], "fact")
        kind = "fact" if item.field == "pain" else kind  # Pain that is denied.
        sure = f", {item.confidence:.0%} sure" if item.source == "model" else ""
        marks.append(Highlight(item.start, item.end, kind, field_name(item.field) + sure))
        if item.doubtful:
            marks.append(Highlight(item.start, item.end, "doubtful", "check this"))
    return highlighted(text, marks)


def _shortfall(result: ParseResult) -> Markup:
    """So that a short summary is never taken for a message with little in it."""
    errors = [problem.message for problem in result.problems if problem.level == "error"]
    if result.finish_reason == "cancelled":
        return piece("notice", "warning", "Stopped.", "The message was not read to its end.")
    if result.finish_reason == "length":
        detail = "Facts may be missing: read the message yourself."
        return piece("notice", "warning", "Cut off.", detail)
    if not errors:
        return Markup()
    if result.record is None or result.finish_reason == "error":
        return piece("notice", "danger", "This could not be read.", errors[0])
    more = f" See Problems for {len(errors) - 1} more." if errors[1:] else ""
    return piece("notice", "warning", "Left out.", errors[0] + more)


def _cautions(result: ParseResult) -> Markup:
    """Warnings about the message as a whole, such as that it is not in English."""
    general = [p.message for p in result.problems if p.level == "warning" and not p.field]
    return piece("notice", "warning", "Take care.", " ".join(general)) if general else Markup()


def _widest(quotes: list[str]) -> list[str]:
    """Two readers often point at the same words, one with more around them."""
    unique = dict.fromkeys(quotes)
    return [one for one in unique if not any(one != other and one in other for other in unique)]
