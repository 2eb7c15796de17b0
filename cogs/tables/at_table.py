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
        """Take a step for a button on a table. Any `answer_with_frame` must follow before the next await."""
        try:
            result = await self.tables.do(table_id, action, reply.guild_id)
        except Refusal:
            if writer := self.writers.get(table_id):
                writer.answer_if_stuck(reply)
            raise
        self.tables.note_use(table_id, reply.player.id)
        return result

    def answer_with_frame(self, reply: Reply, table_id: int) -> None:
        if writer := self.writers.get(table_id):
            writer.answer_with_frame(reply)

    async def press(self, reply: Reply, table_id: int, action: Action[T]) -> T:
        """Take a step, and answer the click with the table's next frame."""
        result = await self.step(reply, table_id, action)
        self.answer_with_frame(reply, table_id)
        return result

    def post_as_answer(self, reply: Reply, table_id: int, if_out_of_sight: bool = False) -> bool:
        """Post the table as the answer to a command, unless its sender has it in view. Return whether it will be."""
        writer = self.writers.get(table_id)
        return bool(writer and writer.post_as_answer(reply, if_out_of_sight))

    async def command_step(self, reply: Reply, table_id: int, action: Action[Placed | None]) -> None:
        """Take a command's step, and answer with the table, or with a private word if the player has it in view."""
        try:
            placed = await self.tables.do(table_id, action)
        except (TooManyOfYours, TooManyTables) as refusal:
            if not await self.tables.make_room(reply.account, refusal):
                raise
            placed = await self.tables.do(table_id, action)
        self.tables.note_use(table_id, reply.player.id)
        is_posted = self.post_as_answer(reply, table_id, if_out_of_sight=placed is not None)
        if (not is_posted or (placed and placed.sides is Sides.WENT_BACK)) and (view := self.tables.view(table_id)):
            await reply.send(seated_message(await self.words(reply), view, reply.player.id, placed))
