"""What an athlete's numbers and levels show, although they have not complained."""

from collections.abc import Iterator

from training_coach import scales
from training_coach.models import ParsedCheckIn
from training_coach.squad import marks
from training_coach.squad.store.reports import Report
from training_coach.squad.triage.baseline import (
    HRV,
    SLEEP,
    WATCHED,
    WEIGHT,
    Measure,
    normal_range,
    slide,
    values_of,
)
from training_coach.squad.triage.history import History
from training_coach.squad.triage.reason import Reason
from training_coach.squad.wording import age, sentence

SHORT_SLEEP_H = 5
SEVERAL = 3
_LEVEL_NAMES = {"sleep_quality": "sleep", "energy": "energy", "stress": "stress", "mood": "mood"}


def bad_answers(record: ParsedCheckIn) -> list[str]:
    bad = [
        f"{levels[0]} {_LEVEL_NAMES[field]}"
        for field, levels in scales.WORST_FIRST.items()
        if getattr(record, field) == levels[0]
    ]
    very_sore = any(place.severity == "severe" for place in record.soreness or [])
    return bad + ["very sore"] * very_sore


def run_down(history: History) -> Iterator[Reason]:
    """By the latest day on which they said how they feel."""
    fields = (*scales.WORST_FIRST, "soreness")
    if not (report := _last_to_state(history.fresh_reports, *fields)):
        return
    bad, mark = bad_answers(history.days[report.day]), marks.done("run_down")
    if len(bad) >= SEVERAL and not history.has_mark(report, mark):
        text = sentence(f"run down: {', '.join(bad)}", age(report.sent_at, history.day))
        yield Reason("unusual", text, report.id, (mark,), weight=len(bad))


def out_of_range(history: History) -> Iterator[Reason]:
    for measure in WATCHED:
        report, mark = (
            _last_to_state(history.fresh_reports, measure.field),
            marks.done(measure.field),
        )
        if not report or history.has_mark(report, mark):
            continue
        value = getattr(report.record, measure.field)
        normal = normal_range(measure, values_of(measure, history.days), report.day)
        words, weight = [f"{measure.label.name} {value:g} {measure.label.unit}"], 0.0
        if measure is SLEEP and value < SHORT_SLEEP_H:
            words, weight = [f"very short sleep: {value:g} h"], 2 + SHORT_SLEEP_H - value
        if normal and not normal.holds(value):
            side = "above" if value > normal.usual else "below"
            words.append(f"far {side} their usual {_rounded(normal.usual, measure)}")
            weight = max(weight, 1 if (side == "above") != (measure.worse == "higher") else 2)
        if weight:
            text = sentence(*words, age(report.sent_at, history.day))
            yield Reason("unusual", text, report.id, (mark,), weight)


def slides(history: History) -> Iterator[Reason]:
    """Done keeps one quiet for as long as the marked message is among the open days."""
    for measure in (WEIGHT, HRV):
        report = _last_to_state(history.open_reports, measure.field)
        mark = marks.done("slide", measure.field)
        if not report or any(mark in entry.marks for entry in history.recent.values()):
            continue
        if fall := slide(measure, values_of(measure, history.days), report.day):
            start, end = (_rounded(value, measure) for value in (fall.start, fall.end))
            amount = f"about {start} to {end} {measure.label.unit} in {fall.days} days"
            text = f"{measure.label.name} is falling steadily: {amount}"
            yield Reason("unusual", text, report.id, (mark,), weight=2)


def _last_to_state(reports: list[Report], *fields: str) -> Report | None:
    for report in reversed(reports):
        if any(getattr(report.record, field) is not None for field in fields):
            return report
    return None


def _rounded(value: float, measure: Measure) -> str:
    return f"{round(value, 1 if measure.label.unit in ('h', 'kg') else None):g}"
