"""The menus of /casino access."""

from bot.economy import admin
from bot.ui.panels.staff.access import access_message
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.refusals import BotIsNoMember, CannotPostThere, NotEveryone
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.feature import Feature, acting


def _chosen_id(reply: Reply) -> int | None:
    if reply.chosen and not reply.has_bot:
        raise BotIsNoMember
    return next(map(int, reply.chosen), None)


def chosen_role(reply: Reply) -> int | None:
    """Discord lists `@everyone` among no member's roles, so as a setting it would mean nobody."""
    if (role_id := _chosen_id(reply)) == reply.guild_id:
        raise NotEveryone
    return role_id


class AccessPanel(Feature):
    clearance = Clearance.ADMIN

    async def _change(self, reply: Reply, name: str, value: int | None) -> None:
        economy = await self.run(admin.change_economy, acting(reply), {name: value})
        self.services.admission.note_change(reply.guild_id)
        await reply.replace(access_message(await self.words(reply), economy))

    @handles("access-role")
    async def set_role(self, reply: Reply, setting: str) -> None:
        await self._change(reply, setting, chosen_role(reply))

    @handles("access-log")
    async def set_log_channel(self, reply: Reply) -> None:
        if (channel_id := _chosen_id(reply)) and not self.can_post_in(reply.guild_id, channel_id):
            raise CannotPostThere
        await self._change(reply, "log_channel", channel_id)
