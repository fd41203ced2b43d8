"""Who needs the coach, and why. docs/squad.md gives the rules."""

from training_coach.squad.triage.rows import STATUSES, Row, triage

__all__ = ["STATUSES", "Row", "triage"]
