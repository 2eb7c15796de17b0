"""Carries a stored job through, a slice at a time. It only ever goes forward, so a kill loses no more than a slice."""

from collections.abc import Callable

from bot.features.imports import store as import_files
from bot.features.privacy.store import servers
from bot.features.standings.store import seasons
from bot.store import jobs
from bot.store.casinos.economy import economy_of
from bot.store.casinos.members import enrol_many
from bot.store.database import Database
from bot.store.jobs import JobKind, LongJob
from bot.store.transactions import Txn


def _after(job: LongJob, user_ids: list[int]) -> LongJob | None:
    return job._replace(done=job.done + len(user_ids), cursor=user_ids[-1]) if len(user_ids) == jobs.SLICE else None


def _season(tx: Txn, job: LongJob) -> LongJob | None:
    if not (going_on := _after(job, seasons.roll_over_some(tx, job, economy_of(tx, job.guild_id).starting))):
        seasons.begin(tx, job.guild_id, job.subject + 1)
    return going_on


def _import(tx: Txn, job: LongJob) -> LongJob | None:
    if user_ids := import_files.next_listed(tx, job.subject):
        enrol_many(tx, job.guild_id, user_ids)
        import_files.apply_up_to(tx, job.guild_id, job.subject, user_ids[-1])
    return _after(job, user_ids)


def _purge(tx: Txn, job: LongJob) -> LongJob | None:
    return job if servers.purge_some(tx, job.guild_id) else None


_SLICES = {JobKind.SEASON: _season, JobKind.IMPORT: _import, JobKind.PURGE: _purge}


def advance(tx: Txn, job: LongJob) -> LongJob | None:
    """Do a slice, and return the job if there is more. A small one is over before it has paused anything."""
    if going_on := _SLICES[job.kind](tx, job):
        jobs.save(tx, going_on)
    else:
        jobs.remove(tx, job.guild_id)
    return going_on


def start_purge(tx: Txn, guild_id: int) -> None:
    if guild_id in servers.overdue(tx) and not jobs.under_way(tx, guild_id):
        advance(tx, LongJob(guild_id, JobKind.PURGE, 0, tx.now, 0))


def _go_on(tx: Txn, guild_id: int) -> LongJob | None:
    return advance(tx, job) if (job := jobs.under_way(tx, guild_id)) else None


async def finish(database: Database, guild_id: int, tell: Callable[[LongJob], None] | None = None) -> None:
    """Any number of callers may do this at once: each slice starts from what is stored."""
    while job := await database.run_slice(_go_on, guild_id):
        if tell:
            tell(job)
