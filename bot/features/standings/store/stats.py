"""Each player's figures for the season, kept up as rounds end so that reading them never scans history."""

from typing import NamedTuple

from bot.features.standings.store import week_stats
from bot.game.hand import Move
from bot.odds.cells import Cell, Held, Kind, cell_of
from bot.odds.grade import Grade
from bot.place import PERSONAL
from bot.store.casinos import holdovers
from bot.store.casinos.players import THIS_PLAYER
from bot.store.ledger import Account
from bot.store.transactions import Txn

MIN_DECISIONS = 50  # to be ranked by accuracy
ACCURACY_SCALE = 10_000  # accuracy is stored in hundredths of a percent
FIELDS_KEPT = 10  # the latest titles, for which the number of entrants is kept
_LOSSES = "season's losses"  # a kind of holdover
_ANY_HAND = Cell(Held(Kind.HARD, 0), 0)


class Stats(NamedTuple):
    rounds: int = 0
    wins: int = 0
    pushes: int = 0
    losses: int = 0
    blackjacks: int = 0
    streak: int = 0
    best_streak: int = 0
    worst_streak: int = 0
    net: int = 0
    biggest_win: int = 0
    titles: int = 0
    decisions: int = 0
    correct: int = 0
    mistakes: float = 0
    expected: float = 0
    luck: float = 0
    title_fields: str = ""  # how many entered for each of the latest titles, with spaces between


class Habit(NamedTuple):
    """A mistake that a player has made in one cell of the chart, with how often and at what cost."""

    made: Move
    best: Move
    cell: Cell  # with no upcard, 0, for insurance and in habits from format 1
    times: int
    cost: float


def stats_of(tx: Txn, guild_id: int, user_id: int) -> Stats:
    return Stats(*tx.row(f"SELECT {', '.join(Stats._fields)} FROM stats WHERE {THIS_PLAYER}", guild_id, user_id) or ())


_STREAK = "CASE WHEN ?3 > 0 THEN max(streak, 0) + 1 WHEN ?3 < 0 THEN min(streak, 0) - 1 ELSE streak END"
_ADD_ROUND = f"""
    UPDATE stats SET rounds = rounds + 1, wins = wins + (?3 > 0), pushes = pushes + (?3 = 0),
        losses = losses + (?3 < 0), blackjacks = blackjacks + ?4, net = net + ?3, biggest_win = max(biggest_win, ?3),
        streak = {_STREAK}, best_streak = max(best_streak, {_STREAK}), worst_streak = max(worst_streak, -({_STREAK}))
    WHERE guild_id = ?1 AND user_id = ?2"""


def hold_over_losses(tx: Txn, account: Account) -> None:
    """Keep the season's and the week's loss and mistakes. What was won, and done right, goes with the rest."""
    if account.guild_id == PERSONAL:  # which ranks nobody
        return
    sql = f"SELECT min(net, 0), decisions - correct FROM stats WHERE {THIS_PLAYER}"
    if any(figures := tx.row(sql, *account[:2]) or ()):
        holdovers.keep(tx, account, _LOSSES, figures)
    week_stats.hold_over_losses(tx, account)


def _begin(tx: Txn, account: Account) -> None:
    """Start a player's figures from nothing, or from what their deletion held over."""
    held = holdovers.take(tx, account, _LOSSES) or (0, 0)
    tx.run("INSERT INTO stats (guild_id, user_id, net, decisions) VALUES (?, ?, ?, ?)", *account[:2], *held)


def _update(tx: Txn, sql: str, guild_id: int, user_id: int, *values: object) -> None:
    if not tx.run(sql, guild_id, user_id, *values).rowcount:
        _begin(tx, Account(guild_id, user_id))
        tx.run(sql, guild_id, user_id, *values)


def add_round(tx: Txn, guild_id: int, user_id: int, net: int, blackjack: bool) -> int:
    """Count a round once, by its net, and return the streak if it was a win. A push leaves a streak as it is."""
    _update(tx, _ADD_ROUND, guild_id, user_id, net, blackjack)
    return tx.number(f"SELECT streak FROM stats WHERE {THIS_PLAYER}", guild_id, user_id) if net > 0 else 0


def add_title(tx: Txn, guild_id: int, user_id: int, field: int) -> None:
    """Count a tournament title, won among `field` entrants."""
    fields = " ".join([*stats_of(tx, guild_id, user_id).title_fields.split(), str(field)][-FIELDS_KEPT:])
    sql = "UPDATE stats SET titles = titles + 1, title_fields = ?3 WHERE guild_id = ?1 AND user_id = ?2"
    _update(tx, sql, guild_id, user_id, fields)


def add_grade(tx: Txn, guild_id: int, user_id: int, played_at: float, grade: Grade) -> None:
    counted = [choice for choice in grade.choices if choice.counts]
    correct = sum(choice.is_accurate for choice in counted)
    tx.run(
        f"""UPDATE stats SET decisions = decisions + ?3, correct = correct + ?4,
            accuracy = CASE WHEN decisions + ?3 >= {MIN_DECISIONS}
                THEN {ACCURACY_SCALE} * (correct + ?4) / (decisions + ?3) END,
            mistakes = mistakes + ?5, expected = expected + ?6, luck = luck + ?7
        WHERE guild_id = ?1 AND user_id = ?2""",
        *(guild_id, user_id, len(counted), correct, grade.mistakes, grade.expected, grade.luck),
    )
    week_stats.add_decisions(tx, Account(guild_id, user_id), played_at, len(counted), correct)
    for choice in (choice for choice in grade.choices if choice.is_own_mistake):
        held, up = _ANY_HAND if choice.made.is_about_insurance else cell_of(choice.hand.cards, choice.upcard)
        tx.run(
            "INSERT INTO habits (guild_id, user_id, made, best, kind, total, up, times, cost) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?) "
            "ON CONFLICT DO UPDATE SET times = times + 1, cost = cost + excluded.cost",
            *(guild_id, user_id, choice.made, choice.best, *held, up, choice.cost),
        )


def costliest_habit(tx: Txn, guild_id: int, user_id: int) -> Habit | None:
    sql = f"SELECT made, best, kind, total, up, times, cost FROM habits WHERE {THIS_PLAYER} ORDER BY cost DESC LIMIT 1"
    if not (row := tx.row(sql, guild_id, user_id)):
        return None
    made, best, kind, total, up, times, cost = row
    return Habit(Move(made), Move(best), Cell(Held(Kind(kind), total), up), times, cost)


def strip_title(tx: Txn, guild_id: int, user_id: int) -> bool:
    """Take away the player's latest title of this season, and say whether they had one."""
    fields = " ".join(stats_of(tx, guild_id, user_id).title_fields.split()[:-1])
    sql = f"UPDATE stats SET titles = titles - 1, title_fields = ? WHERE {THIS_PLAYER} AND titles"
    return bool(tx.run(sql, fields, guild_id, user_id).rowcount)
