"""Mends what a wrong clock has dated in the future: in an earlier release, or in a command such as `backup`."""

import asyncio
import logging

from bot.runtime.clock import Clock
from bot.store import future_times
from bot.store.database import Database
from bot.store.disk import backup_names
from bot.store.refusals import StorageFailed

log = logging.getLogger(__name__)

EVERY_SECONDS = 60


async def keep_mending(database: Database, clock: Clock) -> None:
    """Look through the database once, as soon as the date is confirmed, and at the backups each minute after."""
    has_mended_database = False
    while True:
        if clock.is_date_confirmed:
            try:
                moved = await asyncio.to_thread(backup_names.bring_back_from_the_future, database.path, clock.now())
                if not has_mended_database:
                    moved += await future_times.bring_back(database)
                    has_mended_database = True
            except (StorageFailed, OSError) as error:
                log.debug("times from the future are looked for again in a minute: %s", error)
            else:
                if moved:
                    log.warning("%d stored times were in the future, and have been brought back", moved)
        await clock.sleep(EVERY_SECONDS)
