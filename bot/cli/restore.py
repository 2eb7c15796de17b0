"""Puts a backup in the database's place."""

import time
from pathlib import Path

import click

from bot.cli.additions import STEPS, STORED
from bot.cli.database import database_faults
from bot.cli.settings import load_settings
from bot.store.disk import backups


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace the database with the backup FILE. Stop the bot first."""
    path = load_settings().database_path
    with database_faults(path):
        aside = backups.restore(path, file, time.time(), STORED.faults, STEPS.after_restore)
    click.echo(f"Restored {path} from {file}." + (f" The database that was there is now {aside}." if aside else ""))
