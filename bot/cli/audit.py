"""Checks the ledger."""

import time
from contextlib import closing
from pathlib import Path

import click

from bot.cli.settings import database_faults, load_settings
from bot.store import files, upgrades
from bot.store.audit import totals
from bot.store.transactions import Txn
from bot.tables.audit import faults

MOST_SHOWN = 50


def examine(path: Path) -> tuple[list[str], str]:
    """The faults in a database, and a line on what it holds, both as of one instant."""
    with database_faults(path), closing(files.read_only(path)) as connection:
        if upgrades.format_version(connection, path) < len(upgrades.MIGRATIONS):
            raise files.DatabaseProblem(f"{path} is in an older format; start the bot once to upgrade it")
        connection.execute("BEGIN")
        accounts, entries, stakes = totals(connection)
        return list(
            faults(Txn(connection, time.time()))
        ), f"{accounts:,} accounts, {entries:,} entries, {stakes:,} stakes"


@click.command()
def audit() -> None:
    """Check that every balance and stake adds up. Safe while the bot runs."""
    found, holding = examine(load_settings().database_path)
    for fault in found[:MOST_SHOWN]:
        click.echo(fault)
    if found:
        raise click.ClickException(f"the ledger does not add up: {len(found):,} found wrong in {holding}")
    click.echo(f"The ledger adds up: {holding}.")
