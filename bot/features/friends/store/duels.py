"""A challenge and its duel, stored apart from their table, and who takes no challenges."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from bot.store import jobs
from bot.store.days import DAY
from bot.store.jobs import BEING_PURGED
from bot.store.ledger import Account
from bot.store.stored_data import HERE_OR_EVERYWHERE, DeletionStage, StoredTable, player_table, purge_by_key
from bot.store.transactions import Txn

KEPT_DAYS = 7  # after its end, for as long as Rematch works
TABLE_KIND = "challenge"  # a table's row keeps the kind that it opened with


class Progress(StrEnum):
    OFFERED = "offered"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    PLAYING = "playing"
    FINISHED = "finished"
    FORFEITED = "forfeited"
    DESERTED = "deserted"  # by both, and decided on the stacks as they stood
    PLAYED_OUT = "played out"  # by the bot, as it could not go on
    CALLED_OFF = "called off"  # before or after its start


_INVOLVING = "guild_id = :guild_id AND (challenger_id = :user_id OR opponent_id = :user_id)"

TABLES = (
    StoredTable(
        "duels",
        download={"duels": f"SELECT * FROM duels WHERE {_INVOLVING} ORDER BY table_id"},
        deletion={
            DeletionStage.FIRST: (
                "UPDATE duels SET challenger_id = NULL WHERE guild_id = :guild_id AND challenger_id = :user_id",
            ),
            DeletionStage.OUTSIDE_PLAY: (  # someone who never played can be challenged
                "UPDATE duels SET opponent_id = NULL WHERE table_id IN (SELECT table_id FROM duels "
                f"WHERE opponent_id = :user_id AND {HERE_OR_EVERYWHERE} AND progress != '{Progress.PLAYING}' "
                "AND (ended_at NOT NULL OR NOT EXISTS "
                "(SELECT 1 FROM players WHERE guild_id = duels.guild_id AND user_id = :user_id)) LIMIT :limit)",
            ),
        },
        purge=purge_by_key("duels", "table_id"),
    ),
    player_table("no_challenges", "guild_id, user_id"),
)


class Bout(NamedTuple):
    """A challenge, and the duel that may follow. Its pairs have the challenger first."""

    table_id: int
    guild_id: int
    challenger_id: int  # these two are 0 for someone whose data has been deleted
    opponent_id: int
    stake: int
    progress: Progress
    challenger_stack: int
    opponent_stack: int
    winner: int | None  # an index into a pair
    started_at: float | None
    ended_at: float | None

    @property
    def user_ids(self) -> tuple[int, int]:
        return self.challenger_id, self.opponent_id

    @property
    def stacks(self) -> tuple[int, int]:
        return self.challenger_stack, self.opponent_stack

    @property
    def leader(self) -> int | None:
        """The side with the larger stack, or None while they are level."""
        return None if self.challenger_stack == self.opponent_stack else self.stacks.index(max(self.stacks))

    @property
    def has_result(self) -> bool:
        return self.progress in (Progress.FINISHED, Progress.FORFEITED, Progress.DESERTED, Progress.PLAYED_OUT)

    @property
    def wallets(self) -> list[Account]:
        return [Account(self.guild_id, user_id) for user_id in self.user_ids]

    def other_than(self, user_id: int) -> int:
        return self.opponent_id if user_id == self.challenger_id else self.challenger_id


def _found(tx: Txn, condition: str, *values: object) -> list[Bout]:
    rows = tx.rows(f"SELECT {', '.join(Bout._fields)} FROM duels WHERE {condition}", *values)
    return [Bout._make((*row[:2], row[2] or 0, row[3] or 0, row[4], Progress(row[5]), *row[6:])) for row in rows]


def at_table(tx: Txn, table_id: int) -> Bout | None:
    return next(iter(_found(tx, "table_id = ?", table_id)), None)


def open_with(tx: Txn, account: Account) -> list[Bout]:
    """List a player's open challenges, sent or received, and their duels under way."""
    sides = "challenger_id", "opponent_id"
    return [
        each for side in sides for each in _found(tx, f"guild_id = ? AND {side} = ? AND ended_at IS NULL", *account[:2])
    ]


def tables_of(tx: Txn, account: Account) -> list[int]:
    return [each.table_id for each in open_with(tx, account)]


def unaccepted_from(tx: Txn, account: Account, since: float) -> list[Bout]:
    """List a player's challenges that have ended with no duel, latest first."""
    condition = "guild_id = ? AND challenger_id = ? AND ended_at > ? AND started_at IS NULL ORDER BY ended_at DESC"
    return _found(tx, condition, *account[:2], since)


def last_started(tx: Txn, account: Account, other_id: int) -> float:
    """Return when two players last began a duel, or 0 if none is kept."""
    sql = "SELECT coalesce(max(started_at), 0) FROM duels WHERE guild_id = ? AND challenger_id = ? AND opponent_id = ?"
    pair = account.user_id, other_id
    return float(max(tx.row(sql, account.guild_id, *sides)[0] for sides in (pair, pair[::-1])))


def add(tx: Txn, table_id: int, challenger: Account, opponent_id: int, stake: int) -> None:
    tx.run(
        "INSERT INTO duels (table_id, guild_id, challenger_id, opponent_id, stake, progress) VALUES (?, ?, ?, ?, ?, ?)",
        *(table_id, *challenger[:2], opponent_id, stake, Progress.OFFERED),
    )


def change(tx: Txn, bout: Bout, /, **changes: Any) -> Bout:
    columns = ", ".join(f"{name} = ?" for name in changes)
    tx.run(f"UPDATE duels SET {columns} WHERE table_id = ?", *changes.values(), bout.table_id)
    return bout._replace(**changes)


def takes_challenges(tx: Txn, account: Account) -> bool:
    return not tx.row("SELECT 1 FROM no_challenges WHERE guild_id = ? AND user_id = ?", *account[:2])


def set_takes_challenges(tx: Txn, account: Account, takes_them: bool) -> None:
    tx.run("DELETE FROM no_challenges WHERE guild_id = ? AND user_id = ?", *account[:2])
    if not takes_them:
        tx.run("INSERT INTO no_challenges (guild_id, user_id) VALUES (?, ?)", *account[:2])


def sweep_some(tx: Txn) -> bool:
    """Drop part of what has been over for a week, but not its rounds or entries. Return False once none is left."""
    old = "SELECT table_id FROM duels WHERE ended_at < ? LIMIT ?"
    unused = f"SELECT id FROM tables WHERE seating = '{TABLE_KIND}' AND NOT is_open AND used_at < ? LIMIT ?"
    return any(
        tx.run(statement, tx.now - KEPT_DAYS * DAY, jobs.max_rows()).rowcount
        for statement in (f"DELETE FROM duels WHERE table_id IN ({old})", f"DELETE FROM tables WHERE id IN ({unused})")
    )


def faults(tx: Txn) -> Iterator[str]:
    """Report each duel that would keep its players from another for ever."""
    for guild_id, table_id in tx.rows(
        f"SELECT guild_id, table_id FROM duels WHERE ended_at IS NULL AND guild_id NOT IN {BEING_PURGED} "
        "AND NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id AND is_open)"
    ):
        yield f"server={guild_id} table={table_id}: its duel has not ended, but the table is closed"
