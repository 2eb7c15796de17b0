"""An import: its file is stored and compared with the casino, and applied in slices once an admin agrees."""

import asyncio
import hashlib
from array import array

from bot.features.imports import store
from bot.features.imports.store import Preview
from bot.store import jobs
from bot.store.casinos import admin_log
from bot.store.casinos.admin_log import Admin, AdminAction
from bot.store.casinos.members import enrol_many
from bot.store.database import Database
from bot.store.jobs import JobKind, LongJob
from bot.store.transactions import Txn

ROWS_STORED_PER_PLAYER = 10  # storing this many rows of a file takes about as long as changing one player


async def preview(
    database: Database, guild_id: int, user_ids: "array[int]", amounts: "array[int]", includes_stakes: bool
) -> Preview:
    digest, size = await asyncio.to_thread(hashlib.sha256, user_ids + amounts), ROWS_STORED_PER_PLAYER * jobs.SLICE
    import_id = await database.run(store.open_preview, guild_id, digest.hexdigest(), includes_stakes)
    for at in range(0, len(user_ids), size):
        rows = list(zip(user_ids[at : at + size], amounts[at : at + size], strict=True))
        await database.run_slice(store.add_rows, guild_id, import_id, rows)
    return await database.scan(store.preview, guild_id, import_id)


def start_import(tx: Txn, admin: Admin, import_id: int, rows: int) -> list[int]:
    """Begin to apply a previewed file, and return who is left out because they await deletion.

    From here on it is a stored job, which cannot fail or be called off.
    """
    store.check_open(tx, admin.guild_id, import_id)
    jobs.refuse_if_paused(tx, admin.guild_id)
    left_out = store.leave_out_the_erasing(tx, admin.guild_id, import_id)
    rows -= len(left_out)
    store.mark_applied(tx, import_id)
    admin_log.add(tx, admin, AdminAction.IMPORT, str(rows))
    jobs.advance(tx, LongJob(admin.guild_id, JobKind.IMPORT, import_id, tx.now, rows), import_slice)
    return left_out


def import_slice(tx: Txn, job: LongJob) -> LongJob | None:
    """Set the balances of the next players in the file."""
    if user_ids := store.next_listed(tx, job.subject):
        enrol_many(tx, job.guild_id, user_ids)
        store.apply_up_to(tx, job.guild_id, job.subject, user_ids[-1])
    return job.after(user_ids)
