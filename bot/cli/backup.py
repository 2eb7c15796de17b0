"""Copies the database, and checks the copy."""

import os
import time
from pathlib import Path

import click

from bot.cli.additions import STORED
from bot.cli.database import can_write_in, database_faults, require_database
from bot.cli.settings import load_settings
from bot.store.disk import backups, damage, space
from bot.store.disk.files import DatabaseProblem


@click.command(short_help="Take a checked copy of the database.")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path | None) -> None:
    """Copy the database to FILE, or into its backups folder, if it passes the audit. Safe while the bot runs.

    FILE is a plain SQLite file unless its name ends in .gz.
    """
    path = load_settings().database_path
    if file and os.path.lexists(file):
        raise click.UsageError(f"{file} exists already; name a new file")
    if file and not can_write_in(folder := space.nearest_folder(file)):
        raise click.ClickException(f"this user cannot write in {folder}; name a file elsewhere, or none")
    with database_faults(path):
        require_database(path)
        try:
            taken = (
                backups.write(path, file, STORED.faults)
                if file
                else backups.take(path, time.time(), "manual", STORED.faults)
            )
        except backups.Unsound as unsound:
            if not (fault := unsound.verdict.damage):
                raise
            damage.record(path, fault)
            raise DatabaseProblem(f"no backup was kept: {damage.advice(path, fault)}") from None
    click.echo(f"Backed up to {taken}")
