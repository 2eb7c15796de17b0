"""A job is a plain function of a `Txn`. It happens whole or not at all, even when it shares a commit."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Txn:
    """What a job is given: a way to run SQL, and the one instant at which the job happens."""

    def __init__(self, connection: sqlite3.Connection, now: float) -> None:
        self.connection = connection
        self.now = now
        self.chips_moved: set[tuple[int, int]] = set()  # each server and player whose balance the job has changed
        self.tables_affected: set[int] = set()  # other tables of play that must look at what the job has changed

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self.connection.execute(sql, values)

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.run(sql, *values).fetchall()

    def row(self, sql: str, *values: object) -> Any:
        return next(iter(self.rows(sql, *values)), None)

    def number(self, sql: str, *values: object) -> int:
        """Return the first column of the first row, or 0 if there is none."""
        row = self.row(sql, *values)
        return int(row[0] or 0) if row else 0


Job = Callable[[Txn], Any]


class Ending(NamedTuple):
    """What a job returned, or else what it raised."""

    result: Any = None
    error: Exception | None = None


def _attempt(tx: Txn, job: Job) -> Ending:
    tx.run("SAVEPOINT job")
    try:
        return Ending(job(tx))
    except Exception as error:
        if not tx.connection.in_transaction:  # SQLite gave up the whole transaction, as it does on a full disk
            raise
        tx.run("ROLLBACK TO job")
        return Ending(error=error)
    finally:
        if tx.connection.in_transaction:
            tx.run("RELEASE job")


def commit(connection: sqlite3.Connection, jobs: Sequence[Job], now: Callable[[], float]) -> list[Ending]:
    """Run the jobs in one transaction, where one that fails undoes only itself.

    Each reads the clock when its own turn comes, so that a slow one takes no time from those behind it.
    """
    try:
        connection.execute("BEGIN IMMEDIATE")  # Litestream writes too, and a job that had read could not wait for it
        if len(jobs) == 1:
            endings = [Ending(jobs[0](Txn(connection, now())))]
        else:
            endings = [_attempt(Txn(connection, now()), job) for job in jobs]
        connection.execute("COMMIT")
    except BaseException:
        connection.rollback()
        raise
    return endings


def read(connection: sqlite3.Connection, job: Callable[[Txn], T], now: Callable[[], float]) -> T:
    """Run a job that only reads, on the database as it is at one instant."""
    connection.execute("BEGIN")
    try:
        return job(Txn(connection, now()))
    finally:
        connection.rollback()


def rehearse(tx: Txn, job: Callable[..., object], *arguments: object) -> None:
    """Raise whatever the job would, and change nothing."""
    tx.run("SAVEPOINT rehearsal")
    job(tx, *arguments)
    tx.run("ROLLBACK TO rehearsal")
