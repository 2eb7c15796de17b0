"""A file of balances is stored, and compared with the casino, before an admin is asked to apply it."""

import asyncio
import hashlib
from array import array
from typing import NamedTuple

from bot.features.imports import store
from bot.features.imports.store import Preview
from bot.store import jobs
from bot.store.database import Database


class Balances(NamedTuple):
    user_ids: "array[int]"  # ascending
    amounts: "array[int]"
    first: list[int]  # the players at the top of the file
    includes_stakes: bool  # each amount is all that the player is to have, counting what lies on tables


def _digest(balances: Balances) -> str:
    digest = hashlib.sha256(balances.user_ids)
    digest.update(balances.amounts)
    return digest.hexdigest()


async def preview(database: Database, guild_id: int, balances: Balances) -> Preview:
    digest, size = await asyncio.to_thread(_digest, balances), 10 * jobs.SLICE
    import_id = await database.run(store.open_preview, guild_id, digest, balances.includes_stakes)
    for at in range(0, len(balances.user_ids), size):
        rows = list(zip(balances.user_ids[at : at + size], balances.amounts[at : at + size], strict=True))
        await database.run_slice(store.add_rows, guild_id, import_id, rows)
    return await database.scan(store.preview, guild_id, import_id, balances.first)
