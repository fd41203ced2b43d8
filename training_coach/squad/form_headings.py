"""A form's headings stand in its message's text, but they are not the athlete's words."""

from collections.abc import Sequence

from training_coach.models import Cell, ParseResult, Span

_NOTHING = ("", "no", "n", "none", "nope", "nil", "nothing", "n/a", "na", "false", "0")


def without_headings(result: ParseResult, text: str, cells: Sequence[Cell]) -> ParseResult:
    """So that "Can you train: Yes" asks nothing, and "Dizzy: No" leaves nothing unread."""
    if not (cells and result.record):
        return result

    def answer_in(span: Span) -> str:
        return "".join(text[max(span.start, c.start) : min(span.end, c.end)] for c in cells)

    asked = [
        item
        for item in result.evidence
        if item.field.startswith("questions")
        and (answer_in(item) == item.quote or "?" in answer_in(item))
    ]
    evidence = [item for item in result.evidence if not item.field.startswith("questions")]
    evidence += [it.model_copy(update={"field": f"questions[{n}]"}) for n, it in enumerate(asked)]
    questions = [answer_in(item) for item in asked]
    unread = [it for it in result.not_read if answer_in(it).lower().strip(" .!-") not in _NOTHING]
    return result.model_copy(
        update={
            "record": result.record.model_copy(update={"questions": questions or None}),
            "evidence": sorted(evidence, key=lambda item: item.start),
            "not_read": unread,
        }
    )
