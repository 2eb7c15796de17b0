"""Copies the database, and checks the copy."""

import time
from pathlib import Path

import click

from bot.cli.settings import database_faults, load_settings
from bot.store import upgrades
from bot.store.disk import backups, damage
from bot.store.disk.files import DatabaseProblem
from bot.tables.audit import faults


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path | None) -> None:
    """Copy the database to FILE, or into its backups folder, if it passes the audit. Safe while the bot runs.

    FILE is a plain SQLite file unless its name ends in .gz.
    """
    path = load_settings().database_path
    if file and file.exists():
        raise click.UsageError(f"{file} exists already; name a new file")
    with database_faults(path):
        if upgrades.is_blank(path):
            raise DatabaseProblem(f"there is no database at {path}; check DATABASE_PATH")
        try:
            taken = backups.write(path, file, faults) if file else backups.take(path, time.time(), "manual", faults)
        except backups.Unsound as unsound:
            if not (fault := unsound.verdict.damage):
                raise
            damage.record(path, fault)
            raise DatabaseProblem(f"no backup was kept: {damage.advice(path, fault)}") from None
    click.echo(f"Backed up to {taken}")
