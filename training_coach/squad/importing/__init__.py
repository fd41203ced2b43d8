"""The first half of an import: what the files hold, and storing it before any model runs."""

from training_coach.squad.importing.matching import count_new
from training_coach.squad.importing.plan import Plan, Source, plan_import
from training_coach.squad.importing.single_message import save_check_in
from training_coach.squad.importing.storing import Imported, store_plan

__all__ = ["Imported", "Plan", "Source", "count_new", "plan_import", "save_check_in", "store_plan"]
