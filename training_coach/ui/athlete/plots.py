"""Inline SVG, so that a plot needs no script and no outside request."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise

from training_coach.fields import place_name
from training_coach.squad.triage.baseline import FEWEST_VALUES, WELLNESS, Measure
from training_coach.squad.triage.pains import Episode
from training_coach.squad.triage.trends import Load, Point, Trends
from training_coach.ui.templating import counted

_HEIGHT = 160
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 368, 14, 136
_LANE = 34
_MOST_LABELLED_WEEKS = 14


@dataclass(frozen=True)
class Shape:
    """An SVG element. `words` are its text, or the tooltip of what has none."""

    tag: str
    attributes: dict[str, object]
    words: str = ""


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str
    shapes: list[Shape] = field(default_factory=list)
    height: int = _HEIGHT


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

    def dates(self, y: float) -> list[Shape]:
        middle = self.first + timedelta((self.last - self.first).days // 2)
        days = {"start": self.first, "middle": middle, "end": self.last}
        return [_text(self.x(day), y, _short(day), side) for side, day in days.items()]


def figures(trends: Trends) -> list[Figure]:
    measures = [_measure_plot(measure, trends) for measure in trends.series]
    return [*measures, _pain_plot(trends), _load_plot(trends)]


def _measure_plot(measure: Measure, trends: Trends) -> Figure:
    title = measure.label.with_unit
    if not (points := trends.series[measure]):
        return Figure(title, "Not stated in these weeks.")
    normals = [(point.day, point.normal) for point in points if point.normal]
    outline = [(day, normal.high) for day, normal in normals]
    outline += [(day, normal.low) for day, normal in reversed(normals)]
    values = [point.value for point in points] + [edge for _, edge in outline]
    ticks = [0.0, 5.0, 10.0] if measure is WELLNESS else _ticks(min(values), max(values))
    frame = _Frame(trends.first, trends.last, ticks[0], ticks[-1])
    band = " ".join(f"{frame.x(day)},{frame.y(value)}" for day, value in outline)
    radius = 2.6 if len(points) < 100 else 1.5
    shapes = [Shape("polygon", {"class": "band", "points": band}), *_grid(frame, ticks)]
    shapes += [_line(points, frame), *(_dot(point, frame, measure, radius) for point in points)]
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
    return Figure(title, caption, shapes + frame.dates(_HEIGHT - 6))


def _pain_plot(trends: Trends) -> Figure:
    lanes: dict[str, list[Episode]] = {}
    for episode in trends.pains:
        lanes.setdefault(place_name(episode.latest), []).append(episode)
    if not lanes:
        return Figure("Pain by area", "None reported in these weeks.")
    frame = _Frame(trends.first, trends.last, left=12)
    height = max(_HEIGHT, len(lanes) * _LANE + 30)
    shapes = frame.dates(height - 6)
    for index, (name, episodes) in enumerate(lanes.items()):
        y, label = index * _LANE + 28, name + ", open" * (episodes[-1].resolved_on is None)
        shapes.append(_path("grid", f"M{frame.left} {y}H{_RIGHT}"))
        shapes.append(_text(frame.left, y - 11, label, "start"))
        shapes += [shape for episode in episodes for shape in _episode(episode, frame, y)]
    caption = "A dot for each report, with its score; the bar lasts until it is resolved."
    return Figure("Pain by area", caption, shapes, height)


def _load_plot(trends: Trends) -> Figure:
    title, weeks = "Weekly load (RPE × minutes)", trends.weeks
    if not (sessions := sum(week.sessions for week in weeks.values())):
        return Figure(title, "No sessions in these weeks.")
    ticks = _ticks(0, max(week.load or 1 for week in weeks.values()) * 1.15)
    frame = _Frame(min(weeks), max(weeks) + timedelta(7), 0, ticks[-1])
    shapes = list(_grid(frame, ticks))
    for index, (monday, week) in enumerate(weeks.items()):
        shapes += _bar(monday, week, frame, labelled=len(weeks) <= _MOST_LABELLED_WEEKS)
        if index % math.ceil(len(weeks) / 6) == 0:
            shapes.append(_text(frame.x(monday) + 2, _HEIGHT - 6, _short(monday), "start"))
    both = sum(week.counted for week in weeks.values())
    caption = f"{both} of {counted(sessions, 'session')} had both numbers; only those count."
    return Figure(title, caption, shapes)


def _line(points: list[Point], frame: _Frame) -> Shape:
    """Only neighbouring days are joined: a missing day is a gap."""
    steps = (
        f"M{frame.x(a.day)} {frame.y(a.value)}L{frame.x(b.day)} {frame.y(b.value)}"
        for a, b in pairwise(points)
        if (b.day - a.day).days == 1
    )
    return _path("line", "".join(steps))


def _dot(point: Point, frame: _Frame, measure: Measure, radius: float) -> Shape:
    far = point.normal and not point.normal.holds(point.value)
    look = {"class": "far", "r": 4.5} if far else {"class": "dot", "r": radius}
    tip = f"{_short(point.day)}: {point.value:g} {measure.label.unit}"
    return Shape("circle", {"cx": frame.x(point.day), "cy": frame.y(point.value), **look}, tip)


def _episode(episode: Episode, frame: _Frame, y: int) -> Iterator[Shape]:
    start, end = frame.x(episode.began), frame.x(min(episode.resolved_on or frame.last, frame.last))
    yield _path("hurt", f"M{start} {y}H{end}")
    for day, pain in episode.by_day.items():
        if day >= frame.first:
            score = "" if pain.score is None else f"{pain.score:g}"
            tip = f"{_short(day)}: {f'{score}/10' if score else 'no score'}"
            yield Shape("circle", {"class": "report", "cx": frame.x(day), "cy": y, "r": 6.5}, tip)
            yield _text(frame.x(day), y + 3.5, score, "middle", "score")


def _bar(monday: date, week: Load, frame: _Frame, *, labelled: bool) -> Iterator[Shape]:
    left, right = frame.x(monday), frame.x(monday + timedelta(7))
    top, gap = frame.y(week.load or 0), (right - left) * 0.14
    share = f"{week.counted}/{week.sessions}"
    if week.load is not None:
        box = {"x": left + gap, "y": top, "width": right - left - 2 * gap, "height": _BOTTOM - top}
        tip = f"Week of {_short(monday)}: {week.load:,.0f}, from {share} sessions"
        yield Shape("rect", {"class": "bar", "rx": 2, **box}, tip)
    if labelled and week.sessions:
        yield _text((left + right) / 2, top - 4, share, "middle")


def _ticks(low: float, high: float) -> list[float]:
    """Round values that enclose the range in a few steps."""
    rough = max(high - low, 1) / 4
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = max(math.floor(low / step), 0)
    return [step * index for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _grid(frame: _Frame, ticks: list[float]) -> Iterator[Shape]:
    for tick in ticks:
        yield _path("grid", f"M{_LEFT} {frame.y(tick)}H{_RIGHT}")
        yield _text(_LEFT - 6, frame.y(tick) + 4, f"{tick:g}", "end")


def _path(kind: str, steps: str) -> Shape:
    return Shape("path", {"class": kind, "d": steps})


def _text(x: float, y: float, words: str, anchor: str, kind: str | None = None) -> Shape:
    return Shape("text", {"x": x, "y": y, "text-anchor": anchor, "class": kind}, words)


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"
