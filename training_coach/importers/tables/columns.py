"""Which columns say who wrote a row, and when."""

import re
from collections.abc import Callable
from datetime import time

from training_coach.errors import InputError
from training_coach.importers.contents import Question
from training_coach.importers.intake import Intake, shown
from training_coach.importers.names import athlete_key, plain_words
from training_coach.importers.stamps import read_clock, read_date_cell, read_stamp
from training_coach.importers.tables.headings import is_person_id
from training_coach.importers.tables.sheet import Column, Sheet

_NONE = "none"
# Of a watch's several times, these lie on the day that a row is about.
_WATCH_DATES = ("wake onset", "workout start time", "activity date", "bedtime end")


def athlete_columns(sheet: Sheet, own_name: str, intake: Intake) -> list[Column]:
    """One column, or first and last name; none where the sheet is all from `own_name`."""
    named = sheet.with_role("athlete")
    first, last = sheet.with_role("first name"), sheet.with_role("last name")
    halves = first + last if first else named + last
    certain = None
    if len(halves) == 2 and last and not (first and named):
        certain = halves
    elif len(named + first + last) == 1:
        certain = named + first + last
    question = _question(
        "athlete",
        f"Which column of {intake.name} has the athlete's name?",
        f"None: it is all from {own_name}",
        sheet,
        likely=named + first + last or _likely_names(sheet),
    )
    return _choose(question, intake.choices.athlete_column, certain, sheet, intake)


def date_column(sheet: Sheet, intake: Intake) -> Column | None:
    headed = sheet.with_role("date")
    likely = [column for column in headed if mostly(column, read_date_cell)]
    certain = likely if len(likely) == 1 else None
    if not likely:
        likely = [column for column in sheet.columns if mostly(column, _full_date)]
        # Forms and logs begin with their date; further right it may be a birthday or a race.
        if not likely or likely == sheet.columns[:1]:
            certain = likely
        known = [it for it in sheet.columns if plain_words(it.heading) in _WATCH_DATES]
        if not certain and known and mostly(known[-1], read_date_cell):
            certain = known[-1:]
    question = _question(
        "date",
        f"Which column of {intake.name} has the date of the check-in?",
        f"None: put them on {intake.today}",
        sheet,
        likely,
    )
    chosen = _choose(question, intake.choices.date_column, certain, sheet, intake)
    answered = intake.choices.date_column or question.key in intake.choices.answers
    _refuse_unreadable(chosen if chosen or answered else headed, intake)
    if chosen and chosen[0].role != "date":
        intake.note(f"Dates were taken from the column {shown(chosen[0].heading)}")
    return chosen[0] if chosen else None


def time_column(sheet: Sheet, durations: list[Column]) -> Column | None:
    """Where the time of day may be, apart from the date."""
    return next((column for column in sheet.with_role("time") if column not in durations), None)


def text_column(sheet: Sheet, intake: Intake) -> Column | None:
    if (name := intake.choices.text_column) is not None:
        name = named_column(name, "--text-column", sheet, intake).heading
    answer = intake.recall(f"text-column:{sheet.key}", name) or ""
    return next((column for column in sheet.columns if column.is_called(answer)), None)


def id_column(sheet: Sheet, names: list[Column], intake: Intake) -> Column | None:
    """An email address is no id, as one person may write from two; but it can warn of namesakes."""
    ids = next((it for it in sheet.columns if is_person_id(it.heading) and it not in names), None)
    emails = next((it for it in sheet.with_role("bookkeeping") if "@" in it.sample[0]), None)
    if emails and names and not ids:
        first: dict[str, str] = {}
        for row in sheet.rows:
            name = athlete_key(" ".join(column.cell(row) for column in names))
            if (email := emails.cell(row).lower()) and first.setdefault(name, email) != email:
                warning = "If they are two people, give them names that differ"
                intake.note(f"{shown(name)} has two email addresses. {warning}")
    return ids


def has_clock(date_cell: str) -> bool:
    return ":" in date_cell.replace("00:00:00", "")


def clock_in(cell: str) -> time | None:
    if re.fullmatch(r"0[.,]\d{3,}", cell):  # Excel's fraction of a day.
        seconds = round(float(cell.replace(",", ".")) * 86_400) % 86_400
        return time(seconds // 3600, seconds // 60 % 60, seconds % 60)
    return read_clock(cell) if re.search(r"\d", cell) and len(cell) < 20 else None


def named_column(name: str, flag: str, sheet: Sheet, intake: Intake) -> Column:
    for column in sheet.columns:
        if column.is_called(name):
            return column
    headings = ", ".join(shown(column.heading) for column in sheet.columns)
    raise InputError(f"{intake.name} has no column {shown(name)}. Give {flag} one of: {headings}.")


def _question(what: str, prompt: str, none: str, sheet: Sheet, likely: list[Column]) -> Question:
    labels = {
        column.heading: f"{shown(column.heading)} (such as {shown(column.sample[0])})"
        for column in sheet.columns
        if column.sample
    }
    candidates = " or ".join(labels[column.heading] for column in likely)
    return Question(
        key=f"{what}-column:{sheet.key}",
        prompt=f"{prompt} It may be {candidates}." if likely else prompt,
        options=(*labels.items(), (_NONE, none)),
        flag=f"--{what}-column NAME",
        suggested=likely[0].heading if likely else None,
    )


def _choose(
    question: Question,
    given: str | None,
    certain: list[Column] | None,
    sheet: Sheet,
    intake: Intake,
) -> list[Column]:
    if given not in (None, _NONE):
        given = named_column(given or "", question.flag.split()[0], sheet, intake).heading
    answer = intake.recall(question.key, given) or ""
    chosen = [column for column in sheet.columns if column.is_called(answer)]
    if chosen or answer == _NONE:
        return chosen
    if certain is not None:
        return certain
    intake.ask(question)
    return [column for column in sheet.columns if column.heading == question.suggested]


def _refuse_unreadable(columns: list[Column], intake: Intake) -> None:
    for column in columns:
        if column.sample and not any(map(read_date_cell, column.sample)):
            raise InputError(
                f"{intake.name}: the column {shown(column.heading)} has {shown(column.sample[0])}, "
                "which is not a date. Write dates like 2026-03-02, or name another column "
                f"with --date-column (or --date-column {_NONE})."
            )


def _likely_names(sheet: Sheet) -> list[Column]:
    def like_a_name(cell: str) -> bool:
        return len(cell.split()) <= 4 and not re.search(r"\d", cell) and any(map(str.isalpha, cell))

    return [column for column in sheet.columns if mostly(column, like_a_name)]


def _full_date(cell: str) -> bool:
    """A date and nothing else, where a check-in might merely mention one."""
    stamp = read_stamp(cell)
    words = re.findall(r"[^\W\d]{3,}", cell)
    return stamp is not None and stamp.year is not None and len(words) <= 3


def mostly(column: Column, test: Callable[[str], object]) -> bool:
    return 2 * sum(1 for cell in column.sample if test(cell)) >= max(1, len(column.sample))
