"""/casino week, where admins choose the channel for the week's post and the champion's role."""

from bot.features import standings
from bot.features.friends.messages.week_panel import Troubles, panel_message
from bot.features.friends.rules import the_week
from bot.features.friends.store import champions
from bot.features.friends.store.champions import Holding
from bot.refusal import Refusal
from bot.store.casinos.economy import economy_of
from bot.ui import roles
from bot.ui.connection.client import manage_roles_link
from bot.ui.parts import Message
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.refusals import BotIsNoMember, CannotPostThere, ChannelIsGone
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.base import BaseCog, admin_of
from cogs.staff.settings import chosen_id


def _obstacle_to_posting(cog: BaseCog, guild_id: int, channel_id: int) -> Refusal | None:
    if not (guild := cog.services.client.get_guild(guild_id)):
        return BotIsNoMember()
    if not guild.get_channel(channel_id):
        return ChannelIsGone()
    return None if cog.can_post_in(guild_id, channel_id) else CannotPostThere()


async def week_panel(cog: BaseCog, reply: Reply, wants_a_role: bool = False) -> Message:
    guild_id, guild = reply.guild_id, cog.services.client.get_guild(reply.guild_id)
    post, economy = await cog.run(the_week.settings_of, guild_id), await cog.run(economy_of, guild_id)
    lapsed = {each.role_id for each in await cog.run(champions.unsettled, guild_id) if each.state is Holding.LAPSED}
    stuck = [role.id for role in guild.roles if role.id in lapsed and not roles.can_take_back(role)] if guild else []
    role = guild.get_role(post.role_id) if guild and post.role_id else None
    needs_link = (wants_a_role or role or stuck) and not roles.bot_manages_roles(guild)
    obstacle = roles.obstacle_to_giving(guild, post.role_id, economy) if post.role_id else None
    troubles = Troubles(
        _obstacle_to_posting(cog, guild_id, post.channel_id) if post.channel_id else None,
        roles.BotCannotManageRoles() if wants_a_role else obstacle,
        stuck,
        manage_roles_link(reply.interaction.application_id, guild_id) if needs_link else None,
        roles.channels_opened_by(role) if role else [],
    )
    week = await cog.run(standings.week_at, guild_id, cog.services.clock.now())
    return panel_message(await cog.words(reply), post, troubles, week.ends_at)


class WeekPanel(BaseCog):
    clearance = Clearance.ADMIN

    @handles("week-channel")
    async def choose_channel(self, reply: Reply) -> None:
        if (channel_id := chosen_id(reply)) and (obstacle := _obstacle_to_posting(self, reply.guild_id, channel_id)):
            raise obstacle
        await self.run(the_week.choose_channel, admin_of(reply), channel_id)
        await reply.replace(await week_panel(self, reply))

    @handles("week-role")
    async def choose_role(self, reply: Reply) -> None:
        if role_id := chosen_id(reply):
            guild, economy = self.services.client.get_guild(reply.guild_id), await self.run(economy_of, reply.guild_id)
            try:
                roles.chosen_to_give(guild, reply.interaction.user, role_id, economy)
            except roles.BotCannotManageRoles:
                await reply.replace(await week_panel(self, reply, wants_a_role=True))
                return
        await self.run(the_week.choose_role, admin_of(reply), role_id)
        await reply.replace(await week_panel(self, reply))

    @handles("week-again")
    async def post_again(self, reply: Reply) -> None:
        await self.run(the_week.post_again, admin_of(reply))
        await reply.replace(await week_panel(self, reply))
