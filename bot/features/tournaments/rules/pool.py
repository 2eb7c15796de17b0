"""The chips of a tournament. Buy-ins are stakes until the end, so they are paid out or returned only once."""

from collections.abc import Iterator

from bot.features import achievements, breaks, chips, standings
from bot.features.achievements import Achievement
from bot.features.chips import AccountTooNew, GiftOverCap, TooFewRounds
from bot.features.tournaments import refusals
from bot.features.tournaments.rules import prizes
from bot.features.tournaments.store import entrants, tournaments
from bot.features.tournaments.store.tournaments import Progress, Tournament
from bot.store import ledger
from bot.store.casinos.economy import economy_of
from bot.store.casinos.members import enrol
from bot.store.casinos.players import Player
from bot.store.days import DAY
from bot.store.ledger import Account, Reason, TableRound
from bot.store.transactions import Txn

TITLE_FIELD, TITLE_ROUNDS = 4, 5  # the fewest who must have played, and the fewest rounds, for a title


def _lying_on(event: Tournament) -> TableRound:
    return TableRound(event.table_id, 0)


def total(event: Tournament, field: int) -> int:
    return event.plan.buy_in * field + event.house_chips


def withheld(event: Tournament, have_played: int) -> int:
    """Return the part of the pool that is not paid. The house's chips are for a contest, which takes two who play."""
    return event.house_chips if have_played < 2 else 0


def _check_as_gift(tx: Txn, wallet: Account, buy_in: int) -> None:
    """Hold a buy-in to the rules for gifts, since friends can lose to each other on purpose."""
    if not economy_of(tx, wallet.guild_id).gifts:
        raise refusals.GiftsAreOff
    try:
        chips.check_gift_rules(tx, wallet, buy_in)
    except (AccountTooNew, GiftOverCap, TooFewRounds) as cause:
        raise refusals.BuyInIsAGift(cause) from None


def enter(tx: Txn, event: Tournament, player: Player) -> None:
    wallet, plan = enrol(tx, event.guild_id, player), event.plan
    breaks.refuse_if_on_a_break(tx, wallet)
    if entrants.counts(tx, event.id).field >= plan.size:
        raise refusals.TournamentFull(plan.size)
    if plan.buy_in:
        (chips.check_can_pass_on if plan.is_official else _check_as_gift)(tx, wallet, plan.buy_in)
        ledger.stake(tx, wallet, _lying_on(event), plan.buy_in, Reason.BUY_IN)
    entrants.add(tx, event.id, wallet, given=0 if plan.is_official else plan.buy_in)


def withdraw(tx: Txn, event: Tournament, user_id: int) -> None:
    if event.plan.buy_in:
        ledger.unstake(tx, Account(event.guild_id, user_id), _lying_on(event), event.plan.buy_in, Reason.REFUND)
    entrants.remove(tx, event.id, user_id)


def drop_the_banned(tx: Txn, event: Tournament) -> list[int]:
    """Withdraw the banned entrants, and return who they were. Their buy-ins go back: a ban takes nobody's chips."""
    dropped = [] if event.has_ended else entrants.banned(tx, event.guild_id, event.id)
    if dropped:
        tx.tables_affected.update(entrants.open_tables(tx, event.id))
    for user_id in dropped:
        withdraw(tx, event, user_id)
    return dropped


def refund(tx: Txn, event: Tournament) -> None:
    tx.tables_affected.update(entrants.open_tables(tx, event.id))
    for entrant in entrants.everyone(tx, event.id):
        withdraw(tx, event, entrant.player.id)
    tournaments.change(tx, event, progress=Progress.CANCELLED)


def _can_take_title(tx: Txn, event: Tournament, winner: Account) -> bool:
    """Return whether the winner may have a title.

    Players' own tournaments give one a day, or friends could farm them.
    """
    return not event.plan.is_practice and (event.plan.is_official or not entrants.won_title(tx, winner, tx.now - DAY))


def settle(tx: Txn, event: Tournament, final_rounds: int = 0) -> None:
    """End a tournament: pay the prizes, and award any title, on the standings as they are.

    One that is cut short is paid too, so that nobody gets out of losing. It is refunded only if nobody can win.
    """
    tx.tables_affected.update(entrants.open_tables(tx, event.id))
    field, plan = entrants.everyone(tx, event.id), event.plan
    if not any(entrant.can_win for entrant in field):
        refund(tx, event)
        return
    have_played = sum(entrant.has_played for entrant in field)
    rounds = final_rounds + max(entrant.played for entrant in field)
    is_worth_a_title = have_played >= TITLE_FIELD and rounds >= TITLE_ROUNDS
    gave_title = False
    placed = prizes.results(field, total(event, len(field)) - withheld(event, have_played))
    joined = {each.player.id: each.joined_at for each in field}
    for standing in placed:
        wallet = Account(event.guild_id, standing.player.id)
        ledger.settle_buy_in(tx, wallet, _lying_on(event), plan.buy_in, standing.prize, event.id)
        if standing.prize < plan.buy_in:
            ledger.note_lost_to(tx, wallet, joined[wallet.user_id], placed[0].player.id)
        entrants.change(tx, event.id, wallet.user_id, rank=standing.rank, prize=standing.prize, is_to_be_called=False)
        if is_worth_a_title and standing.rank == 1 and _can_take_title(tx, event, wallet):
            standings.add_title(tx, event.guild_id, wallet.user_id, len(field))
            achievements.award_at(tx, wallet, [Achievement.CHAMPION], event.table_id)
            gave_title = True
    tournaments.change(tx, event, progress=Progress.PAID, gave_title=gave_title)


def held(tx: Txn, event: Tournament) -> Iterator[tuple[Account, TableRound, int]]:
    for entrant in () if event.has_ended else entrants.everyone(tx, event.id):
        yield Account(event.guild_id, entrant.player.id), _lying_on(event), event.plan.buy_in
