"""What the cogs that act at a table share."""

from collections.abc import Callable
from typing import TypeVar

from bot.refusal import Refusal
from bot.store.transactions import Txn
from bot.tables.betting import Placed, Sides
from bot.tables.flow import Opening
from bot.tables.refusals import TableClosed, TooManyOfYours, TooManyTables
from bot.tables.state import Outlet, Table
from bot.tables.steps import Action
from bot.ui.panels.seating import seated_message
from bot.ui.requests.reply import Reply
from cogs.base import BaseCog

T = TypeVar("T")


def private_opening(reply: Reply) -> Opening:
    return reply.opening._replace(outlet=Outlet.PRIVATE, locale=reply.interaction.locale.value)


class AtTable(BaseCog):
    async def step(self, reply: Reply, table_id: int, action: Action[T], then: Callable[[T], None] | None = None) -> T:
        """A step for a button on a table."""

        def checked(tx: Txn, table: Table) -> T:
            if table.place.guild_id != reply.guild_id:  # a restored backup can give an id out again
                raise TableClosed
            return action(tx, table)

        try:
            return await self.tables.do(table_id, checked, then)
        except Refusal:
            if writer := self.writers.get(table_id):
                writer.offer_if_stuck(reply)
            raise

    def offer(self, reply: Reply, table_id: int) -> None:
        if writer := self.writers.get(table_id):
            writer.offer(reply)

    async def press(self, reply: Reply, table_id: int, action: Action[T]) -> T:
        """A step whose answer is the table's next frame."""
        return await self.step(reply, table_id, action, lambda _: self.offer(reply, table_id))

    def bring_down(self, reply: Reply, table_id: int, if_out_of_sight: bool = False) -> bool:
        """True if the answer to the command will be the table itself."""
        writer = self.writers.get(table_id)
        return bool(writer and writer.bring_down(reply, if_out_of_sight))

    async def fetch(self, reply: Reply, table_id: int, action: Action[T]) -> tuple[T, bool]:
        """A step at a player's own table. With its result comes whether the answer will be the table itself."""
        posted: list[bool] = []
        result = await self.tables.do(table_id, action, lambda _: posted.append(self.bring_down(reply, table_id)))
        return result, posted[0]

    async def summon(self, reply: Reply, table_id: int, action: Action[Placed | None]) -> None:
        """A command's step. The answer is the table itself, or a private word if the player has it in view."""
        posted: list[bool] = []

        def show(placed: Placed | None) -> None:
            posted.append(self.bring_down(reply, table_id, if_out_of_sight=placed is not None))

        try:
            placed = await self.tables.do(table_id, action, show)
        except (TooManyOfYours, TooManyTables) as refusal:
            if not await self.tables.make_room(reply.account, refusal):
                raise
            placed = await self.tables.do(table_id, action, show)
        if (not posted[0] or (placed and placed.sides is Sides.WENT_BACK)) and (view := self.tables.view(table_id)):
            await reply.send(seated_message(await self.words(reply), view, reply.player.id, placed))
