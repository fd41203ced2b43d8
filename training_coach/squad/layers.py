"""A message's record has three layers: its words, a form's columns, and the coach's corrections."""

from typing import Any

from pydantic import ValidationError

from training_coach import scales
from training_coach.errors import InputError
from training_coach.models import Pain, ParsedCheckIn, Place, Session, stated

# The coach's value for a field of the record, as JSON; None takes the field out.
Corrections = dict[str, Any]
_BACK = {"back", "upper_back", "lower_back"}


def same_place(one: Place, other: Place) -> bool:
    """A vaguer name ("knee", "back") is taken to mean the place already spoken of."""
    if one.area != other.area:
        areas = {one.area, other.area}
        if "back" not in areas or not areas <= _BACK:
            return False
    return {one.side, other.side} != {"left", "right"}


def with_form(words: ParsedCheckIn, form: ParsedCheckIn) -> ParsedCheckIn:
    """A column beats the words, but neither may hide a pain or an illness that the other states."""
    columns = stated(form)
    for field, value in columns.items():
        if (said := getattr(words, field)) is None:
            continue
        if field == "pain":
            columns[field] = _one_pain(said, value)
        elif field == "sessions":
            columns[field] = _one_session(said, value)
        elif isinstance(value, list):
            columns[field] = said + [item for item in value if item not in said]
        elif field in ("ratings", "illness"):
            columns[field] = said | value
    return words.model_copy(update=columns) if columns else words


def overruled(record: ParsedCheckIn, corrections: Corrections) -> ParsedCheckIn:
    if not corrections:
        return record
    # A rating is the number behind a level, so it goes when the coach overrules that level.
    ratings = {
        rated: rating
        for rated, rating in (record.ratings or {}).items()
        if scales.FIELDS.get(rated, rated) not in corrections
    }
    return ParsedCheckIn.model_validate(stated(record) | {"ratings": ratings or None} | corrections)


def checked(values: Corrections) -> Corrections:
    """The same fields in their stored form, or an InputError that names the wrong one."""
    try:
        record = ParsedCheckIn.model_validate(values).model_dump(mode="json")
    except ValidationError as error:
        raise InputError(describe(error)) from error
    return {field: record.get(field) for field in values}


def describe(error: ValidationError) -> str:
    first = error.errors()[0]
    where = " ".join(str(part + 1) if isinstance(part, int) else part for part in first["loc"])
    return f"{where.replace('_', ' ').capitalize()}: {first['msg'].rstrip('.')}."


def follow_scores(changes: Corrections, shown: ParsedCheckIn) -> Corrections:
    """A corrected pain score brings its severity along, unless the coach changed that too."""
    if not changes.get("pain"):
        return changes
    pains = [Pain.model_validate(pain) for pain in changes["pain"]]
    for pain in pains:
        old = next((old for old in shown.pain or [] if old.area == pain.area), Pain(area=pain.area))
        if pain.score is not None and pain.score != old.score and pain.severity == old.severity:
            pain.severity = scales.severity(pain.score)
    return changes | {"pain": [pain.model_dump(mode="json") for pain in pains]}


def _one_pain(said: list[Pain], rated: list[Pain]) -> list[Pain]:
    """A column with no place is about the worst pain that the words name."""
    pains = list(said)
    for column in rated:
        meant = [pain for pain in said if column.area == "other" or same_place(pain, column)]
        pain = max(meant, key=lambda pain: pain.score or 0, default=None)
        if pain is None or pain not in pains:
            pains.append(column)
        else:
            place = {"area": pain.area} if column.area == "other" else {}
            pains[pains.index(pain)] = pain.model_copy(update=stated(column) | place)
    return pains


def _one_session(said: list[Session], logged: list[Session]) -> list[Session]:
    """A log's row and its comment speak of one session."""
    others, sessions = list(said), []
    for row in logged:
        for told in others:
            sports = {told.sport, row.sport} - {"unspecified"}
            same_day = None in (told.date, row.date) or told.date == row.date
            if len(sports) < 2 and same_day and told.status in ("done", "partial"):
                others.remove(told)
                status = "partial" if told.status == "partial" else row.status
                known = {"sport": next(iter(sports), row.sport), "status": status}
                sessions.append(told.model_copy(update=stated(row) | known))
                break
        else:
            sessions.append(row)
    return sessions + others
