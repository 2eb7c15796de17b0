"""How players come by chips away from the table: daily chips, the house's top-up, and gifts."""

from collections.abc import Collection
from typing import NamedTuple

from bot.features import achievements, shop, standings
from bot.features.achievements import Achievement
from bot.features.chips import refusals
from bot.game.chips import Amount, Share, whole_chips
from bot.place import Place
from bot.refusal import Offer, Refusal
from bot.store import ledger
from bot.store.casinos import bans, gifts, holdovers, players
from bot.store.casinos.economy import economy_of
from bot.store.casinos.house import SoloPlay, house_at
from bot.store.casinos.members import enrol, finances_of
from bot.store.casinos.players import FreeChips, Player
from bot.store.days import DAY, HOUR
from bot.store.ledger import Account, Reason
from bot.store.refusals import NotEnoughChips, TurnedOff
from bot.store.transactions import Txn
from bot.translatable import N_

DISCORD_EPOCH, ID_TIME_SHIFT = 1_420_070_400, 22  # above its lowest bits, an id counts milliseconds from the epoch
MAX_BONUS_DAYS = 5  # each day in a row adds a tenth to the daily chips, up to this many
MILESTONES = {7: 1, 30: 5}  # each time that a streak has added so many days, it pays so many days' chips besides
_GIVEN = "given"  # a kind of holdover


class Holdings(NamedTuple):
    balance: int
    on_tables: int
    daily_at: float | None  # when the daily chips are next due; none if there are none for them
    daily_streak: int
    owed: int


class RoleBonus(NamedTuple):
    role_id: int
    amount: int


class Daily(NamedTuple):
    amount: int
    bonus: int
    streak: int
    balance: int
    next_at: float
    milestone: int  # the part of the amount that a milestone has paid
    earned: list[Achievement]
    of_role: RoleBonus | None = None


def _too_new(tx: Txn, account: Account) -> refusals.AccountTooNew | None:
    days = economy_of(tx, account.guild_id).account_days
    old_enough_at = DISCORD_EPOCH + (account.user_id >> ID_TIME_SHIFT) / 1000 + days * DAY
    return refusals.AccountTooNew(days, old_enough_at) if days and tx.now < old_enough_at else None


def _daily_due(tx: Txn, account: Account, free: FreeChips) -> float | None:
    is_offered = economy_of(tx, account.guild_id).daily and not _too_new(tx, account)
    return free.daily_due if is_offered else None


def days_to_milestone(streak: int) -> int:
    return min(days - streak % days for days in MILESTONES)


def holdings(tx: Txn, account: Account) -> Holdings:
    holding, free = finances_of(tx, account)
    return Holdings(*holding, _daily_due(tx, account, free), free.streak_at(tx.now), gifts.owed_by(tx, account))


def _role_bonus(tx: Txn, account: Account, role_ids: Collection[int]) -> RoleBonus | None:
    """Return the largest bonus among a player's roles, leaving out any whose time from the shop is up."""
    held = set(role_ids) - shop.lapsed_of(tx, account)
    offered = map(RoleBonus._make, economy_of(tx, account.guild_id).daily_roles)
    return max((each for each in offered if each.role_id in held), key=lambda each: each.amount, default=None)


def claim_daily(tx: Txn, guild_id: int, player: Player, role_ids: Collection[int] = ()) -> Daily:
    if not (daily := economy_of(tx, guild_id).daily):
        raise TurnedOff
    free = players.free_chips(tx, account := enrol(tx, guild_id, player))
    if too_new := _too_new(tx, account):
        raise too_new
    if tx.now < free.daily_due:
        raise refusals.DailyClaimed(free.daily_due)
    free = free.after_daily(tx.now)
    streak = free.daily_streak
    bonus = whole_chips(daily * min(streak - 1, MAX_BONUS_DAYS) // 10)
    milestone = daily * sum(pays for days, pays in MILESTONES.items() if not streak % days)
    of_role = _role_bonus(tx, account, role_ids)
    ledger.post(tx, account, amount := daily + bonus + milestone + (of_role.amount if of_role else 0), Reason.DAILY)
    players.set_free_chips(tx, account, free)
    earned = achievements.award(tx, account, achievements.of_dailies(streak))
    return Daily(amount, bonus, streak, ledger.balance(tx, account), free.daily_due, milestone, earned, of_role)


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


def ways_to_more(tx: Txn, place: Place, account: Account) -> Refusal:
    """Return how a player can come by more chips here and now. One who is broke is refused as at a table."""
    house, balance = house_at(tx, place), finances_of(tx, account).holding.balance
    if players.known(tx, *account[:2]):
        refuse_if_broke(tx, account, house.min_bet)
    ways = refusals.WaysToMore(balance, _daily_advice(tx, account))
    if not economy_of(tx, place.guild_id).allows_table(place):
        return ways
    return ways.offering(
        Offer(N_("Open a table"), "open") if house.solo is SoloPlay.OFF else Offer(N_("Play solo"), "solo")
    )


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


def check_can_receive(tx: Txn, account: Account) -> None:
    if bans.on(tx, account):
        raise refusals.ReceiverIsBanned


def _given_in_a_day(tx: Txn, account: Account) -> int:
    return ledger.given_since(tx, account, tx.now - DAY) + sum(holdovers.find(tx, account, _GIVEN))


def hold_over_given(tx: Txn, account: Account) -> None:
    """Keep what the player has lately given, where that counts towards a cap."""
    if economy_of(tx, account.guild_id).gift_cap and ledger.given_since(tx, account, tx.now - DAY):
        holdovers.keep(tx, account, _GIVEN, [_given_in_a_day(tx, account)], tx.now + DAY)


def check_gift_rules(tx: Txn, account: Account, amount: int) -> None:
    economy = economy_of(tx, account.guild_id)
    if too_new := _too_new(tx, account):
        raise too_new
    if (played := standings.stats_of(tx, *account[:2]).rounds) < economy.gift_rounds:
        raise refusals.TooFewRounds(economy.gift_rounds - played)
    check_can_pass_on(tx, account, amount)
    if economy.gift_cap and amount > (left := economy.gift_cap - _given_in_a_day(tx, account)):
        raise refusals.GiftOverCap(economy.gift_cap, max(0, left))


def give(tx: Txn, guild_id: int, giver: Player, receiver: Player, amount: Amount) -> int:
    """Move a gift from one player to another, and return its size."""
    if not economy_of(tx, guild_id).gifts:
        raise TurnedOff
    if giver.id == receiver.id:
        raise refusals.GiftToSelf
    check_can_receive(tx, Account(guild_id, receiver.id))
    source, target = enrol(tx, guild_id, giver), enrol(tx, guild_id, receiver)
    check_gift_rules(tx, source, gift := portion(amount, ledger.balance(tx, source)))
    if not gift:
        raise refusals.NothingToMove
    gifts.send(tx, source, target, gift)
    return gift
