"""The chores that keep the database tidy."""

from collections.abc import Iterable

from bot.store import privacy, servers, transfers
from cogs.chores import Chore, Chores


class Upkeep(Chores):
    def chores(self) -> Iterable[Chore]:
        services = self.services
        yield from (self._drop_previews, self._erase_players, self._purge_servers)
        yield from (services.coach.catch_up, services.command_sync.run_if_due)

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
