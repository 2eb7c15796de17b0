"""Checks that the ledger adds up."""

import sqlite3
from collections.abc import Iterator

from bot.game.chips import in_chips


def faults(connection: sqlite3.Connection) -> Iterator[str]:
    """Each thing that is wrong with the file or its balances. Run it inside one transaction."""
    for (damage,) in connection.execute("PRAGMA quick_check"):
        if damage != "ok":
            yield f"the file is damaged: {damage}"
    for table, row, parent, _ in connection.execute("PRAGMA foreign_key_check"):
        yield f"row {row} of {table} belongs to nothing in {parent}"
    for guild_id, user_id, purse, balance, entered in connection.execute(
        """SELECT guild_id, user_id, purse, balance,
            (SELECT coalesce(sum(amount), 0) FROM entries WHERE account_id = accounts.id) AS entered
        FROM accounts WHERE (balance != entered OR balance < 0) AND purse != 'deleted'
            AND guild_id NOT IN (SELECT guild_id FROM jobs WHERE kind = 'purge')"""
    ):
        yield (
            f"server={guild_id} player={user_id} purse={purse}: "
            f"the balance is {in_chips(balance)}, but its entries add up to {in_chips(entered)}"
        )


def totals(connection: sqlite3.Connection) -> list[int]:
    """How many accounts, entries and stakes there are."""
    return [
        connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("accounts", "entries", "stakes")
    ]
