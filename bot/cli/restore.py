"""Puts a backup in the database's place."""

import asyncio
import time
from datetime import UTC, datetime
from pathlib import Path

import click

from bot.cli.additions import STEPS, STORED
from bot.cli.database import database_faults
from bot.cli.settings import load_settings
from bot.cli.storage import litestream_for, replica_faults
from bot.hosting import restoring
from bot.hosting.replica.address import Address
from bot.hosting.replica.litestream import ReplicaFailed
from bot.store.days import DAY
from bot.store.disk import backup_names, scratch


def _age(seconds: float) -> str:
    for unit, length in (("days", DAY), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length:,.0f} {unit} old"
    return f"{seconds:.0f} seconds old" if seconds >= 0 else "dated in the future"


async def _fetch(address: Address, target: Path, path: Path, replace_replica: bool) -> None:
    """Fetch the replica for the deletions in it, and refuse to go back behind it by accident."""
    await (litestream := litestream_for(address)).check_installed()
    if not replace_replica:
        if await litestream.newest():
            raise click.UsageError(
                f"the replica {address} holds a casino, probably newer than this backup. To play on from the replica, "
                f"move {path} away and start the bot. To go back to the backup, add --replace-replica"
            )
        return
    try:
        await litestream.fetch(target)
    except ReplicaFailed as failure:
        click.echo(f"The replica cannot be read ({failure}), so deletions that only it knows of are not repeated.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace-replica", is_flag=True, help="Have the next start overwrite the replica with this backup.")
def restore(file: Path, replace_replica: bool) -> None:
    """Replace the database with the backup FILE. Stop the bot first."""
    settings, now = load_settings(), time.time()
    path, address = settings.database_path, settings.replica_url
    if not path.parent.is_dir():
        raise click.UsageError(f"the folder of DATABASE_PATH, {path.parent}, does not exist; mount it, or create it")
    if replace_replica and not address:
        raise click.UsageError("--replace-replica needs REPLICA_URL")
    with database_faults(path), replica_faults(address), scratch.folder(path.parent) as folder:
        if address:
            asyncio.run(_fetch(address, folder / "replica.db", path, replace_replica))
        done = restoring.restore(
            path,
            file,
            now,
            STORED,
            STEPS,
            is_by_hand=True,
            newer_copies=[folder / "replica.db"],
            overrules_replica=replace_replica,
        )
    taken_at = backup_names.taken_at(file) or done.last_played_at or file.stat().st_mtime
    when = f"{datetime.fromtimestamp(taken_at, UTC):%Y-%m-%d %H:%M} UTC"
    click.echo(f"Restored {path} from {file}. The backup is {_age(now - taken_at)}: all play since {when} is undone.")
    if done.deleted_again:
        click.echo(f"Players who have since deleted their data stay deleted: {done.deleted_again:,}.")
    if done.aside:
        click.echo(f"The database that was there is now {done.aside}. Move it elsewhere to keep it over four weeks.")
