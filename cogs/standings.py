"""/leaderboard, and the end of a season."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.features.standings import rules
from bot.features.standings.absences import unrank_the_absent
from bot.features.standings.messages import seasons as season_messages
from bot.features.standings.messages.leaderboard import BOARDS, leaderboard_message, shared_leaderboard_message
from bot.features.standings.store import careers, leaderboards, seasons
from bot.features.standings.store.careers import HONOURED
from bot.features.standings.store.leaderboards import Board, Page
from bot.features.standings.store.seasons import Monthly
from bot.features.tournaments.store import tournaments
from bot.features.tournaments.store.tournaments import Progress
from bot.picture.podium import draw_podium
from bot.place import Place
from bot.refusal import Refusal
from bot.store.casinos import guilds, players
from bot.store.casinos.admin_log import Admin
from bot.store.casinos.economy import economy_of
from bot.store.refusals import AlreadyDone
from bot.store.transactions import Txn
from bot.tables.flow import check_channel
from bot.translatable import N_
from bot.ui.connection.people import Names
from bot.ui.parts import Message
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.refusals import BotIsNoMember, CannotPostThere
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.words import Words
from cogs import long_changes
from cogs.background.chores import Chore, Chores
from cogs.base import BaseCog, admin_of, answers, asks_before_sharing
from cogs.options import choices

MAX_SUGGESTIONS = 25  # Discord's limit


class Leaderboards(BaseCog):
    async def _look_up(self, reply: Reply, board: str, season: int | None, number: int) -> tuple[Page, Names]:
        guild_id, own_id = reply.account[:2]
        if (known := await self.run(players.known, guild_id, own_id)) and known.is_absent:
            await self.run(players.set_absent, guild_id, [own_id], False)
        season = season or await self.run(guilds.current_season, guild_id)
        await unrank_the_absent(
            self.services.database,
            self.services.people,
            guild_id,
            Board(board),
            season,
            number * leaderboards.PAGE_SIZE,
            own_id,
        )
        page = await self.read_casino(guild_id, leaderboards.page, guild_id, own_id, Board(board), season, number)
        return page, await self.names(guild_id, (each.user_id for each in page.rows))

    async def _page(self, reply: Reply, board: str, season: int | None, number: int) -> Message:
        return leaderboard_message(await self.words(reply), *await self._look_up(reply, board, season, number))

    @app_commands.command(description=N_("See who leads on this server"))
    @app_commands.describe(by=N_("What to rank by"), season=N_("An earlier season's number"))
    @app_commands.choices(by=choices(BOARDS))
    @answers
    async def leaderboard(
        self, reply: Reply, by: str | None = None, season: app_commands.Range[int, 1, 100_000] | None = None
    ) -> None:
        is_over = season and season < await self.run(guilds.current_season, reply.guild_id)
        await reply.send(await self._page(reply, by or (Board.WINNINGS if is_over else Board.WEEK), season, 0))

    @leaderboard.autocomplete("season")
    async def seasons(self, interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[int]]:
        if typed or not self.services.router.allows(interaction.user.id):
            return []
        current = 0
        with suppress(Refusal):
            current = await self.run(guilds.current_season, interaction.guild_id or 0)
        return [
            app_commands.Choice(name=str(season), value=season) for season in range(current, 0, -1)[:MAX_SUGGESTIONS]
        ]

    @handles("board")
    async def other_board(self, reply: Reply, season: str) -> None:
        await reply.replace(await self._page(reply, reply.chosen[0], int(season), 0))

    @handles("ranks")
    async def other_page(self, reply: Reply, board: str, season: str, number: str) -> None:
        await reply.replace(await self._page(reply, board, int(season), int(number)))

    @handles("share-board")
    @asks_before_sharing
    async def share_page(self, reply: Reply, board: str, season: str, number: str) -> None:
        async with self.posting(reply):
            page, people = await self._look_up(reply, board, int(season), int(number))
            _ = await self.public_words(reply)
            await reply.send(shared_leaderboard_message(_, page, people, reply.player), public=True)

    @handles("show-board")
    async def show_board(self, reply: Reply, board: str, *_marks: str) -> None:
        """Show a board. Any further arguments only tell one message's button from another's."""
        await reply.send(await self._page(reply, board, None, 0))


async def season_panel(cog: BaseCog, reply: Reply) -> Message:
    _, guild_id = await cog.words(reply), reply.guild_id

    def look(tx: Txn) -> Message:
        season, starting = guilds.current_season(tx, guild_id), economy_of(tx, guild_id).starting
        under_way = len(tournaments.open_in(tx, guild_id))
        return season_messages.season_question(_, season, starting, under_way, seasons.monthly(tx, guild_id))

    return await cog.run(look)


async def podium_of(cog: BaseCog, _: Words, guild_id: int, season: int, can_draw: bool) -> Message:
    honours = await cog.services.database.read(careers.podium, guild_id, season)
    people = await cog.names(guild_id, (each.user_id for each in honours))
    scene = season_messages.podium_scene(_, season, honours, people)
    drawn = await cog.services.drawing.run(lambda: draw_podium(scene)) if scene and can_draw else None
    return season_messages.podium_message(_, season, honours, people, drawn)


def _monthly_end(tx: Txn, guild_id: int) -> tuple[int, Monthly] | None:
    has_started = any(each.progress is not Progress.SIGNING_UP for each in tournaments.open_in(tx, guild_id))
    return rules.monthly_end(tx, guild_id, has_started)


class Seasons(Chores):
    clearance = Clearance.ADMIN

    def chores_on_a_sure_date(self) -> Iterable[Chore]:
        return [self._end_months]

    async def _start_next(self, admin: Admin, ending: int, announce_in: int | None) -> None:
        guild_id = admin.guild_id
        for board in HONOURED:
            await unrank_the_absent(self.services.database, self.services.people, guild_id, board, ending, 0)
        players = await self.read_casino(guild_id, seasons.count_players, guild_id)
        async with self.tables.all_closed(guild_id):
            await self.run(rules.start_next, admin, ending, players, announce_in)

    async def _end_months(self) -> None:
        for guild_id in await self.run(seasons.due):
            with suppress(Refusal):
                if due := await self.run(_monthly_end, guild_id):
                    announce_in = await self._where_to_announce(Place(guild_id, due[1].channel_id))
                    await self._start_next(Admin(guild_id, 0), due[0], announce_in)
                    await long_changes.finish(self.services, guild_id)
                    self.services.client.dispatch("staff_acted")

    async def _where_to_announce(self, wanted: Place) -> int | None:
        economy = await self.run(economy_of, wanted.guild_id)
        allowed = [wanted.channel_id] if economy.allows_table(wanted) else economy.channels
        return next((each for each in allowed if self.can_post_in(wanted.guild_id, each)), None)

    @handles("season")
    async def start_season(self, reply: Reply, ending: str) -> None:
        if await self.run(guilds.current_season, reply.guild_id) != int(ending):
            raise AlreadyDone
        _, announce_in = await self.words(reply), await self._where_to_announce(reply.place)
        await self._start_next(admin_of(reply), int(ending), announce_in)
        await long_changes.finish_with_progress(self.services, reply)
        await reply.replace(season_messages.season_begun_message(_, int(ending), bool(announce_in)))

    @handles("season-goes-on")
    async def keep_season(self, reply: Reply) -> None:
        _, guild_id = await self.words(reply), reply.guild_id

        def look(tx: Txn) -> Message:
            season, starting = guilds.current_season(tx, guild_id), economy_of(tx, guild_id).starting
            return season_messages.season_goes_on_message(_, season, starting, seasons.monthly(tx, guild_id))

        await reply.replace(await self.run(look))

    @handles("monthly")
    async def set_monthly(self, reply: Reply, switch: str) -> None:
        channel_id = reply.place.channel_id if switch == "on" else None
        if channel_id:
            await self.run(check_channel, reply.place)
            if not self.can_post_in(reply.guild_id, channel_id):
                raise CannotPostThere if reply.has_bot else BotIsNoMember
        await self.run(rules.set_monthly, admin_of(reply), channel_id)
        await reply.replace(await season_panel(self, reply))

    @handles("share-podium")
    @asks_before_sharing
    async def share_podium(self, reply: Reply, season: str) -> None:
        async with self.posting(reply):
            await reply.acknowledge(thinking=True, public=True)
            _ = await self.public_words(reply)
            await reply.send(await podium_of(self, _, reply.guild_id, int(season), self.can_draw(reply)), public=True)
