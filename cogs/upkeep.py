"""Chores, once a minute, away from any player's path."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable

from bot.store import backups, privacy, servers, transfers
from bot.store.refusals import StorageFailed
from cogs.feature import Feature

log = logging.getLogger(__name__)

EVERY_SECONDS = 60
BACKUP_RETRY_SECONDS = 3600


class Upkeep(Feature):
    async def cog_load(self) -> None:
        self._next_backup = 0.0
        chores = (
            self._drop_previews,
            self._erase_players,
            self._purge_servers,
            self._back_up,
            self.services.coach.catch_up,
            self.services.command_sync.run_if_due,
        )
        self._tasks = [asyncio.create_task(self._keep_doing(chore)) for chore in chores]

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _keep_doing(self, chore: Callable[[], Awaitable[None]]) -> None:
        while True:
            await self.services.clock.sleep(EVERY_SECONDS)
            try:
                await chore()
            except StorageFailed:
                continue  # the database has logged it
            except Exception:
                log.exception("a chore failed, and will be tried again")

    async def _drop_previews(self) -> None:
        await self.run(transfers.drop_old_previews)

    async def _erase_players(self) -> None:
        for account in await self.run(privacy.awaiting_erasure):
            await self.tables.erase(account)

    async def _purge_servers(self) -> None:
        # Until the bot is ready, its list of servers is not whole. One that is having an outage stays on it.
        if self.services.client.is_ready():
            await self.run(servers.note_memberships, {guild.id for guild in self.services.client.guilds})
            while await self.run(servers.purge_some):
                pass

    async def _back_up(self) -> None:
        now, kept = self.services.clock.now(), self.services.backups_kept
        if kept and now >= self._next_backup:
            try:
                if taken := await asyncio.to_thread(backups.take_daily, self.services.database.path, now, kept):
                    log.info("backed up to %s", taken)
            except (OSError, sqlite3.Error) as error:
                log.warning("the daily backup failed, and will be tried in an hour: %s", error)
                self._next_backup = now + BACKUP_RETRY_SECONDS
