"""What /casino export and /casino import do."""

import asyncio
import gc
from collections.abc import Iterable
from dataclasses import dataclass, field

import discord

from bot.features.imports import messages, newcomers, rules, store
from bot.features.imports.files import limits
from bot.features.imports.files.balances import Balances
from bot.features.imports.files.reading import Choice, Reading, read_file
from bot.features.imports.files.refusals import NotDownloaded, TooCostly
from bot.features.imports.files.writing import EXPORT_HEADER, SKIPPED_HEADER, csv_lines, export_lines
from bot.runtime.executor import BoundedLock
from bot.runtime.side_process import SideProcessEnded, limit_itself, side_process
from bot.store.casinos import admin_log
from bot.store.casinos.admin_log import AdminAction
from bot.store.jobs import unless_paused
from bot.store.transactions import Txn
from bot.ui.downloads import Parts, write_lines
from bot.ui.parts import Attached, Message, notice
from bot.ui.refusals import explain
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import NETWORK_FAULTS, Reply
from bot.ui.requests.router import handles
from cogs import long_changes
from cogs.background.chores import Chore, Chores
from cogs.base import BaseCog, admin_of
from cogs.services import Services

MAX_WAITING = 8
NICENESS = 5  # tables come first, but an admin is waiting


async def export(cog: BaseCog, reply: Reply) -> None:
    database = cog.services.database
    with Parts(database.path.parent, "balances", ".csv") as parts:

        def write(tx: Txn) -> int:
            lines = export_lines(store.balances(tx, reply.guild_id))
            return write_lines(parts, EXPORT_HEADER, lines, limits.MAX_ROWS)

        players = await database.scan(unless_paused(reply.guild_id, write))
        await cog.run(admin_log.add, admin_of(reply), AdminAction.EXPORT)
        for file in parts.attached():
            await reply.send(messages.export_message(await cog.words(reply), players, file))


@dataclass
class Upload:
    """A server's latest file. It stays with Discord, and is fetched again whenever the admin picks from a menu."""

    id: int
    file: discord.Attachment
    picked: Choice = field(default_factory=Choice)
    turns: asyncio.Lock = field(default_factory=asyncio.Lock)  # so that its previews are shown in order
    import_id: int = 0


class Imports(Chores):
    clearance = Clearance.ADMIN

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._uploads: dict[int, Upload] = {}
        self._one_at_a_time = BoundedLock(MAX_WAITING)

    def chores(self) -> Iterable[Chore]:
        return [self._ask_after_newcomers]

    async def _ask_after_newcomers(self) -> None:
        for guild_id in await self.services.database.read(store.servers_with_unasked):
            if self.services.client.get_guild(guild_id):
                await newcomers.ask_after_some(self.services.database, self.services.people, guild_id)

    def _upload(self, reply: Reply, upload_id: object) -> Upload:
        if not (upload := self._uploads.get(reply.guild_id)) or str(upload.id) != str(upload_id):
            raise store.PreviewExpired
        return upload

    async def _read(self, reply: Reply, upload: Upload) -> Reading:
        guild_ids = [guild.id for guild in self.services.client.guilds]
        async with self._one_at_a_time.held():
            try:
                content = await upload.file.read()
            except NETWORK_FAULTS:
                raise NotDownloaded from None
            try:
                with side_process(NICENESS) as process:
                    await asyncio.to_thread(process.call, limit_itself, limits.MAX_MEGABYTES, limits.MAX_SECONDS)
                    await asyncio.to_thread(process.call, gc.disable)  # which would go over a large file many times
                    return await asyncio.to_thread(
                        lambda: process.call(read_file, content, upload.picked, reply.guild_id, guild_ids)
                    )
            except (SideProcessEnded, MemoryError, RecursionError):
                raise TooCostly from None

    async def _preview(self, reply: Reply, upload: Upload) -> Message:
        file = await self._read(reply, upload)
        self._upload(reply, upload.id)  # it may have been cancelled or replaced meanwhile
        new, database = file.balances or Balances(), self.services.database
        preview = await rules.preview(database, reply.guild_id, new.user_ids, new.amounts, new.includes_stakes)
        upload.import_id = preview.id
        people = await self.names(reply.guild_id, (user_id for user_id, *_ in preview.largest_changes))
        return messages.preview_message(await self.words(reply), preview, file, upload.id, people)

    async def offer(self, reply: Reply, file: discord.Attachment) -> None:
        if file.size > limits.MAX_BYTES:
            raise limits.too_big()
        upload = self._uploads[reply.guild_id] = Upload(reply.interaction.id, file)
        await reply.send(await self._preview(reply, upload))

    @handles("import-pick")
    async def pick(self, reply: Reply, upload_id: str, part: str) -> None:
        upload = self._upload(reply, upload_id)
        picked = {part: tuple(reply.chosen) if part == "amounts" else reply.chosen[0]}
        upload.picked = upload.picked._replace(**picked)  # type: ignore[arg-type]
        async with upload.turns:
            # The menu shows the pick at once, so the button under it must no longer import the old columns.
            await self.run(store.drop_preview, reply.guild_id, upload.import_id)
            await reply.replace(await self._preview(reply, upload))

    @handles("import-skipped")
    async def list_skipped(self, reply: Reply, upload_id: str) -> None:
        upload, _ = self._upload(reply, upload_id), await self.words(reply)
        await reply.acknowledge(thinking=True)
        if not (balances := (await self._read(reply, upload)).balances):
            raise store.PreviewExpired
        lines = csv_lines((row, player, explain(_, cause)) for row, player, cause in balances.skipped)
        content = SKIPPED_HEADER + await asyncio.to_thread(b"".join, lines)
        await reply.send(messages.skipped_message(_, balances, Attached("left-out.csv", content)))

    @handles("import")
    async def apply_import(self, reply: Reply, import_id: str) -> None:
        _, players = await self.words(reply), await self.services.database.read(store.count_rows, int(import_id))
        left_out = await self.run(rules.start_import, admin_of(reply), int(import_id), players)
        await long_changes.finish_with_progress(self.services, reply)
        await self.tables.refresh(reply.guild_id)
        await reply.replace(messages.imported_message(_, players - len(left_out), left_out))
        await newcomers.ask_after_some(self.services.database, self.services.people, reply.guild_id)

    @handles("drop-import")
    async def drop_import(self, reply: Reply, import_id: str) -> None:
        await self.run(store.drop_preview, reply.guild_id, int(import_id))
        if (upload := self._uploads.get(reply.guild_id)) and upload.import_id == int(import_id):
            del self._uploads[reply.guild_id]
        _ = await self.words(reply)
        await reply.replace(notice(_, _("Cancelled. Nothing has changed.")))
