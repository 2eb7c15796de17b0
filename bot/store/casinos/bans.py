"""Who is banned from a server's casino."""

import math
from typing import NamedTuple

from bot.store import jobs
from bot.store.casinos import guilds
from bot.store.ledger import Account
from bot.store.transactions import Txn


class Ban(NamedTuple):
    user_id: int
    at: float
    until: float | None
    reason: str

    def holds_at(self, moment: float) -> bool:
        return moment < (self.until or math.inf)


_IN_FORCE = f"SELECT {', '.join(Ban._fields)} FROM bans WHERE guild_id = ? AND coalesce(until > ?, 1)"


def in_force(tx: Txn, guild_id: int) -> list[Ban]:
    """List the server's bans that have not run out, newest first."""
    return list(map(Ban._make, tx.rows(f"{_IN_FORCE} ORDER BY at DESC", guild_id, tx.now)))


def on(tx: Txn, account: Account) -> Ban | None:
    """Return the ban that is in force on this player, if there is one."""
    row = tx.row(f"{_IN_FORCE} AND user_id = ?", account.guild_id, tx.now, account.user_id)
    return Ban._make(row) if row else None


def save(tx: Txn, guild_id: int, ban: Ban) -> None:
    guilds.ensure(tx, guild_id)
    tx.run(f"INSERT OR REPLACE INTO bans (guild_id, {', '.join(Ban._fields)}) VALUES (?, ?, ?, ?, ?)", guild_id, *ban)


def lift(tx: Txn, account: Account) -> None:
    tx.run("DELETE FROM bans WHERE guild_id = ? AND user_id = ?", *account[:2])


def sweep_some(tx: Txn) -> bool:
    """Delete some bans that have run out, and say whether there were any."""
    some = "SELECT guild_id, user_id FROM bans WHERE until <= ? LIMIT ?"
    return bool(tx.run(f"DELETE FROM bans WHERE (guild_id, user_id) IN ({some})", tx.now, jobs.max_rows()).rowcount)
