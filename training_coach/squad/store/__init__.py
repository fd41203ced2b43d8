"""The squad's SQLite file, and all the SQL. docs/storage.md describes it."""

from training_coach.squad.store.database import FILE_NAME, Store, StoreError

__all__ = ["FILE_NAME", "Store", "StoreError"]
