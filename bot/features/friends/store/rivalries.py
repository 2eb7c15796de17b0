"""How each pair of players stands, added up as they meet so that reading it never scans history."""

import json
from collections.abc import Collection, Iterator
from typing import NamedTuple

from bot.store.ledger import Account
from bot.store.stored_data import OF_THE_PLAYER, DeletionStage, StoredTable, purge_by_key
from bot.store.transactions import Txn


class Rivalry(NamedTuple):
    """One player's record against another."""

    evenings_won: int = 0
    evenings_lost: int = 0
    duels_won: int = 0
    duels_lost: int = 0
    ties: int = 0
    run: int = 0  # of evenings and duels won in a row, or negative for those lost

    @property
    def won(self) -> int:
        return self.evenings_won + self.duels_won

    @property
    def lost(self) -> int:
        return self.evenings_lost + self.duels_lost

    @property
    def meetings(self) -> int:
        return self.won + self.lost + self.ties

    @property
    def closeness(self) -> float:
        return self.meetings / (1 + abs(self.won - self.lost))

    def mirrored(self) -> "Rivalry":
        """Return the same record from the other player's side."""
        return Rivalry(self.evenings_lost, self.evenings_won, self.duels_lost, self.duels_won, self.ties, -self.run)


class WeeksRivalry(NamedTuple):
    """A pair's evenings and duels in one week, from the side of `user_id`."""

    user_id: int
    rival_id: int
    won: int
    lost: int
    ties: int

    def mirrored(self) -> "WeeksRivalry":
        return WeeksRivalry(self.rival_id, self.user_id, self.lost, self.won, self.ties)


_FIGURES = ", ".join(Rivalry._fields)
_AS_THE_RIVAL = "guild_id = :guild_id AND rival_id = :user_id"


def _pair_table(name: str, key: str) -> StoredTable:
    """Declare a table whose rows belong to both of their players, and go when either is deleted."""
    sides = [f"{name} WHERE {OF_THE_PLAYER}", f"{name} INDEXED BY {name}_by_rival WHERE {_AS_THE_RIVAL}"]
    deletion = tuple(f"DELETE FROM {name} WHERE ({key}) IN (SELECT {key} FROM {side} LIMIT :limit)" for side in sides)
    download = {name: " UNION ALL ".join(f"SELECT * FROM {side}" for side in sides)}
    return StoredTable(name, download, {DeletionStage.SLICED: deletion}, purge_by_key(name, key))


TABLES = (
    _pair_table("rivalries", "guild_id, user_id, rival_id"),
    _pair_table("rivalry_weeks", "guild_id, user_id, rival_id, week"),
)


def between(tx: Txn, whose: Account, rival_id: int) -> Rivalry:
    """Return a player's record against another, which is all zeros if they have not met."""
    sql = f"SELECT {_FIGURES} FROM rivalries WHERE guild_id = ? AND user_id = ? AND rival_id = ?"
    stored = Rivalry(*tx.row(sql, whose.guild_id, *sorted((whose.user_id, rival_id))) or ())
    return stored if whose.user_id < rival_id else stored.mirrored()


def save(tx: Txn, whose: Account, rival_id: int, rivalry: Rivalry) -> None:
    tx.run(
        f"REPLACE INTO rivalries (guild_id, user_id, rival_id, {_FIGURES}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(whose.guild_id, *sorted((whose.user_id, rival_id))),
        *(rivalry if whose.user_id < rival_id else rivalry.mirrored()),
    )


def all_of(tx: Txn, whose: Account) -> dict[int, Rivalry]:
    """Return a player's record against everyone whom they have met, by the rival's id."""
    first = f"SELECT rival_id, {_FIGURES} FROM rivalries WHERE guild_id = ? AND user_id = ?"
    second = (
        f"SELECT user_id, {_FIGURES} FROM rivalries INDEXED BY rivalries_by_rival WHERE guild_id = ? AND rival_id = ?"
    )
    found = {rival_id: Rivalry(*figures) for rival_id, *figures in tx.rows(first, *whose[:2])}
    return found | {rival_id: Rivalry(*figures).mirrored() for rival_id, *figures in tx.rows(second, *whose[:2])}


def add_to_week(tx: Txn, guild_id: int, week: int, met: WeeksRivalry) -> None:
    tx.run(
        "INSERT INTO rivalry_weeks (guild_id, week, user_id, rival_id, won, lost, ties) VALUES (?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost, ties = ties + excluded.ties",
        *(guild_id, week, *(met if met.user_id < met.rival_id else met.mirrored())),
    )


def busiest(tx: Txn, guild_id: int, week: int, hidden: Collection[int]) -> WeeksRivalry | None:
    """Return the pair who met most often in a week, and of several the closest, from the side of whoever led."""
    row = tx.row(
        f"SELECT {', '.join(WeeksRivalry._fields)} FROM rivalry_weeks INDEXED BY rivalry_weeks_by_week "
        "WHERE week = ?1 AND guild_id = ?2 AND user_id NOT IN (SELECT value FROM json_each(?3)) "
        "AND rival_id NOT IN (SELECT value FROM json_each(?3)) "
        "ORDER BY won + lost + ties DESC, abs(won - lost), user_id, rival_id LIMIT 1",
        *(week, guild_id, json.dumps(list(hidden))),
    )
    if not row:
        return None
    pair = WeeksRivalry._make(row)
    return pair if pair.won >= pair.lost else pair.mirrored()


def faults(tx: Txn) -> Iterator[str]:
    for guild_id, user_id, rival_id in tx.rows(
        "SELECT guild_id, user_id, rival_id FROM rivalries "
        "WHERE min(evenings_won, evenings_lost, duels_won, duels_lost, ties) < 0 "
        "OR run NOT BETWEEN -(evenings_lost + duels_lost) AND evenings_won + duels_won"
    ):
        yield f"server={guild_id} player={user_id}: their record against {rival_id} does not add up"
    for guild_id, user_id, rival_id in tx.rows(
        "SELECT guild_id, user_id, rival_id FROM rivalries WHERE (SELECT count(*) FROM players "
        "WHERE players.guild_id = rivalries.guild_id AND players.user_id IN (rivalries.user_id, rival_id)) < 2"
    ):
        yield f"server={guild_id} player={user_id}: their record against {rival_id} has outlasted one of the two"
