"""Settles day and month for all the dates of a source together."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import NamedTuple

from training_coach.errors import InputError
from training_coach.importers.contents import Question
from training_coach.importers.intake import Intake, shown
from training_coach.importers.stamps import Stamp

_ORDERS = {"dmy": "day first", "mdy": "month first"}


class Written(NamedTuple):
    place: int
    text: str
    stamp: Stamp


class Moment(NamedTuple):
    local: datetime
    # In UTC, where the stamp has a zone.
    instant: datetime | None
    # The first release passed over a zone's name.
    released: datetime


def settle_dates(
    dates: Sequence[Written], source: str, intake: Intake, column: str = ""
) -> dict[int, Moment]:
    """By place, without the impossible ones. Answers are remembered by `source`."""
    dates = _with_year_first(dates, source, intake)
    order = _order([item for item in dates if item.stamp.separator], source, intake, column)
    moments = {}
    for place, _, stamp in dates:
        if not (written := _moment(stamp, order, intake.today)):
            continue
        moments[place] = Moment(written, None, written)
        if stamp.year is None:
            intake.note("Dates with no year were put in the last twelve months", place)
        if stamp.zone is not None:
            instant = written.replace(tzinfo=stamp.zone).astimezone(UTC)
            local = instant.astimezone().replace(tzinfo=None)
            moments[place] = Moment(local, instant, written if stamp.zone_name else local)
            intake.note("Times with a time zone were changed to this computer's time", place)
        elif stamp.zone_name:
            zone = stamp.zone_name.upper()
            intake.note(f"Times in {zone}, a zone that is not clear, were taken as written", place)
    return moments


def _order(dates: list[Written], source: str, intake: Intake, column: str) -> str:
    given = intake.choices.date_order if intake.choices.date_order in _ORDERS else None
    if proof := _proof(dates, intake):
        order, item = proof
        if given not in (None, order):
            raise InputError(
                f"{intake.name}: {shown(item.text)} on {intake.unit} {item.place} is "
                f"{_ORDERS[order]}, but --date-order says {given}. Leave --date-order out."
            )
        return order
    unclear = [
        item
        for item in dates
        if item.stamp.first != item.stamp.second
        and all(_moment(item.stamp, order, intake.today) for order in _ORDERS)
    ]
    if not unclear:
        return "dmy"
    question = _question(unclear, source, intake, column)
    if (answer := intake.recall(question.key, given) or "") in _ORDERS:
        intake.note(f"Dates such as {shown(unclear[0].text)} were read {_ORDERS[answer]}, as set")
        return answer
    intake.ask(question)
    return question.suggested or "dmy"


def _proof(dates: list[Written], intake: Intake) -> tuple[str, Written] | None:
    proofs: dict[str, Written] = {}
    for item in dates:
        if max(item.stamp.first, item.stamp.second) > 12:
            order = "dmy" if item.stamp.first > 12 else "mdy"
            if order not in proofs and _moment(item.stamp, order, intake.today):
                proofs[order] = item
    if len(proofs) > 1:
        both = " but ".join(
            f"{shown(item.text)} on {intake.unit} {item.place} is {_ORDERS[order]}"
            for order, item in proofs.items()
        )
        raise InputError(f"{intake.name} mixes date orders: {both}. Write all its dates one way.")
    return next(iter(proofs.items()), None)


def _question(unclear: list[Written], source: str, intake: Intake, column: str) -> Question:
    example = unclear[0]
    days = {
        order: [day for item in unclear if (day := _moment(item.stamp, order, intake.today))]
        for order in _ORDERS
    }
    spelled = {order: f"{found[0].day} {found[0]:%B %Y}" for order, found in days.items()}
    # Check-ins are not from the future, and lie days apart rather than months.
    doubt = {
        order: (max(found).date() > intake.today, max(found) - min(found))
        for order, found in days.items()
    }
    where = f"column {shown(column)}" if column else f"{intake.unit} {example.place}"
    return Question(
        key=f"date-order:{source}:{example.stamp.separator}",
        prompt=(
            f"Nothing in {intake.name} tells day from month. Is {shown(example.text)} ({where}) "
            f"{spelled['dmy']} or {spelled['mdy']}?"
        ),
        options=tuple((order, f"{spelled[order]} ({words})") for order, words in _ORDERS.items()),
        flag="--date-order dmy|mdy",
        suggested=None if doubt["dmy"] == doubt["mdy"] else min(doubt, key=doubt.__getitem__),
    )


def _with_year_first(dates: Sequence[Written], source: str, intake: Intake) -> Sequence[Written]:
    """26/03/02 may be from 2026 or from 2002."""
    stamps = [item.stamp for item in dates]
    years = [stamp.year for stamp in stamps if stamp.separator and stamp.year and stamp.year <= 31]
    recent = range(intake.today.year % 100 - 10, intake.today.year % 100 + 2)
    if not stamps or len(years) < len(stamps):
        return dates
    if not all(stamp.first in recent and stamp.second <= 12 for stamp in stamps):
        return dates
    turned = [
        item._replace(stamp=replace(item.stamp, first=day, year=item.stamp.first, separator=""))
        for item, day in zip(dates, years, strict=True)
    ]
    if all(year in recent for year in years) and not _is_year_first(dates, turned, source, intake):
        return dates
    intake.note(f"Dates such as {shown(dates[0].text)} were read as year, month, day")
    return turned


def _is_year_first(
    dates: Sequence[Written], turned: list[Written], source: str, intake: Intake
) -> bool:
    """Few phones put the year first, so it is asked only where that ends nearer to today."""
    usual, other = (
        max(_moment(item.stamp, "dmy", intake.today) or datetime.min for item in items).date()
        for items in (dates, turned)
    )
    given = intake.choices.date_order
    if (other - intake.today).days > 1 or abs(other - intake.today) >= abs(usual - intake.today):
        return given == "ymd"
    spelled = {"ymd": f"{other.day} {other:%B %Y}", "dmy": f"{usual.day} {usual:%B %Y}"}
    question = Question(
        key=f"year-first:{source}",
        prompt=(
            f"Nothing in {intake.name} tells day from year, as in {shown(dates[0].text)}. "
            f"Does it end on {spelled['ymd']} or on {spelled['dmy']}?"
        ),
        options=(
            ("ymd", f"{spelled['ymd']} (year first)"),
            ("dmy", f"{spelled['dmy']} (day first)"),
        ),
        flag="--date-order ymd|dmy",
        suggested="ymd",
    )
    if (answer := intake.recall(question.key, given)) is None:
        intake.ask(question)
    return answer in (None, "ymd")


def _moment(stamp: Stamp, order: str, today: date) -> datetime | None:
    day, month = stamp.first, stamp.second
    if stamp.separator and order == "mdy":
        day, month = month, day
    if stamp.year is None:
        # A day's grace, for an athlete in a time zone further east.
        year = today.year - ((month, day) > (today.month, today.day + 1))
    else:
        year = stamp.year + 2000 * (stamp.year < 100)
    if 1971 <= year < 2100:
        with suppress(ValueError):
            return datetime.combine(date(year, month, day), stamp.clock)
    return None
