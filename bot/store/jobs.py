"""Long changes under way. Each pauses its own server's casino, so that nobody sees it half done."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bot.store.refusals import Paused
from bot.store.transactions import Txn

T = TypeVar("T")

SLICE = 32  # players or rounds at a time, which takes a few milliseconds
ROWS_A_SLICE = 2  # times as many rows that are only deleted


class JobKind(StrEnum):
    SEASON = "season"
    IMPORT = "import"
    PURGE = "purge"


class LongJob(NamedTuple):
    guild_id: int
    kind: JobKind
    subject: int
    started_at: float
    total: int
    done: int = 0
    cursor: int = 0

    @property
    def percent(self) -> int:
        return min(99, 100 * self.done // max(self.total, 1))


_COLUMNS = ", ".join(LongJob._fields)
BEING_PURGED = f"(SELECT guild_id FROM jobs WHERE kind = '{JobKind.PURGE}')"


def most_rows() -> int:
    return SLICE * ROWS_A_SLICE


def under_way(tx: Txn, guild_id: int) -> LongJob | None:
    row = tx.row(f"SELECT {_COLUMNS} FROM jobs WHERE guild_id = ?", guild_id)
    return LongJob(row[0], JobKind(row[1]), *row[2:]) if row else None


def refuse_if_paused(tx: Txn, guild_id: int) -> None:
    if job := under_way(tx, guild_id):
        raise Paused(job.percent / 100)


def unless_paused(guild_id: int, job: Callable[[Txn], T]) -> Callable[[Txn], T]:
    def checked(tx: Txn) -> T:
        refuse_if_paused(tx, guild_id)
        return job(tx)

    return checked


def paused_servers(tx: Txn) -> list[int]:
    return [guild_id for (guild_id,) in tx.rows("SELECT guild_id FROM jobs")]


def save(tx: Txn, job: LongJob) -> None:
    tx.run(f"INSERT OR REPLACE INTO jobs ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", *job)


def remove(tx: Txn, guild_id: int) -> None:
    tx.run("DELETE FROM jobs WHERE guild_id = ?", guild_id)
