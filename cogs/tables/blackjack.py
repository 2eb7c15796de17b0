"""/blackjack: a seat at the player's own table, or one with room, or a new one."""

from collections.abc import Mapping
from contextlib import suppress

from discord import app_commands

from bot.features.tournaments.refusals import JustLeftTournament
from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.seating.qualifier import Qualifier
from bot.features.tournaments.store import entrants
from bot.game.chips import Amount
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.store.casinos.house import SoloPlay, house_at
from bot.store.play import table_rows
from bot.store.transactions import Txn
from bot.tables import betting, carried_bets
from bot.tables.limits import MAX_SHARED_IN_A_CHANNEL
from bot.tables.refusals import EveryPersonalTableFull, EveryTableFull, TableFull
from bot.tables.seatings import shared, solo
from bot.tables.seatings.match import BETS
from bot.tables.seatings.shared import Shared
from bot.tables.stakes import terms_of
from bot.tables.state import News, Stage
from bot.tables.table import Table
from bot.tables.traits import Claim
from bot.tables.view import TableView
from bot.translatable import N_
from bot.ui.parts import notice
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.base import answers, anywhere
from cogs.options import Typed
from cogs.tables.betting_commands import SIDE_BET_OPTIONS, SUGGESTED, BettingCommand, read_options
from cogs.tables.solo import deal_free_solo, deal_solo
from cogs.tournaments import sit_at_qualifier


class Blackjack(BettingCommand):
    def table_meant(self, place: Place, user_id: int) -> TableView | None:
        return self.tables.meant_by(user_id, place)

    @app_commands.command(description=N_("Open a blackjack table in this channel, or join one"))
    @app_commands.describe(bet=N_("Your bet: a number, half, all or a percentage"), **SIDE_BET_OPTIONS)
    @app_commands.autocomplete(**SUGGESTED)
    @anywhere
    @answers
    async def blackjack(
        self, reply: Reply, bet: Typed | None = None, pairs: Typed | None = None, plus3: Typed | None = None
    ) -> None:
        if event := await self._qualifier_meant(reply):
            terms = terms_of(Stakes.TOURNAMENT, await self.run(house_at, reply.place), BETS)
            await sit_at_qualifier(self, reply, event, *read_options(await self.words(reply), terms, bet, pairs, plus3))
            return
        was_competing = bet and self.tables.has_just_stopped_competing(reply.player.id, reply.place.channel_id)
        if was_competing and not self._competing_at(reply):
            raise JustLeftTournament
        _, terms = await self.words(reply), await self.terms_for(reply.place, reply.player.id)
        await self._sit(reply, *read_options(_, terms, bet, pairs, plus3))

    @handles("open")
    async def open_again(self, reply: Reply, carried: str = "", *_marks: str) -> None:
        """Open a table. Any further arguments only tell one message's button from another's."""
        if carried:
            await self._sit(reply, *carried_bets.read(carried))
        elif event := await self._qualifier_meant(reply):
            await sit_at_qualifier(self, reply, event, None, {})
        else:
            await self._sit(reply, None, {})

    def _competing_at(self, reply: Reply) -> TableView | None:
        view = self.table_meant(reply.place, reply.player.id)
        return view if view and view.claim(reply.player.id) is Claim.COMPETING else None

    async def _qualifier_meant(self, reply: Reply) -> int | None:
        """Return the id of a tournament whose qualifier the player is at here, or is this channel's and awaits them."""
        if view := self._competing_at(reply):
            return view.seating.tournament_id if isinstance(view.seating, Qualifier) else None
        for view in self.tables.at(reply.place):
            if view.stage is Stage.QUALIFYING and (shown := view.details_as(Overview)):
                entrant = await self.run(entrants.find, shown.event.id, reply.player.id)
                if entrant and not entrant.is_done:
                    return shown.event.id
        return None

    @handles("shared-offer")
    async def take_offer(self, reply: Reply, amount: str) -> None:
        await self._sit(reply, int(amount), betting.NO_SIDE_BETS)

    @handles("shared-free")
    async def free_hand(self, reply: Reply) -> None:
        await self._sit(reply, None, {}, is_free=True)

    @handles("free-hand")
    async def free_hand_anywhere(self, reply: Reply) -> None:
        """Deal a free hand to someone who is at no table that has them: alone if the house allows, or else shared."""
        if (await self.run(house_at, reply.place)).solo is SoloPlay.OFF:
            await self.free_hand(reply)
        else:
            await deal_free_solo(self, reply, await self.run(solo.look_up, reply.place, reply.player.id, None))

    async def _sit(
        self, reply: Reply, main: Amount | None, sides: Mapping[SideBet, Amount], is_free: bool = False
    ) -> None:
        player, opening = reply.player, reply.opening
        is_repeat = self.services.router.repeats_an_unanswered_command(reply)

        def step(tx: Txn, table: Table) -> betting.Placed | None:
            shared.open_or_fetch(tx, table, opening, player.id)
            if is_free:
                return betting.place_free_hand(tx, table, reply.click)
            if main is not None and not (is_repeat and table.is_seated(player.id)):
                return betting.place_bet(tx, table, reply.click, main, sides)
            if not (shared.come_back(table, player) or table.is_seated(player.id)):
                table.seating.check_can_bet(tx, table, player)
            return None

        own = self.tables.meant_by(player.id, reply.place)
        full: list[int] = []
        while len(full) < MAX_SHARED_IN_A_CHANNEL:
            table_id = (
                own.id if own and not full else await self.run(table_rows.find_or_add, reply.place, Shared.kind, full)
            )
            with suppress(TableFull):
                await self.command_step(reply, table_id, step)
                return await self._go_solo_if_hidden(reply, table_id, main, sides)
            full.append(table_id)
        with carried_bets.carrying(main, sides):
            raise EveryPersonalTableFull if reply.place.is_personal else EveryTableFull

    async def _go_solo_if_hidden(
        self, reply: Reply, table_id: int, main: Amount | None, sides: Mapping[SideBet, Amount]
    ) -> None:
        """Deal a solo hand instead where Discord shows a player's answers to nobody else, so no table can be shared."""
        await reply.acknowledge()
        if not reply.was_forced_private:
            return
        _, writer = await self.words(reply), self.writers.get(table_id)
        if writer and writer.is_on_show:
            await reply.send(notice(_, _("A table is open further up this channel, and has any bet that you made.")))
            return
        await self.tables.close(table_id, News.UNREACHABLE)
        if main is None:
            await reply.send(notice(_, _("This server shows my answers only to you, so use `/solo` here.")))
        else:
            wanted = await self.run(solo.look_up, reply.place, reply.player.id, None)
            await deal_solo(self, reply, wanted._replace(is_private=True), main, sides)
