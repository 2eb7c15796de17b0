"""/privacy, with a player's download and deletion."""

from discord import app_commands

from bot.features.privacy import messages
from bot.features.privacy.store import deletion, deletion_log
from bot.features.privacy.store.download import sections
from bot.store.jobs import paused_servers, unless_paused
from bot.translatable import N_
from bot.ui.downloads import Parts, write_json
from bot.ui.parts import notice
from bot.ui.rates import Rate
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply
from bot.ui.requests.router import handles
from cogs import long_changes
from cogs.base import BaseCog, answers, anywhere
from cogs.services import Services

COPY_GAP_SECONDS = 60  # for each player on each server


class Privacy(BaseCog):
    clearance = Clearance.ANYONE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._copies = Rate(1 / COPY_GAP_SECONDS, 1)

    @app_commands.command(name="privacy", description=N_("See what is stored about you, download it, or delete it"))
    @anywhere
    @answers
    async def explain(self, reply: Reply) -> None:
        await reply.send(messages.privacy_message(await self.words(reply)))

    @handles("my-data")
    async def download(self, reply: Reply) -> None:
        database, stored, account = self.services.database, self.services.stored, reply.account
        with (
            self._copies.spending(hash(account), self.services.clock.now()),
            Parts(database.path.parent, "my-data", ".json.gz") as parts,
        ):
            await database.scan(
                unless_paused(reply.guild_id, lambda tx: write_json(parts, sections(tx, stored, account)))
            )
            for file in parts.attached():
                await reply.send(messages.data_message(await self.words(reply), file, reply.place))

    @handles("erase?")
    async def ask(self, reply: Reply) -> None:
        await reply.replace(messages.erasure_question(await self.words(reply), reply.place))

    @handles("erase")
    async def erase(self, reply: Reply, where: str) -> None:
        _, database = await self.words(reply), self.services.database
        scope = reply.player.id, reply.guild_id if where == "here" else None
        await self.run(deletion_log.ask_and_record, *scope)
        await database.read(deletion_log.update_copy, database.path)
        while await database.run_slice(deletion.forget_some_outside_play, self.services.stored, *scope):
            pass
        asked = [each for each in await self.run(deletion.awaiting_erasure) if each.user_id == reply.player.id]
        is_done = all([await long_changes.erase(self.services, each) for each in asked])
        await database.clear_log_between_reads()
        is_paused = not {each.guild_id for each in asked}.isdisjoint(await self.run(paused_servers))
        await reply.replace(messages.erased_message(_, is_done, is_paused))

    @handles("never-mind")
    async def never_mind(self, reply: Reply) -> None:
        _ = await self.words(reply)
        await reply.replace(notice(_, _("Cancelled. Nothing has changed.")))
