"""A sheet's rows become messages."""

import re
from dataclasses import replace
from datetime import datetime, time
from pathlib import PurePath

from training_coach.importers.contents import Message
from training_coach.importers.dates import Moment, Written, settle_dates
from training_coach.importers.intake import Intake, shown
from training_coach.importers.names import athlete_key
from training_coach.importers.stamps import read_date_cell
from training_coach.importers.tables import columns
from training_coach.importers.tables.column_uses import plan_form
from training_coach.importers.tables.delimited import SheetRow
from training_coach.importers.tables.form import TOTAL
from training_coach.importers.tables.number_columns import column_answers
from training_coach.importers.tables.own_csv import derived_columns, is_own_csv, read_own_csv
from training_coach.importers.tables.released_text import released_form
from training_coach.importers.tables.sheet import Column, Sheet
from training_coach.spreadsheet_cells import unguarded

_TOTAL = re.compile(TOTAL, re.IGNORECASE)


def read_table(sheet: Sheet, intake: Intake) -> None:
    if not sheet.rows:
        intake.note("There are no rows under the headings")
        return
    if is_own_csv(sheet):
        read_own_csv(sheet, intake)
        return
    own_name = PurePath(intake.part or intake.file_name).stem
    names = columns.athlete_columns(sheet, own_name, intake)
    dates = columns.date_column(sheet, intake)
    ids = columns.id_column(sheet, names, intake)
    content = [column for column in sheet.columns if column not in (*names, dates)]
    chosen, answers = columns.text_column(sheet, intake), column_answers(sheet, intake)
    answers = {column.index: "ignore" for column in derived_columns(sheet)} | answers
    to_the_day = dates is not None and not any(map(columns.has_clock, dates.sample))
    form = plan_form(sheet, content, chosen, answers, to_the_day, intake)
    durations = [part.column for part in form.log.parts.values()] if form.log else []
    times = columns.time_column(sheet, durations)
    released = released_form(content, chosen, answers, to_the_day)
    moments, clocked = _moments(sheet, dates, times, intake) if dates else ({}, set())
    day_above, date_above = None, ""
    for row in sheet.rows:
        name = " ".join(unguarded(column.cell(row)) for column in names) if names else own_name
        moment = moments.get(row.place)
        if not moment and _is_nobodys(row, name if names else None) and not form.has_words(row):
            intake.skip("rows with no name, date or words, such as totals", row.place)
            continue
        read = form.read(row, times if row.place in clocked else None, intake)
        spelled = "\n".join(it.labelled(cell) for it in sheet.columns if (cell := it.cell(row)))
        if dates and moment:
            day_above, date_above = datetime.combine(moment.local, time()), dates.cell(row)
        elif dates and dates.cell(row):
            intake.note(f"Could not read dates in the column {shown(dates.heading)}", row.place)
        elif day_above and read.text:
            # A date written once for the day's rows, or a merged cell.
            moment, spelled = Moment(day_above, None, day_above), f"{date_above}\n{spelled}"
            intake.note("Rows with no date were put on the day of the row above", row.place)
        sent_at, instant, released_at = moment or Moment(intake.undated, None, intake.undated)
        before = released.identity(row, released_at)
        message = Message(
            name,
            sent_at,
            read.text,
            dated=moment is not None,
            form=read.form,
            own_words=read.own_words,
            # With the name, since another sheet may give the same number to someone else.
            sender_id=f"sheet:{athlete_key(name)}:{ids.cell(row)}"
            if ids and ids.cell(row)
            else None,
            cells=read.cells,
            released_identity=None if before == (sent_at, read.text) else before,
            instant=instant,
            # Without a name in it, the same row in another file is another athlete's.
            spellings=(f"{own_name}\n{spelled}", *([spelled] if names else [])),
        )
        intake.add(message, row.place)


def _is_nobodys(row: SheetRow, name: str | None) -> bool:
    if name is not None:
        return not name.strip() or bool(_TOTAL.fullmatch(name.strip()))
    # In one athlete's sheet, a row with no date may lie under a merged cell.
    is_total = any(_TOTAL.fullmatch(cell.strip()) for cell in row.cells)
    return is_total or not re.search(r"\d", "".join(row.cells))


def _moments(
    sheet: Sheet, dates: Column, times: Column | None, intake: Intake
) -> tuple[dict[int, Moment], set[int]]:
    """With the rows whose time of day is from the column `times`."""
    written, clocked = [], set()
    for row in sheet.rows:
        if not (stamp := read_date_cell(dates.cell(row))):
            continue
        if times and times.cell(row) and stamp.clock == time():
            if clock := columns.clock_in(times.cell(row)):
                stamp = replace(stamp, clock=clock)
                clocked.add(row.place)
                intake.note(f"The time of day was taken from the column {shown(times.heading)}")
            else:
                intake.note("Times that could not be read were taken as midnight", row.place)
        written.append(Written(row.place, dates.cell(row), stamp))
    return settle_dates(written, sheet.key, intake, dates.heading), clocked
