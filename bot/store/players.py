"""Who plays on a server, and what they have chosen for themselves."""

import hashlib
import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store import facts, ledger
from bot.store.database import Txn
from bot.store.economy import economy_of
from bot.store.ledger import WALLET, Account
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


def _mark(salt: str | None, guild_id: int, user_id: int) -> str:
    return hashlib.sha256(f"{salt}:{guild_id}:{user_id}".encode()).hexdigest()


def erasure_mark(tx: Txn, guild_id: int, user_id: int) -> str:
    return _mark(facts.read(tx, "salt"), guild_id, user_id)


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


def enrol_many(tx: Txn, guild_id: int, user_ids: Collection[int]) -> None:
    """Empty wallets for those who have none, in bulk: thousands of `enrol` would hold every table up for seconds."""
    salt = facts.read(tx, "salt")
    erased = {mark for (mark,) in tx.rows("SELECT mark FROM erased WHERE guild_id = ?", guild_id)}
    erasing = {each for (each,) in tx.rows("SELECT user_id FROM players WHERE erasing AND guild_id = ?", guild_id)}
    for user_id in user_ids:
        if user_id in erasing or (erased and _mark(salt, guild_id, user_id) in erased):
            enrol(tx, guild_id, Player(user_id))
    listed = json.dumps(list(user_ids))
    tx.run("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild_id)
    tx.run("INSERT OR IGNORE INTO players (guild_id, user_id) SELECT ?, value FROM json_each(?)", guild_id, listed)
    tx.run(
        "INSERT OR IGNORE INTO accounts (guild_id, user_id, purse) SELECT ?, value, ? FROM json_each(?)",
        *(guild_id, WALLET, listed),
    )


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
