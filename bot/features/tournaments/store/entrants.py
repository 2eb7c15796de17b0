"""Who has entered a tournament, and how they stand in it."""

import json
from typing import NamedTuple

from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.transactions import Txn

NO_SCORE = -1  # in a qualifier, until they have played a round


class Entrant(NamedTuple):
    player: Player
    has_played: bool = False
    table_id: int | None = None  # this and the next four are of the qualifier
    stack: int = 0
    played: int = 0
    is_done: bool = False
    score: int = 0
    final_stack: int | None = None
    out_in: int = 0  # the round of the final in which they went out
    rank: int | None = None  # once it is paid
    prize: int = 0
    joined_at: float = 0
    is_absent: bool = False  # from the server

    @property
    def can_win(self) -> bool:
        return self.has_played and not self.is_absent


class Counts(NamedTuple):
    field: int
    done: int  # with the qualifier
    have_played: int
    to_be_called: int
    with_prizes: int


_LISTED = (
    f"SELECT user_id, name, handle, {', '.join(Entrant._fields[1:])} "
    "FROM entrants CROSS JOIN players USING (guild_id, user_id) WHERE tournament_id = ?"
)
_THEM = "tournament_id = ? AND user_id = ?"


def _listed(tx: Txn, rest: str, *values: object) -> list[Entrant]:
    return [Entrant(Player(*row[:3]), *row[3:]) for row in tx.rows(f"{_LISTED} {rest}", *values)]


def find(tx: Txn, tournament_id: int, user_id: int) -> Entrant | None:
    return next(iter(_listed(tx, "AND user_id = ?", tournament_id, user_id)), None)


def everyone(tx: Txn, tournament_id: int) -> list[Entrant]:
    """Return all the entrants, in the order in which they signed up."""
    return _listed(tx, "ORDER BY id", tournament_id)


def latest(tx: Txn, tournament_id: int, most: int) -> list[Entrant]:
    some = "SELECT id FROM entrants WHERE tournament_id = ?1 ORDER BY id DESC LIMIT ?2"
    return _listed(tx, f"AND id IN ({some}) ORDER BY id", tournament_id, most)


def leading(tx: Txn, tournament_id: int, most: int) -> list[Entrant]:
    """Return the qualifier's leaders among those who can win. Of those who tie, whoever got there first leads."""
    return _listed(
        tx, "AND has_played AND NOT is_absent ORDER BY score DESC, scored_at, id LIMIT ?", tournament_id, most
    )


def finalists(tx: Txn, tournament_id: int) -> list[Entrant]:
    return _listed(tx, "AND final_stack NOT NULL ORDER BY id", tournament_id)


def placed(tx: Txn, tournament_id: int, most: int) -> list[Entrant]:
    return _listed(tx, "ORDER BY rank, id LIMIT ?", tournament_id, most)


def counts(tx: Txn, tournament_id: int) -> Counts:
    sums = "count(*), total(is_done), total(has_played), total(is_to_be_called), total(prize > 0)"
    return Counts(*map(int, tx.row(f"SELECT {sums} FROM entrants WHERE tournament_id = ?", tournament_id)))


def count_ahead(tx: Txn, tournament_id: int, user_id: int) -> int:
    """Count those who come before an entrant in the order of `leading`."""
    order = "-score, coalesce(scored_at, 9e999), id"
    theirs = f"SELECT {order} FROM entrants WHERE tournament_id = ?1 AND user_id = ?2"
    sql = (
        "SELECT count(*) FROM entrants CROSS JOIN players USING (guild_id, user_id) "
        f"WHERE tournament_id = ?1 AND ({order}) < ({theirs}) AND NOT is_absent"
    )
    return tx.number(sql, tournament_id, user_id)


def score_at(tx: Txn, tournament_id: int, rank: int) -> int:
    sql = "SELECT max(score, 0) FROM entrants WHERE tournament_id = ? ORDER BY score DESC LIMIT 1 OFFSET ?"
    return tx.number(sql, tournament_id, rank - 1)


def open_tables(tx: Txn, tournament_id: int) -> list[int]:
    sql = "SELECT table_id FROM entrants CROSS JOIN tables ON tables.id = table_id WHERE tournament_id = ? AND is_open"
    return [table_id for (table_id,) in tx.rows(sql, tournament_id)]


def add(tx: Txn, tournament_id: int, account: Account, given: int) -> None:
    tx.run(
        "INSERT INTO entrants (tournament_id, guild_id, user_id, joined_at, given) VALUES (?, ?, ?, ?, ?)",
        *(tournament_id, *account[:2], tx.now, given),
    )


def remove(tx: Txn, tournament_id: int, user_id: int) -> None:
    tx.run(f"DELETE FROM entrants WHERE {_THEM}", tournament_id, user_id)


def change(tx: Txn, tournament_id: int, user_id: int, **changes: object) -> None:
    columns = ", ".join(f"{name} = ?" for name in changes)
    tx.run(f"UPDATE entrants SET {columns} WHERE {_THEM}", *changes.values(), tournament_id, user_id)


def change_all(tx: Txn, tournament_id: int, **changes: object) -> None:
    columns = ", ".join(f"{name} = ?" for name in changes)
    tx.run(f"UPDATE entrants SET {columns} WHERE tournament_id = ?", *changes.values(), tournament_id)


def to_be_called(tx: Txn, tournament_id: int, most: int) -> list[int]:
    sql = "SELECT user_id FROM entrants WHERE tournament_id = ? AND is_to_be_called ORDER BY id LIMIT ?"
    return [user_id for (user_id,) in tx.rows(sql, tournament_id, most)]


def note_called(tx: Txn, tournament_id: int, progress: str, user_ids: list[int]) -> None:
    """Mark players as called, unless the tournament has moved on, which may have made them finalists to call again."""
    tx.run(
        "UPDATE entrants SET is_to_be_called = 0 WHERE user_id IN (SELECT value FROM json_each(?)) "
        "AND tournament_id = (SELECT id FROM tournaments WHERE id = ? AND progress = ?)",
        *(json.dumps(user_ids), tournament_id, progress),
    )


def banned(tx: Txn, guild_id: int, tournament_id: int) -> list[int]:
    sql = (
        "SELECT user_id FROM bans CROSS JOIN entrants USING (user_id) "
        "WHERE bans.guild_id = ? AND coalesce(until > ?, 1) AND tournament_id = ?"
    )
    return [user_id for (user_id,) in tx.rows(sql, guild_id, tx.now, tournament_id)]


def won_title(tx: Txn, account: Account, since: float) -> bool:
    sql = (
        "SELECT 1 FROM entrants JOIN tournaments ON tournaments.id = tournament_id "
        "WHERE entrants.guild_id = ? AND user_id = ? AND rank = 1 AND gave_title AND ended_at > ?"
    )
    return bool(tx.row(sql, *account[:2], since))


def tables_entered(tx: Txn, account: Account) -> list[int]:
    """List the public tables of the open tournaments that a player has entered."""
    rows = tx.rows(
        "SELECT id FROM tables WHERE id IN (SELECT tournaments.table_id FROM entrants "
        "JOIN tournaments ON tournaments.id = tournament_id "
        "WHERE entrants.guild_id = ? AND user_id = ? AND ended_at IS NULL)",
        *(account.guild_id, account.user_id),
    )
    return [table_id for (table_id,) in rows]
