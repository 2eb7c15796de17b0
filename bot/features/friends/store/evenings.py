"""The evenings that are under way or await their recap. Each is added up as it goes, so nothing reads history."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import json

from bot.odds.grade import Grade
from bot.place import Place
from bot.store.casinos.players import THIS_PLAYER
from bot.store.ledger import Account, TableRound
from bot.store.stored_data import OF_THE_PLAYER, DeletionStage, Exempt, StoredTable, purge_by_key
from bot.store.transactions import Txn

_NAMES_NOBODY = Exempt("It names a table, and only `evening_players` says who sat there.")

TABLES = (
    StoredTable(
        "evening_players",
        {"evenings": f"SELECT * FROM evening_players WHERE {OF_THE_PLAYER}"},
        {DeletionStage.FIRST: (f"DELETE FROM evening_players WHERE {OF_THE_PLAYER}",)},
        purge_by_key("evening_players", "rowid"),
    ),
    StoredTable("evenings", _NAMES_NOBODY, _NAMES_NOBODY, purge_by_key("evenings", "id")),
)

Course = list[tuple[int, int]]  # a player's net after so many of the evening's rounds


class Evening(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    locale: str
    has_bot: bool
    rounds: int
    ended_at: float | None
    token: str | None
    message_id: int | None

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id)


class Part(NamedTuple):
    """One player's part in an evening. Decisions and luck count only the rounds that have been graded."""

    user_id: int
    rounds: int
    net: int
    course: Course
    best_score: int = 0
    best_round_id: int | None = None
    decisions: int = 0
    correct: int = 0
    luck: float = 0
    earned: str = ""  # the achievements that the evening's end has brought, with commas between


_EVENING = ", ".join(Evening._fields)
_UNDER_WAY = "table_id = ? AND ended_at IS NULL"


def _evenings(tx: Txn, condition: str, *values: object) -> list[Evening]:
    return list(map(Evening._make, tx.rows(f"SELECT {_EVENING} FROM evenings WHERE {condition}", *values)))


def under_way(tx: Txn, table_id: int) -> Evening | None:
    return next(iter(_evenings(tx, _UNDER_WAY, table_id)), None)


def find(tx: Txn, evening_id: int) -> Evening | None:
    return next(iter(_evenings(tx, "id = ?", evening_id)), None)


def awaiting_recap(tx: Txn) -> list[int]:
    return [evening.id for evening in _evenings(tx, "ended_at NOT NULL ORDER BY id")]


def add_round(tx: Txn, place: Place, played: TableRound, locale: str, has_bot: bool) -> Evening:
    """Count a round in the table's evening, which the first one begins."""
    tx.run(
        "INSERT INTO evenings (guild_id, channel_id, table_id, first_round, last_round, locale, has_bot, rounds) "
        "VALUES (?1, ?2, ?3, ?4, ?4, ?5, ?6, 1) ON CONFLICT (table_id) WHERE ended_at IS NULL "
        "DO UPDATE SET last_round = ?4, rounds = rounds + 1",
        *(place.guild_id, place.channel_id, *played, locale, has_bot),
    )
    return _evenings(tx, _UNDER_WAY, played.table_id)[0]


def end(tx: Txn, evening_id: int) -> None:
    """Mark an evening for its recap, and give it the token of its table, which forgets that once it has closed."""
    token = "(SELECT token FROM tables WHERE id = table_id)"
    tx.run(f"UPDATE evenings SET ended_at = ?, token = {token} WHERE id = ?", tx.now, evening_id)


def set_message(tx: Txn, evening: Evening, message_id: int, token: str | None) -> Evening:
    """Store the message that is to become the recap, with the token that posted it, if one did."""
    tx.run("UPDATE evenings SET message_id = ?, token = ? WHERE id = ?", message_id, token, evening.id)
    return evening._replace(message_id=message_id, token=token)


def delete(tx: Txn, evening_id: int) -> None:
    tx.run("DELETE FROM evenings WHERE id = ?", evening_id)


def _parts(tx: Txn, condition: str, *values: object) -> list[Part]:
    rows = tx.rows(f"SELECT {', '.join(Part._fields)} FROM evening_players WHERE {condition}", *values)
    return [Part._make((*row[:3], json.decode(row[3], type=Course), *row[4:])) for row in rows]


def parts(tx: Txn, evening_id: int) -> list[Part]:
    """List everyone's part, the best net first, and then in the order of their coming."""
    return _parts(tx, "evening_id = ? ORDER BY net DESC, rowid", evening_id)


def part_of(tx: Txn, evening: Evening, user_id: int) -> Part | None:
    return next(iter(_parts(tx, f"{THIS_PLAYER} AND evening_id = ?", evening.guild_id, user_id, evening.id)), None)


def save_part(tx: Txn, evening: Evening, part: Part) -> None:
    """Store what play changes of a part. Its grades come apart, through `add_grade`."""
    tx.run(
        "INSERT INTO evening_players (guild_id, evening_id, user_id, rounds, net, course, best_score, best_round_id) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (guild_id, user_id, evening_id) "
        "DO UPDATE SET rounds = ?4, net = ?5, course = ?6, best_score = ?7, best_round_id = ?8",
        *(evening.guild_id, evening.id, part.user_id, part.rounds, part.net, json.encode(part.course).decode()),
        *(part.best_score, part.best_round_id),
    )


def nets(tx: Txn, table_id: int) -> dict[int, int]:
    """Return each player's net in the table's evening, the best first, or nothing if none is under way."""
    evening = f"SELECT id FROM evenings WHERE {_UNDER_WAY}"
    sql = f"SELECT user_id, net FROM evening_players WHERE evening_id = ({evening}) ORDER BY net DESC"
    return dict(tx.rows(sql, table_id))


def attended_by(tx: Txn, account: Account) -> list[int]:
    """List the evenings under way in which a player has a part."""
    theirs = f"SELECT evening_id FROM evening_players WHERE {THIS_PLAYER}"
    return [evening.id for evening in _evenings(tx, f"id IN ({theirs}) AND ended_at IS NULL", *account[:2])]


def note_earned(tx: Txn, evening: Evening, user_id: int, achievements: Iterable[str]) -> None:
    sql = f"UPDATE evening_players SET earned = ? WHERE {THIS_PLAYER} AND evening_id = ?"
    tx.run(sql, ",".join(achievements), evening.guild_id, user_id, evening.id)


def to_be_graded(tx: Txn, evening: Evening) -> list[int]:
    """List the evening's players who have a round that the coach has not graded yet."""
    theirs = (
        "SELECT 1 FROM plays INDEXED BY plays_to_grade WHERE NOT graded AND guild_id = ?1 AND user_id = part.user_id"
    )
    sql = f"SELECT user_id FROM evening_players AS part WHERE evening_id = ?2 AND EXISTS ({theirs})"
    return [user_id for (user_id,) in tx.rows(sql, evening.guild_id, evening.id)]


def add_grade(tx: Txn, account: Account, round_id: int, grade: Grade) -> None:
    """Add a graded round to the player's part in the evening that it belongs to, if there is one."""
    counted = [choice for choice in grade.choices if choice.counts]
    tx.run(
        "UPDATE evening_players SET decisions = decisions + ?, correct = correct + ?, luck = luck + ? "
        f"WHERE {THIS_PLAYER} AND EXISTS (SELECT 1 FROM evenings, rounds WHERE evenings.id = evening_id "
        "AND rounds.id = ? AND rounds.table_id = evenings.table_id AND number BETWEEN first_round AND last_round)",
        *(len(counted), sum(choice.is_accurate for choice in counted), grade.luck, *account[:2], round_id),
    )


def faults(tx: Txn) -> Iterator[str]:
    for guild_id, table_id in tx.rows(
        "SELECT tables.guild_id, table_id FROM evenings JOIN tables ON tables.id = table_id "
        "WHERE ended_at IS NULL AND NOT is_open"
    ):
        yield f"server={guild_id} table={table_id}: it is closed, and its evening has not ended"
    for guild_id, user_id in tx.rows(
        "SELECT part.guild_id, user_id FROM evening_players AS part JOIN evenings ON id = evening_id "
        "WHERE part.rounds > evenings.rounds OR correct > decisions "
        "OR net IS NOT CASE WHEN json_valid(course) THEN json_extract(course, '$[#-1][1]') END"
    ):
        yield f"server={guild_id} player={user_id}: their evening does not add up"
