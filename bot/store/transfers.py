"""Moving a server's balances out to a file, or in from one."""

import hashlib
import json
from typing import NamedTuple

from bot.store import refusals
from bot.store.ledger import WALLET, Reason
from bot.store.transactions import Txn

PREVIEW_SECONDS = 15 * 60


class Exported(NamedTuple):
    user_id: int
    name: str
    balance: int
    on_tables: int


class Preview(NamedTuple):
    id: int
    players: int
    new_players: int
    before: int
    after: int
    first: list[tuple[int, int | None, int]]  # a player, their balance now, and the file's
    imported_at: float | None  # when these very balances were last imported


def exported(tx: Txn, guild_id: int) -> list[Exported]:
    rows = tx.rows(
        """SELECT user_id, name, balance, (SELECT coalesce(sum(amount), 0) FROM stakes WHERE account_id = id)
        FROM accounts JOIN players USING (guild_id, user_id) WHERE guild_id = ? AND purse = ?
        ORDER BY balance DESC, user_id""",
        *(guild_id, WALLET),
    )
    return [Exported(*row) for row in rows]


def preview(tx: Txn, guild_id: int, balances: dict[int, int]) -> Preview:
    """A server has one preview open at a time."""
    text = json.dumps(sorted(balances.items()))
    digest = hashlib.sha256(text.encode()).hexdigest()
    tx.run("DELETE FROM imports WHERE guild_id = ? AND NOT applied", guild_id)
    (earlier,) = tx.row("SELECT max(at) FROM imports WHERE guild_id = ? AND digest = ?", guild_id, digest)
    made = tx.run("INSERT INTO imports (guild_id, at, digest) VALUES (?, ?, ?)", guild_id, tx.now, digest).lastrowid
    assert made
    rows = [(made, *row) for row in balances.items()]
    tx.connection.executemany("INSERT INTO import_rows (import_id, user_id, balance) VALUES (?, ?, ?)", rows)
    held = tx.rows("SELECT user_id, balance FROM accounts WHERE guild_id = ? AND purse = ?", guild_id, WALLET)
    known = {user_id: balance for user_id, balance in held if user_id in balances}
    first = [(user_id, known.get(user_id), amount) for user_id, amount in list(balances.items())[:8]]
    newcomers = len(balances) - len(known)
    return Preview(made, len(balances), newcomers, sum(known.values()), sum(balances.values()), first, earlier)


def listed(tx: Txn, guild_id: int, import_id: int) -> list[int]:
    """The players in a file whose preview is still open."""
    row = tx.row("SELECT at, applied FROM imports WHERE id = ? AND guild_id = ?", import_id, guild_id)
    if row and row[1]:
        raise refusals.AlreadyDone
    if not row or tx.now > row[0] + PREVIEW_SECONDS:
        raise refusals.PreviewExpired
    return [user_id for (user_id,) in tx.rows("SELECT user_id FROM import_rows WHERE import_id = ?", import_id)]


def apply(tx: Txn, guild_id: int, import_id: int) -> None:
    """Set the balance of everyone in a previewed file. Each must have a wallet."""
    tx.run(
        """INSERT INTO entries (account_id, amount, reason, in_play, at)
        SELECT id, import_rows.balance - accounts.balance AS change, ?, 0, ? FROM import_rows
        CROSS JOIN accounts USING (user_id) WHERE import_id = ? AND guild_id = ? AND purse = ? AND change""",
        *(Reason.IMPORT, tx.now, import_id, guild_id, WALLET),
    )
    tx.run("UPDATE imports SET applied = 1 WHERE id = ?", import_id)
    tx.run("DELETE FROM import_rows WHERE import_id = ?", import_id)


def drop_preview(tx: Txn, guild_id: int, import_id: int) -> None:
    if tx.row("SELECT 1 FROM imports WHERE id = ? AND guild_id = ? AND applied", import_id, guild_id):
        raise refusals.AlreadyDone
    tx.run("DELETE FROM imports WHERE id = ? AND guild_id = ?", import_id, guild_id)


def drop_old_previews(tx: Txn) -> None:
    tx.run("DELETE FROM imports WHERE NOT applied AND at < ?", tx.now - PREVIEW_SECONDS)
