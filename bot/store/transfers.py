"""Moving a server's balances out to a file, or in from one."""

import hashlib
import json
from typing import NamedTuple

from bot.store import refusals
from bot.store.admin import Admin, Deed, log
from bot.store.database import Txn
from bot.store.ledger import WALLET, Reason
from bot.store.players import enrol_many

PREVIEW_SECONDS = 15 * 60


class Holding(NamedTuple):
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


def holdings(tx: Txn, guild_id: int) -> list[Holding]:
    rows = tx.rows(
        """SELECT user_id, name, balance, (SELECT coalesce(sum(amount), 0) FROM stakes WHERE account_id = id)
        FROM accounts JOIN players USING (guild_id, user_id) WHERE guild_id = ? AND purse = ?
        ORDER BY balance DESC, user_id""",
        *(guild_id, WALLET),
    )
    return [Holding(*row) for row in rows]


def preview(tx: Txn, guild_id: int, balances: dict[int, int]) -> Preview:
    """A server has one preview open at a time."""
    text = json.dumps(sorted(balances.items()))
    digest = hashlib.sha256(text.encode()).hexdigest()
    tx.run("DELETE FROM imports WHERE guild_id = ? AND NOT applied", guild_id)
    (earlier,) = tx.row("SELECT max(at) FROM imports WHERE guild_id = ? AND digest = ?", guild_id, digest)
    made = tx.run("INSERT INTO imports VALUES (NULL, ?, ?, ?, ?, 0)", guild_id, tx.now, digest, text).lastrowid
    assert made
    held = tx.rows("SELECT user_id, balance FROM accounts WHERE guild_id = ? AND purse = ?", guild_id, WALLET)
    known = {user_id: balance for user_id, balance in held if user_id in balances}
    first = [(user_id, known.get(user_id), amount) for user_id, amount in list(balances.items())[:8]]
    newcomers = len(balances) - len(known)
    return Preview(made, len(balances), newcomers, sum(known.values()), sum(balances.values()), first, earlier)


def apply(tx: Txn, admin: Admin, import_id: int) -> int:
    """Set every balance in a previewed file, and return how many there were."""
    row = tx.row("SELECT at, balances, applied FROM imports WHERE id = ? AND guild_id = ?", import_id, admin.guild_id)
    if row and row[2]:
        raise refusals.AlreadyDone
    if not row or tx.now > row[0] + PREVIEW_SECONDS:
        raise refusals.PreviewExpired
    balances = json.loads(row[1])
    enrol_many(tx, admin.guild_id, [user_id for user_id, _ in balances])
    tx.run(
        """INSERT INTO entries (account_id, amount, reason, in_play, at)
        SELECT accounts.id, json_extract(value, '$[1]') - balance AS change, ?, 0, ? FROM json_each(?)
        CROSS JOIN accounts ON guild_id = ? AND user_id = json_extract(value, '$[0]') AND purse = ? WHERE change""",
        *(Reason.IMPORT, tx.now, row[1], admin.guild_id, WALLET),
    )
    tx.run("UPDATE imports SET applied = 1, balances = NULL WHERE id = ?", import_id)
    log(tx, admin, Deed.IMPORT, str(len(balances)))
    return len(balances)


def drop_preview(tx: Txn, guild_id: int, import_id: int) -> None:
    if tx.row("SELECT 1 FROM imports WHERE id = ? AND guild_id = ? AND applied", import_id, guild_id):
        raise refusals.AlreadyDone
    tx.run("DELETE FROM imports WHERE id = ? AND guild_id = ?", import_id, guild_id)


def drop_old_previews(tx: Txn) -> None:
    tx.run("DELETE FROM imports WHERE NOT applied AND at < ?", tx.now - PREVIEW_SECONDS)
