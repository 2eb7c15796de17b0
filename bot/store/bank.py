"""How players come by chips away from the table: daily chips, the house's top-up, and gifts."""

from typing import NamedTuple

from bot.game.chips import Amount, Share, whole_chips
from bot.store import ledger, refusals, stats
from bot.store.database import Txn
from bot.store.economy import economy_of
from bot.store.house import Place, house_at
from bot.store.ledger import Account, Reason
from bot.store.players import THIS_PLAYER, Player, enrol

HOUR = 3600
DAY = 24 * HOUR
LONGEST_BONUS = 5  # each day in a row adds a tenth, up to this many


class Holdings(NamedTuple):
    balance: int
    on_tables: int
    daily_at: float | None  # when the daily chips are next due; none if the server has none


class Daily(NamedTuple):
    amount: int
    bonus: int
    streak: int
    balance: int
    next_at: float


def _next_midnight(moment: float) -> float:
    return (moment // DAY + 1) * DAY


def holdings(tx: Txn, guild_id: int, player: Player) -> Holdings:
    account = enrol(tx, guild_id, player)
    (claimed,) = tx.row(f"SELECT daily_at FROM players WHERE {THIS_PLAYER}", guild_id, player.id)
    due = _next_midnight(claimed or 0) if economy_of(tx, guild_id).daily else None
    return Holdings(ledger.balance(tx, account), ledger.on_tables(tx, account), due)


def claim_daily(tx: Txn, guild_id: int, player: Player) -> Daily:
    if not (daily := economy_of(tx, guild_id).daily):
        raise refusals.TurnedOff
    account = enrol(tx, guild_id, player)
    claimed, streak = tx.row(f"SELECT daily_at, daily_streak FROM players WHERE {THIS_PLAYER}", guild_id, player.id)
    if tx.now < (due := _next_midnight(claimed or 0)):
        raise refusals.DailyClaimed(due)
    streak = streak + 1 if tx.now < due + DAY else 1
    bonus = whole_chips(daily * min(streak - 1, LONGEST_BONUS) // 10)
    ledger.post(tx, account, daily + bonus, Reason.DAILY)
    tx.run(f"UPDATE players SET daily_at = ?, daily_streak = ? WHERE {THIS_PLAYER}", tx.now, streak, *account[:2])
    return Daily(daily + bonus, bonus, streak, ledger.balance(tx, account), _next_midnight(tx.now))


def _worth(tx: Txn, account: Account) -> int:
    return ledger.balance(tx, account) + ledger.on_tables(tx, account)


def refuse_if_broke(tx: Txn, account: Account, min_bet: int) -> None:
    if (worth := _worth(tx, account)) < min_bet and worth < (top_up := economy_of(tx, account.guild_id).top_up):
        raise refusals.Broke(ledger.balance(tx, account), top_up)


def top_up(tx: Txn, place: Place, player: Player) -> int:
    """Bring a broke player up to the server's top-up, and return their balance."""
    if not (target := economy_of(tx, place.guild_id).top_up):
        raise refusals.TurnedOff
    account = enrol(tx, place.guild_id, player)
    worth, broke_under = _worth(tx, account), min(target, house_at(tx, place).min_bet)
    if worth >= broke_under:
        raise refusals.NotBroke(worth)
    if worth + (given := ledger.given_since(tx, account, tx.now - DAY)) >= broke_under:
        raise refusals.GaveChipsAway(given)
    (allowed_from,) = tx.row(f"SELECT top_up_from FROM players WHERE {THIS_PLAYER}", *account[:2])
    if tx.now < allowed_from:
        raise refusals.TopUpTooSoon(allowed_from)
    ledger.post(tx, account, target - worth, Reason.TOP_UP)
    tx.run(f"UPDATE players SET top_up_from = ?, unplayed = ? WHERE {THIS_PLAYER}", tx.now + HOUR, target, *account[:2])
    return ledger.balance(tx, account)


def note_played(tx: Txn, account: Account, staked: int) -> None:
    tx.run(f"UPDATE players SET unplayed = max(0, unplayed - ?) WHERE {THIS_PLAYER} AND unplayed", staked, *account[:2])


def portion(amount: Amount, available: int) -> int:
    """`all` is everything, odd half chips too; any other share rounds down to whole chips."""
    if not isinstance(amount, Share):
        return amount
    return available if amount.part == 1 else whole_chips(amount.of(available))


def check_can_pass_on(tx: Txn, account: Account, amount: int) -> None:
    """Chips that may end up with another player, as a gift or a buy-in, cannot come from an unplayed top-up."""
    if amount > (has := ledger.balance(tx, account)):
        raise refusals.NotEnoughChips(has, amount)
    if amount > (free := max(0, has - tx.number(f"SELECT unplayed FROM players WHERE {THIS_PLAYER}", *account[:2]))):
        raise refusals.GiftOfTopUp(free)


def give(tx: Txn, guild_id: int, giver: Player, receiver: Player, amount: Amount) -> int:
    economy = economy_of(tx, guild_id)
    if not economy.gifts:
        raise refusals.TurnedOff
    if giver.id == receiver.id:
        raise refusals.GiftToSelf
    source, target = enrol(tx, guild_id, giver), enrol(tx, guild_id, receiver)
    if (played := stats.of(tx, guild_id, giver.id).rounds) < economy.gift_rounds:
        raise refusals.TooFewRounds(played, economy.gift_rounds)
    if not (gift := portion(amount, ledger.balance(tx, source))):
        raise refusals.NothingToMove
    check_can_pass_on(tx, source, gift)
    if economy.gift_cap and gift > (left := economy.gift_cap - ledger.given_since(tx, source, tx.now - DAY)):
        raise refusals.GiftOverCap(economy.gift_cap, max(0, left))
    ledger.post(tx, source, -gift, Reason.GIFT_SENT, other_id=receiver.id)
    ledger.post(tx, target, gift, Reason.GIFT_RECEIVED, other_id=giver.id)
    return gift
