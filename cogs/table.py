"""/blackjack, and the buttons on the table."""

from collections.abc import Mapping

from discord import app_commands

from bot.game.chips import Amount
from bot.game.hand import Move
from bot.game.record import Stakes
from bot.game.side_bets import SideBet
from bot.store.database import Txn
from bot.tables import betting, dealing, flow
from bot.tables.refusals import TableClosed
from bot.tables.state import Table
from bot.ui.amounts import read_amount
from bot.ui.panels.seating import left_message
from bot.ui.refusals import SideBetAlone
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.table.buttons import ANY_DECISION, bet_form
from bot.ui.words import N_, Words
from cogs.at_table import AtTable
from cogs.feature import AMOUNTS, Typed, answers, suggest


def _side_bets(_: Words, typed: Mapping[str, str | None]) -> dict[SideBet, Amount]:
    amounts = {bet: read_amount(_, text, zero=True) for bet in SideBet if (text := (typed.get(bet) or "").strip())}
    return {bet: amount for bet, amount in amounts.items() if amount}


class Tables(AtTable):
    @app_commands.command(description=N_("Open this channel's blackjack table, or join it"))
    @app_commands.describe(
        bet=N_("Your bet: 250, 1k, half, 25% or all"),
        pairs=N_("A Perfect Pairs side bet, where the table offers it"),
        plus3=N_("A 21+3 side bet, where the table offers it"),
    )
    @app_commands.autocomplete(bet=AMOUNTS, pairs=suggest("5", "10", "25"), plus3=suggest("5", "10", "25"))
    @answers
    async def blackjack(
        self, reply: Reply, bet: Typed | None = None, pairs: Typed | None = None, plus3: Typed | None = None
    ) -> None:
        if bet is None:
            if pairs or plus3:
                raise SideBetAlone
            await self.open_again(reply)
            return
        _ = await self.words(reply)
        main = read_amount(_, bet)
        sides = _side_bets(_, {SideBet.PERFECT_PAIRS: pairs, SideBet.TWENTY_ONE_THREE: plus3})
        await self.summon(
            reply, lambda tx, table: betting.place_bet(tx, table, reply.click, main, sides), bring_down=False
        )

    @handles("open")
    async def open_again(self, reply: Reply) -> None:
        await self.summon(reply, lambda tx, table: None)

    @handles("bet")
    async def quick_bet(self, reply: Reply, number: str, amount: str) -> None:
        await self.press(
            reply, lambda tx, table: betting.place_bet(tx, table, reply.click, int(amount), {}, int(number))
        )

    @handles("rebet")
    async def rebet(self, reply: Reply, number: str) -> None:
        await self.press(reply, lambda tx, table: betting.rebet(tx, table, reply.click, int(number)))

    @handles("bet-form")
    async def ask_for_bet(self, reply: Reply) -> None:
        if not (view := self.bot.floor.view(reply.place.channel_id)):
            raise TableClosed
        if view.stakes is Stakes.PRACTICE:
            await self.rebet(reply, str(view.number + 1))
        else:
            await reply.ask(bet_form(await self.words(reply), view.house))

    @handles("typed-bet")
    async def typed_bet(self, reply: Reply) -> None:
        _, entered = await self.words(reply), reply.fields
        main, sides = read_amount(_, entered["bet"]), _side_bets(_, entered)
        await self.press(reply, lambda tx, table: betting.place_bet(tx, table, reply.click, main, sides))

    @handles("deal")
    async def deal(self, reply: Reply, number: str) -> None:
        await self.press(reply, lambda tx, table: flow.deal_now(tx, table, reply.click, int(number)))

    @handles("move")
    async def move(self, reply: Reply, number: str, nth: str, name: str) -> None:
        user_id, move, writer = reply.player.id, Move(name), self.bot.screens.get(reply.place.channel_id)
        decision = None if nth == ANY_DECISION else int(nth)

        def step(tx: Txn, table: Table) -> None:
            dealing.decide(tx, table, reply.click, move, int(number), decision)

        if decision is not None or move.is_about_insurance or not writer:
            await self.press(reply, step)
        elif writer.guard.admit(user_id, self.bot.clock.now()):
            try:
                await self.press(reply, step, then=lambda: writer.guard.unshown.add(user_id))
            except Exception:
                writer.guard.release(user_id)
                raise

    @handles("leave")
    async def leave(self, reply: Reply) -> None:
        hand_stands = await self.bot.floor.do(reply.place, lambda tx, table: flow.leave(tx, table, reply.player.id))
        await reply.send(left_message(await self.words(reply), hand_stands))
