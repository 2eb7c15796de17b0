"""Buying and wearing. Nothing that is sold changes the odds."""

from typing import NamedTuple

from bot.exhaustive import covering
from bot.features.shop import refusals
from bot.features.shop.store import purchases
from bot.features.shop.store.goods import GOODS, CardBack, Felt, Good, Nameplate, SeatBadge
from bot.features.shop.store.purchases import Delivery
from bot.features.shop.store.shops import role_prices, shop_of
from bot.game.chips import CHIP, MAX_CHIPS, whole_chips
from bot.store import jobs, ledger
from bot.store.casinos import players
from bot.store.casinos.economy import Economy, economy_of
from bot.store.casinos.members import enrol, finances_of
from bot.store.casinos.players import Player
from bot.store.ledger import Account
from bot.store.outfits import Outfit
from bot.store.transactions import Txn

# Each price as a multiple of the lowest. The lowest is usually one daily claim.
_MULTIPLES: dict[Good, int] = {
    Nameplate.WALNUT: 2,
    Nameplate.OCEAN: 4,
    Nameplate.MARBLE: 8,
    Nameplate.NEON: 15,
    Nameplate.INFERNO: 25,
    Nameplate.ROYAL: 45,
    SeatBadge.CHERRIES: 1,
    SeatBadge.CLOVER: 3,
    SeatBadge.MOON: 6,
    SeatBadge.LIGHTNING: 12,
    SeatBadge.DIAMOND: 25,
    SeatBadge.CROWN: 50,
    CardBack.HARLEQUIN: 1,
    CardBack.BLOSSOM: 3,
    CardBack.SUNSET: 5,
    CardBack.STAINED_GLASS: 10,
    CardBack.PEACOCK: 18,
    CardBack.ART_DECO: 30,
    Felt.SAPPHIRE: 2,
    Felt.CLARET: 4,
    Felt.LAGOON: 8,
    Felt.ARCADE: 15,
    Felt.GALAXY: 30,
    Felt.HIGH_ROLLER: 50,
}
covering(GOODS.values(), _MULTIPLES)
DEAREST = max(_MULTIPLES.values())
_DAYS_IN_THE_START = 5  # the default starting balance is five daily claims


class Visit(NamedTuple):
    """The shop as one player finds it."""

    is_open: bool
    lowest_price: int
    role_prices: dict[int, int]
    balance: int
    owned: frozenset[Good]
    outfit: Outfit


def price_of(good: Good, lowest_price: int) -> int:
    return min(lowest_price * _MULTIPLES[good], MAX_CHIPS)


def a_days_chips(economy: Economy) -> int:
    """Return the daily claim, or a share of the starting balance where that is larger."""
    days = max(economy.daily, economy.starting // _DAYS_IN_THE_START) or Economy().daily
    return max(CHIP, whole_chips(days))


def _lowest_price(tx: Txn, guild_id: int) -> int:
    return shop_of(tx, guild_id).lowest_price or a_days_chips(economy_of(tx, guild_id))


def visit(tx: Txn, account: Account) -> Visit:
    guild_id, user_id, _ = account
    return Visit(
        shop_of(tx, guild_id).is_open,
        _lowest_price(tx, guild_id),
        role_prices(tx, guild_id),
        finances_of(tx, account).holding.balance,
        purchases.owned(tx, account),
        purchases.outfits(tx, guild_id, [user_id])[user_id],
    )


def _check_sale(tx: Txn, account: Account, price: int, price_shown: int) -> None:
    if not shop_of(tx, account.guild_id).is_open:
        raise refusals.ShopClosed
    if price != price_shown:
        raise refusals.PriceChanged(price)
    has = ledger.balance(tx, account)
    if (free := players.free_chips(tx, account).spendable(has)) < price <= has:
        raise refusals.TopUpIsForPlay(free)


def buy(tx: Txn, guild_id: int, player: Player, good: Good, price_shown: int) -> None:
    """Charge for the item, and put it on."""
    account = enrol(tx, guild_id, player)
    if good in purchases.owned(tx, account):
        raise refusals.AlreadyBought
    _check_sale(tx, account, price := price_of(good, _lowest_price(tx, guild_id)), price_shown)
    purchases.add_good(tx, account, good, price)
    purchases.put_on(tx, account, good)


def wear(tx: Txn, account: Account, good: Good, is_worn: bool) -> None:
    jobs.refuse_if_paused(tx, account.guild_id)
    if good not in purchases.owned(tx, account):
        raise refusals.NotOwned
    (purchases.put_on if is_worn else purchases.take_off)(tx, account, good)


def order_role(tx: Txn, guild_id: int, player: Player, role_id: int, price_shown: int, earlier_orders: int) -> int:
    """Charge for a role that is still to be given, and return the purchase's id.

    A role can be lost and bought again, so the button counts the earlier orders, and a double click buys only once.
    """
    account = enrol(tx, guild_id, player)
    earlier = purchases.of_role(tx, account, role_id)
    if any(purchase.state is Delivery.PENDING for purchase in earlier):
        raise refusals.RoleOnItsWay
    if since := earlier[earlier_orders:]:
        raise refusals.AlreadyBought if since[-1].state is Delivery.DELIVERED else refusals.NotForSale
    if not (price := role_prices(tx, guild_id).get(role_id)):
        raise refusals.NotForSale
    _check_sale(tx, account, price, price_shown)
    return purchases.add_role(tx, account, role_id, price)


def refund_role(tx: Txn, purchase_id: int) -> None:
    """Give back the price of a role that is still pending, unless its buyer's data has been deleted.

    Raises `Paused` while a new season or an import is setting balances, which could wipe the refund out. The purchase
    then stays pending, to be tried again.
    """
    if (purchase := purchases.role_purchase(tx, purchase_id)) and ledger.has_wallet(tx, purchase.account):
        jobs.refuse_if_paused(tx, purchase.account.guild_id)
        purchases.refund(tx, purchase)
