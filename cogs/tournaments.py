"""/tournament, and the buttons of its sign-up and its qualifier."""

import asyncio
from typing import Any

import discord
from discord import app_commands

from bot.features.staff.rules import admin
from bot.features.tournaments.messages import panels, start_times
from bot.features.tournaments.messages.panels import cancel_question, place_message
from bot.features.tournaments.refusals import TournamentUnderWay
from bot.features.tournaments.rules import overview
from bot.features.tournaments.rules.organising import MAX_ENTRANTS, Authority, Request
from bot.features.tournaments.rules.overview import Overview, Position
from bot.features.tournaments.seating import qualifier, sign_up
from bot.features.tournaments.seating.sign_up import SignUp
from bot.features.tournaments.store import tournaments
from bot.store.casinos.economy import Economy, economy_of
from bot.store.transactions import Txn
from bot.tables.table import Table
from bot.translatable import N_
from bot.ui.panels.seating import just_above_message
from bot.ui.parts import Message, notice
from bot.ui.requests.admission import has_role, is_admin
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.refusals import AdminsOnly
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.typed.amounts import read_amount, read_exact
from cogs.base import BaseCog, admin_of, answers
from cogs.options import Typed, choices, suggest
from cogs.staff.settings import chosen_role
from cogs.tables.at_table import AtTable, private_opening

QUALIFIER_MINUTES = {
    10: N_("10 minutes"),
    30: N_("30 minutes"),
    60: N_("1 hour"),
    180: N_("3 hours"),
    720: N_("12 hours"),
    1440: N_("1 day"),
    2880: N_("2 days"),
    4320: N_("3 days"),
}


async def _usual_lengths(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[int]]:
    return [app_commands.Choice(name=str(rounds), value=rounds) for rounds in (5, 10, 20, 30) if not typed]


def _authority(reply: Reply, economy: Economy) -> Authority:
    is_organiser = has_role(reply, economy.organiser_role)
    return Authority.ADMIN if is_admin(reply) else Authority.ORGANISER if is_organiser else Authority.PLAYER


class Tournaments(AtTable):
    @app_commands.command(name="tournament", description=N_("Hold a tournament for 2 to 500 players, now or later"))
    @app_commands.describe(
        buy_in=N_("What each player pays into the prize pool; none if left out"),
        rounds=N_("How many rounds; 10 if left out"),
        players=N_("The most who can enter; with no start time, it starts as soon as they have"),
        start=N_("When, up to two weeks ahead: in 2h, friday 20:00, or a Discord timestamp"),
        qualifier=N_("How long a field of more than seven has for its qualifier; 10 minutes if left out"),
        weekly=N_("Hold it again every week at the same time"),
        play=N_("Whether you play too; yes if left out"),
        house=N_("For admins: chips that the house adds to the prize pool"),
    )
    @app_commands.autocomplete(buy_in=suggest("0", "50", "100", "500", "1k"))
    @app_commands.autocomplete(house=suggest("500", "1k", "5k", "10k"))
    @app_commands.autocomplete(rounds=_usual_lengths)
    @app_commands.autocomplete(start=suggest(*start_times.EXAMPLES))
    @app_commands.choices(qualifier=choices(QUALIFIER_MINUTES))
    @answers
    async def announce(
        self,
        reply: Reply,
        buy_in: Typed | None = None,
        rounds: app_commands.Range[int, 1, 30] | None = None,
        players: app_commands.Range[int, 2, MAX_ENTRANTS] | None = None,
        start: Typed | None = None,
        qualifier: str | None = None,
        weekly: bool | None = None,
        play: bool | None = None,
        house: Typed | None = None,
    ) -> None:
        is_bare = {buy_in, rounds, players, start, qualifier, weekly, play, house} == {None}
        is_repeat = self.services.router.repeats_an_unanswered_command(reply)
        if (is_bare or is_repeat) and await self._show_the_one_there_is(reply, even_if_scheduled=is_repeat):
            return
        _, economy = await self.words(reply), await self.run(economy_of, reply.guild_id)
        authority, opening, starts_at = _authority(reply, economy), reply.opening, None
        if house and authority is not Authority.ADMIN:
            raise AdminsOnly
        if start:
            now = self.services.clock.now()
            starts_at = await asyncio.to_thread(start_times.read_start, start, now, economy.time_zone, _.language)
        asked = Request(
            buy_in=read_amount(_, buy_in or "0", zero=True),
            rounds=rounds,
            size=players,
            starts_at=starts_at,
            qualifier_seconds=int(qualifier) * 60 if qualifier else None,
            is_weekly=bool(weekly),
            house_chips=read_exact(_, house or "0", zero=True),
        )

        def step(tx: Txn, table: Table) -> None:
            sign_up.announce(tx, table, opening, reply.player, authority, asked, plays=play is not False)

        await self.command_step(reply, await self.tables.add_new(reply.place, SignUp.kind, step), step)

    async def _show_the_one_there_is(self, reply: Reply, even_if_scheduled: bool) -> bool:
        """Show the way to the player's qualifier, or else this channel's latest tournament. Return False if neither."""
        if position := await self.read_casino(
            reply.guild_id, overview.still_to_qualify, reply.guild_id, reply.player.id
        ):
            await reply.send(place_message(await self.words(reply), position))
            return True
        for view in reversed(self.tables.at(reply.place)):
            is_scheduled = isinstance(view.seating, SignUp) and view.seating.starts_at
            if view.details_as(Overview) and (even_if_scheduled or not is_scheduled):
                self.post_as_answer(reply, view.id)
                raise TournamentUnderWay
        return False

    @handles("enter", at_table=True)
    async def enter(self, reply: Reply, table_id: int, tournament_id: str) -> None:
        view = self.tables.view(table_id)

        def step(tx: Txn, table: Table) -> None:
            sign_up.enter(tx, table, reply.player, int(tournament_id))

        if view and view.seating.traits.serves_many:  # their name may never show among so many
            await self.step(reply, table_id, step)
            _ = await self.words(reply)
            await reply.send(notice(_, _("You're signed up.")))
        else:
            await self.press(reply, table_id, step)

    @handles("host", at_table=True)
    async def organiser_says(self, reply: Reply, table_id: int, tournament_id: str, word: str) -> None:
        who, by_admin, number = admin_of(reply), is_admin(reply), int(tournament_id)
        if word == "start":
            await self.press(reply, table_id, lambda tx, table: sign_up.start(tx, table, who.user_id, by_admin, number))
        elif await self.step(
            reply, table_id, lambda tx, table: sign_up.cancel(tx, table, who, by_admin, number, is_confirmed=False)
        ):
            self.answer_with_frame(reply, table_id)
        else:
            await reply.send(cancel_question(await self.words(reply), table_id, number))

    @handles("cancel-tournament", at_table=True)
    async def cancel(self, reply: Reply, table_id: int, tournament_id: str) -> None:
        who, by_admin, number = admin_of(reply), is_admin(reply), int(tournament_id)
        await self.step(
            reply, table_id, lambda tx, table: sign_up.cancel(tx, table, who, by_admin, number, is_confirmed=True)
        )
        _ = await self.words(reply)
        await reply.replace(notice(_, _("The tournament is cancelled, and any buy-ins have gone back.")))

    @handles("qualify")
    async def qualify(self, reply: Reply, tournament_id: str) -> None:
        opening = private_opening(reply)
        table_id = await self.run(qualifier.table_for, reply.account, int(tournament_id))
        if isinstance(table_id, Position):
            await reply.send(place_message(await self.words(reply), table_id))
            return
        await self.tables.do(
            table_id, lambda tx, table: qualifier.sit(tx, table, opening, reply.player, int(tournament_id))
        )
        if not self.post_as_answer(reply, table_id):
            await reply.send(just_above_message(await self.words(reply)))

    @handles("my-place")
    async def own_place(self, reply: Reply, tournament_id: str) -> None:
        position = await self.read_casino(
            reply.guild_id, overview.position, reply.guild_id, int(tournament_id), reply.player.id
        )
        await reply.send(place_message(await self.words(reply), position))


def _under_way(tx: Txn, guild_id: int) -> list[Overview]:
    return [overview.overview(tx, event) for event in tournaments.open_in(tx, guild_id)]


async def tournament_panel(cog: BaseCog, reply: Reply, page: int = 0) -> Message:
    economy = await cog.run(economy_of, reply.guild_id)
    under_way = await cog.read_casino(reply.guild_id, _under_way, reply.guild_id)
    return panels.settings_message(await cog.words(reply), economy, under_way, page)


class TournamentPanel(AtTable):
    clearance = Clearance.ADMIN

    async def _change(self, reply: Reply, **wanted: object) -> None:
        await self.run(admin.change_economy, admin_of(reply), wanted)
        await reply.replace(await tournament_panel(self, reply))

    @handles("organisers")
    async def set_organisers(self, reply: Reply) -> None:
        await self._change(reply, anyone_organises=reply.chosen == [panels.ANYONE])

    @handles("organiser-role")
    async def set_role(self, reply: Reply) -> None:
        await self._change(reply, organiser_role=chosen_role(reply))

    @handles("cancel-tournament?")
    async def ask_to_cancel(self, reply: Reply) -> None:
        await reply.replace(cancel_question(await self.words(reply), *map(int, reply.chosen[0].split(":"))))

    @handles("tournaments")
    async def other_page(self, reply: Reply, page: str) -> None:
        await reply.replace(await tournament_panel(self, reply, int(page)))

    @handles("pool-form", at_table=True)
    async def ask_for_chips(self, reply: Reply, table_id: int, tournament_id: str) -> None:
        await reply.ask(panels.pool_form(await self.words(reply), table_id, int(tournament_id)))

    @handles("pool-add", at_table=True)
    async def add_chips(self, reply: Reply, table_id: int, tournament_id: str) -> None:
        amount = read_exact(await self.words(reply), reply.fields["amount"])
        await reply.acknowledge_or_abort()
        await self.step(
            reply,
            table_id,
            lambda tx, table: sign_up.add_to_pool(tx, table, admin_of(reply), int(tournament_id), amount),
        )
