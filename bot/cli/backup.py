"""Copies the database."""

import time
from pathlib import Path

import click

from bot.cli.settings import database_faults, load_settings
from bot.store import backups, files


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path | None) -> None:
    """Copy the database to FILE, or into its backups folder. Safe while the bot runs."""
    path = load_settings().database_path
    if file and file.exists():
        raise click.UsageError(f"{file} exists already; name a new file")
    with database_faults(path):
        if file:
            files.copy(path, file)
        click.echo(f"Backed up to {file or backups.take(path, time.time(), 'manual')}")
