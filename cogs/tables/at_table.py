"""What the cogs that act at a table share."""

from typing import TypeVar

from bot.refusal import Refusal
from bot.tables.betting import Placed, Sides
from bot.tables.flow import Opening
from bot.tables.refusals import TooManyOfYours, TooManyTables
from bot.tables.state import Outlet
from bot.tables.steps import Action
from bot.ui.panels.seating import seated_message
from bot.ui.requests.reply import Reply
from cogs.base import BaseCog

T = TypeVar("T")


def private_opening(reply: Reply) -> Opening:
    return reply.opening._replace(outlet=Outlet.PRIVATE, locale=reply.interaction.locale.value)


class AtTable(BaseCog):
    async def step(self, reply: Reply, table_id: int, action: Action[T]) -> T:
        """Take a step for a button on a table. To answer with the new frame, call `offer` before the next await."""
        try:
            return await self.tables.do(table_id, action, reply.guild_id)
        except Refusal:
            if writer := self.writers.get(table_id):
                writer.offer_if_stuck(reply)
            raise

    def offer(self, reply: Reply, table_id: int) -> None:
        if writer := self.writers.get(table_id):
            writer.offer(reply)

    async def press(self, reply: Reply, table_id: int, action: Action[T]) -> T:
        """Take a step, and answer the click with the table's next frame."""
        result = await self.step(reply, table_id, action)
        self.offer(reply, table_id)
        return result

    def bring_down(self, reply: Reply, table_id: int, if_out_of_sight: bool = False) -> bool:
        """True if the answer to the command will be the table itself."""
        writer = self.writers.get(table_id)
        return bool(writer and writer.bring_down(reply, if_out_of_sight))

    async def summon(self, reply: Reply, table_id: int, action: Action[Placed | None]) -> None:
        """Take a command's step, and answer with the table, or with a private word if the player has it in view."""
        try:
            placed = await self.tables.do(table_id, action)
        except (TooManyOfYours, TooManyTables) as refusal:
            if not await self.tables.make_room(reply.account, refusal):
                raise
            placed = await self.tables.do(table_id, action)
        is_posted = self.bring_down(reply, table_id, if_out_of_sight=placed is not None)
        if (not is_posted or (placed and placed.sides is Sides.WENT_BACK)) and (view := self.tables.view(table_id)):
            await reply.send(seated_message(await self.words(reply), view, reply.player.id, placed))
