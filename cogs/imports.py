"""What /casino export and /casino import do."""

import asyncio
from contextlib import nullcontext, suppress
from itertools import chain, islice

import discord

from bot.features.imports import rules, store
from bot.features.imports.files import BalanceFile, limits, read_balances
from bot.features.imports.files.refusals import BadRows
from bot.features.imports.files.writing import BAD_ROWS_HEADER, EXPORT_HEADER, csv_lines, export_lines
from bot.features.imports.messages import files as file_messages
from bot.store.casinos import admin_log
from bot.store.casinos.admin_log import AdminAction
from bot.store.jobs import unless_paused
from bot.store.transactions import Txn
from bot.ui.downloads import Parts, write_lines
from bot.ui.parts import notice
from bot.ui.refusals import explain
from bot.ui.requests.clearance import Clearance
from bot.ui.requests.reply import Reply, UploadRefused
from bot.ui.requests.router import handles
from cogs import long_changes
from cogs.base import BaseCog, admin_of

MAX_CELL_LENGTH = 40  # of a bad row's player, as the list of them repeats it
LARGE_BYTES = 2_000_000
_reading_a_large_file = asyncio.Lock()  # one at a time, as each is held in memory


async def export(cog: BaseCog, reply: Reply) -> None:
    database = cog.services.database
    with Parts(database.path.parent, "balances", ".csv") as parts:

        def write(tx: Txn) -> int:
            lines = export_lines(store.balances(tx, reply.guild_id))
            return write_lines(parts, EXPORT_HEADER, lines, limits.MAX_ROWS)

        players = await database.scan(unless_paused(reply.guild_id, write))
        await cog.run(admin_log.add, admin_of(reply), AdminAction.EXPORT)
        for file in parts.attached():
            await reply.send(file_messages.export_message(await cog.words(reply), players, file))


async def _list_bad_rows(cog: BaseCog, reply: Reply, bad: BadRows) -> None:
    _, first = await cog.words(reply), await asyncio.to_thread(list, islice(bad.rows, file_messages.BAD_ROWS_SHOWN))
    if bad.count > len(first):
        with Parts(cog.services.database.path.parent, "bad-rows", ".csv") as parts, suppress(UploadRefused):
            lines = csv_lines(
                (row.number, row.user[:MAX_CELL_LENGTH], explain(_, row.cause)) for row in chain(first, bad.rows)
            )
            await asyncio.to_thread(write_lines, parts, BAD_ROWS_HEADER, lines, limits.MAX_ROWS)
            for file in parts.attached():
                await reply.send(file_messages.bad_rows_message(_, bad, first, file))
                first = []
            return
    await reply.send(file_messages.bad_rows_message(_, bad, first))


async def _read(cog: BaseCog, reply: Reply, file: discord.Attachment) -> BalanceFile | None:
    if file.size > limits.MAX_BYTES:
        raise limits.too_big()
    async with _reading_a_large_file if file.size > LARGE_BYTES else nullcontext():
        try:
            return await asyncio.to_thread(read_balances, await file.read(), reply.guild_id)
        except BadRows as bad:
            await _list_bad_rows(cog, reply, bad)
            return None


async def preview_import(cog: BaseCog, reply: Reply, file: discord.Attachment) -> None:
    if read := await _read(cog, reply, file):
        preview = await rules.preview(cog.services.database, reply.guild_id, read.balances)
        people = await cog.names(reply.guild_id, (user_id for user_id, *_ in preview.first))
        await reply.send(file_messages.import_message(await cog.words(reply), preview, read, people))


class ImportButtons(BaseCog):
    clearance = Clearance.ADMIN

    @handles("import")
    async def apply_import(self, reply: Reply, import_id: str) -> None:
        _, players = await self.words(reply), await self.services.database.read(store.count_rows, int(import_id))
        await self.run(rules.start_import, admin_of(reply), int(import_id), players)
        await long_changes.finish_with_progress(self.services, reply)
        await self.tables.refresh(reply.guild_id)
        await reply.replace(notice(_, _.ngettext("Imported {count} balance.", "Imported {count} balances.", players)))

    @handles("drop-import")
    async def drop_import(self, reply: Reply, import_id: str) -> None:
        await self.run(store.drop_preview, reply.guild_id, int(import_id))
        _ = await self.words(reply)
        await reply.replace(notice(_, _("Cancelled. Nothing has changed.")))
