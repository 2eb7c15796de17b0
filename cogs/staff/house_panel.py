"""The buttons, menus and forms of /casino rules."""

from bot.economy import admin
from bot.place import Place
from bot.store.casinos import house
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import PRESETS, SERVER
from bot.ui.panels.staff.house import SERVER_SCOPE, house_message
from bot.ui.panels.staff.house_forms import house_form, log_note, read_house_form
from bot.ui.parts import Message
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.feature import Feature, acting


def _place(reply: Reply, scope: str) -> Place:
    return Place(reply.guild_id, SERVER) if scope == SERVER_SCOPE else reply.place


async def house_panel(cog: Feature, reply: Reply, scope: str) -> Message:
    rules, own = await cog.run(house.house_at, _place(reply, scope)), await cog.run(house.overrides, reply.place)
    economy, edges = await cog.run(economy_of, reply.guild_id), await cog.services.coach.edges(rules)
    return house_message(await cog.words(reply), scope, reply.place.channel_id, rules, own, economy.top_up, edges)


class HousePanel(Feature):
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
