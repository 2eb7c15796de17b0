"""The buttons, menu and forms of /casino economy."""

from bot.economy import admin
from bot.store.casinos.economy import economy_of
from bot.ui.panels.staff import economy as panels
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.feature import Feature, acting


class EconomyPanel(Feature):
    clearance = Clearance.ADMIN

    @handles("economy-form")
    async def ask_for_economy(self, reply: Reply, key: str) -> None:
        economy = await self.run(economy_of, reply.guild_id)
        await reply.ask(panels.economy_form(await self.words(reply), key, economy))

    @handles("economy-set")
    async def set_economy(self, reply: Reply) -> None:
        wanted = panels.read_economy_form(await self.words(reply), reply.fields)
        economy = await self.run(admin.change_economy, acting(reply), wanted)
        await reply.replace(panels.economy_message(await self.words(reply), economy))

    @handles("economy-channels")
    async def set_channels(self, reply: Reply) -> None:
        economy = await self.run(admin.change_economy, acting(reply), {"channels": tuple(map(int, reply.chosen))})
        await self.tables.close_where_forbidden(reply.guild_id, economy)
        await reply.replace(panels.economy_message(await self.words(reply), economy))
