"""Who needs the coach, and why. docs/squad.md gives the rules."""

from training_coach.squad.triage.reason import STATUSES, Reason, Status
from training_coach.squad.triage.rows import ListRow, row_of, triage
from training_coach.squad.triage.week import week_grid

__all__ = ["STATUSES", "ListRow", "Reason", "Status", "row_of", "triage", "week_grid"]
