"""/casino, for those with Manage Server. Discord lets admins hand the command out, so the router checks too."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.features.staff.messages.balances import adjusted_message
from bot.features.staff.messages.economy import access_message
from bot.features.staff.messages.house import CHANNEL_SCOPE, SERVER_SCOPE
from bot.features.staff.messages.moderation import BAN_LENGTHS, FOR_GOOD, MAX_REASON_LENGTH
from bot.features.staff.rules import admin
from bot.features.tournaments.times import zones
from bot.store.casinos.admin_log import AdminAction
from bot.store.casinos.economy import economy_of
from bot.translatable import N_
from bot.ui.parts import notice
from bot.ui.requests.clearance import Clearance, needs
from bot.ui.requests.reply import Reply, player_of
from bot.ui.typed.amounts import read_amount
from bot.ui.user_text import required
from cogs import imports as moving_balances
from cogs.base import BaseCog, admin_of, answers
from cogs.friends.week_panel import week_panel
from cogs.options import AMOUNTS, MAX_CHOICES, Person, Typed, choices, human
from cogs.staff import moderation
from cogs.staff.settings import economy_panel, house_panel
from cogs.standings import season_panel
from cogs.tournaments import tournament_panel

Why = app_commands.Range[str, 1, MAX_REASON_LENGTH]

_ADJUSTING = {
    "player": N_("Whose balance"),
    "amount": N_("How many: 250, 1k, half, 25% or all"),
    "reason": N_("Why; the player and other admins can read this"),
}


class Casino(BaseCog):
    clearance = Clearance.ADMIN
    casino = app_commands.Group(
        name="casino",
        description=N_("Run this server's casino"),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @casino.command(description=N_("House rules, limits, look and language"))
    @app_commands.describe(scope=N_("Where they apply"))
    @app_commands.choices(scope=choices({SERVER_SCOPE: N_("Whole server"), CHANNEL_SCOPE: N_("This channel only")}))
    @answers
    async def rules(self, reply: Reply, scope: str = SERVER_SCOPE) -> None:
        await reply.send(await house_panel(self, reply, scope))

    @casino.command(description=N_("Free chips, gifts, currency and channels"))
    @answers
    async def economy(self, reply: Reply) -> None:
        await reply.send(await economy_panel(self, reply))

    @casino.command(description=N_("Moderators, who may play, and the log"))
    @answers
    async def access(self, reply: Reply) -> None:
        await reply.send(access_message(await self.words(reply), await self.run(economy_of, reply.guild_id)))

    @casino.command(name="tournaments", description=N_("Organisers, time zone and cancelling"))
    @app_commands.describe(time_zone=N_("For weeks, seasons and start times, such as Europe/Berlin"))
    @answers
    async def tournament_settings(self, reply: Reply, time_zone: Typed | None = None) -> None:
        if time_zone:
            zone = await asyncio.to_thread(zones.read_zone, time_zone)
            await self.run(admin.change_economy, admin_of(reply), {"time_zone": zone})
        await reply.send(await tournament_panel(self, reply))

    @tournament_settings.autocomplete("time_zone")
    async def time_zones(self, interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        alike = await asyncio.to_thread(zones.zones_like, typed)
        return choices({zone: zone for zone in alike[:MAX_CHOICES]})

    async def _adjust(self, reply: Reply, action: admin.Adjustment, player: Person, amount: str, reason: str) -> None:
        _ = await self.words(reply)
        asked = read_amount(_, amount, zero=action is AdminAction.SET)
        change, balance = await self.move_chips(
            reply, admin.adjust, admin_of(reply), action, human(player), asked, required(reason)
        )
        await reply.send(adjusted_message(_, human(player), change, balance))

    @casino.command(description=N_("Add to a player's balance"))
    @app_commands.describe(**_ADJUSTING)
    @app_commands.autocomplete(amount=AMOUNTS)
    @answers
    async def grant(self, reply: Reply, player: Person, amount: Typed, reason: Why) -> None:
        await self._adjust(reply, AdminAction.GRANT, player, amount, reason)

    @casino.command(description=N_("Take from a player's balance"))
    @app_commands.describe(**_ADJUSTING)
    @app_commands.autocomplete(amount=AMOUNTS)
    @answers
    async def take(self, reply: Reply, player: Person, amount: Typed, reason: Why) -> None:
        await self._adjust(reply, AdminAction.TAKE, player, amount, reason)

    @casino.command(name="set", description=N_("Set a player's balance"))
    @app_commands.describe(**_ADJUSTING)
    @app_commands.autocomplete(amount=AMOUNTS)
    @answers
    async def set_balance(self, reply: Reply, player: Person, amount: Typed, reason: Why) -> None:
        await self._adjust(reply, AdminAction.SET, player, amount, reason)

    @casino.command(description=N_("Ban a player from the casino"))
    @app_commands.describe(
        player=N_("Whom to ban"), reason=_ADJUSTING["reason"], length=N_("For how long; for good if left out")
    )
    @app_commands.choices(length=choices(BAN_LENGTHS))
    @answers
    @needs(Clearance.MODERATOR)
    async def ban(self, reply: Reply, player: Person, reason: Why, length: str = FOR_GOOD) -> None:
        said = await moderation.ban(self, reply, player_of(player), reason, length)
        await reply.send(notice(await self.words(reply), said))

    @casino.command(description=N_("Lift a player's ban"))
    @app_commands.describe(player=N_("Whose ban"))
    @answers
    @needs(Clearance.MODERATOR)
    async def unban(self, reply: Reply, player: Person) -> None:
        said = await moderation.unban(self, reply, player_of(player))
        await reply.send(notice(await self.words(reply), said))

    @casino.command(description=N_("Read what admins have done"))
    @answers
    @needs(Clearance.MODERATOR)
    async def log(self, reply: Reply) -> None:
        await reply.send(await moderation.log_page(self, reply, 0))

    @casino.command(description=N_("Close this channel's tables"))
    @answers
    @needs(Clearance.MODERATOR)
    async def close(self, reply: Reply) -> None:
        await moderation.close_tables(self, reply)

    @casino.command(description=N_("Start a new season, now or monthly"))
    @answers
    async def season(self, reply: Reply) -> None:
        await reply.send(await season_panel(self, reply))

    @casino.command(description=N_("Post each week's podium, and give its winner a role"))
    @answers
    async def week(self, reply: Reply) -> None:
        await reply.send(await week_panel(self, reply))

    @casino.command(description=N_("Download every balance"))
    @answers
    async def export(self, reply: Reply) -> None:
        await moving_balances.export(self, reply)

    @casino.command(name="import", description=N_("Bring balances from another bot"))
    @app_commands.describe(file=N_("A CSV or JSON file of user ids and balances, with up to 200,000 rows"))
    @answers
    async def preview_import(self, reply: Reply, file: discord.Attachment) -> None:
        imports = self.services.client.get_cog(moving_balances.Imports.__name__)
        assert isinstance(imports, moving_balances.Imports)
        await imports.offer(reply, file)
