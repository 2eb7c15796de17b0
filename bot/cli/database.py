"""Checks the database's file and folder for the commands."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Error as SqliteError

import click

from bot.store import upgrades
from bot.store.disk import damage
from bot.store.disk.files import DatabaseProblem
from bot.store.refusals import Damaged


def can_write_in(folder: Path) -> bool:
    return folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)


def require_database(path: Path) -> None:
    if upgrades.is_blank(path):
        raise DatabaseProblem(f"there is no database at {path}; check DATABASE_PATH")


@contextmanager
def database_faults(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with the database or its disk into one line."""
    try:
        yield
    except DatabaseProblem as problem:
        raise click.ClickException(str(problem)) from None
    except Damaged as error:
        raise click.ClickException(damage.advice(path, error.cause)) from None
    except (SqliteError, OSError) as error:
        raise click.ClickException(f"{path}: {error}") from None
