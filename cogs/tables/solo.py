"""/solo, and the buttons that open and leave a player's own table."""

import asyncio
from collections.abc import Callable, Mapping
from enum import Enum, auto

from discord import app_commands

from bot.game.chips import Amount
from bot.game.side_bets import SideBet
from bot.store.casinos.members import prefer
from bot.store.transactions import Txn
from bot.tables import betting, carried_bets
from bot.tables.flow import Opening
from bot.tables.seatings import own, solo
from bot.tables.state import Outlet
from bot.tables.table import Table
from bot.translatable import N_
from bot.ui.panels.seating import just_above_message
from bot.ui.parts import notice
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs.base import answers, anywhere
from cogs.options import Typed
from cogs.tables.at_table import AtTable, private_opening
from cogs.tables.betting_commands import SIDE_BET_OPTIONS, SUGGESTED, BettingCommand, read_options


class Answer(Enum):
    AS_ASKED = auto()
    BET_NOT_PLACED = auto()


async def _answer_with_table(
    cog: AtTable, reply: Reply, wanted: solo.Wanted, act: Callable[[Txn, Table, Opening], Answer]
) -> None:
    opening = private_opening(reply) if wanted.is_private else reply.opening

    def step(tx: Txn, table: Table) -> Answer:
        return act(tx, table, opening)

    table_id = wanted.table_id or await cog.tables.add_own(reply.account, solo.Solo.kind, step)
    answer = await cog.tables.do(table_id, step)
    cog.tables.note_use(table_id, reply.player.id)
    is_posted = cog.post_as_answer(reply, table_id)
    if answer is Answer.BET_NOT_PLACED:
        _ = await cog.words(reply)
        await reply.send(notice(_, _("You had a hand open, so nothing more was bet.")))
    elif not is_posted:
        await reply.send(just_above_message(await cog.words(reply)))


async def deal_solo(
    cog: AtTable,
    reply: Reply,
    wanted: solo.Wanted,
    main: Amount | None,
    sides: Mapping[SideBet, Amount],
    private: bool | None = None,
) -> None:
    """Place a bet at the player's own table, and answer with the dealt hand. `private` is remembered."""
    is_repeat = cog.services.router.repeats_an_unanswered_command(reply)

    def deal(tx: Txn, table: Table, opening: Opening) -> Answer:
        if private is not None:
            prefer(tx, reply.guild_id, reply.player, {"private": private})
        if is_repeat and own.fetch(tx, table, opening):
            return Answer.AS_ASKED
        if not solo.sit(tx, table, opening, reply.player):
            return Answer.BET_NOT_PLACED if main else Answer.AS_ASKED
        solo.bet(tx, table, reply.click, main, sides)
        return Answer.AS_ASKED

    await _answer_with_table(cog, reply, wanted, deal)


async def deal_free_solo(cog: AtTable, reply: Reply, wanted: solo.Wanted) -> None:
    def deal(tx: Txn, table: Table, opening: Opening) -> Answer:
        if solo.bring(tx, table, opening, reply.player):
            betting.place_free_hand(tx, table, reply.click)
        return Answer.AS_ASKED

    await _answer_with_table(cog, reply, wanted, deal)


class SoloTables(BettingCommand):
    @app_commands.command(name="solo", description=N_("Play a hand of your own, at once"))
    @app_commands.describe(
        bet=N_("Your bet: a number, half, all or a percentage; your last if left out"),
        private=N_("Show it only to you; this is remembered"),
        **SIDE_BET_OPTIONS,
    )
    @app_commands.autocomplete(**SUGGESTED)
    @anywhere
    @answers
    async def deal(
        self,
        reply: Reply,
        bet: Typed | None = None,
        private: bool | None = None,
        pairs: Typed | None = None,
        plus3: Typed | None = None,
    ) -> None:
        looking_up = self.run(solo.look_up, reply.place, reply.player.id, private)
        _, wanted = await asyncio.gather(self.words(reply), looking_up)
        await deal_solo(self, reply, wanted, *read_options(_, wanted.terms, bet, pairs, plus3), private)

    @handles("solo")
    async def open_own(self, reply: Reply, carried: str = "") -> None:
        """Open the player's own table, with no bet unless the button carries one."""

        def sit(tx: Txn, table: Table, opening: Opening) -> Answer:
            solo.sit(tx, table, opening, reply.player)
            return Answer.AS_ASKED

        wanted = await self.run(solo.look_up, reply.place, reply.player.id, None)
        if carried:
            await deal_solo(self, reply, wanted, *carried_bets.read(carried))
        else:
            await _answer_with_table(self, reply, wanted, sit)

    async def _wanted_again(self, reply: Reply, outlet: str) -> solo.Wanted:
        return await self.run(solo.look_up, reply.place, reply.player.id, outlet == Outlet.PRIVATE)

    @handles("solo-offer")
    async def take_offer(self, reply: Reply, outlet: str, amount: str) -> None:
        await deal_solo(self, reply, await self._wanted_again(reply, outlet), int(amount), {})

    @handles("solo-free")
    async def free_hand(self, reply: Reply, outlet: str) -> None:
        await deal_free_solo(self, reply, await self._wanted_again(reply, outlet))

    @handles("leave-solo", at_table=True)
    async def leave(self, reply: Reply, table_id: int) -> None:
        await self.press(reply, table_id, lambda tx, table: table.seating.leave(tx, table, reply.player.id))
