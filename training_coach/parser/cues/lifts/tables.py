"""Lifts in a Markdown table or in labelled fields, where a heading says what a number is."""

import re
from collections.abc import Iterator

from training_coach.parser.cues.lifts.names import LIFT
from training_coach.parser.facts import Fact
from training_coach.parser.values.schemes import read_schemes

_ROW = re.compile(r"^.*\|.*$", re.MULTILINE)
_CELL = re.compile(r"[^|\s](?:[^|]*[^|\s])?|(?<=\|) ?(?=\|)")
_HEADINGS = re.compile(
    r"(?P<name>exercises?|lifts?|movements?|name)$|(?P<scheme>sets? ?[x/&] ?reps?|scheme)"
    r"|(?P<one_set>set ?#?\d|s\d$)|(?P<sets>sets$)|(?P<reps>reps?\b|repetitions)"
    r"|(?P<load>weight|load|wt\b|kgs?$|lbs?$)|(?P<rpe>rpe$)",
    re.IGNORECASE,
)
_UNIT = re.compile(r"kg|lb", re.IGNORECASE)
_FIELD = r"(sets|reps|weight|load|rpe)[ :=]{1,3}(\d[\d.]*(?: ?(?:kgs?|lbs?))?)"
_FIELDS = re.compile(rf"(?:[-\s,;|:]{{1,4}}{_FIELD}){{2,4}}", re.IGNORECASE)

Cells = list[tuple[str, Fact]]


def find_tabled(text: str) -> list[Fact]:
    """Each scheme's span is its cells, and its quote is their numbers in the usual notation."""
    return [*_rows(text), *_labelled(text)]


def _rows(text: str) -> Iterator[Fact]:
    headings: list[str] = []
    name = None
    for row in _ROW.finditer(text):
        cells = [
            Fact("", cell[0].strip(), *cell.span()) for cell in _CELL.finditer(text, *row.span())
        ]
        if sum(bool(_HEADINGS.match(cell.quote)) for cell in cells) >= 2:
            headings, name = [cell.quote for cell in cells], None
            continue
        columns = list(zip(headings or _usual_headings(cells), cells, strict=False))
        names = [cell for heading, cell in columns if _kind(heading) == "name"]
        names = names or [cell for cell in cells if LIFT.fullmatch(cell.quote)]
        # A blank name repeats the one above.
        name = next((cell for cell in names if cell.quote), name if names else None)
        if name and (schemes := list(_schemes(columns))):
            yield Fact("lift", name.quote, name.start, name.end, details=schemes)


def _usual_headings(cells: list[Fact]) -> list[str]:
    """For "Squat | 3 | 5 | 100" and "Squat | 100 | 3 | 5" with no heading row."""
    numbers = [re.fullmatch(r"(\d+)(?:\.\d+)? ?(?:kg|lbs?)?", cell.quote) for cell in cells[1:4]]
    if len(numbers) < 3 or not all(numbers) or not LIFT.fullmatch(cells[0].quote):
        return []
    load_leads = numbers[0] and int(numbers[0][1][:4]) > 12
    return ["lift", "load", "sets", "reps"] if load_leads else ["lift", "sets", "reps", "load"]


def _labelled(text: str) -> Iterator[Fact]:
    for name in LIFT.finditer(text):
        if fields := _FIELDS.match(text, name.end()):
            found = re.compile(_FIELD, re.IGNORECASE).finditer(text, *fields.span())
            columns = [
                (field[1], Fact("", field[2].rstrip("."), *field.span(2))) for field in found
            ]
            if schemes := list(_schemes(columns)):
                yield Fact("lift", name[0], *name.span(), details=schemes)


def _kind(heading: str) -> str | None:
    found = _HEADINGS.match(heading)
    return found.lastgroup if found else None


def _schemes(columns: Cells) -> Iterator[Fact]:
    columns = [
        (heading, cell)
        for heading, cell in columns
        if _kind(heading) not in (None, "name") and re.search(r"\d", cell.quote)
    ]
    shared = [column for column in columns if _kind(column[0]) != "one_set"]
    each_set = [column for column in columns if _kind(column[0]) == "one_set"]
    for own in [[column] for column in each_set] or [shared]:
        quote = " ".join(_spelled(*column) for column in (shared + own if each_set else own))
        if own and read_schemes(quote):
            yield Fact("sets", quote, own[0][1].start, own[-1][1].end)


def _spelled(heading: str, cell: Fact) -> str:
    kind, value = _kind(heading), cell.quote
    if kind == "load":
        unit = _UNIT.search(heading)
        return f"with {value}{unit[0] if unit and value[-1].isdigit() else ''}"
    if kind == "rpe":
        return f"rpe {value}"
    if count := re.fullmatch(r"(\d+)(?:\+|-\d+)?", value):
        return f"{count[1]} {'sets' if kind == 'sets' else 'reps'}"
    return value
