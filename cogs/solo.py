"""/solo."""

import asyncio
from collections.abc import Mapping

from discord import app_commands

from bot.game.chips import Amount
from bot.game.side_bets import SideBet
from bot.tables.seatings import solo
from bot.tables.state import Outlet
from bot.ui.parts import notice
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.words import N_
from cogs.at_table import AtTable
from cogs.betting_commands import SIDE_BET_OPTIONS, SUGGESTED, BettingCommand, read_options
from cogs.feature import Typed, answers, anywhere


async def deal_solo(
    cog: AtTable, reply: Reply, wanted: solo.Wanted, main: Amount | None, sides: Mapping[SideBet, Amount]
) -> None:
    """The answer is the dealt hand."""
    opening = reply.opening
    if wanted.is_private:
        opening = opening._replace(outlet=Outlet.PRIVATE, locale=reply.interaction.locale.value)
    posted: list[bool] = []
    was_dealt = await cog.tables.do(
        wanted.table_id,
        lambda tx, table: solo.play(tx, table, opening, reply.click, main, sides),
        lambda _: posted.append(cog.bring_down(reply, wanted.table_id)),
    )
    if not posted[0] or (main and not was_dealt):
        _ = await cog.words(reply)
        said = _("The table is just above.") if was_dealt else _("You had a hand open, so nothing more was bet.")
        await reply.send(notice(_, said))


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
        _, wanted = await asyncio.gather(self.words(reply), self.run(solo.look_up, reply.place, reply.player, private))
        await deal_solo(self, reply, wanted, *read_options(_, wanted.terms, bet, pairs, plus3))

    @handles("solo")
    async def deal_smallest(self, reply: Reply) -> None:
        """For a button that names no amount."""
        wanted = await self.run(solo.look_up, reply.place, reply.player, None)
        await deal_solo(self, reply, wanted, wanted.terms.min_bet, {})

    @handles("leave-solo", at_table=True)
    async def leave(self, reply: Reply, table_id: int) -> None:
        await self.press(reply, table_id, lambda tx, table: table.seating.leave(tx, table, reply.player.id))
