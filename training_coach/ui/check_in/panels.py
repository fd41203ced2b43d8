"""The summary and the four panels of the check-in tab, at each stage of a parse."""

from typing import Literal, NamedTuple

from training_coach.models import ParseResult
from training_coach.pipeline import CheckIn
from training_coach.settings import MAX_TEXT_CHARS
from training_coach.ui.diagnostics import problem_list, reader_table, timing_rows
from training_coach.ui.summary import marked_message, record_summary, summarise
from training_coach.ui.templating import render

Stage = Literal["blank", "waiting", "reading", "unread", "finished"]


class Panels(NamedTuple):
    """Each has a template of its name."""

    summary: str
    message: str
    json: str
    problems: str
    timing: str


def blank() -> Panels:
    return _panels("blank", CheckIn(""), ParseResult())


def unfinished(
    stage: Stage, check_in: CheckIn, so_far: ParseResult, output: str = "", why: str = ""
) -> Panels:
    """`so_far` has the net's red flags before any model has run, then the tagger's record."""
    facts = record_summary(so_far.record, so_far.evidence) if so_far.record else ""
    return _panels(stage, check_in, so_far, facts=facts, output=output, why=why)


def finished(check_in: CheckIn, result: ParseResult) -> Panels:
    return _panels(
        "finished",
        check_in,
        result,
        facts=summarise(result),
        problems=problem_list(result.problems),
        timing=timing_rows(result),
        readers=reader_table(result),
    )


def question(check_in: CheckIn) -> str:
    """What the box above the message held."""
    return "".join(turn.text for turn in check_in.context)


def _panels(stage: Stage, check_in: CheckIn, result: ParseResult, **more: object) -> Panels:
    values = {
        "stage": stage,
        "text": check_in.text,
        "asked": question(check_in),
        "result": result,
        "marked": marked_message(check_in.text[:MAX_TEXT_CHARS], result),
    }
    return Panels(*(render(f"check_in/{name}.html", **values, **more) for name in Panels._fields))
