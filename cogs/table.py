"""/blackjack, and the buttons on the table."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.economy.members import means_of
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.place import Place
from bot.refusal import Refusal
from bot.store import table_rows
from bot.store.house import house_at
from bot.store.ledger import Account
from bot.store.transactions import Txn, rehearse
from bot.tables import betting, dealing, leaving
from bot.tables.refusals import JustLeftTournament, TableClosed
from bot.tables.seatings import Shared, shared
from bot.tables.stakes import Terms, ordinary_terms, purse
from bot.tables.state import Table, Wager
from bot.tables.steps import Action
from bot.ui import bets
from bot.ui.panels.seating import left_message, sides_message
from bot.ui.refusals import SideBetAlone
from bot.ui.reply import Reply, place_of
from bot.ui.router import handles
from bot.ui.table.buttons import ANY_DECISION, bet_form
from bot.ui.words import N_
from bot.ui.writing.leavers import Leaver
from cogs.at_table import AtTable
from cogs.feature import Typed, answers, suggestions

Suggestions = list[app_commands.Choice[str]]


class Tables(AtTable):
    async def _terms(self, place: Place, user_id: int) -> Terms:
        view = self.tables.meant_by(user_id, place.channel_id, with_a_bet=True)
        return view.terms if view else ordinary_terms(await self.run(house_at, place))

    async def _table_for(self, reply: Reply, with_a_bet: bool) -> int:
        view = self.tables.meant_by(reply.player.id, reply.place.channel_id, with_a_bet)
        return view.id if view else await self.run(table_rows.find_or_add, reply.place, Shared.kind)

    @app_commands.command(description=N_("Open this channel's blackjack table, or join it"))
    @app_commands.describe(
        bet=N_("Your bet: a number, half, all or a percentage"),
        pairs=N_("A Perfect Pairs side bet, where the table offers it"),
        plus3=N_("A 21+3 side bet, where the table offers it"),
    )
    @answers
    async def blackjack(
        self, reply: Reply, bet: Typed | None = None, pairs: Typed | None = None, plus3: Typed | None = None
    ) -> None:
        if bet is None:
            if pairs or plus3:
                raise SideBetAlone
            await self.open_again(reply)
            return
        if self.tables.has_just_stopped_competing(reply.player.id, reply.place.channel_id):
            raise JustLeftTournament
        _, terms = await self.words(reply), await self._terms(reply.place, reply.player.id)
        main = bets.read_bet(_, bet, terms)
        sides = bets.read_side_bets(_, {SideBet.PERFECT_PAIRS: pairs, SideBet.TWENTY_ONE_THREE: plus3}, terms)
        opening, is_repeat = reply.opening, self.services.router.repeats_an_unanswered_command(reply)

        def step(tx: Txn, table: Table) -> betting.Placed | None:
            shared.open_or_fetch(tx, table, opening)
            if is_repeat and table.is_seated(reply.player.id):
                return None
            return betting.place_bet(tx, table, reply.click, main, sides)

        await self.summon(reply, await self._table_for(reply, with_a_bet=True), step)

    @blackjack.autocomplete("bet")
    async def usual_bets(self, interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        place, user_id = place_of(interaction), interaction.user.id
        if not self.services.router.allows(user_id):
            return suggestions(typed, ())
        view, terms = self.tables.meant_by(user_id, place.channel_id, True), await self._terms(place, user_id)
        if not (name := purse(terms.stakes, view.id if view else 0)):
            return suggestions(typed, ())
        with suppress(Refusal):
            means = await self.run(means_of, Account(place.guild_id, user_id, name))
            return suggestions(typed, bets.bet_suggestions(terms, means.holding.balance))
        return suggestions(typed, ())

    async def _side_bets(self, interaction: discord.Interaction[Any], typed: str, bet: SideBet) -> Suggestions:
        if not self.services.router.allows(interaction.user.id):
            return suggestions(typed, ())
        terms = await self._terms(place_of(interaction), interaction.user.id)
        return suggestions(typed, bets.side_bet_suggestions(terms, bet))

    @blackjack.autocomplete("pairs")
    async def usual_pairs(self, interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        return await self._side_bets(interaction, typed, SideBet.PERFECT_PAIRS)

    @blackjack.autocomplete("plus3")
    async def usual_plus3(self, interaction: discord.Interaction[Any], typed: str) -> Suggestions:
        return await self._side_bets(interaction, typed, SideBet.TWENTY_ONE_THREE)

    @handles("open")
    async def open_again(self, reply: Reply) -> None:
        opening = reply.opening

        def step(tx: Txn, table: Table) -> None:
            shared.open_or_fetch(tx, table, opening)
            leaving.come_back(table, reply.player)

        await self.summon(reply, await self._table_for(reply, with_a_bet=False), step)

    async def _press_to_bet(self, reply: Reply, table_id: int, action: Action[betting.Placed | None]) -> None:
        placed = await self.step(reply, table_id, action, lambda _: self.offer(reply, table_id))
        if placed and placed.sides is not betting.Sides.AS_BEFORE:
            await reply.send(sides_message(await self.words(reply), placed.sides))

    @handles("bet", at_table=True)
    async def quick_bet(self, reply: Reply, table_id: int, number: str, amount: str) -> None:
        await self._press_to_bet(
            reply, table_id, lambda tx, table: betting.place_bet(tx, table, reply.click, int(amount), {}, int(number))
        )

    @handles("rebet", at_table=True)
    async def rebet(self, reply: Reply, table_id: int, number: str) -> None:
        await self._press_to_bet(reply, table_id, lambda tx, table: betting.rebet(tx, table, reply.click, int(number)))

    @handles("bet-form", at_table=True)
    async def join(self, reply: Reply, table_id: int) -> None:
        """Bet…, and Join in a round. The form opens only for someone whose bet could be taken."""

        def step(tx: Txn, table: Table) -> tuple[Terms, Wager | None] | None:
            if leaving.come_back(table, reply.player):
                return None
            if table.stakes is Stakes.PRACTICE:
                betting.rebet(tx, table, reply.click, table.round + 1)
                return None
            rehearse(tx, betting.available_to, table, reply.player)
            return table.terms, table.bets.get(reply.player.id) or table.last_bets.get(reply.player.id)

        def show(offered: object) -> None:
            if not offered:
                self.offer(reply, table_id)

        if offered := await self.step(reply, table_id, step, show):
            await reply.ask(bet_form(await self.words(reply), table_id, *offered))

    @handles("typed-bet", at_table=True)
    async def typed_bet(self, reply: Reply, table_id: int) -> None:
        if not (view := self.tables.view(table_id)):
            raise TableClosed
        _, entered = await self.words(reply), reply.fields
        main, sides = bets.read_bet(_, entered["bet"], view.terms), bets.read_side_bets(_, entered, view.terms)
        await self.press(reply, table_id, lambda tx, table: betting.place_bet(tx, table, reply.click, main, sides))

    @handles("deal", at_table=True)
    async def deal(self, reply: Reply, table_id: int, number: str) -> None:
        await self.press(reply, table_id, lambda tx, table: shared.deal_now(tx, table, reply.click, int(number)))

    @handles("move", at_table=True)
    async def move(self, reply: Reply, table_id: int, number: str, nth: str, name: str) -> None:
        user_id, move, writer = reply.player.id, Move(name), self.writers.get(table_id)
        decision = None if nth == ANY_DECISION else int(nth)

        def step(tx: Txn, table: Table) -> None:
            dealing.decide(tx, table, reply.click, move, int(number), decision)

        def show(_: None) -> None:
            if writer:
                writer.guard.moved(user_id)
                writer.offer(reply)

        if decision is not None or move.is_about_insurance or not writer:
            await self.press(reply, table_id, step)
        elif writer.guard.admit(user_id, self.services.clock.now()):
            try:
                await self.step(reply, table_id, step, show)
            except Exception:
                writer.guard.release(user_id)
                raise
        else:
            writer.offer_if_stuck(reply)

    @handles("leave", at_table=True)
    async def leave(self, reply: Reply, table_id: int) -> None:
        left = await self.step(reply, table_id, lambda tx, table: leaving.leave(tx, table, reply.player.id))
        _, writer = await self.words(reply), self.writers.get(table_id)
        await reply.send(left_message(_, left))
        if left.hand.is_live and writer:
            writer.leavers.add(Leaver(reply, _, left.round), writer.view)
