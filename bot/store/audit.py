"""Checks that the file is whole, and that the ledger adds up."""

import sqlite3
from collections.abc import Iterator

from bot.game.chips import in_chips
from bot.store.jobs import BEING_PURGED
from bot.store.ledger import DELETED
from bot.store.transactions import Txn


class Damage(str):
    """A fault in the file itself, as against the sums in it."""

    _HEAD = "the file is damaged: "

    def __new__(cls, detail: str) -> "Damage":
        return super().__new__(cls, cls._HEAD + " ".join(detail.removeprefix("*** in database main ***").split()))

    @property
    def detail(self) -> str:
        return self.removeprefix(self._HEAD)


def damage(connection: sqlite3.Connection) -> Damage | None:
    """Return the first damage in the file. `quick_check` would not compare the indexes with their tables."""
    said = connection.execute("PRAGMA integrity_check(1)").fetchall()[0][0]
    return None if said == "ok" else Damage(said)


def faults(tx: Txn) -> Iterator[str]:
    """Yield each thing that is wrong with the file or its balances."""
    connection = tx.connection
    if fault := damage(connection):
        yield fault
    for table, row, parent, _ in connection.execute("PRAGMA foreign_key_check"):
        yield f"row {row} of {table} belongs to nothing in {parent}"
    for guild_id, user_id, purse, balance, entered in connection.execute(
        f"""SELECT guild_id, user_id, purse, balance,
            (SELECT coalesce(sum(amount), 0) FROM entries WHERE account_id = accounts.id) AS entered
        FROM accounts WHERE (balance != entered OR balance < 0) AND purse != '{DELETED}'
            AND guild_id NOT IN {BEING_PURGED}"""
    ):
        yield (
            f"server={guild_id} player={user_id} purse={purse}: "
            f"the balance is {in_chips(balance)}, but its entries add up to {in_chips(entered)}"
        )


def totals(connection: sqlite3.Connection) -> list[int]:
    """Count the accounts, the entries and the stakes."""
    return [
        connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("accounts", "entries", "stakes")
    ]
