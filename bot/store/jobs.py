"""Long changes, stored with a cursor and done a slice at a time, so that a kill loses no more than a slice.

Each pauses its own server's casino, so that nobody sees it half done.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bot.store.refusals import Paused
from bot.store.transactions import Txn

T = TypeVar("T")

SLICE = 32  # players or rounds at a time, which takes a few milliseconds
ROWS_PER_PLAYER = 2  # deleting this many rows takes about as long as changing one player


class JobKind(StrEnum):
    SEASON = "season"
    IMPORT = "import"
    PURGE = "purge"


class LongJob(NamedTuple):
    guild_id: int
    kind: JobKind
    subject: int  # the season that ends, or the import's id
    started_at: float
    total: int
    done: int = 0
    cursor: int = 0  # the last player who has been done

    @property
    def percent(self) -> int:
        """How far the job has got. It stays under 100 for as long as the job exists."""
        return min(99, 100 * self.done // max(self.total, 1))

    def after(self, user_ids: list[int]) -> "LongJob | None":
        """Return the job once a slice has done these players, or None if they were too few to fill the slice."""
        return self._replace(done=self.done + len(user_ids), cursor=user_ids[-1]) if len(user_ids) == SLICE else None


Slice = Callable[[Txn, LongJob], LongJob | None]  # does part of a job, and returns the job if there is more

_COLUMNS = ", ".join(LongJob._fields)
BEING_PURGED = f"(SELECT guild_id FROM jobs WHERE kind = '{JobKind.PURGE}')"


def max_rows() -> int:
    """Return how many rows one slice may delete."""
    return SLICE * ROWS_PER_PLAYER


def under_way(tx: Txn, guild_id: int) -> LongJob | None:
    row = tx.row(f"SELECT {_COLUMNS} FROM jobs WHERE guild_id = ?", guild_id)
    return LongJob(row[0], JobKind(row[1]), *row[2:]) if row else None


def refuse_if_paused(tx: Txn, guild_id: int) -> None:
    if job := under_way(tx, guild_id):
        raise Paused(job.percent / 100)


def unless_paused(guild_id: int, job: Callable[[Txn], T]) -> Callable[[Txn], T]:
    """Wrap a job so that it is refused while the server has a long change under way."""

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


def advance(tx: Txn, job: LongJob, do_slice: Slice) -> LongJob | None:
    """Do a slice, and store and return the job if there is more. A small job is over before it has paused anything."""
    if going_on := do_slice(tx, job):
        save(tx, going_on)
    else:
        remove(tx, job.guild_id)
    return going_on
