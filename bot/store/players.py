"""Who plays on a server, and what they have chosen for themselves."""

import hashlib
from typing import NamedTuple

from bot.store import facts, ledger
from bot.store.database import Txn
from bot.store.economy import economy_of
from bot.store.ledger import Account
from bot.store.refusals import BeingErased

THIS_PLAYER = "guild_id = ? AND user_id = ?"


class Player(NamedTuple):
    id: int
    name: str = ""
    handle: str = ""  # the username: plain letters, for when the picture cannot draw the name


NOBODY = Player(0)  # stands in for a player whose data was deleted


class Preferences(NamedTuple):
    language: str | None = None
    ping: bool = False


def erasure_mark(tx: Txn, guild_id: int, user_id: int) -> str:
    return hashlib.sha256(f"{facts.read(tx, 'salt')}:{guild_id}:{user_id}".encode()).hexdigest()


def enrol(tx: Txn, guild_id: int, player: Player) -> Account:
    """A player's wallet. The first time, it is opened with the starting chips, unless they had one and deleted it."""
    account = Account(guild_id, player.id)
    if known := tx.row(f"SELECT name, handle, erasing FROM players WHERE {THIS_PLAYER}", guild_id, player.id):
        if known[2]:
            raise BeingErased
        if player.name and known[:2] != player[1:]:
            tx.run(f"UPDATE players SET name = ?, handle = ? WHERE {THIS_PLAYER}", *player[1:], guild_id, player.id)
        return account
    mark = erasure_mark(tx, guild_id, player.id)
    erased = tx.row("SELECT daily_at, top_up_from FROM erased WHERE guild_id = ? AND mark = ?", guild_id, mark)
    tx.run("DELETE FROM erased WHERE guild_id = ? AND mark = ?", guild_id, mark)
    tx.run("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild_id)
    tx.run(
        "INSERT INTO players (guild_id, user_id, name, handle, daily_at, top_up_from) VALUES (?, ?, ?, ?, ?, ?)",
        *(guild_id, *player, *(erased or (None, 0))),
    )
    ledger.open_account(tx, account, 0 if erased else economy_of(tx, guild_id).starting)
    return account


def preferences(tx: Txn, guild_id: int, user_id: int) -> Preferences:
    row = tx.row(f"SELECT language, ping FROM players WHERE {THIS_PLAYER}", guild_id, user_id)
    return Preferences(row[0], bool(row[1])) if row else Preferences()


def prefer(tx: Txn, guild_id: int, player: Player, language: str | None, ping: bool | None) -> Preferences:
    """Change what is given. The language `auto` follows the player's Discord again."""
    enrol(tx, guild_id, player)
    tx.run(
        f"UPDATE players SET language = nullif(coalesce(?, language), 'auto'), ping = coalesce(?, ping) "
        f"WHERE {THIS_PLAYER}",
        *(language, ping, guild_id, player.id),
    )
    return preferences(tx, guild_id, player.id)


def purse_and_ping(tx: Txn, account: Account) -> tuple[int, bool]:
    """What the table needs to know of a player whose turn it is, in one query."""
    row = tx.row(
        f"SELECT balance, ping FROM accounts JOIN players USING (guild_id, user_id) WHERE {THIS_PLAYER} AND purse = ?",
        *account,
    )
    return row[0], bool(row[1])
