"""The chips and the result of a duel. Both stakes are taken when it starts, and paid out or returned only once."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.features import chips
from bot.features.chips import AccountTooNew, GiftOverCap, TooFewRounds
from bot.features.friends import refusals
from bot.features.friends.rules import rivalries
from bot.features.friends.store import duels
from bot.features.friends.store.duels import Bout, Progress
from bot.refusal import Offer
from bot.store import ledger
from bot.store.casinos import bans, players
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import house_at
from bot.store.casinos.players import Player
from bot.store.ledger import Account, Reason, TableRound
from bot.store.transactions import Txn
from bot.tables.seatings.match import STACK
from bot.tables.state import Audience, Outlet
from bot.tables.table import Details
from bot.translatable import N_


@dataclass(frozen=True)
class Overview(Details):
    """How a challenge or a duel stands. Its pairs have the challenger first."""

    bout: Bout
    players: tuple[Player, ...]
    score: tuple[int, int]  # the duels that each has won against the other
    banned: frozenset[int]


def overview(tx: Txn, table_id: int) -> Overview | None:
    if not (bout := duels.at_table(tx, table_id)):
        return None
    named = tuple(players.named(tx, bout.guild_id, user_id) for user_id in bout.user_ids)
    banned = frozenset(wallet.user_id for wallet in bout.wallets if bans.on(tx, wallet))
    return Overview(bout, named, rivalries.duel_score(tx, bout.guild_id, *bout.user_ids), banned)


def check_stakes_allowed(tx: Txn, audience: Audience, opponent_id: int) -> None:
    """Refuse a stake where there are no gifts, and where the table could be lost for want of a token."""
    place, outlet = audience
    has_gifts = not place.is_personal and economy_of(tx, place.guild_id).gifts
    if not has_gifts or outlet is not Outlet.CHANNEL or house_at(tx, place).practice:
        raise refusals.ForTheScoreAlone().offering(Offer(N_("Duel for the score"), f"duel:{opponent_id}"))


def check_can_stake(tx: Txn, wallet: Account, stake: int) -> None:
    """Hold a stake to the rules for gifts, since friends can lose to each other on purpose."""
    try:
        chips.check_gift_rules(tx, wallet, stake)
    except (AccountTooNew, GiftOverCap, TooFewRounds) as cause:
        raise refusals.StakeIsAGift(cause) from None


def _lying_on(bout: Bout) -> TableRound:
    return TableRound(bout.table_id, 0)


def held(bout: Bout) -> Iterator[tuple[Account, TableRound, int]]:
    if bout.stake and bout.progress is Progress.PLAYING:
        yield from ((wallet, _lying_on(bout), bout.stake) for wallet in bout.wallets)


def start(tx: Txn, bout: Bout) -> None:
    bout = duels.change(
        tx, bout, progress=Progress.PLAYING, started_at=tx.now, challenger_stack=STACK, opponent_stack=STACK
    )
    for wallet, lying_on, stake in held(bout):
        ledger.stake(tx, wallet, lying_on, stake, Reason.DUEL_STAKE, ledger.key_of(wallet, lying_on))


def end_without_result(tx: Txn, bout: Bout, progress: Progress) -> None:
    """End a challenge, or a duel whose stakes go back. One that has ended already stays as it is."""
    for wallet, lying_on, stake in held(bout):
        ledger.settle(tx, wallet, lying_on, stake, stake, Reason.REFUND)
    if bout.ended_at is None:
        duels.change(tx, bout, progress=progress, ended_at=tx.now)


def settle(tx: Txn, bout: Bout, progress: Progress, winner: int | None, last: TableRound) -> None:
    """Pay both stakes to the winning side, or split them if there is none, and add the duel to the score."""
    winner_id = None if winner is None else bout.user_ids[winner]
    for wallet, lying_on, stake in held(bout):
        prize = {None: stake, wallet.user_id: 2 * stake}.get(winner_id, 0)
        ledger.settle_buy_in(tx, wallet, lying_on, stake, prize, bout.table_id, Reason.DUEL_PRIZE)
        if winner_id and not prize:
            ledger.note_lost_to(tx, wallet, bout.started_at or 0, winner_id, Reason.DUEL_STAKE)
    duels.change(tx, bout, progress=progress, winner=winner, ended_at=tx.now)
    rivalries.count_duel(tx, bout.guild_id, bout.user_ids, winner_id, last)
