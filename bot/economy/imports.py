"""A file of balances is stored, and compared with the casino, before an admin is asked to apply it."""

import asyncio
import hashlib
import json
from itertools import islice

from bot.store import jobs, transfers
from bot.store.database import Database
from bot.store.transfers import Preview

SHOWN = 8


def _sorted_and_hashed(balances: dict[int, int]) -> tuple[list[tuple[int, int]], str]:
    rows = sorted(balances.items())
    return rows, hashlib.sha256(json.dumps(rows).encode()).hexdigest()


async def preview(database: Database, guild_id: int, balances: dict[int, int]) -> Preview:
    rows, digest = await asyncio.to_thread(_sorted_and_hashed, balances)
    import_id, size = await database.run(transfers.open_preview, guild_id, digest), 10 * jobs.SLICE
    for at in range(0, len(rows), size):
        await database.run_slice(transfers.add_rows, guild_id, import_id, rows[at : at + size])
    return await database.scan(transfers.preview, guild_id, import_id, list(islice(balances.items(), SHOWN)))
