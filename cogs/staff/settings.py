"""The buttons, menus and forms of the settings panels: /casino rules, /casino economy and /casino access."""

from functools import partial

import discord

from bot.features.circulation import rules as circulation
from bot.features.circulation.messages import chart_scene, with_report
from bot.features.circulation.picture import draw_chart
from bot.features.staff.emojis import is_typed_emoji, server_emoji
from bot.features.staff.messages.daily_roles import daily_role_form, daily_roles_message
from bot.features.staff.messages.deleted import with_warning
from bot.features.staff.messages.economy import access_message, economy_form, economy_message, read_economy_form
from bot.features.staff.messages.house import SERVER_SCOPE, house_form, house_message, read_house_form
from bot.features.staff.rules import admin
from bot.place import Place
from bot.store.casinos import house
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import SERVER
from bot.ui.parts import Message
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.refusals import BotIsNoMember, CannotPostThere, NotEveryone
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.settings_forms import edited
from bot.ui.typed.amounts import read_exact
from cogs.base import BaseCog, admin_of


def _place(reply: Reply, scope: str) -> Place:
    return Place(reply.guild_id, SERVER) if scope == SERVER_SCOPE else reply.place


async def house_panel(cog: BaseCog, reply: Reply, scope: str, chosen: str | None = None) -> Message:
    rules, own = await cog.run(house.house_at, _place(reply, scope)), await cog.run(house.overrides, reply.place)
    economy, edges = await cog.run(economy_of, reply.guild_id), await cog.services.coach.edges(rules)
    return house_message(
        await cog.words(reply), scope, reply.place.channel_id, rules, own, economy.top_up, edges, chosen
    )


class HousePanel(BaseCog):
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
        await self.run(admin.choose_preset, admin_of(reply), _place(reply, scope), name)
        await self.tables.refresh(reply.guild_id)
        await reply.replace(await house_panel(self, reply, scope, name))

    @handles("preset-limits")
    async def use_presets_limits(self, reply: Reply, scope: str, name: str) -> None:
        await self.run(admin.change_house, admin_of(reply), _place(reply, scope), house.limits_in(house.PRESETS[name]))
        await self._changed(reply, scope)

    @handles("house-reset")
    async def reset(self, reply: Reply, scope: str) -> None:
        await self.run(admin.reset_house, admin_of(reply), _place(reply, scope))
        await self._changed(reply, scope)

    @handles("house-form")
    async def ask_for_rules(self, reply: Reply, scope: str, section: str) -> None:
        rules = await self.run(house.house_at, _place(reply, scope))
        await reply.ask(house_form(await self.words(reply), scope, section, rules))

    @handles("house-set")
    async def set_rules(self, reply: Reply, scope: str, opened: str = "") -> None:
        wanted = read_house_form(await self.words(reply), edited(reply.fields, opened))
        await self.run(admin.change_house, admin_of(reply), _place(reply, scope), wanted)
        await self._changed(reply, scope)


async def economy_panel(cog: BaseCog, reply: Reply) -> Message:
    _, report = await cog.words(reply), await cog.services.database.read(circulation.report, reply.guild_id)
    draw = partial(draw_chart, chart_scene(_, report), _.number, _.count)
    drawn = await cog.services.drawing.run(draw) if cog.can_draw(reply) else None
    economy = await cog.run(economy_of, reply.guild_id)
    return with_report(_, with_warning(_, economy_message(_, economy), economy), report, drawn)


class EconomyPanel(BaseCog):
    clearance = Clearance.ADMIN

    def _guild(self, reply: Reply) -> discord.Guild:
        if not (guild := self.services.client.get_guild(reply.guild_id)):
            raise BotIsNoMember
        return guild

    async def _daily_roles_panel(self, reply: Reply) -> Message:
        return daily_roles_message(await self.words(reply), await self.run(economy_of, reply.guild_id))

    @handles("daily-roles")
    async def show_daily_roles(self, reply: Reply) -> None:
        await reply.send(await self._daily_roles_panel(reply))

    @handles("daily-role-form")
    async def ask_for_daily_bonus(self, reply: Reply) -> None:
        if role_id := chosen_role(reply):
            await reply.ask(
                daily_role_form(await self.words(reply), role_id, await self.run(economy_of, reply.guild_id))
            )

    @handles("daily-role")
    async def set_daily_bonus(self, reply: Reply, role_id: str) -> None:
        amount = read_exact(await self.words(reply), reply.fields["amount"], zero=True)
        existing = {role.id for role in self._guild(reply).roles}
        await self.run(admin.set_daily_bonus, admin_of(reply), int(role_id), amount, existing)
        await reply.replace(await self._daily_roles_panel(reply))

    @handles("economy-form")
    async def ask_for_economy(self, reply: Reply, key: str) -> None:
        economy = await self.run(economy_of, reply.guild_id)
        await reply.ask(economy_form(await self.words(reply), key, economy))

    @handles("economy-set")
    async def set_economy(self, reply: Reply, opened: str = "") -> None:
        wanted = read_economy_form(await self.words(reply), edited(reply.fields, opened))
        if is_typed_emoji(currency := str(wanted.get("currency", ""))):
            wanted["currency"] = server_emoji(currency, await self._guild(reply).fetch_emojis())
        await self.run(admin.change_economy, admin_of(reply), wanted)
        await reply.replace(await economy_panel(self, reply))

    @handles("economy-channels")
    async def set_channels(self, reply: Reply) -> None:
        economy = await self.run(admin.change_economy, admin_of(reply), {"channels": tuple(map(int, reply.chosen))})
        await self.tables.close_where_forbidden(reply.guild_id, economy)
        await reply.replace(await economy_panel(self, reply))


def chosen_id(reply: Reply) -> int | None:
    if reply.chosen and not reply.has_bot:
        raise BotIsNoMember
    return next(map(int, reply.chosen), None)


def chosen_role(reply: Reply) -> int | None:
    """Return the role picked in a menu, if any.

    `@everyone` is refused, since Discord lists it among no member's roles, and as a setting it would mean nobody.
    """
    if (role_id := chosen_id(reply)) == reply.guild_id:
        raise NotEveryone
    return role_id


class AccessPanel(BaseCog):
    clearance = Clearance.ADMIN

    async def _change(self, reply: Reply, name: str, value: int | None) -> None:
        economy = await self.run(admin.change_economy, admin_of(reply), {name: value})
        self.services.admission.note_change(reply.guild_id)
        await reply.replace(access_message(await self.words(reply), economy))

    @handles("access-role")
    async def set_role(self, reply: Reply, setting: str) -> None:
        await self._change(reply, setting, chosen_role(reply))

    @handles("access-log")
    async def set_log_channel(self, reply: Reply) -> None:
        if (channel_id := chosen_id(reply)) and not self.can_post_in(reply.guild_id, channel_id):
            raise CannotPostThere
        await self._change(reply, "log_channel", channel_id)
