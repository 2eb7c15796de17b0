"""/crowd, and the buttons on its table."""

from discord import app_commands

from bot.features.crowd import seating
from bot.features.crowd.messages.hands import own_hand_message
from bot.features.crowd.seating import Crowd
from bot.game.chips import Amount
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.store.play import rounds, table_rows
from bot.store.transactions import Txn
from bot.tables import carried_bets, flow
from bot.tables.betting import Placed
from bot.tables.refusals import TableClosed
from bot.tables.table import Table
from bot.translatable import N_
from bot.ui.names import card_tiles
from bot.ui.panels.seating import seated_message
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from bot.ui.table.buttons import bet_form
from bot.ui.typed import bets
from cogs.base import answers
from cogs.options import Typed
from cogs.tables.betting_commands import BettingCommand


class Crowds(BettingCommand):
    @app_commands.command(name="crowd", description=N_("Play one hand with everyone here, up to 1,000 people"))
    @app_commands.describe(bet=N_("Your bet: a number, half, all or a percentage"))
    @app_commands.autocomplete(bet=BettingCommand.usual_bets)
    @answers
    async def join(self, reply: Reply, bet: Typed | None = None) -> None:
        amount = None
        if bet is not None:
            amount = bets.read_bet(await self.words(reply), bet, await self.terms_for(reply.place, reply.player.id))
        await self._join(reply, amount)

    @handles("crowd")
    async def open_again(self, reply: Reply, carried: str = "") -> None:
        await self._join(reply, carried_bets.read(carried)[0] if carried else None)

    @handles("crowd-offer")
    async def take_offer(self, reply: Reply, amount: str) -> None:
        await self._join(reply, int(amount))

    async def _join(self, reply: Reply, amount: Amount | None) -> None:
        user_id, opening = reply.player.id, reply.opening
        is_repeat = self.services.router.repeats_an_unanswered_command(reply)

        def step(tx: Txn, table: Table) -> Placed | None:
            flow.open_table(tx, table, opening, Crowd(opener_id=user_id))
            if amount is None or (is_repeat and table.seating.has_place(tx, table, user_id)):
                return None
            return seating.bet(tx, table, reply.click, amount)

        here = next((view.id for view in self.tables.at(reply.place) if isinstance(view.seating, Crowd)), None)
        await self.command_step(reply, here or await self.run(table_rows.find_or_add, reply.place, Crowd.kind), step)

    @handles("crowd-bet", at_table=True)
    async def quick_bet(self, reply: Reply, table_id: int, number: str, amount: str = "0") -> None:
        """Place a bet from a button. Nothing on the message shows whose bets are in, so a newcomer is told."""

        def step(tx: Txn, table: Table) -> Placed | None:
            is_new = not table.seating.has_place(tx, table, reply.player.id)
            placed = seating.bet(tx, table, reply.click, int(amount), int(number))
            return placed if is_new else None

        if not (first := await self.step(reply, table_id, step)):
            self.answer_with_frame(reply, table_id)
        elif view := self.tables.view(table_id):
            await reply.send(seated_message(await self.words(reply), view, reply.player.id, first))

    async def _bet_and_say_so(self, reply: Reply, table_id: int, amount: Amount | None) -> None:
        placed = await self.step(reply, table_id, lambda tx, table: seating.bet(tx, table, reply.click, amount))
        if view := self.tables.view(table_id):
            await reply.send(seated_message(await self.words(reply), view, reply.player.id, placed))

    @handles("crowd-bet-form", at_table=True)
    async def ask_for_bet(self, reply: Reply, table_id: int) -> None:
        terms, last = await self.step(
            reply, table_id, lambda tx, table: seating.terms_for_form(tx, table, reply.player)
        )
        if terms.stakes is Stakes.PRACTICE:
            await self._bet_and_say_so(reply, table_id, None)
        else:
            await reply.ask(bet_form(await self.words(reply), table_id, terms, last, "crowd-typed-bet"))

    @handles("crowd-typed-bet", at_table=True)
    async def typed_bet(self, reply: Reply, table_id: int) -> None:
        if not (view := self.tables.view(table_id)):
            raise TableClosed
        await self._bet_and_say_so(
            reply, table_id, bets.read_bet(await self.words(reply), reply.fields["bet"], view.terms)
        )

    @handles("crowd-move", at_table=True)
    async def choose(self, reply: Reply, table_id: int, number: str, step: str, name: str) -> None:
        await self.press(
            reply,
            table_id,
            lambda tx, table: seating.choose(tx, table, reply.click, Move(name), int(number), int(step)),
        )

    @handles("my-hand", at_table=True)
    async def own_hand(self, reply: Reply, table_id: int) -> None:
        own, view = None, self.tables.view(table_id)
        if view:
            own = await self.step(reply, table_id, lambda tx, table: seating.own_hand(tx, table, reply.player))
        last = None if own and own.round else await self.run(rounds.latest_at, reply.account, table_id)
        write = self.services.emojis.writer(bool(view and view.house.four_colour)) or card_tiles
        await reply.send(own_hand_message(await self.words(reply), own, last, write))
