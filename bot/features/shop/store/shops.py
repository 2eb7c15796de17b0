"""A casino's shop: whether it is open, its prices, and the roles that it sells."""

from typing import NamedTuple

from bot.store.casinos import guilds
from bot.store.transactions import Txn


class Shop(NamedTuple):
    is_open: bool = True
    lowest_price: int = 0  # 0 follows the economy


class RolePrice(NamedTuple):
    chips: int
    days: int = 0  # for which the role is held; 0 is for good


def shop_of(tx: Txn, guild_id: int) -> Shop:
    row = tx.row("SELECT is_open, lowest_price FROM shops WHERE guild_id = ?", guild_id)
    return Shop(bool(row[0]), row[1]) if row else Shop()


def save(tx: Txn, guild_id: int, shop: Shop) -> None:
    guilds.ensure(tx, guild_id)
    tx.run("INSERT OR REPLACE INTO shops (guild_id, is_open, lowest_price) VALUES (?, ?, ?)", guild_id, *shop)


def role_prices(tx: Txn, guild_id: int) -> dict[int, RolePrice]:
    """Return the price of each role that is for sale, the cheapest first."""
    rows = tx.rows("SELECT role_id, price, days FROM roles_for_sale WHERE guild_id = ? ORDER BY price, id", guild_id)
    return {role_id: RolePrice(*price) for role_id, *price in rows}


def list_role(tx: Txn, guild_id: int, role_id: int, price: RolePrice) -> None:
    guilds.ensure(tx, guild_id)
    tx.run(
        "INSERT INTO roles_for_sale (guild_id, role_id, price, days) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (guild_id, role_id) DO UPDATE SET price = excluded.price, days = excluded.days",
        *(guild_id, role_id, *price),
    )


def unlist_role(tx: Txn, guild_id: int, role_id: int) -> None:
    tx.run("DELETE FROM roles_for_sale WHERE guild_id = ? AND role_id = ?", guild_id, role_id)


def is_or_was_sold(tx: Txn, guild_id: int, role_id: int) -> bool:
    bought = "SELECT 1 FROM purchases WHERE guild_id = ? AND item = ? AND state != 'refunded' LIMIT 1"
    return role_id in role_prices(tx, guild_id) or bool(tx.row(bought, guild_id, str(role_id)))
