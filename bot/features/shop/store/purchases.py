"""What players have bought, and which of it they wear. Each purchase is written together with its ledger entry."""

import json
from collections.abc import Collection, Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.features.shop.store import terms
from bot.features.shop.store.goods import GOODS, Good, kind_of, wearing
from bot.features.shop.store.shops import RolePrice
from bot.store import ledger
from bot.store.casinos.players import THIS_PLAYER
from bot.store.ledger import Account, Reason
from bot.store.outfits import NO_OUTFIT, Outfit
from bot.store.transactions import Txn

ROLE = "role"


class Delivery(StrEnum):
    PENDING = "pending"  # paid for, and Discord is not yet known to have given the role
    DELIVERED = "delivered"
    REFUNDED = "refunded"


class RolePurchase(NamedTuple):
    id: int
    account: Account
    role_id: int
    price: int
    at: float
    state: Delivery
    days: int


class Bought(NamedTuple):
    thing: Good | int  # or a role's id
    days: int


def _pay(tx: Txn, account: Account, kind: str, item: str, price: int, state: Delivery, days: int = 0) -> int:
    purchase_id = tx.run(
        "INSERT INTO purchases (guild_id, user_id, kind, item, price, at, state, days) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(*account[:2], kind, item, price, tx.now, state, days),
    ).lastrowid
    assert purchase_id
    ledger.post(tx, account, -price, Reason.PURCHASE, key=f"shop:{purchase_id}:{Reason.PURCHASE}")
    return purchase_id


def add_good(tx: Txn, account: Account, good: Good, price: int) -> None:
    _pay(tx, account, kind_of(good), good, price, Delivery.DELIVERED)


def owned(tx: Txn, account: Account) -> frozenset[Good]:
    rows = tx.rows(f"SELECT item FROM purchases WHERE {THIS_PLAYER} AND kind != ?", *account[:2], ROLE)
    return frozenset(GOODS[item] for (item,) in rows)


def bought_with(tx: Txn, keys: Iterable[str | None]) -> dict[str, Bought]:
    """Return what was bought or refunded in each of these entries of the ledger that is the shop's."""
    rows = tx.rows(
        "SELECT value, kind, item, days FROM json_each(?) CROSS JOIN purchases "
        "ON purchases.id = CAST(substr(value, 6) AS INTEGER) WHERE value LIKE 'shop:%'",
        json.dumps(list(keys)),
    )
    return {key: Bought(int(item) if kind == ROLE else GOODS[item], days) for key, kind, item, days in rows}


def outfits(tx: Txn, guild_id: int, user_ids: Collection[int]) -> dict[int, Outfit]:
    worn = dict.fromkeys(user_ids, NO_OUTFIT)
    listed = "user_id IN (SELECT value FROM json_each(?))"
    sql = f"SELECT user_id, item FROM purchases WHERE guild_id = ? AND {listed} AND is_worn"
    for user_id, item in tx.rows(sql, guild_id, json.dumps(list(worn))):
        worn[user_id] = wearing(worn[user_id], GOODS[item])
    return worn


def put_on(tx: Txn, account: Account, good: Good) -> None:
    tx.run(f"UPDATE purchases SET is_worn = 0 WHERE {THIS_PLAYER} AND kind = ?", *account[:2], kind_of(good))
    tx.run(f"UPDATE purchases SET is_worn = 1 WHERE {THIS_PLAYER} AND item = ?", *account[:2], good)


def take_off(tx: Txn, account: Account, good: Good) -> None:
    tx.run(f"UPDATE purchases SET is_worn = 0 WHERE {THIS_PLAYER} AND item = ?", *account[:2], good)


def _role_purchases(tx: Txn, condition: str, *values: object) -> list[RolePurchase]:
    sql = f"SELECT id, guild_id, user_id, item, price, at, state, days FROM purchases WHERE {condition}"
    return [
        RolePurchase(purchase_id, Account(guild_id, user_id), int(item), price, at, Delivery(state), days)
        for purchase_id, guild_id, user_id, item, price, at, state, days in tx.rows(sql, *values)
    ]


def add_role(tx: Txn, account: Account, role_id: int, price: RolePrice) -> int:
    """Charge for a role. Any term is stored at once, as Discord may give the role and its answer be lost."""
    terms.begin(tx, account, role_id, price.days)
    return _pay(tx, account, ROLE, str(role_id), price.chips, Delivery.PENDING, price.days)


def role_purchase(tx: Txn, purchase_id: int) -> RolePurchase | None:
    """Return the purchase, or None once its player's data has been deleted."""
    return next(iter(_role_purchases(tx, "id = ?", purchase_id)), None)


def of_role(tx: Txn, account: Account, role_id: int) -> list[RolePurchase]:
    return _role_purchases(tx, f"{THIS_PLAYER} AND item = ? ORDER BY id", *account[:2], str(role_id))


def pending(tx: Txn) -> list[RolePurchase]:
    return _role_purchases(tx, f"state = '{Delivery.PENDING}'")


def mark_delivered(tx: Txn, purchase_id: int) -> None:
    """Store that the role has been given, and count its time from now."""
    if (purchase := role_purchase(tx, purchase_id)) and purchase.state is Delivery.PENDING:
        tx.run("UPDATE purchases SET state = ? WHERE id = ?", Delivery.DELIVERED, purchase_id)
        terms.begin(tx, purchase.account, purchase.role_id, purchase.days)


def refund(tx: Txn, purchase: RolePurchase) -> None:
    """Give the price back, unless the purchase has been delivered or refunded already."""
    settle = "UPDATE purchases SET state = ?, refunded_at = ? WHERE id = ? AND state = ?"
    if tx.run(settle, Delivery.REFUNDED, tx.now, purchase.id, Delivery.PENDING).rowcount:
        terms.drop(tx, purchase.account, purchase.role_id)
        ledger.post(tx, purchase.account, purchase.price, Reason.REFUND, key=f"shop:{purchase.id}:{Reason.REFUND}")
