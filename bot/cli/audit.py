"""Checks the file and its ledger."""

from contextlib import suppress
from pathlib import Path

import click

from bot.cli.additions import STORED
from bot.cli.database import database_faults, require_database
from bot.cli.settings import load_settings
from bot.store.disk import checks, damage
from bot.store.disk.files import DatabaseProblem


def examine_database(path: Path) -> checks.Verdict:
    """Audit the live database. Damage is raised, and noted so that the bot stops; finding none withdraws the note."""
    with database_faults(path):
        require_database(path)
        verdict = checks.examine_any(path, STORED.faults, path.parent)
        if verdict.damage:
            damage.record(path, verdict.damage)
            raise DatabaseProblem(damage.advice(path, verdict.damage))
        with suppress(OSError):
            damage.forget(path)
    return verdict


@click.command(short_help="Check every page, balance and stake.")
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def audit(file: Path | None) -> None:
    """Check every page, balance and stake of the database, or of the backup FILE. Safe while the bot runs."""
    path = load_settings().database_path
    with database_faults(file or path):
        verdict = checks.examine_any(file, STORED.faults, path.parent) if file else examine_database(path)
    if verdict.damage:
        raise click.ClickException(f"{file} is damaged ({verdict.damage})")
    for fault in verdict.faults:
        click.echo(fault)
    if verdict.faults:
        raise click.ClickException(f"the ledger does not add up: {verdict.found:,} found wrong in {verdict.holding}")
    click.echo(f"The ledger adds up: {verdict.holding}.")
