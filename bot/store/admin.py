"""What a server's admins do to chips, and the log of all that they do."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from bot.game.chips import MOST_CHIPS, Amount, in_chips
from bot.store import bank, economy, house, leaderboards, ledger, refusals, table_rows
from bot.store.database import Txn
from bot.store.economy import Economy, economy_of
from bot.store.house import Place
from bot.store.ledger import WALLET, Reason
from bot.store.players import Player, enrol


class Admin(NamedTuple):
    guild_id: int
    user_id: int


class Deed(StrEnum):
    GRANT = "grant"
    TAKE = "take"
    SET = "set"
    RULES = "rules"
    ECONOMY = "economy"
    CLOSE = "close"
    SEASON = "season"
    IMPORT = "import"
    EXPORT = "export"


class LogLine(NamedTuple):
    at: float
    admin_id: int | None
    deed: Deed
    user_id: int | None
    amount: int | None
    channel_id: int | None
    note: str


def log(
    tx: Txn,
    admin: Admin,
    deed: Deed,
    note: str = "",
    *,
    user_id: int | None = None,
    amount: int | None = None,
    channel_id: int | None = None,
) -> None:
    tx.run(
        "INSERT INTO admin_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(admin.guild_id, tx.now, admin.user_id, deed, user_id, amount, channel_id, note),
    )


def change_house(tx: Txn, admin: Admin, place: Place, written: Mapping[str, str], summary: str) -> None:
    if written:
        house.change(tx, place, written)
        log(tx, admin, Deed.RULES, summary, channel_id=place.channel_id)


def reset_house(tx: Txn, admin: Admin, place: Place) -> None:
    house.reset(tx, place)
    log(tx, admin, Deed.RULES, "reset", channel_id=place.channel_id)


def change_economy(tx: Txn, admin: Admin, wanted: Mapping[str, Any]) -> Economy:
    before = economy_of(tx, admin.guild_id)
    if changes := {name: value for name, value in wanted.items() if value != getattr(before, name)}:
        economy.change(tx, admin.guild_id, **changes)
        shown = {name: in_chips(value) if name in economy.AMOUNTS else value for name, value in changes.items()}
        log(tx, admin, Deed.ECONOMY, ", ".join(f"{name}={value}" for name, value in shown.items()))
    return economy_of(tx, admin.guild_id)


def read_log(tx: Txn, guild_id: int, skip: int, most: int) -> list[LogLine]:
    rows = tx.rows(
        "SELECT at, admin_id, deed, user_id, amount, channel_id, note FROM admin_log WHERE guild_id = ? "
        "ORDER BY id DESC LIMIT ? OFFSET ?",
        *(guild_id, most, skip),
    )
    return [LogLine(at, admin_id, Deed(deed), *rest) for at, admin_id, deed, *rest in rows]


def adjust(tx: Txn, admin: Admin, deed: Deed, player: Player, amount: Amount, reason: str) -> tuple[int, int]:
    """Grant, take or set chips; a share is of the player's balance. Returns the change and the new balance."""
    account = enrol(tx, admin.guild_id, player)
    has = ledger.balance(tx, account)
    asked = min(bank.portion(amount, has), MOST_CHIPS)  # or granting `all` would double it until it overflowed
    if not asked and deed is not Deed.SET:
        raise refusals.NothingToMove
    change = {Deed.GRANT: asked, Deed.TAKE: -asked, Deed.SET: asked - has}[deed]
    ledger.post(tx, account, change, Reason.ADMIN, note=reason)
    log(tx, admin, deed, reason, user_id=player.id, amount=asked)
    return change, has + change


def start_season(tx: Txn, admin: Admin, ending: int) -> int:
    """Keep the standings, and start everyone again. Naming the season that ends makes a double click end only one."""
    guild_id = admin.guild_id
    if leaderboards.current_season(tx, guild_id) != ending:
        raise refusals.AlreadyDone
    if table_rows.count_open(tx, guild_id)[0]:
        raise refusals.TablesStillOpen
    leaderboards.archive(tx, guild_id, ending)
    tx.run(
        "INSERT INTO entries (account_id, amount, reason, in_play, at) SELECT id, ?2 - balance, ?3, 0, ?4 "
        "FROM accounts WHERE guild_id = ?1 AND purse = ?5 AND balance != ?2",
        *(guild_id, economy_of(tx, guild_id).starting, Reason.SEASON, tx.now, WALLET),
    )
    for table in ("stats", "habits", "erased"):
        tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
    tx.run("UPDATE plays INDEXED BY plays_to_grade SET graded = 1 WHERE guild_id = ? AND NOT graded", guild_id)
    tx.run("UPDATE players SET unplayed = 0 WHERE guild_id = ? AND unplayed", guild_id)
    tx.run(
        "INSERT INTO guilds (guild_id, season) VALUES (?1, ?2) ON CONFLICT (guild_id) DO UPDATE SET season = ?2",
        *(guild_id, ending + 1),
    )
    log(tx, admin, Deed.SEASON, str(ending + 1))
    return ending + 1
