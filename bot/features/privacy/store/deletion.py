"""The deletion of a player's own data, a slice at a time."""

from bot.features.privacy.store import servers
from bot.store import jobs, ledger
from bot.store.casinos import erased, guilds, players
from bot.store.casinos.erased import Erased
from bot.store.days import DAY
from bot.store.ledger import Account
from bot.store.stored_data import DeletionStage, StoredData
from bot.store.transactions import Txn

_THERE = "coalesce(?2, guild_id) = guild_id"


def ask_for_erasure(tx: Txn, user_id: int, guild_id: int | None) -> None:
    """Mark the player for deletion on one server, or on all. From now on they can start nothing there."""
    opened_a_table = f"SELECT guild_id, owner_id FROM tables WHERE owner_id = ?1 AND {_THERE}"  # and never bet
    tx.run(f"INSERT OR IGNORE INTO players (guild_id, user_id) {opened_a_table}", user_id, guild_id)
    tx.run(f"UPDATE players SET erasing = 1 WHERE user_id = ?1 AND {_THERE}", user_id, guild_id)


def awaiting_erasure(tx: Txn) -> list[Account]:
    return [Account(*row) for row in tx.rows("SELECT guild_id, user_id FROM players WHERE erasing")]


def _run(tx: Txn, statement: str, guild_id: int | None, user_id: int, limit: int = 0) -> int:
    return tx.connection.execute(statement, {"guild_id": guild_id, "user_id": user_id, "limit": limit}).rowcount


def forget_some_outside_play(tx: Txn, stored: StoredData, user_id: int, guild_id: int | None) -> bool:
    """Delete part of what is kept even of someone who never played, and say whether there may be more."""
    statements = stored.deletions(DeletionStage.OUTSIDE_PLAY)
    return sum(_run(tx, statement, guild_id, user_id, jobs.max_rows()) for statement in statements) > 0


def _leave_mark(tx: Txn, account: Account) -> None:
    kept = players.free_chips(tx, account)
    if ledger.given_since(tx, account, tx.now - DAY):  # the gifts that bar a top-up are about to be forgotten
        kept = kept._replace(top_up_from=tx.now + DAY)
    erased.save(tx, *account[:2], Erased(guilds.current_season(tx, account.guild_id), kept))


def erase_some(tx: Txn, stored: StoredData, account: Account) -> bool:
    """Delete part of a player who asked for it, and say whether there is more."""
    guild_id, user_id, _ = account
    jobs.refuse_if_paused(tx, guild_id)
    if not ((known := players.known(tx, guild_id, user_id)) and known.is_erasing):
        return False
    if ledger.has_wallet(tx, account):
        if not servers.has_lapsed(tx, account):  # one who only stayed away may start afresh
            _leave_mark(tx, account)
        for statement in stored.deletions(DeletionStage.FIRST):
            _run(tx, statement, guild_id, user_id)
    rows_left = jobs.max_rows()
    for statement in stored.deletions(DeletionStage.SLICED):
        rows_left -= _run(tx, statement, guild_id, user_id, rows_left)
        if not rows_left:
            return True
    if forget_some_outside_play(tx, stored, user_id, guild_id):
        return True
    for statement in stored.deletions(DeletionStage.LAST):
        _run(tx, statement, guild_id, user_id)
    return False
