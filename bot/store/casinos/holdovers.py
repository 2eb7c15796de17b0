"""Figures that outlast a deletion, under its mark, so that deleting one's data is never a move in the game.

Only what counts against the player is held over, and only until it would have lapsed anyway.
"""

import json
from collections.abc import Sequence

from bot.store import jobs
from bot.store.casinos import erased, guilds
from bot.store.ledger import Account
from bot.store.transactions import Txn

_THIS = "guild_id = ? AND mark = ? AND kind = ?"
_HAS_LAPSED = "coalesce(until <= ? OR season < (SELECT season FROM guilds WHERE guild_id = holdovers.guild_id), 0)"


def _key(tx: Txn, account: Account, kind: str) -> tuple[int, str, str]:
    return account.guild_id, erased.mark_of(tx, *account[:2]), kind


def keep(tx: Txn, account: Account, kind: str, figures: Sequence[int], until: float | None = None) -> None:
    """Hold figures over until the season ends, or an earlier time, in place of any others of their kind."""
    season = guilds.current_season(tx, account.guild_id)
    tx.run(
        "REPLACE INTO holdovers (guild_id, mark, kind, figures, season, until) VALUES (?, ?, ?, ?, ?, ?)",
        *(*_key(tx, account, kind), json.dumps(figures), season, until),
    )


def find(tx: Txn, account: Account, kind: str) -> list[int]:
    """Return the figures of this kind that still count against the player, or an empty list."""
    row = tx.row(f"SELECT figures FROM holdovers WHERE {_THIS} AND NOT {_HAS_LAPSED}", *_key(tx, account, kind), tx.now)
    return json.loads(row[0]) if row else []


def take(tx: Txn, account: Account, kind: str) -> list[int]:
    """Return the figures and forget them, as they are going back into the player's own data."""
    figures = find(tx, account, kind)
    tx.run(f"DELETE FROM holdovers WHERE {_THIS}", *_key(tx, account, kind))
    return figures


def sweep_some(tx: Txn) -> bool:
    """Delete some figures that have lapsed, and say whether there were any."""
    some = f"SELECT guild_id, mark, kind FROM holdovers WHERE {_HAS_LAPSED} LIMIT ?"
    sql = f"DELETE FROM holdovers WHERE (guild_id, mark, kind) IN ({some})"
    return bool(tx.run(sql, tx.now, jobs.max_rows()).rowcount)
