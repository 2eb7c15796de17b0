"""How players come by chips away from the table: daily chips, the house's top-up, and gifts."""

from typing import NamedTuple

from bot.features import achievements, standings
from bot.features.achievements import Achievement
from bot.features.chips import refusals
from bot.game.chips import Amount, Share, whole_chips
from bot.place import Place
from bot.refusal import Refusal
from bot.store import ledger
from bot.store.casinos import players
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import house_at
from bot.store.casinos.members import enrol, finances_of
from bot.store.casinos.players import FreeChips, Player
from bot.store.days import DAY, next_midnight
from bot.store.ledger import Account, Reason
from bot.store.refusals import NotEnoughChips, TurnedOff
from bot.store.transactions import Txn

HOUR = 3600
DISCORD_EPOCH, ID_TIME_SHIFT = 1_420_070_400, 22  # above its lowest bits, an id counts milliseconds from the epoch
MAX_BONUS_DAYS = 5  # each day in a row adds a tenth to the daily chips, up to this many
MILESTONES = {7: 1, 30: 5}  # each time that a streak has added so many days, it pays so many days' chips besides


class Holdings(NamedTuple):
    balance: int
    on_tables: int
    daily_at: float | None  # when the daily chips are next due; none if there are none for them
    daily_streak: int


class Daily(NamedTuple):
    amount: int
    bonus: int
    streak: int
    balance: int
    next_at: float
    milestone: int  # the part of the amount that a milestone has paid
    earned: list[Achievement]


def _too_new(tx: Txn, account: Account) -> refusals.AccountTooNew | None:
    days = economy_of(tx, account.guild_id).account_days
    old_enough_at = DISCORD_EPOCH + (account.user_id >> ID_TIME_SHIFT) / 1000 + days * DAY
    return refusals.AccountTooNew(days, old_enough_at) if days and tx.now < old_enough_at else None


def _daily_due(tx: Txn, account: Account, free: FreeChips) -> float | None:
    is_offered = economy_of(tx, account.guild_id).daily and not _too_new(tx, account)
    return next_midnight(free.daily_at or 0) if is_offered else None


def days_to_milestone(streak: int) -> int:
    return min(days - streak % days for days in MILESTONES)


def holdings(tx: Txn, account: Account) -> Holdings:
    holding, free = finances_of(tx, account)
    return Holdings(*holding, _daily_due(tx, account, free), free.streak_at(tx.now))


def claim_daily(tx: Txn, guild_id: int, player: Player) -> Daily:
    if not (daily := economy_of(tx, guild_id).daily):
        raise TurnedOff
    free = players.free_chips(tx, account := enrol(tx, guild_id, player))
    if too_new := _too_new(tx, account):
        raise too_new
    if tx.now < (due := next_midnight(free.daily_at or 0)):
        raise refusals.DailyClaimed(due)
    streak = free.streak_at(tx.now) + 1
    bonus = whole_chips(daily * min(streak - 1, MAX_BONUS_DAYS) // 10)
    milestone = daily * sum(pays for days, pays in MILESTONES.items() if not streak % days)
    ledger.post(tx, account, amount := daily + bonus + milestone, Reason.DAILY)
    players.set_free_chips(tx, account, free._replace(daily_at=tx.now, daily_streak=streak))
    earned = achievements.award(tx, account, achievements.of_dailies(streak))
    return Daily(amount, bonus, streak, ledger.balance(tx, account), next_midnight(tx.now), milestone, earned)


def _top_up_obstacle(tx: Txn, account: Account, worth: int, broke_under: int) -> Refusal | None:
    """Return what bars a top-up. The offer and the top-up both ask, so nothing is promised and then refused."""
    if worth + (given := ledger.given_since(tx, account, tx.now - DAY)) >= broke_under:
        return refusals.GaveChipsAway(given)
    allowed_from = players.free_chips(tx, account).top_up_from
    return refusals.TopUpTooSoon(allowed_from) if tx.now < allowed_from else None


def _daily_advice(tx: Txn, account: Account) -> tuple[Refusal, ...]:
    if (due := _daily_due(tx, account, players.free_chips(tx, account))) is None:
        return ()
    return (refusals.DailyWaiting() if tx.now >= due else refusals.DailyClaimed(due),)


def refuse_if_broke(tx: Txn, account: Account, min_bet: int) -> None:
    """Refuse a player who cannot afford any bet, and tell them how to get more chips."""
    if (held := ledger.holding(tx, account)).worth >= min_bet:
        return
    ways = _daily_advice(tx, account)
    if (target := economy_of(tx, account.guild_id).top_up) >= min_bet:
        ways = (_top_up_obstacle(tx, account, held.worth, min_bet) or refusals.TopUpWaiting(target), *ways)
    raise refusals.Broke(held.balance, min_bet, ways)


def top_up(tx: Txn, place: Place, player: Player) -> int:
    """Bring a broke player up to the server's top-up, and return their balance."""
    if not (target := economy_of(tx, place.guild_id).top_up):
        raise TurnedOff
    account, min_bet = enrol(tx, place.guild_id, player), house_at(tx, place).min_bet
    held, broke_under = ledger.holding(tx, account), min(target, min_bet)
    if held.worth >= broke_under:
        raise refusals.NotBroke(held.worth)
    if obstacle := _top_up_obstacle(tx, account, held.worth, broke_under):
        raise refusals.Broke(held.balance, min_bet, (obstacle, *_daily_advice(tx, account)))
    ledger.post(tx, account, target - held.worth, Reason.TOP_UP)
    free = players.free_chips(tx, account)._replace(top_up_from=tx.now + HOUR, unplayed=target)
    players.set_free_chips(tx, account, free)
    return ledger.balance(tx, account)


def portion(amount: Amount, available: int) -> int:
    """Turn an amount into chips. `all` includes odd half chips; any other share rounds down to whole chips."""
    if not isinstance(amount, Share):
        return amount
    return available if amount.part == 1 else whole_chips(amount.of(available))


def check_can_pass_on(tx: Txn, account: Account, amount: int) -> None:
    """Refuse a gift or a buy-in that the player lacks the chips for, or that would come from an unplayed top-up."""
    if amount > (has := ledger.balance(tx, account)):
        raise NotEnoughChips(has, amount)
    if amount > (free := players.free_chips(tx, account).spendable(has)):
        raise refusals.GiftOfTopUp(free)


def check_gift_rules(tx: Txn, account: Account, amount: int) -> None:
    economy = economy_of(tx, account.guild_id)
    if too_new := _too_new(tx, account):
        raise too_new
    if (played := standings.stats_of(tx, *account[:2]).rounds) < economy.gift_rounds:
        raise refusals.TooFewRounds(economy.gift_rounds - played)
    check_can_pass_on(tx, account, amount)
    if economy.gift_cap and amount > (left := economy.gift_cap - ledger.given_since(tx, account, tx.now - DAY)):
        raise refusals.GiftOverCap(economy.gift_cap, max(0, left))


def give(tx: Txn, guild_id: int, giver: Player, receiver: Player, amount: Amount) -> int:
    """Move a gift from one player to another, and return its size."""
    if not economy_of(tx, guild_id).gifts:
        raise TurnedOff
    if giver.id == receiver.id:
        raise refusals.GiftToSelf
    source, target = enrol(tx, guild_id, giver), enrol(tx, guild_id, receiver)
    check_gift_rules(tx, source, gift := portion(amount, ledger.balance(tx, source)))
    if not gift:
        raise refusals.NothingToMove
    ledger.post(tx, source, -gift, Reason.GIFT_SENT, other_id=receiver.id)
    ledger.post(tx, target, gift, Reason.GIFT_RECEIVED, other_id=giver.id)
    return gift
