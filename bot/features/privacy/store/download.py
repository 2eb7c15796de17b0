"""Everything that is stored about a player on a server, row by row, so that a long history is never held whole."""

import json
from collections.abc import Iterator

from bot.store.core_data import HISTORY_SECTIONS
from bot.store.ledger import Account
from bot.store.stored_data import StoredData
from bot.store.transactions import Txn


def _rows(tx: Txn, sql: str, account: Account) -> Iterator[str]:
    cursor = tx.connection.execute(sql, {"guild_id": account.guild_id, "user_id": account.user_id})
    names = [column[0] for column in cursor.description]
    for row in cursor:
        named = dict(zip(names, row, strict=True))
        record = named.pop("record", None)  # which is JSON already
        written = json.dumps(named, ensure_ascii=False)
        yield f'{written[:-1]}, "record": {record}}}' if record else written


def sections(tx: Txn, stored: StoredData, account: Account) -> Iterator[tuple[str, Iterator[str]]]:
    """Yield the name of each section of the download, with its rows as JSON objects."""
    queries = stored.sections()
    names = [*(name for name in queries if name not in HISTORY_SECTIONS), *HISTORY_SECTIONS]
    return ((name, _rows(tx, queries[name], account)) for name in names)
