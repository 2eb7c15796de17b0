"""/tournament, and the buttons of its sign-up and its qualifier."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext.commands import Cog

from bot.features.staff.messages.deleted import with_warning
from bot.features.staff.rules import admin
from bot.features.tournaments.messages import panels, start_times
from bot.features.tournaments.messages.panels import cancel_question, place_message
from bot.features.tournaments.messages.role_pings import can_ping
from bot.features.tournaments.refusals import CannotPingRole, TournamentUnderWay
from bot.features.tournaments.rules import overview
from bot.features.tournaments.rules.organising import MAX_ENTRANTS, Authority, Request
from bot.features.tournaments.rules.overview import Overview, Position
from bot.features.tournaments.seating import qualifier, sign_up
from bot.features.tournaments.seating.sign_up import SignUp
from bot.features.tournaments.store import entrants, tournaments
from bot.game.chips import Amount
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.refusal import Refusal
from bot.store.casinos.economy import Economy, economy_of
from bot.store.transactions import Txn
from bot.tables import betting
from bot.tables.table import Table
from bot.tables.view import TableView
from bot.translatable import N_
from bot.ui.panels.seating import just_above_message
from bot.ui.parts import Message, notice
from bot.ui.requests.admission import has_role, is_admin
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.refusals import AdminsOnly
from bot.ui.requests.reply import NETWORK_FAULTS, Reply, place_of
from bot.ui.requests.router import handles
from bot.ui.typed.amounts import read_amount, read_exact
from cogs.background.chores import Chore, Chores, attempt
from cogs.base import BaseCog, admin_of, answers
from cogs.options import MAX_CHOICE_LENGTH, Suggestions, Typed, choices, suggest, suggestions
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


def _is_scheduled(view: TableView) -> bool:
    return isinstance(view.seating, SignUp) and view.seating.starts_at is not None


async def sit_at_qualifier(
    cog: AtTable, reply: Reply, tournament_id: int, main: Amount | None, sides: Mapping[SideBet, Amount]
) -> None:
    """Show an entrant their table, with any bet placed from their stack, or else their place if they have finished."""
    opening, is_repeat = private_opening(reply), cog.services.router.repeats_an_unanswered_command(reply)
    table_id = await cog.run(qualifier.table_for, reply.account, tournament_id)
    if isinstance(table_id, Position):
        await reply.send(place_message(await cog.words(reply), table_id))
        return

    def step(tx: Txn, table: Table) -> None:
        qualifier.sit(tx, table, opening, reply.player, tournament_id)
        if main is not None and not is_repeat:
            betting.place_bet(tx, table, reply.click, main, sides)

    await cog.tables.do(table_id, step)
    cog.tables.note_use(table_id, reply.player.id)
    if not cog.post_as_answer(reply, table_id):
        await reply.send(just_above_message(await cog.words(reply)))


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
        authority, opening, starts = _authority(reply, economy), reply.opening, None
        if house and authority is not Authority.ADMIN:
            raise AdminsOnly
        if start:
            now = self.services.clock.now()
            starts = await asyncio.to_thread(start_times.read_start, _, start, now, economy.time_zone)
        asked = Request(
            buy_in=read_amount(_, buy_in or "0", zero=True),
            rounds=rounds,
            size=players,
            starts=starts,
            qualifier_seconds=int(qualifier) * 60 if qualifier else None,
            is_weekly=bool(weekly),
            house_chips=read_exact(_, house or "0", zero=True),
        )

        def step(tx: Txn, table: Table) -> None:
            sign_up.announce(tx, table, opening, reply.player, authority, asked, plays=play is not False)

        await self.command_step(reply, await self.tables.add_new(reply.place, SignUp.kind, step), step)

    @announce.autocomplete("start")
    async def show_how_start_is_read(self, interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        place, router, typed = place_of(interaction), self.services.router, typed[:MAX_CHOICE_LENGTH]
        if router.allows(interaction.user.id):
            with suppress(Refusal):
                _, economy = await router.words_for(interaction, place), await self.run(economy_of, place.guild_id)
                now = self.services.clock.now()
                shown = await asyncio.to_thread(start_times.suggested_starts, _, typed, now, economy.time_zone)
                return [app_commands.Choice(name=label[:MAX_CHOICE_LENGTH], value=shown[label]) for label in shown]
        return suggestions(typed, ())

    async def _show_the_one_there_is(self, reply: Reply, even_if_scheduled: bool) -> bool:
        """Show the way to the player's qualifier, or else this channel's latest tournament. Return False if neither."""
        if position := await self.read_casino(
            reply.guild_id, overview.still_to_qualify, reply.guild_id, reply.player.id
        ):
            await reply.send(place_message(await self.words(reply), position))
            return True
        if hidden := await self._hidden_sign_up(reply):
            await reply.send(panels.hidden_sign_up_message(await self.words(reply), hidden))
            return True
        for view in reversed(self.tables.at(reply.place)):
            if view.details_as(Overview) and (even_if_scheduled or not _is_scheduled(view)):
                self.post_as_answer(reply, view.id)
                raise TournamentUnderWay
        return False

    async def _hidden_sign_up(self, reply: Reply) -> TableView | None:
        """Return a sign-up that the player is in, and whose own Leave button may be out of their reach."""
        for view in self.tables.on_server(reply.guild_id):
            shown = view.details_as(Overview) if _is_scheduled(view) else None
            if shown and not self.can_post_in(reply.guild_id, view.place.channel_id):
                entrant = await self.run(entrants.find, shown.event.id, reply.player.id)
                if entrant:
                    return view
        return None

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
        await sit_at_qualifier(self, reply, int(tournament_id), None, {})

    @handles("my-place")
    async def own_place(self, reply: Reply, tournament_id: str) -> None:
        position = await self.read_casino(
            reply.guild_id, overview.position, reply.guild_id, int(tournament_id), reply.player.id
        )
        await reply.send(place_message(await self.words(reply), position))


class LostSignUps(Chores):
    """Cancels the scheduled tournaments whose channel has been deleted, even while the bot was away."""

    def chores(self) -> Iterable[Chore]:
        return [self._look_for_channels]

    async def _cancel_within(self, guild_id: int, channel_id: int) -> None:
        for view in filter(_is_scheduled, self.tables.on_server(guild_id)):
            if view.place.is_within(channel_id):
                await self.tables.do(view.id, sign_up.cancel_for_lack_of_channel)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await attempt(lambda: self._cancel_within(channel.guild.id, channel.id))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await attempt(lambda: self._cancel_within(event.guild_id, event.thread_id))

    async def _look_for_channels(self) -> None:
        for place in {view.place for view in filter(_is_scheduled, self.tables.everywhere())}:
            if await self._is_deleted(place):
                await self._cancel_within(place.guild_id, place.channel_id)

    async def _is_deleted(self, place: Place) -> bool:
        guild = self.services.client.get_guild(place.guild_id)
        if not guild or guild.unavailable or guild.get_channel_or_thread(place.channel_id):
            return False
        if not guild.get_channel(place.parent_id or 0):
            return True
        if not self.services.pause.is_on:  # an archived thread is missing from the cache too
            try:
                await guild.fetch_channel(place.channel_id)
            except NETWORK_FAULTS as fault:
                self.services.pause.note(fault)
                return isinstance(fault, discord.NotFound)
        return False


def _under_way(tx: Txn, guild_id: int) -> list[Overview]:
    return [overview.overview(tx, event) for event in tournaments.open_in(tx, guild_id)]


def _unpingable(reply: Reply, role_id: int | None) -> CannotPingRole | None:
    guild = reply.interaction.client.get_guild(reply.guild_id)
    role = guild.get_role(role_id or 0) if guild else None
    return CannotPingRole(role.id) if role and not can_ping(role, role.guild.me.guild_permissions) else None


async def tournament_panel(cog: BaseCog, reply: Reply, page: int = 0) -> Message:
    economy = await cog.run(economy_of, reply.guild_id)
    under_way = await cog.read_casino(reply.guild_id, _under_way, reply.guild_id)
    _, unpingable = await cog.words(reply), _unpingable(reply, economy.tournament_role)
    return with_warning(_, panels.settings_message(_, economy, under_way, page, unpingable), economy)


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

    @handles("tournament-role")
    async def set_role_to_ping(self, reply: Reply) -> None:
        if unpingable := _unpingable(reply, role_id := chosen_role(reply)):
            raise unpingable
        await self._change(reply, tournament_role=role_id)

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
