"""What the cogs that act at a table share."""

from collections.abc import Callable

from bot.store.database import Txn
from bot.tables import flow
from bot.tables.state import Table, Wager
from bot.tables.steps import Action
from bot.ui.panels.seating import seated_message
from bot.ui.refusals import CannotSeeChannel
from bot.ui.reply import Reply
from cogs.feature import Feature


class AtTable(Feature):
    def _check_rights(self, reply: Reply) -> None:
        """Each interaction says what the bot may do in its channel now."""
        rights, writer = reply.interaction.app_permissions, self.bot.screens.get(reply.place.channel_id)
        if writer:
            writer.can_attach = rights.attach_files
        if not rights.view_channel:
            if writer:
                writer.lose()
            raise CannotSeeChannel

    async def press(self, reply: Reply, action: Action[object], then: Callable[[], None] = lambda: None) -> None:
        """A step whose answer is the table's next frame."""

        def show() -> None:
            then()
            self.bot.screens.offer(reply)

        self._check_rights(reply)
        await self.bot.floor.do(reply.place, action, show)

    async def summon(self, reply: Reply, action: Action[Wager | None], bring_down: bool = True) -> None:
        """Open the table if need be and take a step. The answer is the table itself, or else a private pointer."""
        self._check_rights(reply)
        posted: list[bool] = []

        def step(tx: Txn, table: Table) -> Wager | None:
            flow.open_table(tx, table, reply.place, reply.server_locale)
            return action(tx, table)

        def show() -> None:
            posted.append(self.bot.screens.summon(reply, bring_down))

        wager = await self.bot.floor.do(reply.place, step, show)
        if not posted[0] and (view := self.bot.floor.view(reply.place.channel_id)):
            await reply.send(seated_message(await self.words(reply), view, reply.player.id, wager))
