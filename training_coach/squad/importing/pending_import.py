"""An import between the upload and the Import button."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from training_coach.errors import InputError
from training_coach.importers import (
    Choices,
    FileContents,
    Limits,
    Question,
    athlete_key,
    read_messages,
)
from training_coach.squad.importing.plan import Plan, Source, plan_import
from training_coach.squad.store import Store, answers, entries, roster
from training_coach.squad.triage.baseline import WINDOW_DAYS


@dataclass(frozen=True)
class PendingImport:
    sources: list[Source]
    plan: Plan
    usual_days: tuple[date, date]
    # Answered ones too, so that the coach can still change their mind.
    asked: dict[str, Question] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)
    # Whether each sender who could be the coach is taken for them.
    coaches: dict[str, bool] = field(default_factory=dict)
    chosen_days: tuple[date, date] | None = None

    @property
    def days(self) -> tuple[date, date]:
        return self.chosen_days or self.usual_days

    @property
    def left_out(self) -> int:
        return len(self.plan.messages()) - len(self.plan.messages(*self.days))


def make_draft(
    store: Store,
    sources: list[Source],
    limits: Limits,
    earlier: PendingImport | None = None,
    given: Choices | None = None,
    not_coaches: Sequence[str] | None = None,
) -> PendingImport:
    """Suggested answers are filled in for the coach to confirm. An answer can raise a question."""
    limits.check_size("All this together", sum(len(data) for _, data in sources))
    asked = earlier.asked if earlier else {}
    given = given or (earlier.plan.given if earlier else Choices())
    if not_coaches is None:
        not_coaches = earlier.plan.not_coaches if earlier else ()
    while True:
        plan = plan_import(store, sources, given, limits, not_coaches)
        asked = asked | {question.key: question for question in plan.questions}
        suggested = {
            question.key: question.suggested
            for question in plan.questions
            if question.suggested and question.key not in given.answers
        }
        if not suggested:
            break
        given = replace(given, answers={**given.answers, **suggested})
    known = answers.recall(store) | dict(given.answers)
    return PendingImport(
        sources, plan, _usual_days(store, plan), asked, known, _coaches(store, plan)
    )


def with_earlier_questions(draft: PendingImport, limits: Limits) -> PendingImport:
    """Those that the files would raise if nothing were remembered."""
    asked: dict[str, Question] = {}
    for name, data in draft.sources if draft.answers.keys() - draft.asked.keys() else []:
        with suppress(InputError):
            questions = read_messages(name, data, Choices(), limits).questions
            asked |= {each.key: each for each in questions if each.key in draft.answers}
    return replace(draft, asked=asked | draft.asked)


def is_routine(store: Store, draft: PendingImport) -> bool:
    """Whether all that there is to ask about these files, who the coach is too, was answered."""
    return not draft.asked and all(_is_familiar(store, file) for _, file in draft.plan.files)


def all_days(plan: Plan) -> tuple[date, date]:
    days = [message.sent_at.date() for message in plan.messages()]
    days += [line.sent_at.date() for _, file in plan.files for line in file.coach_lines]
    return min(days, default=date.today()), max(days, default=date.today())


def _is_familiar(store: Store, file: FileContents) -> bool:
    if any(message.stored for message in file.messages):
        return False
    known = [bool(roster.find(store, name)) for name in {each.athlete for each in file.messages}]
    is_form = any(message.form or message.cells for message in file.messages)
    coach_is_known = len(file.senders) > len(known)
    return any(known) and (all(known) or is_form or coach_is_known)


def _usual_days(store: Store, plan: Plan) -> tuple[date, date]:
    """Enough for a normal range, and all since the last import; or the whole of a backup."""
    (first, last), messages = all_days(plan), plan.messages()
    if all(message.stored for message in messages):
        return first, last
    athletes = filter(None, (roster.find(store, name) for name in {m.athlete for m in messages}))
    wrote = filter(None, (entries.last_day(store, athlete.id) for athlete in athletes))
    usual = min(last, date.today()) - timedelta(WINDOW_DAYS)
    return max(first, min(usual, max(wrote, default=usual))), last


def _coaches(store: Store, plan: Plan) -> dict[str, bool]:
    ticked = set(map(athlete_key, [*answers.coach_names(store), *plan.given.coach_names]))
    ticked -= set(map(athlete_key, plan.not_coaches))
    writers = {athlete_key(message.athlete) for message in plan.messages() if not message.stored}
    senders = {athlete_key(name): name for _, file in plan.files for name in file.senders}
    return {name: key in ticked for key, name in senders.items() if key in ticked | writers}
