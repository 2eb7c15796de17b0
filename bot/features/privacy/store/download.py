"""Everything that is stored about a player on a server, row by row, so that a long history is never held whole."""

import json
from collections.abc import Iterator

from bot.features.privacy.store.deletion import RECORDS
from bot.store.ledger import WALLET, Account
from bot.store.transactions import Txn

_THEM = "guild_id = ?1 AND user_id = ?2"
_WALLET = f"(SELECT id FROM accounts WHERE {_THEM} AND purse = '{WALLET}')"
_ENTRIES = f"SELECT id, amount, reason, at, other_id, note FROM entries WHERE account_id = {_WALLET} AND in_play ="
_KEPT_BY_PLAYER = "accounts", "players", *RECORDS, "bans"
_SECTIONS = {
    **{name: f"SELECT * FROM {name} WHERE {_THEM}" for name in _KEPT_BY_PLAYER},
    "stakes": "SELECT channel_id, table_id, stakes.round, amount FROM stakes JOIN tables ON id = table_id "
    f"WHERE account_id = {_WALLET}",
    "phrases": """SELECT channel_id, json_extract(state, '$.phrases."' || ?2 || '"') AS phrase FROM tables
        WHERE guild_id = ?1 AND instr(state, ?2) AND CASE WHEN json_valid(state) THEN phrase NOT NULL END""",
    "solo_table": """SELECT round, used_at, CASE WHEN json_valid(state) THEN json_extract(state, '$.last_bets') END
        AS last_bets FROM tables WHERE guild_id = ?1 AND owner_id = ?2 AND seating = 'solo'""",
    "crowds": "SELECT channel_id, crowd_players.* FROM crowd_players JOIN tables ON id = table_id "
    "WHERE +guild_id = ?1 AND user_id = ?2",
    "tournaments_entered": f"SELECT * FROM entrants WHERE {_THEM} ORDER BY id",
    "tournaments_organised": "SELECT id, plan, progress FROM tournaments WHERE +guild_id = ?1 AND organiser_id = ?2",
    "purchases": f"SELECT * FROM purchases WHERE {_THEM} ORDER BY id",
    "admin_log": "SELECT at, deed, amount, note, CASE admin_id WHEN ?2 THEN admin_name END AS admin_name "
    "FROM admin_log WHERE +guild_id = ?1 AND (user_id = ?2 OR other_id = ?2 OR admin_id = ?2) ORDER BY id",
    "movements": f"{_ENTRIES} 0 ORDER BY id",
    "bets": f"{_ENTRIES} 1 ORDER BY id",
    "rounds": "SELECT id, channel_id, number, at, seat, balance, coalesce(plays.record, rounds.record) AS record "
    f"FROM plays CROSS JOIN rounds ON id = round_id WHERE plays.{_THEM} ORDER BY round_id",
}


def _rows(tx: Txn, sql: str, account: Account) -> Iterator[str]:
    cursor = tx.run(sql, *account[:2])
    names = [column[0] for column in cursor.description]
    for row in cursor:
        named = dict(zip(names, row, strict=True))
        record = named.pop("record", None)  # which is JSON already
        written = json.dumps(named, ensure_ascii=False)
        yield f'{written[:-1]}, "record": {record}}}' if record else written


def sections(tx: Txn, account: Account) -> Iterator[tuple[str, Iterator[str]]]:
    """Each kind of data by name, with its rows as JSON objects."""
    return ((name, _rows(tx, sql, account)) for name, sql in _SECTIONS.items())
