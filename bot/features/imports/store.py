"""A file of balances that is being imported: its rows, its preview, and applying it."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.refusal import Refusal
from bot.store import jobs, refusals
from bot.store.casinos.players import UNASKED
from bot.store.ledger import ON_TABLES, WALLET, Reason
from bot.store.stored_data import HERE_OR_EVERYWHERE, DeletionStage, Exempt, StoredTable, server_table
from bot.store.transactions import Txn
from bot.translatable import N_

PREVIEW_SECONDS = 15 * 60
CHANGES_SHOWN = 6
DROPPED = 0  # as the time of a preview, which has then long expired

# For a row of `file` and its account: the stakes that the file's amount already counts, and the rest, for the wallet.
_COUNTED = f"""CASE WHEN (SELECT includes_stakes FROM imports WHERE imports.id = file.import_id)
    THEN {ON_TABLES} ELSE 0 END"""
_NEW_BALANCE = f"max(0, file.balance - {_COUNTED})"


class PreviewExpired(Refusal):
    said = N_("That preview has expired, and nothing was imported. Send the file again.")


class Preview(NamedTuple):
    id: int
    players: int
    new_players: int
    before: float  # a sum of balances can be too large for SQLite's integers
    after: float
    staked: float  # what is on tables now, and comes off the file's amounts
    changed: int
    largest_changes: list[tuple[int, int | None, int]]  # a player, their balance now, and afterwards
    imported_at: float | None  # when these very balances were last imported


def open_preview(tx: Txn, guild_id: int, digest: str, includes_stakes: bool) -> int:
    """Start a preview and return its id. It replaces any other that the server has open."""
    jobs.refuse_if_paused(tx, guild_id)
    tx.run("UPDATE imports SET at = ? WHERE guild_id = ? AND NOT applied", DROPPED, guild_id)
    made = tx.run(
        "INSERT INTO imports (guild_id, at, digest, includes_stakes) VALUES (?, ?, ?, ?)",
        *(guild_id, tx.now, digest, includes_stakes),
    ).lastrowid
    assert made
    return made


def check_open(tx: Txn, guild_id: int, import_id: int) -> None:
    """Refuse a file that has been applied already, or whose preview has expired."""
    row = tx.row("SELECT at, applied FROM imports WHERE id = ? AND guild_id = ?", import_id, guild_id)
    if row and row[1]:
        raise refusals.AlreadyDone
    if not row or tx.now > row[0] + PREVIEW_SECONDS:
        raise PreviewExpired


def add_rows(tx: Txn, guild_id: int, import_id: int, balances: Sequence[tuple[int, int]]) -> None:
    check_open(tx, guild_id, import_id)
    tx.run(
        "INSERT INTO import_rows (import_id, user_id, balance) "
        "SELECT ?, json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?)",
        *(import_id, json.dumps(balances)),
    )


def preview(tx: Txn, guild_id: int, import_id: int) -> Preview:
    jobs.refuse_if_paused(tx, guild_id)
    beside_wallets = (
        f"FROM import_rows AS file LEFT JOIN accounts ON guild_id = ?1 AND purse = '{WALLET}' "
        "AND accounts.user_id = file.user_id WHERE import_id = ?2"
    )
    changes = f"{_NEW_BALANCE} IS NOT accounts.balance"
    listed, known, before, after, staked, changed = tx.row(
        f"SELECT count(*), count(id), total(accounts.balance), total({_NEW_BALANCE}), total({_COUNTED}), "
        f"count(*) FILTER (WHERE {changes}) {beside_wallets}",
        *(guild_id, import_id),
    )
    (earlier,) = tx.row(
        "SELECT max(at) FROM imports WHERE guild_id = ? AND applied AND digest = "
        "(SELECT digest FROM imports WHERE id = ?)",
        *(guild_id, import_id),
    )
    largest = tx.rows(
        f"SELECT file.user_id, accounts.balance, {_NEW_BALANCE} AS new {beside_wallets} AND {changes} "
        f"ORDER BY abs(new - coalesce(accounts.balance, 0)) DESC, file.user_id LIMIT {CHANGES_SHOWN}",
        *(guild_id, import_id),
    )
    return Preview(import_id, listed, listed - known, before, after, staked, changed, largest, earlier)


def count_rows(tx: Txn, import_id: int) -> int:
    return tx.number("SELECT count(*) FROM import_rows WHERE import_id = ?", import_id)


def everyone_listed(tx: Txn) -> list[tuple[int, int]]:
    """Return the server and the player of each row that is yet to be applied or swept away."""
    return tx.rows("SELECT guild_id, user_id FROM import_rows JOIN imports ON imports.id = import_id")


def leave_out_the_erasing(tx: Txn, guild_id: int, import_id: int) -> list[int]:
    """Take those who await deletion out of the file, and return who they are."""
    erasing = "SELECT user_id FROM players INDEXED BY players_erasing WHERE erasing AND guild_id = ?"
    theirs = f"FROM import_rows WHERE import_id = ? AND user_id IN ({erasing})"
    left_out = [user_id for (user_id,) in tx.rows(f"SELECT user_id {theirs}", import_id, guild_id)]
    tx.run(f"DELETE {theirs}", import_id, guild_id)
    return left_out


def mark_applied(tx: Txn, import_id: int) -> None:
    tx.run("UPDATE imports SET applied = 1 WHERE id = ?", import_id)


def next_listed(tx: Txn, import_id: int) -> list[int]:
    rows = tx.rows(
        "SELECT user_id FROM import_rows WHERE import_id = ? ORDER BY user_id LIMIT ?", import_id, jobs.SLICE
    )
    return [user_id for (user_id,) in rows]


def apply_up_to(tx: Txn, guild_id: int, import_id: int, last_user_id: int) -> None:
    """Set these players' balances, and take their rows out of the file. Each must have a wallet."""
    tx.run(
        f"""INSERT INTO entries (account_id, amount, reason, in_play, at)
        SELECT id, {_NEW_BALANCE} - accounts.balance AS change, ?, 0, ? FROM import_rows AS file
        CROSS JOIN accounts ON guild_id = ? AND accounts.user_id = file.user_id AND purse = ?
        WHERE import_id = ? AND file.user_id <= ? AND change""",
        *(Reason.IMPORT, tx.now, guild_id, WALLET, import_id, last_user_id),
    )
    tx.run("DELETE FROM import_rows WHERE import_id = ? AND user_id <= ?", import_id, last_user_id)


def drop_preview(tx: Txn, guild_id: int, import_id: int) -> None:
    if tx.row("SELECT 1 FROM imports WHERE id = ? AND guild_id = ? AND applied", import_id, guild_id):
        raise refusals.AlreadyDone
    tx.run("UPDATE imports SET at = ? WHERE id = ? AND guild_id = ?", DROPPED, import_id, guild_id)


def sweep_some(tx: Txn) -> bool:
    """Delete part of a preview that was dropped or has expired, and say whether there was one."""
    if not (import_id := tx.number("SELECT id FROM imports WHERE NOT applied AND at < ?", tx.now - PREVIEW_SECONDS)):
        return False
    some = "SELECT user_id FROM import_rows WHERE import_id = ?1 LIMIT ?2"
    if not tx.run(
        f"DELETE FROM import_rows WHERE import_id = ?1 AND user_id IN ({some})", import_id, jobs.max_rows()
    ).rowcount:
        tx.run("DELETE FROM imports WHERE id = ?", import_id)
    return True


def servers_with_unasked(tx: Txn) -> list[int]:
    unasked = f"SELECT 1 FROM players WHERE players.guild_id = guilds.guild_id AND is_absent = {UNASKED}"
    return [guild_id for (guild_id,) in tx.rows(f"SELECT guild_id FROM guilds WHERE EXISTS ({unasked})")]


def richest_unasked(tx: Txn, guild_id: int, limit: int) -> list[int]:
    rows = tx.rows(
        f"""SELECT user_id FROM players INDEXED BY players_unasked CROSS JOIN accounts USING (guild_id, user_id)
        WHERE guild_id = ? AND is_absent = {UNASKED} AND purse = ? ORDER BY balance DESC LIMIT ?""",
        *(guild_id, WALLET, limit),
    )
    return [user_id for (user_id,) in rows]


class Exported(NamedTuple):
    user_id: int
    name: str
    balance: int
    on_tables: int


def balances(tx: Txn, guild_id: int) -> Iterator[Exported]:
    rows = tx.run(
        f"""SELECT user_id, name, balance, {ON_TABLES}
        FROM accounts JOIN players USING (guild_id, user_id) WHERE guild_id = ? AND purse = ?
        ORDER BY balance DESC, user_id""",
        *(guild_id, WALLET),
    )
    return map(Exported._make, rows)


_FILES_LISTING_THEM = (
    f"SELECT id FROM imports WHERE {HERE_OR_EVERYWHERE} "
    "AND EXISTS (SELECT 1 FROM import_rows WHERE import_id = id AND user_id = :user_id)"
)

TABLES = (
    StoredTable(
        "import_rows",
        download=Exempt("A row is an admin's upload, and lasts only until its file is applied or its preview expires."),
        deletion={
            DeletionStage.OUTSIDE_PLAY: (
                f"DELETE FROM import_rows WHERE user_id = :user_id AND import_id IN ({_FILES_LISTING_THEM})",
            )
        },
        purge=(
            "DELETE FROM import_rows WHERE (import_id, user_id) IN (SELECT import_id, user_id "
            "FROM imports JOIN import_rows ON import_id = id WHERE guild_id = :guild_id LIMIT :limit)",
        ),
    ),
    server_table("imports", "id"),
)
