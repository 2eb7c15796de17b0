"""/casino, for those with Manage Server. Discord lets admins hand the command out, so the router checks too."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.economy import admin
from bot.store import admin_log, leaderboards, seasons, tournaments
from bot.store.admin_log import Deed
from bot.store.economy import economy_of
from bot.store.refusals import AlreadyDone
from bot.tables.refusals import TableClosed
from bot.tables.state import News, Outlet
from bot.tournaments.refusals import CancelItInstead
from bot.ui import start_times
from bot.ui.amounts import read_amount
from bot.ui.clearance import Clearance
from bot.ui.panels import admin as panels
from bot.ui.panels.economy import economy_message
from bot.ui.panels.house import CHANNEL_SCOPE, SERVER_SCOPE
from bot.ui.parts import Message, notice
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.user_text import required
from bot.ui.words import N_
from cogs import long_changes, moving_balances
from cogs.feature import AMOUNTS, Feature, Person, Typed, answers, choices, human
from cogs.house_panels import acting, house_panel
from cogs.tournament_panel import tournament_panel

Why = app_commands.Range[str, 1, 150]

_ADJUSTING = {
    "player": N_("Whose balance"),
    "amount": N_("How many: 250, 1k, half, 25% or all"),
    "reason": N_("Why; the player and other admins can read this"),
}


class Casino(Feature):
    clearance = Clearance.ADMIN
    casino = app_commands.Group(
        name="casino",
        description=N_("Run this server's casino"),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @casino.command(description=N_("Edit the house rules, limits, timers, look and language"))
    @app_commands.describe(scope=N_("Where they apply"))
    @app_commands.choices(scope=choices({SERVER_SCOPE: N_("Whole server"), CHANNEL_SCOPE: N_("This channel only")}))
    @answers
    async def rules(self, reply: Reply, scope: str = SERVER_SCOPE) -> None:
        await reply.send(await house_panel(self, reply, scope))

    @casino.command(description=N_("Edit starting and daily chips, gifts, the currency, and where tables may open"))
    @answers
    async def economy(self, reply: Reply) -> None:
        await reply.send(economy_message(await self.words(reply), await self.run(economy_of, reply.guild_id)))

    @casino.command(
        name="tournaments", description=N_("Say who may organise tournaments, set their time zone, or cancel one")
    )
    @app_commands.describe(time_zone=N_("In which start times are read, such as Europe/Berlin"))
    @answers
    async def tournament_settings(self, reply: Reply, time_zone: Typed | None = None) -> None:
        if time_zone:
            zone = await asyncio.to_thread(start_times.read_zone, time_zone)
            await self.run(admin.change_economy, acting(reply), {"time_zone": zone})
        await reply.send(await tournament_panel(self, reply))

    @tournament_settings.autocomplete("time_zone")
    async def time_zones(self, interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        zones = await asyncio.to_thread(start_times.zones_like, typed)
        return choices({zone: zone for zone in zones[:25]})

    async def _adjust(self, reply: Reply, deed: Deed, player: Person, amount: str, reason: str) -> None:
        _ = await self.words(reply)
        asked = read_amount(_, amount, zero=deed is Deed.SET)
        change, balance = await self.move_chips(
            reply, admin.adjust, acting(reply), deed, human(player), asked, required(reason)
        )
        await reply.send(panels.adjusted_message(_, human(player), change, balance))

    @casino.command(description=N_("Add to a player's balance"))
    @app_commands.describe(**_ADJUSTING)
    @app_commands.autocomplete(amount=AMOUNTS)
    @answers
    async def grant(self, reply: Reply, player: Person, amount: Typed, reason: Why) -> None:
        await self._adjust(reply, Deed.GRANT, player, amount, reason)

    @casino.command(description=N_("Take from a player's balance"))
    @app_commands.describe(**_ADJUSTING)
    @app_commands.autocomplete(amount=AMOUNTS)
    @answers
    async def take(self, reply: Reply, player: Person, amount: Typed, reason: Why) -> None:
        await self._adjust(reply, Deed.TAKE, player, amount, reason)

    @casino.command(name="set", description=N_("Set a player's balance"))
    @app_commands.describe(**_ADJUSTING)
    @app_commands.autocomplete(amount=AMOUNTS)
    @answers
    async def set_balance(self, reply: Reply, player: Person, amount: Typed, reason: Why) -> None:
        await self._adjust(reply, Deed.SET, player, amount, reason)

    async def _log_page(self, reply: Reply, page: int) -> Message:
        size = panels.LOG_LINES_A_PAGE
        lines = await self.services.database.read(admin_log.read, reply.guild_id, page * size, size + 1)
        unnamed = (user_id for line in lines for user_id in (line.user_id, None if line.admin_name else line.admin_id))
        return panels.log_message(await self.words(reply), lines, await self.names(reply.guild_id, unnamed), page)

    @casino.command(description=N_("Read what admins have done"))
    @answers
    async def log(self, reply: Reply) -> None:
        await reply.send(await self._log_page(reply, 0))

    @handles("log")
    async def other_log_page(self, reply: Reply, page: str) -> None:
        await reply.replace(await self._log_page(reply, int(page)))

    @casino.command(description=N_("Close this channel's tables; dealt hands stand and are paid"))
    @answers
    async def close(self, reply: Reply) -> None:
        here = [view for view in self.tables.at(reply.place) if view.outlet is not Outlet.PRIVATE]
        closable = [view for view in here if view.seating.closes_with_the_channels_tables]
        if not (closed := sum([await self.tables.close(view.id, News.CLOSED_BY_ADMIN) for view in closable])):
            raise CancelItInstead if here != closable else TableClosed
        await self.run(admin_log.add, acting(reply), Deed.CLOSE, channel_id=reply.place.channel_id)
        _ = await self.words(reply)
        await reply.send(
            notice(
                _,
                _.ngettext(
                    "{count} table is closed. Dealt hands were paid, and other bets went back.",
                    "{count} tables are closed. Dealt hands were paid, and other bets went back.",
                    closed,
                ),
            )
        )

    @casino.command(description=N_("Start a new season, keeping the old standings"))
    @answers
    async def season(self, reply: Reply) -> None:
        season = await self.run(leaderboards.current_season, reply.guild_id)
        economy = await self.run(economy_of, reply.guild_id)
        under_way = len(await self.run(tournaments.open_in, reply.guild_id))
        await reply.send(panels.season_question(await self.words(reply), season, economy.starting, under_way))

    @handles("season")
    async def start_season(self, reply: Reply, ending: str) -> None:
        if await self.run(leaderboards.current_season, reply.guild_id) != int(ending):
            raise AlreadyDone
        _, players = await self.words(reply), await self.look(reply.guild_id, seasons.count_players, reply.guild_id)
        async with self.tables.all_closed(reply.guild_id):
            await self.run(admin.start_season, acting(reply), int(ending), players)
        await long_changes.finish_job(self.services, reply)
        await reply.replace(notice(_, _("Season {number} has begun.", number=int(ending) + 1)))

    @casino.command(description=N_("Download every balance as a CSV file"))
    @answers
    async def export(self, reply: Reply) -> None:
        await moving_balances.export(self, reply)

    @casino.command(name="import", description=N_("Bring balances from another bot, after a preview"))
    @app_commands.describe(file=N_("A CSV or JSON file of user ids and balances, with up to 200,000 rows"))
    @answers
    async def preview_import(self, reply: Reply, file: discord.Attachment) -> None:
        await moving_balances.preview_import(self, reply, file)
