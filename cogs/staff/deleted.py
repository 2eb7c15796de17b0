"""Notices when a role or a channel that the settings name is deleted, even while the bot was away."""

from collections.abc import Iterable

import discord
from discord.ext.commands import Cog

from bot.features.staff.messages import deleted
from bot.features.staff.rules import admin
from bot.store.casinos.economy import economy_of
from bot.ui.parts import notice
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import NETWORK_FAULTS, Reply
from bot.ui.requests.router import handles
from cogs.background.chores import Chore, Chores, attempt
from cogs.base import admin_of
from cogs.services import Services


class DeletedChoices(Chores):
    clearance = Clearance.ADMIN

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._checked: set[int] = set()  # the servers where nothing can have been deleted since

    def chores(self) -> Iterable[Chore]:
        return [self._check_the_rest]

    async def _check_the_rest(self) -> None:
        for guild in self.services.client.guilds:
            if guild.id not in self._checked:
                await self._check(guild.id)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_remove")
    async def on_events_missed(self, guild: discord.Guild) -> None:
        self._checked.discard(guild.id)

    @Cog.listener("on_guild_role_delete")
    @Cog.listener("on_guild_channel_delete")
    async def on_deletion(self, gone: discord.Role | discord.abc.GuildChannel) -> None:
        await self._check(gone.guild.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._check(event.guild_id)

    async def _check(self, guild_id: int) -> None:
        self._checked.discard(guild_id)
        if (guild := self.services.client.get_guild(guild_id)) and not guild.unavailable:
            await attempt(lambda: self._note_what_is_gone(guild))

    async def _note_what_is_gone(self, guild: discord.Guild) -> None:
        economy, gone = await self.run(economy_of, guild.id), list[tuple[str, int]]()
        for name, chosen, is_role in deleted.named_in(economy):
            if guild.get_role(chosen) if is_role else guild.get_channel_or_thread(chosen):
                continue
            is_gone = is_role or chosen in economy.deleted or await self._is_unknown_to_discord(guild, chosen)
            if is_gone is None:
                return
            gone += [(name, chosen)] * is_gone
        if {chosen for _name, chosen in gone} != set(economy.deleted):
            await self.run(admin.note_deleted, guild.id, gone)
            self.services.admission.note_change(guild.id)
            self.services.client.dispatch("staff_acted")
        self._checked.add(guild.id)

    async def _is_unknown_to_discord(self, guild: discord.Guild, channel_id: int) -> bool | None:
        """Ask, since an archived thread is missing from the cache too. Return None if there is no answer."""
        if self.services.pause.is_on:
            return None
        try:
            await guild.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden) as answer:
            return isinstance(answer, discord.NotFound)
        except NETWORK_FAULTS as fault:
            self.services.pause.note(fault)
            return None
        return False

    @handles("drop-deleted")
    async def drop(self, reply: Reply) -> None:
        _, economy = await self.words(reply), await self.run(economy_of, reply.guild_id)
        wanted = {name: None if name != "channels" else economy.existing_channels for name in deleted.to_mend(economy)}
        await self.run(admin.change_economy, admin_of(reply), wanted)
        self.services.admission.note_change(reply.guild_id)
        await reply.replace(notice(_, _("The settings no longer name anything that was deleted.")))
