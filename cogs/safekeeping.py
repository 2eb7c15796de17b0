"""Daily backups."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterable

from bot.store import backups
from cogs.chores import Chore, Chores

log = logging.getLogger(__name__)

BACKUP_RETRY_SECONDS = 3600


class Safekeeping(Chores):
    _next_backup = 0.0

    def chores(self) -> Iterable[Chore]:
        return [self._back_up]

    async def _back_up(self) -> None:
        now, kept = self.services.clock.now(), self.services.backups_kept
        if kept and now >= self._next_backup:
            try:
                if taken := await asyncio.to_thread(backups.take_daily, self.services.database.path, now, kept):
                    log.info("backed up to %s", taken)
            except (OSError, sqlite3.Error) as error:
                log.warning("the daily backup failed, and will be tried in an hour: %s", error)
                self._next_backup = now + BACKUP_RETRY_SECONDS
