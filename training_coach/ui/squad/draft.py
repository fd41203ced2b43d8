"""An import between the upload and the Import button."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from training_coach.importers import Choices, Limits, Question
from training_coach.squad.importing import Plan, Source, plan_import
from training_coach.squad.store import Store

DEFAULT_DAYS = 29


@dataclass(frozen=True)
class Draft:
    sources: list[Source]
    plan: Plan
    # Answered ones too, so that the coach can still change their mind.
    asked: dict[str, Question] = field(default_factory=dict)
    chosen_days: tuple[date, date] | None = None

    @property
    def all_days(self) -> tuple[date, date]:
        days = [message.sent_at.date() for message in self.plan.messages()] or [date.today()]
        return min(days), max(days)

    @property
    def days(self) -> tuple[date, date]:
        """At first, enough for a normal range; or all of an export, which needs no parsing."""
        if self.chosen_days:
            return self.chosen_days
        first, last = self.all_days
        if all(message.stored for message in self.plan.messages()):
            return first, last
        return max(first, min(last, date.today()) - timedelta(DEFAULT_DAYS - 1)), last


def make_draft(
    store: Store, sources: list[Source], given: Choices, limits: Limits, asked: dict[str, Question]
) -> Draft:
    """Suggested answers are filled in for the coach to confirm. An answer can raise a question."""
    limits.check_size("All this together", sum(len(data) for _, data in sources))
    while True:
        plan = plan_import(store, sources, given, limits)
        asked = asked | {question.key: question for question in plan.questions}
        suggested = {
            question.key: question.suggested
            for question in plan.questions
            if question.suggested and question.key not in given.answers
        }
        if not suggested:
            return Draft(sources, plan, asked)
        given = Choices({**given.answers, **suggested}, coach_names=given.coach_names)
