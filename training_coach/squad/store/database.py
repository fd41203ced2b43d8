"""The SQLite file: opening, migrating, transactions and erasure. docs/storage.md describes it."""

import os
import sqlite3
import tempfile
import threading
import time
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from training_coach.errors import TrainingCoachError
from training_coach.squad.store.derived import SQL_FUNCTIONS

FILE_NAME = "squad.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"
_APPLICATION_ID = int.from_bytes(b"TCsq")
_PATIENCE_S = 30
_RESTORE = "Move it away and import your latest backup."
_ADVICE = {
    sqlite3.SQLITE_FULL: "The disk is full. What was stored is safe: free space and try again.",
    sqlite3.SQLITE_BUSY: "Another program is holding it. Close that program and try again.",
    sqlite3.SQLITE_CORRUPT: f"The file is damaged. {_RESTORE}",
    sqlite3.SQLITE_NOTADB: f"The file is damaged. {_RESTORE}",
}
_OTHER_ADVICE = (
    "Check the disk's space and permissions, or set TRAINING_COACH_HOME to another folder."
)


class StoreError(TrainingCoachError):
    """The squad's file cannot be opened, read or written."""


class Store:
    """One squad, safe across threads. With no folder it lives in memory, until it is dropped."""

    def __init__(self, home: Path | None = None) -> None:
        self.path = home / FILE_NAME if home else None
        # The ids of messages in which a damaged cell has been met.
        self.damaged: set[int] = set()
        self._lock = threading.RLock()
        with self._guarded():
            if self.path:
                _create_private(self.path)
            self._db = sqlite3.connect(
                self.path or ":memory:", _PATIENCE_S, isolation_level=None, check_same_thread=False
            )
            self.close = weakref.finalize(self, self._db.close)
            self._db.row_factory = sqlite3.Row
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._guarded():
            return self._db.execute(query, values).fetchall()

    def insert(self, query: str, *values: object) -> int:
        """The new row's id."""
        with self._guarded():
            return self._db.execute(query, values).lastrowid or 0

    def run_many(self, query: str, rows: Sequence[Sequence[object]]) -> None:
        with self.transaction():
            self._db.executemany(query, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing; a nested one joins the outer. Never hold one across a `yield`."""
        with self._guarded():
            if self._db.in_transaction:
                yield
                return
            # Taking the write lock first makes another process wait, rather than fail half-way.
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield

    def damage(self) -> str:
        """What to tell the coach of the damaged cells that have been met, if any."""
        if not self.damaged:
            return ""
        query = """SELECT name, sent_at FROM messages JOIN athletes ON athletes.id = athlete_id
                   WHERE messages.id = ?"""
        first = "".join(f", first {n}'s of {at}" for n, at in self.rows(query, min(self.damaged)))
        return (
            f"{self.path} has damaged cells in {len(self.damaged):,} of its messages{first}. All "
            "else was read. Export the squad, and import that and your latest backup into a new "
            "TRAINING_COACH_HOME."
        )

    def scrub(self, *, rebuild: bool = True) -> None:
        """Leave no trace of deleted rows in free space or in the write-ahead log."""
        if rebuild:
            self.rows("VACUUM")
        if self.rows("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]:
            raise StoreError(
                f"Deleted, but another program is reading {self.path}, so a copy stays in its "
                "log. Close that program and restart this one."
            )

    def _prepare(self) -> None:
        scripts = sorted(MIGRATIONS.glob("*.sql"))
        version = self._version(len(scripts))
        for pragma in ("secure_delete = ON", "temp_store = MEMORY"):
            self._db.execute(f"PRAGMA {pragma}")
        if self.path:
            _keep_private(self.path)
            self._use_write_ahead_log()
        if version < len(scripts):
            self._migrate(scripts)
        # Only now: rebuilding a table would otherwise delete all that refers to it.
        self._db.execute("PRAGMA foreign_keys = ON")

    def _version(self, newest: int) -> int:
        version, owner, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > newest:
            raise StoreError(
                f"{self.path} was written by a newer Training Coach (version {version}; this one "
                f"reads up to {newest}) and was left untouched. Upgrade Training Coach."
            )
        if tables and owner != _APPLICATION_ID:
            raise StoreError(
                f"{self.path} belongs to another program and was left untouched. "
                "Set TRAINING_COACH_HOME to another folder."
            )
        return int(version)

    def _use_write_ahead_log(self) -> None:
        # SQLite's own time-out does not cover this switch, which two first runs can race for.
        deadline = time.monotonic() + _PATIENCE_S
        while True:
            try:
                self._db.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def _migrate(self, scripts: list[Path]) -> None:
        for name, function in SQL_FUNCTIONS.items():
            self._db.create_function(name, -1, function)
        with self.transaction():
            # Asked again under the lock: another process may have just done the work.
            for script in scripts[self._version(len(scripts)) :]:
                for statement in _statements(script.read_text(encoding="utf-8")):
                    self._db.execute(statement)
            self._db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            self._db.execute(f"PRAGMA user_version = {len(scripts)}")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _OTHER_ADVICE)
                where = self.path or "memory"
                raise StoreError(f"Cannot use the squad in {where}: {error}. {advice}") from error


def span(first: date, last: date) -> tuple[str, str]:
    """Bounds for a `sent_at` on those days."""
    return first.isoformat(), f"{last.isoformat()}T24"


def _create_private(path: Path) -> None:
    """The file appears with its header in it, so an empty one can only be damage."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            (new := Path(folder, FILE_NAME)).touch(mode=0o600)
            with closing(sqlite3.connect(new)) as db:
                db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            with suppress(FileExistsError):  # Another first run was quicker.
                (os.rename if os.name == "nt" else os.link)(new, path)  # Neither overwrites.
    if not path.stat().st_size:
        raise StoreError(
            f"{path} is empty (0 bytes), as after a full disk or a failed copy, and was left "
            f"untouched. {_RESTORE}"
        )


def _keep_private(path: Path) -> None:
    """SQLite gives its side files the mode of the main one; this mends a copied-in file."""
    for file in path.parent.glob(f"{FILE_NAME}*"):
        try:
            if file.stat().st_mode & 0o077:
                file.chmod(0o600)
        except FileNotFoundError:
            continue


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit first, and a killed upgrade would stay half done."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
