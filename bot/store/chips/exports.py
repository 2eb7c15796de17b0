"""A server's balances, on their way out to a file."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.store.ledger import ON_TABLES, WALLET
from bot.store.transactions import Txn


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
