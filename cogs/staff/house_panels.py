"""The buttons, menus and forms of the admins' two panels."""

from bot.economy import admin
from bot.place import Place
from bot.store.casinos import house
from bot.store.casinos.admin_log import Admin
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import PRESETS, SERVER
from bot.tables.state import News, Stage
from bot.ui.panels.staff import economy as economy_panels
from bot.ui.panels.staff.house import SERVER_SCOPE, house_message
from bot.ui.panels.staff.house_forms import house_form, log_note, read_house_form
from bot.ui.parts import Message
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.feature import Feature


def acting(reply: Reply) -> Admin:
    return Admin(reply.guild_id, reply.player.id, reply.player.name)


def _place(reply: Reply, scope: str) -> Place:
    return Place(reply.guild_id, SERVER) if scope == SERVER_SCOPE else reply.place


async def house_panel(cog: Feature, reply: Reply, scope: str) -> Message:
    rules, own = await cog.run(house.house_at, _place(reply, scope)), await cog.run(house.overrides, reply.place)
    economy, edges = await cog.run(economy_of, reply.guild_id), await cog.services.coach.edges(rules)
    return house_message(await cog.words(reply), scope, reply.place.channel_id, rules, own, economy.top_up, edges)


class HousePanels(Feature):
    clearance = Clearance.ADMIN

    @handles("house")
    async def show(self, reply: Reply, scope: str) -> None:
        await reply.replace(await house_panel(self, reply, scope))

    async def _changed(self, reply: Reply, scope: str) -> None:
        await self.tables.refresh(reply.guild_id)
        await self.show(reply, scope)

    @handles("house-preset")
    async def preset(self, reply: Reply, scope: str, _shown: str = "") -> None:
        (name,) = reply.chosen
        await self.run(admin.change_house, acting(reply), _place(reply, scope), PRESETS[name], name)
        await self._changed(reply, scope)

    @handles("house-reset")
    async def reset(self, reply: Reply, scope: str) -> None:
        await self.run(admin.reset_house, acting(reply), _place(reply, scope))
        await self._changed(reply, scope)

    @handles("house-form")
    async def ask_for_rules(self, reply: Reply, scope: str, section: str) -> None:
        rules = await self.run(house.house_at, _place(reply, scope))
        await reply.ask(house_form(await self.words(reply), scope, section, rules))

    @handles("house-set")
    async def set_rules(self, reply: Reply, scope: str) -> None:
        place = _place(reply, scope)
        written = read_house_form(await self.words(reply), reply.fields, await self.run(house.house_at, place))
        await self.run(admin.change_house, acting(reply), place, written, log_note(written))
        await self._changed(reply, scope)

    @handles("economy-form")
    async def ask_for_economy(self, reply: Reply, key: str) -> None:
        economy = await self.run(economy_of, reply.guild_id)
        await reply.ask(economy_panels.economy_form(await self.words(reply), key, economy))

    @handles("economy-set")
    async def set_economy(self, reply: Reply) -> None:
        wanted = economy_panels.read_economy_form(await self.words(reply), reply.fields)
        economy = await self.run(admin.change_economy, acting(reply), wanted)
        await reply.replace(economy_panels.economy_message(await self.words(reply), economy))

    @handles("economy-channels")
    async def set_channels(self, reply: Reply) -> None:
        economy = await self.run(admin.change_economy, acting(reply), {"channels": tuple(map(int, reply.chosen))})
        for view in self.tables.on_server(reply.guild_id):
            can_close = view.seating.closes_with_the_channels_tables or view.stage is Stage.SIGN_UP
            if can_close and not economy.allows_table(view.place):
                await self.tables.close(view.id, News.CLOSED_BY_ADMIN)
        await reply.replace(economy_panels.economy_message(await self.words(reply), economy))
