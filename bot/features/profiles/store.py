"""Gathers all that a player's profile shows."""

from typing import NamedTuple

from bot.features import achievements, learning, shop, standings
from bot.features.achievements import Achievement
from bot.features.learning import Learner
from bot.features.standings import Career, Habit, Honour, Stats
from bot.store import ledger
from bot.store.casinos import players
from bot.store.ledger import Account
from bot.store.outfits import Outfit
from bot.store.play import rounds
from bot.store.transactions import Txn

CHARTED_ROUNDS = 150


class Profile(NamedTuple):
    balance: int  # with what lies on tables
    season: Stats
    habit: Habit | None
    bankroll: list[int]
    career: Career | None
    honours: list[Honour]
    learner: Learner
    daily_streak: int
    earned: list[Achievement]  # the latest first
    outfit: Outfit


def profile_of(tx: Txn, whose: Account) -> Profile | None:
    """Read a player's profile, or return None for someone who has never played here."""
    guild_id, user_id = whose[:2]
    if not players.is_kept(tx, guild_id, user_id):
        return None
    season = standings.stats_of(tx, guild_id, user_id)
    return Profile(
        ledger.holding(tx, whose).worth,
        season,
        standings.costliest_habit(tx, guild_id, user_id),
        rounds.bankroll(tx, guild_id, user_id, min(season.rounds, CHARTED_ROUNDS)),
        standings.career_of(tx, whose),
        standings.honours_of(tx, whose),
        learning.learner(tx, whose),
        players.free_chips(tx, whose).streak_at(tx.now),
        achievements.earned_by(tx, whose),
        shop.outfits(tx, guild_id, [user_id])[user_id],
    )
