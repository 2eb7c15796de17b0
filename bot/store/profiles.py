"""All that a player's statistics show."""

from typing import NamedTuple

from bot.store import careers, rounds, stats
from bot.store.careers import Career, Honour
from bot.store.ledger import Account
from bot.store.stats import Habit, Stats
from bot.store.transactions import Txn

CHARTED_ROUNDS = 150


class Profile(NamedTuple):
    season: Stats
    habit: Habit | None
    bankroll: list[int]
    career: Career | None
    honours: list[Honour]


def of(tx: Txn, whose: Account) -> Profile:
    season = stats.of(tx, *whose[:2])
    return Profile(
        season,
        stats.costliest_habit(tx, *whose[:2]),
        rounds.bankroll(tx, *whose[:2], min(season.rounds, CHARTED_ROUNDS)),
        careers.of(tx, whose),
        careers.honours_of(tx, whose),
    )
