"""A sheet's rows become messages."""

import re
from dataclasses import replace
from datetime import datetime, time
from pathlib import PurePath

from training_coach.importers.contents import Message
from training_coach.importers.dates import Written, settle_dates
from training_coach.importers.intake import Intake, shown
from training_coach.importers.stamps import read_date_cell
from training_coach.importers.tables import columns
from training_coach.importers.tables.form import plan_form, unguarded
from training_coach.importers.tables.sheet import Column, Sheet

_NOBODY = re.compile(r"\s*|(?:totals?|sum|average|mean|summe|gesamt):?", re.IGNORECASE)


def read_table(sheet: Sheet, intake: Intake) -> None:
    if not sheet.rows:
        intake.note("There are no rows under the headings")
        return
    own_name = PurePath(intake.part or intake.file_name).stem
    names = columns.athlete_columns(sheet, own_name, intake)
    dates = columns.date_column(sheet, intake)
    times = columns.time_column(sheet, dates)
    form = plan_form(sheet, [*names, *filter(None, (dates, times))], intake)
    moments = _moments(sheet, dates, times, intake) if dates else {}
    day_above = None
    for row in sheet.rows:
        name = " ".join(unguarded(column.cell(row)) for column in names) if names else own_name
        sent_at = moments.get(row.place)
        if not sent_at and _NOBODY.fullmatch(name) and not _has_letters(form.words(row)):
            intake.note("Skipped rows with no name, date or words, such as totals", row.place)
            continue
        content = form.read(row, intake)
        if sent_at:
            day_above = datetime.combine(sent_at, time())
        elif dates and dates.cell(row):
            intake.note(f"Could not read dates in the column {shown(dates.heading)}", row.place)
        elif day_above and content.text:
            # A date written once for the day's rows, or a merged cell.
            sent_at = day_above
            intake.note("Rows with no date were put on the day of the row above", row.place)
        message = Message(
            name,
            sent_at or intake.undated,
            content.text,
            dated=sent_at is not None,
            form=content.form,
            own_words=content.own_words,
        )
        intake.add(message, row.place)


def _has_letters(words: list[str]) -> bool:
    return any(map(str.isalpha, "".join(words)))


def _moments(
    sheet: Sheet, dates: Column, times: Column | None, intake: Intake
) -> dict[int, datetime]:
    if times:
        intake.note(f"The time of day was taken from the column {shown(times.heading)}")
    written = []
    for row in sheet.rows:
        if not (stamp := read_date_cell(dates.cell(row))):
            continue
        if times and times.cell(row):
            if clock := columns.clock_in(times.cell(row)):
                stamp = replace(stamp, clock=clock)
            else:
                intake.note("Times that could not be read were taken as midnight", row.place)
        written.append(Written(row.place, dates.cell(row), stamp))
    return settle_dates(written, sheet.key, intake, dates.heading)
