"""The Athlete tab: one person over time."""

from training_coach.ui.athlete.actions import ACTIONS
from training_coach.ui.athlete.profile import render_profile

__all__ = ["ACTIONS", "render_profile"]
