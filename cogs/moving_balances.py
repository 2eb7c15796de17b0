"""What /casino export and /casino import do."""

import asyncio

import discord

from bot.economy import admin, imports
from bot.store import admin_log, transfers
from bot.store.admin_log import Deed
from bot.store.jobs import unless_paused
from bot.store.transactions import Txn
from bot.ui import balance_files
from bot.ui.clearance import Clearance
from bot.ui.downloads import Parts, write_lines
from bot.ui.panels import balance_files as panels
from bot.ui.parts import notice
from bot.ui.reply import Reply
from bot.ui.router import handles
from cogs import long_changes
from cogs.feature import Feature
from cogs.house_panels import acting


async def export(cog: Feature, reply: Reply) -> None:
    database = cog.services.database
    with Parts(database.path.parent, "balances", ".csv") as parts:

        def write(tx: Txn) -> int:
            lines = balance_files.export_lines(transfers.exported(tx, reply.guild_id))
            return write_lines(parts, balance_files.EXPORT_HEADER, lines)

        players = await database.scan(unless_paused(reply.guild_id, write))
        await cog.run(admin_log.add, acting(reply), Deed.EXPORT)
        for file in parts.attached():
            await reply.send(panels.export_message(await cog.words(reply), players, file))


async def preview_import(cog: Feature, reply: Reply, file: discord.Attachment) -> None:
    if file.size > balance_files.MOST_BYTES:
        raise balance_files.FileTooBig(balance_files.MOST_BYTES // 10**6, balance_files.MOST_ROWS)
    balances = await asyncio.to_thread(balance_files.read_balances, await file.read())
    preview = await imports.preview(cog.services.database, reply.guild_id, balances)
    people = await cog.names(reply.guild_id, (user_id for user_id, *_ in preview.first))
    await reply.send(panels.import_message(await cog.words(reply), preview, people))


class ImportButtons(Feature):
    clearance = Clearance.ADMIN

    @handles("import")
    async def apply_import(self, reply: Reply, import_id: str) -> None:
        _, players = await self.words(reply), await self.services.database.read(transfers.count_rows, int(import_id))
        await self.run(admin.start_import, acting(reply), int(import_id), players)
        await long_changes.finish_job(self.services, reply)
        await self.tables.refresh(reply.guild_id)
        await reply.replace(notice(_, _.ngettext("Imported {count} balance.", "Imported {count} balances.", players)))

    @handles("drop-import")
    async def drop_import(self, reply: Reply, import_id: str) -> None:
        await self.run(transfers.drop_preview, reply.guild_id, int(import_id))
        _ = await self.words(reply)
        await reply.replace(notice(_, _("Cancelled. Nothing has changed.")))
