"""/privacy."""

import asyncio

from discord import app_commands

from bot.store import privacy
from bot.ui.panels import privacy as panels
from bot.ui.parts import notice
from bot.ui.rates import Rate
from bot.ui.reply import Reply
from bot.ui.router import handles
from bot.ui.words import N_
from cogs.feature import Feature, answers
from cogs.services import Services

COPY_GAP_SECONDS = 60  # for each player


class Privacy(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._copies = Rate(1 / COPY_GAP_SECONDS, 1)

    @app_commands.command(name="privacy", description=N_("See what is stored about you, download it, or delete it"))
    @answers
    async def explain(self, reply: Reply) -> None:
        await reply.send(panels.privacy_message(await self.words(reply)))

    @handles("my-data")
    async def download(self, reply: Reply) -> None:
        with self._copies.spending(reply.player.id, self.services.clock.now()):
            data = await privacy.copy(self.services.database, reply.account)
            file = await asyncio.to_thread(panels.data_file, data)
            await reply.send(panels.data_message(await self.words(reply), file))

    @handles("erase?")
    async def ask(self, reply: Reply) -> None:
        await reply.replace(panels.erasure_question(await self.words(reply)))

    @handles("erase")
    async def erase(self, reply: Reply, where: str) -> None:
        _ = await self.words(reply)
        await self.run(privacy.ask_for_erasure, reply.player.id, reply.guild_id if where == "here" else None)
        asked = [each for each in await self.run(privacy.awaiting_erasure) if each.user_id == reply.player.id]
        await reply.replace(panels.erased_message(_, all([await self.tables.erase(each) for each in asked])))

    @handles("never-mind")
    async def never_mind(self, reply: Reply) -> None:
        _ = await self.words(reply)
        await reply.replace(notice(_, _("Cancelled. Nothing has changed.")))
