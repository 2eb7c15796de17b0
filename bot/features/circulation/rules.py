"""The figures of a casino's last 30 days."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from bot.exhaustive import covering
from bot.features.circulation import store
from bot.place import Place
from bot.store.casinos.house import SERVER, house_at
from bot.store.days import day_of
from bot.store.ledger import IN_PLAY, Reason
from bot.store.transactions import Txn

DAYS = 30


class Cause(Enum):
    """Why a casino has more chips, or fewer."""

    START = auto()
    DAILY = auto()
    TOP_UP = auto()
    PLAY = auto()
    TOURNAMENTS = auto()  # and duels
    REFUNDS = auto()
    SHOP = auto()
    GIFTS = auto()  # which cancel out, unless one is taken back for someone who is no longer a player
    ADMIN = auto()
    IMPORT = auto()
    SEASON = auto()
    DELETED_DATA = auto()
    CARRIED = auto()


_CAUSES: dict[str, Cause] = {store.DELETED_DATA: Cause.DELETED_DATA}
_CAUSES.update(
    covering(
        Reason,
        {
            **dict.fromkeys(IN_PLAY, Cause.PLAY),
            Reason.START: Cause.START,
            Reason.DAILY: Cause.DAILY,
            Reason.TOP_UP: Cause.TOP_UP,
            Reason.GIFT_SENT: Cause.GIFTS,
            Reason.GIFT_RECEIVED: Cause.GIFTS,
            Reason.GIFT_TAKEN_BACK: Cause.GIFTS,
            Reason.ADMIN: Cause.ADMIN,
            Reason.IMPORT: Cause.IMPORT,
            Reason.SEASON: Cause.SEASON,
            Reason.BUY_IN: Cause.TOURNAMENTS,
            Reason.PRIZE: Cause.TOURNAMENTS,
            Reason.DUEL_STAKE: Cause.TOURNAMENTS,
            Reason.DUEL_PRIZE: Cause.TOURNAMENTS,
            Reason.REFUND: Cause.REFUNDS,
            Reason.PURCHASE: Cause.SHOP,
            Reason.CARRIED: Cause.CARRIED,
        },
    ).items()
)


class Report(NamedTuple):
    players: int
    active: int  # who played a round for chips or in a tournament
    broke: int  # who cannot cover the server's smallest bet, counting chips on tables
    circulation: list[int]  # before the first day, then at the end of each; the last is now, with chips on tables
    turnouts: list[int]  # how many played on each day
    changes: dict[Cause, int]  # which add up to the change in circulation


def report(tx: Txn, guild_id: int) -> Report:
    today = day_of(tx.now)
    days = range(today - DAYS + 1, today + 1)
    (players, held), (bets, buy_ins) = store.wallets(tx, guild_id), store.staked(tx, guild_id)
    changes = Counter({Cause.PLAY: bets, Cause.TOURNAMENTS: buy_ins})  # what is still on a table has not been lost
    by_day = Counter({today: bets + buy_ins})
    for day, reason, amount in store.flows_since(tx, guild_id, days[0]):
        changes[_CAUSES[reason]] += amount
        by_day[min(day, today)] += amount  # a wrong clock may have dated it later
    circulation = [held + bets + buy_ins]
    for day in reversed(days):
        circulation.insert(0, circulation[0] - by_day[day])
    turnouts = store.turnouts_since(tx, guild_id, days[0])
    return Report(
        players=players,
        active=store.count_active_since(tx, guild_id, days[0]),
        broke=store.count_broke(tx, guild_id, house_at(tx, Place(guild_id, SERVER)).min_bet),
        circulation=circulation,
        turnouts=[turnouts.get(day, 0) for day in days],
        changes={cause: amount for cause, amount in changes.items() if amount},
    )
