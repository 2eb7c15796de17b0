"""Opens the database, with its replica, if the casino would last where the settings put it."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import click
import discord

from bot.cli.additions import STEPS, STORED
from bot.cli.database import database_faults
from bot.cli.settings import Settings, litestream_environment
from bot.hosting.disks import why_it_vanishes
from bot.hosting.replica.address import Address
from bot.hosting.replica.claim import Timing
from bot.hosting.replica.litestream import Litestream, NotInstalled, ReplicaFailed
from bot.hosting.replica.replication import Conflict, Replication
from bot.store.database import Database
from bot.ui.connection.owner import tell_owner


def litestream_for(address: Address) -> Litestream:
    return Litestream(address, litestream_environment())


def disk_vanishes(settings: Settings) -> str | None:
    return why_it_vanishes(settings.database_path.parent, os.environ)


@contextmanager
def replica_faults(address: Address | None) -> Iterator[None]:
    """What only the owner can mend exits 2. A replica that cannot be reached exits 1, as a restart may find it."""
    try:
        yield
    except (NotInstalled, Conflict) as problem:
        raise click.UsageError(str(problem)) from None
    except ReplicaFailed as failure:
        raise click.ClickException(
            f"cannot use the replica {address} ({failure}); check REPLICA_URL, its keys and the network"
        ) from None


async def refuse_if_it_would_vanish(settings: Settings) -> None:
    """Raise unless the casino will outlast a deploy. A missing folder is allowed only to fetch a replica to."""
    folder, address = settings.database_path.parent, settings.replica_url
    if not address and (reason := disk_vanishes(settings)):
        raise click.UsageError(f"every chip would be lost: {reason}")
    if address and address.folder and disk_vanishes(settings) and why_it_vanishes(address.folder, os.environ):
        raise click.UsageError("every chip would be lost: REPLICA_URL names a folder on a disk that this host wipes")
    if address:
        await litestream_for(address).check_installed()
    if not os.path.isdir(folder) and not (address and await litestream_for(address).newest()):  # noqa: ASYNC240, PTH112
        raise click.UsageError(
            f"the folder of DATABASE_PATH, {folder}, does not exist. Mount its volume or, for a new casino, create it"
        )


@asynccontextmanager
async def opened(database: Database, settings: Settings, client: discord.Client) -> AsyncIterator[Replication | None]:
    """Open the database, and keep its replica up to date. The block is cut short if another bot takes the replica."""
    if not settings.replica_url:
        await database.open()
        yield None
        return

    async def tell(text: str) -> bool:
        return client.user is not None and await tell_owner(client, text)

    with replica_faults(settings.replica_url):
        with database_faults(database.path):  # or the caller would take a disk's OSError for the network's
            database.path.parent.mkdir(parents=True, exist_ok=True)
            replication = Replication(litestream_for(settings.replica_url), database, STORED, STEPS, Timing())
            await replication.start(is_only_copy=bool(disk_vanishes(settings)))
        block, keeping_up = asyncio.current_task(), asyncio.create_task(replication.keep_up(tell))
        assert block
        keeping_up.add_done_callback(lambda task: task.cancelled() or block.cancel())
        try:
            yield replication
        finally:
            keeping_up.cancel()
            await asyncio.wait([keeping_up])
            if not keeping_up.cancelled():
                keeping_up.result()
