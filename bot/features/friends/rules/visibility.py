"""Who may appear in what friends share."""

from bot.features import breaks
from bot.store.casinos import bans, players
from bot.store.ledger import Account
from bot.store.transactions import Txn


def is_shown(tx: Txn, guild_id: int, user_id: int) -> bool:
    """Say whether a player may be named: they are not banned, on a break, or deleted."""
    account = Account(guild_id, user_id)
    return players.is_kept(tx, guild_id, user_id) and not (bans.on(tx, account) or breaks.is_on_a_break(tx, account))


def hidden_in(tx: Txn, guild_id: int) -> set[int]:
    """Return all whom `is_shown` would refuse, for a query to leave out, with those known to have left the server."""
    banned = (ban.user_id for ban in bans.in_force(tx, guild_id))
    return {*banned, *breaks.on_a_break_in(tx, guild_id), *players.gone_or_going(tx, guild_id)}
