"""The file as a connection that is not the bot's finds it."""

import json
import sqlite3
from functools import lru_cache
from typing import NamedTuple

from tests.support.loopback.payloads import Json

CHIP = 100
WALLET, DELETED = "chips", "deleted"

Account = tuple[int, int, str]
Wallet = tuple[int, int]

_state = lru_cache(512)(json.loads)


class Stored(NamedTuple):
    balances: dict[Account, int]
    staked: dict[Account, int]
    tables: dict[int, Json]  # those that are open
    seasons: dict[int, int]
    busy: dict[int, str]  # servers with a long change under way, and its kind
    posted: dict[int, tuple[int | None, str | None]]  # each open table's message and token
    roles_pending: int

    def has_wallet(self, wallet: Wallet) -> bool:
        return (*wallet, WALLET) in self.balances

    @property
    def half_done(self) -> list[str]:
        """What is being done in slices."""
        return [
            *self.busy.values(),
            *("a crowd's payout" for each in self.tables.values() if each["stage"] == "paying"),
        ]


def read(connection: sqlite3.Connection) -> Stored:
    rows = connection.execute
    balances = rows("SELECT guild_id, user_id, purse, balance FROM accounts WHERE purse != ?", (DELETED,))
    staked = rows(
        "SELECT guild_id, user_id, purse, sum(amount) FROM stakes JOIN accounts ON id = account_id GROUP BY id"
    )
    return Stored(
        {row[:3]: row[3] for row in balances},
        {row[:3]: row[3] for row in staked},
        {table_id: _state(state) for table_id, state in rows("SELECT id, state FROM tables WHERE is_open")},
        dict(rows("SELECT guild_id, season FROM guilds")),
        dict(rows("SELECT guild_id, kind FROM jobs")),
        {row[0]: row[1:] for row in rows("SELECT id, message_id, token FROM tables WHERE is_open")},
        rows("SELECT count(*) FROM purchases WHERE state = 'pending'").fetchone()[0],
    )
