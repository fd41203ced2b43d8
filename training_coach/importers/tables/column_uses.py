"""What each column of a sheet is used for."""

from collections.abc import Mapping

from training_coach.errors import InputError
from training_coach.importers.intake import Intake, shown
from training_coach.importers.names import plain_words
from training_coach.importers.tables import watches
from training_coach.importers.tables.form import Field, Form
from training_coach.importers.tables.headings import (
    NOT_CONTENT,
    is_free_text,
    is_question,
    measure_of,
    rating_in,
)
from training_coach.importers.tables.log_columns import CLOCK, ask_for_units, log_columns
from training_coach.importers.tables.number_columns import settle_number
from training_coach.importers.tables.sheet import Column, Sheet
from training_coach.importers.tables.training_log import Log


def plan_form(
    sheet: Sheet,
    content: list[Column],
    chosen: Column | None,
    answers: Mapping[int, str],
    dated_to_the_day: bool,
    intake: Intake,
) -> Form:
    """`content` is what does not say who or when; `chosen` is the only one to read as text."""
    from_watch = watches.is_from_watch(sheet)
    wanted = [it for it in content if it is not chosen and _is_wanted(it, answers, sheet)]
    parts = log_columns(wanted, answers, from_watch=from_watch)
    ask_for_units(parts, dated_to_the_day, sheet, intake)
    logged = {part.column.index for part in parts.values()}
    fields = []
    for column in wanted:
        answer = answers.get(column.index)
        if column.index in logged or (column.role == "time" and answer in (None, CLOCK)):
            field = Field(column)
        else:
            field = _field(column, answer, from_watch, sheet, intake)
        if chosen is None or field.number or answer == "text" or column.index in logged:
            fields.append(field)
    main = chosen or _main([field.column for field in fields if not field.measured])
    if main:
        fields = [Field(main), *(field for field in fields if field.column is not main)]
    if not any(field.column.role != "time" or field.column.index in logged for field in fields):
        raise InputError(
            f"{intake.name} has no column with check-ins. Add one, or name it with --text-column."
        )
    _note_left_out(content, fields, intake)
    nap = next((it for it in content if from_watch and plain_words(it.heading) == "nap"), None)
    return Form(main, fields, Log(parts, from_watch) if parts else None, nap)


def _is_wanted(column: Column, answers: Mapping[int, str], sheet: Sheet) -> bool:
    if answer := answers.get(column.index):
        return answer != "ignore"
    # Data frames are saved with their row numbers in a first column with no heading.
    is_index = column.index == 0 and not column.headed and sheet.columns[-1].headed
    return column.role not in NOT_CONTENT and not (is_index and "".join(column.sample).isdigit())


def _field(
    column: Column, answer: str | None, from_watch: bool, sheet: Sheet, intake: Intake
) -> Field:
    heading = column.heading
    measure = measure_of(heading) or watches.watch_measure_of(heading)
    # In a watch's export, "Energy burned" and "Sleep debt" rate nothing.
    if answer or not from_watch or is_question(heading):
        measure = measure or rating_in(heading)
    if answer == "text":
        return Field(column, measure is not None)
    number = settle_number(column, measure, answer, sheet, intake)
    is_figure = watches.figure_filter(column) if from_watch and not measure else None
    return Field(column, measure is not None, number, is_figure)


def _main(columns: list[Column]) -> Column | None:
    likely = [column for column in columns if column.role == "text"]
    likely += [column for column in columns if is_free_text(column.heading) or not column.headed]
    return likely[0] if likely else None


def _note_left_out(content: list[Column], fields: list[Field], intake: Intake) -> None:
    used = {
        field.column.index
        for field in fields
        if not (field.is_figure and all(map(field.is_figure, field.column.sample)))
    }
    left_out = [it for it in content if it.sample and it.index not in used and it.role != "time"]
    if left_out:
        intake.note(
            f"These columns were left out: {', '.join(shown(it.heading) for it in left_out)}"
        )
