"""The first tab, one message in and one record out, and the /parse route that does the same."""

from training_coach.ui.check_in.tab import CheckInTab

__all__ = ["CheckInTab"]
