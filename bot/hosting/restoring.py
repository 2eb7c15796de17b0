"""Puts a backup or the replica in the database's place, without the harm that going back in time can do.

Discord still shows buttons from the play that is lost, and players have since deleted data or been shown seeds.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError

from bot.features.breaks import rules as breaks
from bot.features.privacy.store import deletion, deletion_log
from bot.hosting import restarts
from bot.hosting.replica import lineage
from bot.store.disk import backups
from bot.store.ledger import Account
from bot.store.refusals import Paused
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn
from bot.tables import leaving
from bot.tables.steps import Steps

MIN_SKIP = 1 << 36  # more ids than any casino uses


class Restored(NamedTuple):
    aside: Path | None  # where the database that was there has gone
    deleted_again: int  # players
    last_played_at: float | None


def restore(
    path: Path,
    source: Path,
    now: float,
    stored: StoredData,
    steps: Steps,
    *,
    is_complete: bool = False,
    is_by_hand: bool = False,
    newer_copies: Iterable[Path] = (),
    overrules_replica: bool = False,
) -> Restored:
    """Replace the database with `source`, if that passes the audit.

    A source `is_complete` if no play is known to have followed it, and its tables then go on untouched. Deletions are
    taken from the database that is replaced, from the list among its backups, and from any `newer_copies`.
    """
    deleted: set[int] = set()
    last_played_at = None

    def prepare(tx: Txn) -> None:
        nonlocal last_played_at
        last_played_at = tx.row("SELECT max(at) FROM (SELECT at FROM entries UNION ALL SELECT used_at FROM tables)")[0]
        _skip_ids(tx, skip := _random_skip())
        if not is_complete:
            steps.after_restore(tx, skip)
        requests = deletion_log.in_copy(path).union(*map(deletion_log.in_database, (path, *newer_copies)))
        for user_id, guild_id in deletion_log.catch_up(tx, requests):
            _delete_again(tx, stored, steps, Account(guild_id, user_id))
            deleted.add(user_id)
        breaks.carry_over(tx, (path, *newer_copies))
        lineage.set_overrules_replica(tx, overrules_replica)
        if is_by_hand:  # a backup is taken in mid-run, which the next start would take for a crash
            restarts.note_clean_stop(tx)

    aside = backups.restore(path, source, now, stored.faults, prepare)
    return Restored(aside, len(deleted), last_played_at or None)


def _random_skip() -> int:
    """Choose by chance, so that restoring one backup twice leads to different ids, whatever the clock says."""
    return MIN_SKIP + secrets.randbelow(MIN_SKIP * 15)


def _skip_ids(tx: Txn, skip: int) -> None:
    """Move every AUTOINCREMENT far ahead. Any table whose ids a button carries must have one."""
    tx.run(
        "INSERT INTO sqlite_sequence (name, seq) SELECT name, 0 FROM sqlite_master "
        "WHERE type = 'table' AND instr(sql, 'AUTOINCREMENT') AND name NOT IN (SELECT name FROM sqlite_sequence)"
    )
    tx.run("UPDATE sqlite_sequence SET seq = seq + ?", skip)


def _delete_again(tx: Txn, stored: StoredData, steps: Steps, account: Account) -> None:
    """Delete the player now. If a hand, a tournament or a long change is in the way, the bot does so after it."""
    guild_id, user_id, _ = account
    deletion.ask_for_erasure(tx, user_id, guild_id)
    while deletion.forget_some_outside_play(tx, stored, user_id, guild_id):
        pass
    with suppress(Paused, DecodeError):
        tables = steps.tables_keeping(tx, account)
        if all(steps.take_step(tx, each, lambda tx, table: leaving.forget(tx, table, user_id))[0] for each in tables):
            while deletion.erase_some(tx, stored, account):
                pass
