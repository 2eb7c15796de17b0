"""The personal casino is never removed, so what nobody uses any more is purged piece by piece."""

from bot.features.privacy.store.servers import KEPT_DAYS_WITHOUT_BOT
from bot.place import PERSONAL
from bot.store import jobs
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.transactions import Txn

_LAPSED = f"seen_at < ? - {KEPT_DAYS_WITHOUT_BOT * DAY}"


def has_lapsed(tx: Txn, account: Account) -> bool:
    return bool(tx.row(f"SELECT 1 FROM players WHERE guild_id = ? AND user_id = ? AND {_LAPSED}", *account[:2], tx.now))


def purge_some(tx: Txn) -> bool:
    """Mark players who have stayed away for deletion, and drop old marks and closed tables, which name a channel."""
    lapsed = f"SELECT guild_id, user_id FROM players INDEXED BY players_by_last_visit WHERE {_LAPSED} AND NOT erasing"
    tx.run(f"UPDATE players SET erasing = 1 WHERE (guild_id, user_id) IN ({lapsed} LIMIT ?)", tx.now, jobs.SLICE)
    old = f"SELECT guild_id, mark FROM erased WHERE guild_id = ? AND at < ? - {KEPT_DAYS_WITHOUT_BOT * DAY} LIMIT ?"
    marks = tx.run(f"DELETE FROM erased WHERE (guild_id, mark) IN ({old})", PERSONAL, tx.now, jobs.SLICE).rowcount
    unused = "SELECT id FROM tables WHERE guild_id = ? AND channel_id > 0 AND NOT is_open AND used_at < ? LIMIT ?"
    values = PERSONAL, tx.now - DAY, jobs.SLICE
    return bool(tx.run(f"DELETE FROM tables WHERE id IN ({unused})", *values).rowcount or marks)
