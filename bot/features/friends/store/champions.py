"""Who is to be given a champion's role, who has it, and from whom it is to be taken back."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.store.casinos.players import THIS_PLAYER
from bot.store.stored_data import OF_THE_PLAYER, DeletionStage, StoredTable, download_whole, purge_by_key
from bot.store.transactions import Txn


class Holding(StrEnum):
    DUE = "due"  # nothing has been asked of Discord
    GIVING = "giving"  # Discord may have given it
    HELD = "held"
    LAPSED = "lapsed"


class Champion(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int
    state: Holding


_THIS = f"{THIS_PLAYER} AND role_id = ?"


def _lapsing(whose: str) -> tuple[str, str]:
    """Return the statements that end a reign. A role that Discord may have given is kept track of until it is back."""
    return (
        f"DELETE FROM champions WHERE {whose} AND state = '{Holding.DUE}'",
        f"UPDATE champions SET state = '{Holding.LAPSED}' WHERE {whose}",
    )


TABLES = (
    StoredTable(
        "champions",
        download_whole("champions"),
        {DeletionStage.FIRST: _lapsing(OF_THE_PLAYER)},
        purge_by_key("champions", "guild_id, user_id, role_id"),
    ),
)


def lapse_all(tx: Txn, guild_id: int) -> None:
    for statement in _lapsing("guild_id = ?"):
        tx.run(statement, guild_id)


def crown(tx: Txn, guild_id: int, user_ids: Iterable[int], role_id: int) -> None:
    """Make these players the server's only champions. One who wins again keeps the role without a gap."""
    lapse_all(tx, guild_id)
    for user_id in user_ids:
        tx.run(
            f"INSERT INTO champions (guild_id, user_id, role_id, state) SELECT guild_id, user_id, ?, '{Holding.DUE}' "
            f"FROM players WHERE {THIS_PLAYER} AND NOT erasing ON CONFLICT DO UPDATE SET state = '{Holding.GIVING}'",
            *(role_id, guild_id, user_id),
        )


def unsettled(tx: Txn, guild_id: int | None = None) -> list[Champion]:
    """List the roles that are to be given or taken back, on one server or on all. A ban makes one lapse."""
    is_banned = (
        "EXISTS (SELECT 1 FROM bans WHERE (bans.guild_id, bans.user_id) = (champions.guild_id, champions.user_id) "
        "AND coalesce(until > ?, 1))"
    )
    rows = tx.rows(
        f"SELECT guild_id, user_id, role_id, state, {is_banned} FROM champions WHERE coalesce(?, guild_id) = guild_id",
        *(tx.now, guild_id),
    )
    return [
        Champion._make((*key, Holding.LAPSED if banned else Holding(state)))
        for *key, state, banned in rows
        if state != (Holding.DUE if banned else Holding.HELD)
    ]


def move_on(tx: Txn, champion: Champion, before: Holding, after: Holding) -> bool:
    """Change a role's state and return True, unless something else has changed it meanwhile."""
    sql = f"UPDATE champions SET state = ? WHERE {_THIS} AND state = ?"
    return bool(tx.run(sql, after, *champion[:3], before).rowcount)


def drop(tx: Txn, champion: Champion) -> None:
    tx.run(f"DELETE FROM champions WHERE {_THIS}", *champion[:3])


def faults(tx: Txn) -> Iterator[str]:
    for guild_id, user_id in tx.rows(
        f"SELECT guild_id, user_id FROM champions WHERE state NOT IN ({', '.join('?' * len(Holding))})", *Holding
    ):
        yield f"server={guild_id} player={user_id}: their champion's role is in a state that does not exist"
    for guild_id, user_id in tx.rows(
        f"SELECT guild_id, user_id FROM champions WHERE state != '{Holding.LAPSED}' "
        "AND (guild_id, role_id) NOT IN (SELECT guild_id, role_id FROM weekly_posts WHERE role_id)"
    ):
        yield f"server={guild_id} player={user_id}: they keep a role that is no longer the champion's"
