"""Inline SVG, so that a plot needs no script and no outside request."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from training_coach.parser.wording import place_name
from training_coach.squad.triage.baseline import FEWEST_VALUES, WELLNESS, Measure
from training_coach.squad.triage.pains import Episode
from training_coach.squad.triage.trends import Point, Trends, Week
from training_coach.ui.markup import counted, escape, hint

_WIDTH, _HEIGHT = 380, 160
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 368, 14, 136
_LANE = 34
_MOST_LABELLED_WEEKS = 14


@dataclass(frozen=True)
class _Frame:
    first: date
    last: date
    low: float = 0
    high: float = 1
    left: int = _LEFT

    def x(self, day: date) -> float:
        share = (max(day, self.first) - self.first).days / (self.last - self.first).days
        return round(self.left + share * (_RIGHT - self.left), 1)

    def y(self, value: float) -> float:
        share = min(max((value - self.low) / (self.high - self.low), 0), 1)
        return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)

    def dates(self, y: float) -> str:
        middle = self.first + timedelta((self.last - self.first).days // 2)
        days = {"start": self.first, "middle": middle, "end": self.last}
        return "".join(_text(self.x(day), y, _short(day), side) for side, day in days.items())


def measure_plot(measure: Measure, trends: Trends) -> str:
    title = f"{measure.name} ({measure.unit})"
    if not (points := trends.series[measure]):
        return _figure(title, "", "Not stated in these weeks.")
    normals = [(point.day, point.normal) for point in points if point.normal]
    values = [point.value for point in points]
    values += [edge for _, normal in normals for edge in (normal.low, normal.high)]
    ticks = [0.0, 5.0, 10.0] if measure is WELLNESS else _ticks(min(values), max(values))
    frame = _Frame(trends.first, trends.last, ticks[0], ticks[-1])
    outline = [(day, normal.high) for day, normal in normals]
    outline += [(day, normal.low) for day, normal in reversed(normals)]
    band = " ".join(f"{frame.x(day)},{frame.y(value)}" for day, value in outline)
    radius = 2.6 if len(points) < 100 else 1.5
    drawing = (
        f'<polygon class="band" points="{band}"/>{_grid(frame, ticks)}{_line(points, frame)}'
        + "".join(_dot(point, frame, measure, radius) for point in points)
    )
    latest = points[-1]
    caption = f"{latest.value:g} on {_short(latest.day)}. "
    if latest.normal:
        low, high = (
            round(min(max(edge, ticks[0]), ticks[-1]), 1)
            for edge in (latest.normal.low, latest.normal.high)
        )
        caption += f"Normal for them: {low:.3g} to {high:.3g}."
    else:
        caption += f"A normal range needs {FEWEST_VALUES} earlier days."
    return _figure(title, drawing + frame.dates(_HEIGHT - 6), caption)


def pain_plot(trends: Trends) -> str:
    lanes: dict[str, list[Episode]] = {}
    for episode in sorted(trends.pains, key=lambda episode: episode.began):
        lanes.setdefault(place_name(episode.place), []).append(episode)
    if not lanes:
        return _figure("Pain by area", "", "None reported in these weeks.")
    frame = _Frame(trends.first, trends.last, left=12)
    height = max(_HEIGHT, len(lanes) * _LANE + 30)
    drawing = frame.dates(height - 6)
    for index, (name, episodes) in enumerate(lanes.items()):
        y = index * _LANE + 28
        drawing += f'<path class="grid" d="M{frame.left} {y}H{_RIGHT}"/>'
        drawing += _text(
            frame.left, y - 11, name + ", open" * (episodes[-1].resolved_on is None), "start"
        )
        drawing += "".join(_episode(episode, frame, y) for episode in episodes)
    caption = "A dot for each report, with its score; the bar lasts until it is resolved."
    return _figure("Pain by area", drawing, caption, height)


def load_plot(trends: Trends) -> str:
    title, weeks = "Weekly load (RPE × minutes)", trends.weeks
    if not (sessions := sum(week.sessions for week in weeks)):
        return _figure(title, "", "No sessions in these weeks.")
    ticks = _ticks(0, max(week.load or 1 for week in weeks) * 1.15)
    frame = _Frame(weeks[0].monday, weeks[-1].monday + timedelta(7), 0, ticks[-1])
    drawing = _grid(frame, ticks)
    for index, week in enumerate(weeks):
        drawing += _bar(week, frame, labelled=len(weeks) <= _MOST_LABELLED_WEEKS)
        if index % math.ceil(len(weeks) / 6) == 0:
            drawing += _text(frame.x(week.monday) + 2, _HEIGHT - 6, _short(week.monday), "start")
    both = sum(week.counted for week in weeks)
    return _figure(
        title,
        drawing,
        f"{both} of {counted(sessions, 'session')} had both numbers; only those count.",
    )


def _line(points: list[Point], frame: _Frame) -> str:
    """Only neighbouring days are joined: a missing day is a gap."""
    path = "".join(
        f"M{frame.x(a.day)} {frame.y(a.value)}L{frame.x(b.day)} {frame.y(b.value)}"
        for a, b in pairwise(points)
        if (b.day - a.day).days == 1
    )
    return f'<path class="line" d="{path}"/>'


def _dot(point: Point, frame: _Frame, measure: Measure, radius: float) -> str:
    far = point.normal and not point.normal.holds(point.value)
    return (
        f'<circle class="{"far" if far else "dot"}" cx="{frame.x(point.day)}" '
        f'cy="{frame.y(point.value)}" r="{4.5 if far else radius}">'
        f"<title>{_short(point.day)}: {point.value:g} {measure.unit}</title></circle>"
    )


def _episode(episode: Episode, frame: _Frame, y: int) -> str:
    start, end = frame.x(episode.began), frame.x(episode.resolved_on or frame.last)
    drawing = f'<path class="hurt" d="M{start} {y}H{end}"/>'
    for day, report in episode.reports.items():
        if day >= frame.first:
            score = f"{report['score']:g}" if "score" in report else ""
            tip = f"{_short(day)}: {f'{score}/10' if score else 'no score'}"
            drawing += f'<g class="report"><title>{tip}</title>'
            drawing += f'<circle cx="{frame.x(day)}" cy="{y}" r="6.5"/>'
            drawing += f"{_text(frame.x(day), y + 3.5, score, 'middle')}</g>"
    return drawing


def _bar(week: Week, frame: _Frame, *, labelled: bool) -> str:
    left, right = frame.x(week.monday), frame.x(week.monday + timedelta(7))
    top, gap = frame.y(week.load or 0), (right - left) * 0.14
    share = f"{week.counted}/{week.sessions}"
    label = (
        _text((left + right) / 2, top - 4, share, "middle") if labelled and week.sessions else ""
    )
    if week.load is None:
        return label
    tip = f"Week of {_short(week.monday)}: {week.load:,.0f}, from {share} sessions"
    return (
        f'<rect class="bar" x="{left + gap:.1f}" y="{top}" width="{right - left - 2 * gap:.1f}" '
        f'height="{_BOTTOM - top:.1f}" rx="2"><title>{tip}</title></rect>{label}'
    )


def _ticks(low: float, high: float) -> list[float]:
    """Round values that enclose the range in a few steps."""
    rough = max(high - low, 1) / 4
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = max(math.floor(low / step), 0)
    return [step * index for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _grid(frame: _Frame, ticks: list[float]) -> str:
    return "".join(
        f'<path class="grid" d="M{_LEFT} {frame.y(tick)}H{_RIGHT}"/>'
        + _text(_LEFT - 6, frame.y(tick) + 4, f"{tick:g}", "end")
        for tick in ticks
    )


def _text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(words)}</text>'


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"


def _figure(title: str, drawing: str, caption: str, height: int = _HEIGHT) -> str:
    label = escape(f"{title}. {caption}")
    svg = f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{label}">{drawing}</svg>'
    body = f"<h3>{escape(title)}</h3>{svg if drawing else ''}{hint(caption)}"
    return f'<figure class="sq-plot sq-panel">{body}</figure>'
